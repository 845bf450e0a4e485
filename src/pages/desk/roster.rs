//! Importing a roster: a preview first, which carries the file along to the real thing.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::model::{EventId, Result};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, UnreadVisit, page};
use crate::service::core::Context;
use crate::service::events;
use crate::service::files::rosters::{self, RosterImport, RosterOptions};
use crate::service::uploads::Purpose;
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "desk/roster.html")]
struct RosterDesk<'a> {
    ui: &'a Ui,
    event: Option<EventView>,
    /// The file in Base64, which the next form sends back.
    file: String,
    preview: Option<RosterImport>,
}

impl RosterDesk<'_> {
    fn is_ready(&self) -> bool {
        self.preview
            .as_ref()
            .is_some_and(|preview| preview.rows.iter().all(|row| row.error.is_none()))
    }
}

/// The text that was pasted, unless a file was chosen too.
fn pasted_text(ui: &Ui) -> Option<&str> {
    let text = ui.form.get("_text")?;
    let counts = !text.trim().is_empty() && ui.file.is_none();
    counts.then_some(text)
}

/// The file that was just chosen, or else the one that the preview carried along.
fn roster_file(ui: &Ui) -> Vec<u8> {
    if let Some(file) = &ui.file {
        return file.to_vec();
    }
    if pasted_text(ui).is_some() {
        return Vec::new();
    }
    let carried = ui.form.get("_file").unwrap_or_default();
    BASE64_STANDARD.decode(carried).unwrap_or_default()
}

fn import(cx: &Context<'_>, ui: &Ui, id: Option<EventId>, file: &[u8]) -> Result<RosterImport> {
    let mut options = RosterOptions {
        dry_run: Some(ui.form.get("_import").is_none()),
        ..ui.form.read()?
    };
    let Some(text) = pasted_text(ui) else {
        return rosters::import(cx, id, &options, file);
    };
    // The browser has sent it as UTF-8, whatever file it was copied from.
    options.encoding = Some("utf-8".to_owned());
    rosters::import(cx, id, &options, text.as_bytes())
}

/// Without an event, the players go into the register alone.
fn serve(cx: &Context<'_>, ui: &mut Ui, id: Option<EventId>) -> Result<Reply> {
    cx.require_signed_in_user()?;
    let event = match id {
        Some(id) => Some(events::get(cx, id)?),
        None => None,
    };
    let file = roster_file(ui);

    let mut preview = None;
    if !ui.form.action().is_empty() {
        let outcome = import(cx, ui, id, &file);
        preview = ui.unless_refused(outcome);
    }

    let is_imported = preview.as_ref().is_some_and(|import| !import.dry_run);
    if is_imported {
        return Ok(Reply::Redirect(match id {
            Some(id) => format!("/desk/events/{id}/entries"),
            None => "/desk/players".to_owned(),
        }));
    }
    page(&RosterDesk {
        ui,
        event,
        file: BASE64_STANDARD.encode(file),
        preview,
    })
}

pub(super) async fn into_register(visit: UnreadVisit) -> HttpResponse {
    let visit = visit.receive(Purpose::Roster(None)).await;
    visit.run(|cx, ui| serve(cx, ui, None)).await
}

pub(super) async fn into_event(visit: UnreadVisit, id: Path<EventId>) -> HttpResponse {
    let visit = visit.receive(Purpose::Roster(Some(*id))).await;
    visit.run(move |cx, ui| serve(cx, ui, Some(*id))).await
}
