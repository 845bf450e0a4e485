//! Importing a roster: a preview first, which carries the file along to the real thing.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;

use super::entries::entries_address;
use super::roster_preview::{self, IGNORED_COLUMN, Preview};
use crate::model::{EventId, Message, Result, digest, fault};
use crate::pages::forms::Outcome;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, UnreadVisit, page};
use crate::service::core::Context;
use crate::service::events;
use crate::service::files::rosters::preview::{self, DateOrder, Outline};
use crate::service::files::rosters::{self, RosterOptions};
use crate::service::uploads::Purpose;
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "desk/roster.html")]
struct RosterDesk<'a> {
    ui: &'a Ui,
    event: Option<EventView>,
    preview: Option<Preview<'a>>,
}

#[derive(Deserialize)]
struct RosterForm {
    encoding: Option<String>,
    sheet: Option<String>,
    date_order: Option<DateOrder>,
    #[serde(default)]
    columns: Vec<String>,
    /// What to do with some rows, each as the service takes it.
    #[serde(default)]
    choices: Vec<String>,
    #[serde(default)]
    update: bool,
    #[serde(default)]
    despite_eligibility: bool,
    /// The fingerprints of what the preview showed.
    table_seen: Option<String>,
    reading_seen: Option<String>,
    #[serde(default)]
    import: bool,
}

/// A list of players as it was sent.
struct Source {
    content: Vec<u8>,
    is_pasted: bool,
}

impl RosterDesk<'_> {
    fn way_back(&self) -> String {
        way_back(self.event.as_ref().map(|event| event.id))
    }

    fn has_kept_file(&self) -> bool {
        let preview = self.preview.as_ref();
        preview.is_some_and(|preview| preview.carried_file.is_some())
    }
}

fn way_back(event: Option<EventId>) -> String {
    event.map_or_else(|| "/desk/players".to_owned(), entries_address)
}

impl Source {
    /// The file that was just chosen, or else the pasted text, or else the file that was carried along.
    fn of(ui: &Ui) -> Result<Self> {
        let pasted = ui.form.get("_text").filter(|text| !text.trim().is_empty());
        let carried = ui.form.get("_file").unwrap_or_default();
        let content = match (&ui.file, pasted) {
            (Some(file), _) => file.to_vec(),
            (None, Some(text)) => text.as_bytes().to_vec(),
            (None, None) => BASE64_STANDARD.decode(carried).unwrap_or_default(),
        };
        if content.is_empty() {
            return Err(fault("file", "no_roster"));
        }
        Ok(Self {
            content,
            is_pasted: ui.file.is_none() && pasted.is_some(),
        })
    }
}

/// The list of columns for the service. It is `None` while they are as the headings say.
fn chosen_columns(form: &RosterForm, outline: &Outline) -> Option<String> {
    let by_headings = outline.columns.iter().map(|column| match column.field {
        Some(field) => field.to_string(),
        None => IGNORED_COLUMN.to_owned(),
    });
    let is_changed = !form.columns.is_empty() && !by_headings.eq(form.columns.iter().cloned());
    is_changed.then(|| form.columns.join(","))
}

fn show(cx: &Context<'_>, ui: &Ui, id: Option<EventId>) -> Result<Reply> {
    preview::require_permission(cx, id)?;
    page(&RosterDesk {
        ui,
        event: id.map(|id| events::get(cx, id)).transpose()?,
        preview: None,
    })
}

/// Without an event, the players go into the register alone.
fn act(cx: &Context<'_>, ui: &Ui, id: Option<EventId>) -> Result<Outcome> {
    preview::require_permission(cx, id)?;
    let form: RosterForm = ui.form.parse()?;
    let source = Source::of(ui)?;
    let mut options = RosterOptions {
        dry_run: Some(true),
        encoding: form.encoding.clone(),
        sheet: form.sheet.clone(),
        date_order: form.date_order,
        update: Some(form.update),
        despite_eligibility: Some(form.despite_eligibility),
        ..RosterOptions::default()
    };
    if source.is_pasted {
        // The browser has sent it as UTF-8, whatever file it was copied from.
        options.encoding = Some("utf-8".to_owned());
    }

    // The preview below gives the cause if the file cannot be read.
    let outline = preview::outline(&options, &source.content).unwrap_or_default();
    let table = digest(format!(
        "{} {:?} {:?}",
        digest(&source.content),
        outline.sheet,
        outline.encoding
    ));
    // Choices that were made for another table would fall on the wrong rows and columns.
    if form.table_seen.as_ref() == Some(&table) {
        options.columns = chosen_columns(&form, &outline);
        options.rows = Some(form.choices.join(","));
    }
    let reading = digest(format!(
        "{table} {:?} {:?}",
        options.columns, options.date_order
    ));

    let found = preview::preview(cx, id, &options, &source.content)?;
    let is_as_previewed = form.reading_seen.as_ref() == Some(&reading);
    if form.import && is_as_previewed && roster_preview::is_ready(&found) {
        options.dry_run = None;
        let imported = rosters::import(cx, id, &options, &source.content)?;
        let told = Message::new("roster-imported").number("count", imported.rows.len());
        return Ok(Outcome::done_and_go(told, way_back(id)));
    }

    let event = id.map(|id| events::get(cx, id)).transpose()?;
    let preview = Preview {
        ui,
        limits: event
            .as_ref()
            .map(|event| event.settings.eligibility)
            .unwrap_or_default(),
        carried_file: (!source.is_pasted).then(|| BASE64_STANDARD.encode(&source.content)),
        table,
        reading,
        options,
        outline,
        found,
    };
    let desk = RosterDesk {
        ui,
        event,
        preview: Some(preview),
    };
    page(&desk).map(Outcome::Page)
}

async fn serve(visit: UnreadVisit, id: Option<EventId>) -> HttpResponse {
    let visit = visit.receive(Purpose::Roster(id)).await;
    visit.serve_about(id, act, show).await
}

pub(super) async fn into_register(visit: UnreadVisit) -> HttpResponse {
    serve(visit, None).await
}

pub(super) async fn into_event(visit: UnreadVisit, id: Path<EventId>) -> HttpResponse {
    serve(visit, Some(*id)).await
}
