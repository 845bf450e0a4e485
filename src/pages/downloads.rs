//! The API's exports, for a reader known by their cookie.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::event::folder;
use super::ui::Ui;
use super::visit::{Reply, SameFor, Visit, page};
use crate::http::Lane;
use crate::model::{Error, EventId, GameId, Result};
use crate::service::core::{Context, Document};
use crate::service::events::{self, agenda};
use crate::service::files::tables::TableName;
use crate::service::files::{archive, lists, records, register_export, tables, trf_export};
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "event/files.html")]
struct Files<'a> {
    ui: &'a Ui,
    event: EventView,
    is_organizer: bool,
    games_without_colours: usize,
}

impl Files<'_> {
    /// Those that the event has, each with the message that names it.
    fn tables(&self) -> Vec<(TableName, &'static str)> {
        let settings = &self.event.settings;
        let ranks_clubs = settings.best_of_club.is_some();
        let all = [
            (TableName::Entries, "entries", true),
            (TableName::Pairings, "pairings", true),
            (TableName::Standings, "standings", true),
            (TableName::Crosstable, "crosstable", true),
            (TableName::Boards, "boards", settings.teams.is_some()),
            (TableName::Clubs, "standings-by-club", ranks_clubs),
            (TableName::Countries, "standings-by-country", ranks_clubs),
            (TableName::Prizes, "prizes", settings.has_prizes()),
        ];
        let offered = all.into_iter().filter(|(.., is_offered)| *is_offered);
        offered.map(|(table, label, _)| (table, label)).collect()
    }
}

pub(super) async fn list(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let id = id.into_inner();
    let draw = move |cx: &Context<'_>, ui: &Ui| draw_list(cx, ui, id);
    visit.run_shared(id, SameFor::AllButStaff, draw).await
}

fn draw_list(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let is_organizer = agenda::get(cx, id).is_ok_and(|agenda| agenda.may_appoint);
    page(&Files {
        ui,
        event: events::get(cx, id)?,
        is_organizer,
        games_without_colours: records::count_without_colours(cx, id)?,
    })
}

/// Answers with the file that `export` makes.
pub(super) async fn download(
    visit: Visit,
    export: impl FnOnce(&Context<'_>, &Ui) -> Result<Document> + Send + 'static,
) -> HttpResponse {
    visit
        .run_in(Lane::Slow, |cx, ui| export(cx, ui).map(Reply::File))
        .await
}

pub(super) async fn of_event(visit: Visit, path: Path<(EventId, String)>) -> HttpResponse {
    let (id, what) = path.into_inner();
    download(visit, move |cx, ui| match what.as_str() {
        "table" => tables::export(cx, id, ui.query.as_request()?),
        "games" => records::of_event(cx, id, &ui.query.as_request()?),
        "site" => folder::export(cx, ui, id),
        "trf" => trf_export::export(cx, id),
        "archive" => archive::export(cx, id, &ui.query.as_request()?),
        _ => Err(no_such_file(&what)),
    })
    .await
}

pub(super) async fn record(visit: Visit, id: Path<GameId>) -> HttpResponse {
    download(visit, move |cx, ui| {
        records::of_game(cx, *id, &ui.query.as_request()?)
    })
    .await
}

/// The lists that belong to no one event.
pub(super) async fn of_federation(visit: Visit, what: Path<String>) -> HttpResponse {
    download(visit, move |cx, ui| match what.as_str() {
        "ratings" => lists::ratings(cx, &ui.query.as_request()?),
        "register" => register_export::export(cx, &ui.query.as_request()?),
        "openings" => lists::openings(cx, &ui.query.as_request()?),
        _ => Err(no_such_file(&what)),
    })
    .await
}

fn no_such_file(name: &str) -> Error {
    Error::not_found("address", format_args!("{name:.40}"))
}
