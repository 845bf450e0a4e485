//! The API's exports, for a reader known by their cookie.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::ui::{Shown, Ui};
use super::visit::{Reply, Visit, page};
use crate::service::events::{self, EventView, agenda};
use crate::service::files::{archive, lists, records, tables, trf_export};
use crate::service::vocabulary::{EventId, GameId};
use crate::service::{Context, Error};

#[derive(Template)]
#[template(path = "files.html")]
struct Files<'a> {
    ui: &'a Ui,
    event: EventView,
    is_organizer: bool,
}

pub(super) async fn list(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let work = move |cx: &Context<'_>, ui: &mut Ui| {
        let is_organizer = agenda::get(cx, *id).is_ok_and(|agenda| agenda.may_appoint);
        page(&Files {
            ui,
            event: events::get(cx, *id)?,
            is_organizer,
        })
    };
    visit.run(work).await
}

pub(super) async fn of_event(visit: Visit, path: Path<(EventId, String)>) -> HttpResponse {
    let (id, what) = path.into_inner();
    let export = move |cx: &Context<'_>, ui: &Ui| match what.as_str() {
        "table" => tables::export(cx, id, ui.query.as_request()?),
        "games" => records::of_event(cx, id, &ui.query.as_request()?),
        "trf" => trf_export::export(cx, id),
        "archive" => archive::export(cx, id),
        _ => Err(Error::not_found("address", format_args!("{what:.40}"))),
    };
    visit
        .run(move |cx, ui| export(cx, ui).map(Reply::File))
        .await
}

pub(super) async fn record(visit: Visit, id: Path<GameId>) -> HttpResponse {
    visit
        .run(move |cx, ui| records::of_game(cx, *id, &ui.query.as_request()?).map(Reply::File))
        .await
}

pub(super) async fn list_of_all(visit: Visit, what: Path<String>) -> HttpResponse {
    let export = move |cx: &Context<'_>, ui: &Ui| match what.as_str() {
        "ratings" => lists::ratings(cx, &ui.query.as_request()?),
        "openings" => lists::openings(cx, &ui.query.as_request()?),
        _ => Err(Error::not_found("address", format_args!("{what:.40}"))),
    };
    visit
        .run(move |cx, ui| export(cx, ui).map(Reply::File))
        .await
}
