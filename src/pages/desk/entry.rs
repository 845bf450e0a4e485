//! One entry: its details, byes, adjustments and withdrawal.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::event::Desk;
use super::{serve, stay};
use crate::pages::ui::{Shown, Ui};
use crate::pages::visit::{Reply, Visit, page};
use crate::service::entries::absences::{self, RequestedBye};
use crate::service::entries::adjustments::{self, AdjustmentView};
use crate::service::entries::{self, EntryView};
use crate::service::page::Paging;
use crate::service::standings::card::{self, CardQuery};
use crate::service::vocabulary::EntryStatus;
use crate::service::vocabulary::{AdjustmentId, EntryId, EventId};
use crate::service::{Code, Context, Result, Versioned};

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

fn act(
    cx: &Context<'_>,
    Ui { form, .. }: &Ui,
    event: EventId,
    id: EntryId,
) -> Result<Option<String>> {
    let round = form.number("_id").unwrap_or(0);
    match form.action() {
        "entry" => stay(entries::update(cx, event, id, form.read()?)),
        "delete-entry" => entries::delete(cx, event, id, &Versioned::default())
            .map(|()| Some(format!("/desk/events/{event}/entries"))),
        "withdraw" => stay(absences::withdraw(cx, event, id, form.read()?)),
        "come-back" => stay(absences::come_back(cx, event, id, form.read()?)),
        "bye" => stay(absences::request_bye(cx, event, id, round, form.read()?)),
        "cancel-bye" => stay(absences::cancel_bye(cx, event, id, round)),
        "adjust" => stay(adjustments::create(cx, event, id, form.read()?)),
        "delete-adjustment" => stay(adjustments::delete(cx, event, id, AdjustmentId(form.id()?))),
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
