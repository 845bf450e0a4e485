//! The routes for importing and exporting files.

use super::prelude::*;
use crate::service::files::archive::ArchiveExport;
use crate::service::files::archive::import::{ArchiveImport, ArchiveOptions};
use crate::service::files::game_import::round::{self, RoundFileOptions, RoundImport};
use crate::service::files::game_import::{self, GameFileOptions, GameImport};
use crate::service::files::past_results::{self, ResultsImport, ResultsOptions};
use crate::service::files::records::{self, RecordExport, RecordsExport};
use crate::service::files::rosters::{self, Destination, RosterImport, RosterOptions};
use crate::service::files::tables::{self, TableExport};
use crate::service::files::trf_import::{self, TrfImport, TrfOptions};
use crate::service::files::{archive, trf_export};
use crate::service::upkeep;

pub(super) fn configure(api: &mut impl Registry) {
    api.service(import_players)
        .service(import_entries)
        .service(import_series_entries)
        .service(import_record)
        .service(import_round_records)
        .service(export_record)
        .service(export_records)
        .service(export_table)
        .service(export_trf)
        .service(import_trf)
        .service(import_results)
        .service(export_archive)
        .service(import_archive)
        .service(download_backup);
}

/// Import a roster into the register
///
/// CSV, TSV, XLSX, XLS or ODS, recognized by content. All rows are taken or none, and a second run changes nothing.
#[utoipa::path(
    tag = "files",
    request_body(content = inline(super::File), content_type = "application/octet-stream"),
    params(RosterOptions),
    responses((status = 200, body = RosterImport)),
)]
#[post("/players/import")]
async fn import_players(upload: Upload<RosterOptions>) -> HttpResponse {
    let call = upload.receive(Purpose::Roster(Destination::Register)).await;
    call.ok(|cx, (options, file)| rosters::import(cx, Destination::Register, &options, &file))
        .await
}

/// Import a roster into an event
///
/// As into the register, and each player who is not in the event is entered. If the event has a fee, a column
/// headed Paid sets what each entry has paid.
#[utoipa::path(
    tag = "files",
    request_body(content = inline(super::File), content_type = "application/octet-stream"),
    params(RosterOptions),
    responses((status = 200, body = RosterImport)),
)]
#[post("/events/{event_id}/entries/import")]
async fn import_entries(upload: Upload<RosterOptions>, event: Path<EventId>) -> HttpResponse {
    let destination = Destination::Event(*event);
    let call = upload.receive(Purpose::Roster(destination)).await;
    call.ok(move |cx, (options, file)| rosters::import(cx, destination, &options, &file))
        .await
}

/// Import a roster into the sections of a series
///
/// Each player who is in none is entered in the one whose `eligibility` they meet, or that a column headed
/// Section names. A row that fits none or several is refused, with the code `no_section` or `several_sections`.
#[utoipa::path(
    tag = "files",
    request_body(content = inline(super::File), content_type = "application/octet-stream"),
    params(RosterOptions),
    responses((status = 200, body = RosterImport)),
)]
#[post("/series/{series_id}/entries/import")]
async fn import_series_entries(
    upload: Upload<RosterOptions>,
    series: Path<SeriesId>,
) -> HttpResponse {
    let destination = Destination::Series(*series);
    let call = upload.receive(Purpose::Roster(destination)).await;
    call.ok(move |cx, (options, file)| rosters::import(cx, destination, &options, &file))
        .await
}

/// Import past results
///
/// A table with the columns event, date, round, first, second and result becomes finished, rated events.
/// Its players are found in the register or added to it. All rows are taken or none, and a second run changes nothing.
#[utoipa::path(
    tag = "files",
    request_body(content = inline(super::File), content_type = "application/octet-stream"),
    params(ResultsOptions),
    responses((status = 200, body = ResultsImport)),
)]
#[post("/events/import/results")]
async fn import_results(upload: Upload<ResultsOptions>) -> HttpResponse {
    let call = upload.receive(Purpose::PastResults).await;
    call.ok(|cx, (options, file)| past_results::import(cx, &options, &file))
        .await
}

/// Store a game's record from a file
///
/// A move string, Tengen's notation, SGF or PSQ, recognized by content.
#[utoipa::path(
    tag = "files",
    request_body(content = inline(super::File), content_type = "application/octet-stream"),
    params(GameFileOptions),
    responses((status = 200, body = GameImport)),
)]
#[post("/games/{game_id}/import")]
async fn import_record(upload: Upload<GameFileOptions>, game: Path<GameId>) -> HttpResponse {
    let call = upload.receive(Purpose::Record(*game)).await;
    call.ok(move |cx, (options, file)| game_import::import(cx, *game, options, &file))
        .await
}

/// Store a round's records from a file
///
/// Tengen's notation or SGF, with many games. Each is matched to its table by its players' names, or by
/// its number: `table: 3` in the notation, `GN[Table 3]` in SGF, and `3.2` for a second board or game.
/// All are stored or none, and a second run changes nothing. A fault's `field` is `games[N]`, counted from 1.
#[utoipa::path(
    tag = "files",
    request_body(content = inline(super::File), content_type = "application/octet-stream"),
    params(RoundFileOptions),
    responses((status = 200, body = RoundImport)),
)]
#[post("/events/{event_id}/rounds/{number}/import")]
async fn import_round_records(
    upload: Upload<RoundFileOptions>,
    path: Path<(EventId, i32)>,
) -> HttpResponse {
    let (event, number) = path.into_inner();
    let call = upload.receive(Purpose::Records(event)).await;
    call.ok(move |cx, (options, file)| round::import(cx, event, number, &options, &file))
        .await
}

/// Export a game's record
#[utoipa::path(
    tag = "files",
    params(RecordExport),
    responses((status = 200, body = inline(super::File), content_type = "application/octet-stream")),
)]
#[get("/games/{game_id}/export")]
async fn export_record(call: Call<Params<RecordExport>>, game: Path<GameId>) -> HttpResponse {
    call.export(move |cx, request| records::of_game(cx, *game, &request))
        .await
}

/// Export the records of an event or of one round
#[utoipa::path(
    tag = "files",
    params(RecordsExport),
    responses((status = 200, body = inline(super::File), content_type = "application/octet-stream")),
)]
#[get("/events/{event_id}/export/games")]
async fn export_records(call: Call<Params<RecordsExport>>, event: Path<EventId>) -> HttpResponse {
    call.export(move |cx, request| records::of_event(cx, *event, &request))
        .await
}

/// Export a table for a spreadsheet
///
/// Its headings follow `Accept-Language`.
#[utoipa::path(
    tag = "files",
    params(TableExport),
    responses((status = 200, body = inline(super::File), content_type = "application/octet-stream")),
)]
#[get("/events/{event_id}/export/table")]
async fn export_table(call: Call<Params<TableExport>>, event: Path<EventId>) -> HttpResponse {
    call.export(move |cx, request| tables::export(cx, *event, request))
        .await
}

/// Export an event as TRF
#[utoipa::path(
    tag = "files",
    responses((status = 200, body = inline(super::File), content_type = "application/octet-stream")),
)]
#[get("/events/{event_id}/export/trf")]
async fn export_trf(call: Call, event: Path<EventId>) -> HttpResponse {
    call.export(move |cx, ()| trf_export::export(cx, *event))
        .await
}

/// Create an event from a TRF file
#[utoipa::path(
    tag = "files",
    request_body(content = inline(super::File), content_type = "application/octet-stream"),
    params(TrfOptions),
    responses((status = 201, body = TrfImport)),
)]
#[post("/events/import/trf")]
async fn import_trf(upload: Upload<TrfOptions>) -> HttpResponse {
    let call = upload.receive(Purpose::Trf).await;
    call.created(|cx, (options, file)| trf_import::import(cx, &options, &file))
        .await
}

/// Export an event's archive
///
/// All of it, with drafts, cases, the log and private details. For its organizers. One that would be
/// too large to import is refused.
#[utoipa::path(
    tag = "files",
    params(ArchiveExport),
    security(("token" = [])),
    responses((status = 200, body = inline(super::File), content_type = "application/octet-stream")),
)]
#[get("/events/{event_id}/export/archive")]
async fn export_archive(call: Call<Params<ArchiveExport>>, event: Path<EventId>) -> HttpResponse {
    call.export(move |cx, options| archive::export(cx, *event, &options))
        .await
}

/// Import an archive
///
/// It creates the event, or updates a stored one whose log it extends.
#[utoipa::path(
    tag = "files",
    params(ArchiveOptions),
    request_body(content = inline(super::File), content_type = "application/octet-stream"),
    responses((status = 200, body = ArchiveImport)),
)]
#[post("/events/import/archive")]
async fn import_archive(upload: Upload<ArchiveOptions>) -> HttpResponse {
    let call = upload.receive(Purpose::Archive).await;
    call.ok(|cx, (options, file)| archive::import::import(cx, &options, &file))
        .await
}

/// Download a backup
///
/// The whole installation as a SQLite file, for `tengen restore`. For admins.
#[utoipa::path(
    tag = "files",
    security(("token" = [])),
    responses((status = 200, body = inline(super::File), content_type = "application/octet-stream")),
)]
#[get("/backup")]
async fn download_backup(call: Call) -> HttpResponse {
    call.export(|cx, ()| upkeep::download_backup(cx)).await
}
