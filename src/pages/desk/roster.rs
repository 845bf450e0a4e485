//! Importing a roster: a preview first, which carries the file along to the real thing.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::pages::ui::{Shown, Ui};
use crate::pages::visit::{Reply, Visit, page};
use crate::service::events::{self, EventView};
use crate::service::files::rosters::{self, RosterImport, RosterOptions};
use crate::service::vocabulary::EventId;
use crate::service::{Context, Result};

#[derive(Template)]
#[template(path = "desk/roster.html")]
struct RosterDesk<'a> {
    ui: &'a Ui,
    event: Option<EventView>,
    /// In Base64.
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

fn serve(cx: &Context<'_>, ui: &mut Ui, id: Option<EventId>) -> Result<Reply> {
    cx.user()?;
    let event = id.map(|id| events::get(cx, id)).transpose()?;
    let pasted = ui
        .form
        .get("_text")
        .filter(|text| !text.trim().is_empty() && ui.file.is_none());
    let carried = || {
        BASE64_STANDARD
            .decode(ui.form.get("_file").unwrap_or_default())
            .unwrap_or_default()
    };
    let file = if pasted.is_some() {
        Vec::new()
    } else {
        ui.file.as_ref().map_or_else(carried, |file| file.to_vec())
    };
    let mut preview = None;
    if !ui.form.action().is_empty() {
        let dry_run = Some(ui.form.get("_import").is_none());
        let content = pasted.map_or(&file[..], str::as_bytes);
        let outcome = ui.form.read().and_then(|options| {
            rosters::import(cx, id, &RosterOptions { dry_run, ..options }, content)
        });
        preview = ui.unless_refused(outcome);
    }
    if preview.as_ref().is_some_and(|done| !done.dry_run) {
        return Ok(Reply::Redirect(id.map_or_else(
            || "/desk/players".to_owned(),
            |id| format!("/desk/events/{id}/entries"),
        )));
    }
    page(&RosterDesk {
        ui,
        event,
        file: BASE64_STANDARD.encode(file),
        preview,
    })
}

pub(super) async fn into_register(visit: Visit) -> HttpResponse {
    visit.run(|cx, ui| serve(cx, ui, None)).await
}

pub(super) async fn into_event(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.run(move |cx, ui| serve(cx, ui, Some(*id))).await
}
