//! One entry: its details, byes, adjustments and withdrawal.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::entries::entries_of;
use super::frame::Desk;
use super::submit::{Destination, serve, to_same_page};
use crate::model::{AdjustmentId, Code, EntryId, EntryStatus, EventId, Result};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Paging, Versioned};
use crate::service::entries::absences::{self, RequestedBye};
use crate::service::entries::{self, adjustments};
use crate::service::standings::card::{self, CardQuery};
use crate::service::views::{AdjustmentView, EntryView};

#[derive(Template)]
#[template(path = "desk/entry.html")]
struct EntryDesk<'a> {
    ui: &'a Ui,
    desk: Desk,
    entry: EntryView,
    byes: Vec<RequestedBye>,
    adjustments: Vec<AdjustmentView>,
}

fn show(cx: &Context<'_>, ui: &Ui, event: EventId, id: EntryId) -> Result<Reply> {
    let mut byes = Paging::all(|paging| absences::list_byes(cx, event, paging))?;
    byes.retain(|bye| bye.entry.entry_id == id);
    let adjustments = card::get(cx, event, id, &CardQuery::default())?.adjustments;
    page(&EntryDesk {
        ui,
        desk: Desk::load(cx, event)?,
        entry: entries::get(cx, event, id)?,
        byes,
        adjustments,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, event: EventId, id: EntryId) -> Result<Destination> {
    let form = &ui.form;
    // In the forms about byes, the row is a round.
    let round = form.number("_id").unwrap_or(0);
    match form.action() {
        "entry" => entries::update(cx, event, id, form.read()?).map(to_same_page),
        "delete-entry" => {
            entries::delete(cx, event, id, &Versioned::default())?;
            Ok(entries_of(event))
        }
        "withdraw" => absences::withdraw(cx, event, id, form.read()?).map(to_same_page),
        "come-back" => absences::come_back(cx, event, id, form.read()?).map(to_same_page),
        "bye" => absences::request_bye(cx, event, id, round, form.read()?).map(to_same_page),
        "cancel-bye" => absences::cancel_bye(cx, event, id, round).map(to_same_page),
        "adjust" => adjustments::create(cx, event, id, form.read()?).map(to_same_page),
        "delete-adjustment" => {
            adjustments::delete(cx, event, id, AdjustmentId(form.id()?)).map(to_same_page)
        }
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, path: Path<(EventId, EntryId)>) -> HttpResponse {
    let (event, id) = path.into_inner();
    visit
        .run(move |cx, ui| {
            serve(
                cx,
                ui,
                |ui| act(cx, ui, event, id),
                |ui| show(cx, ui, event, id),
            )
        })
        .await
}
