//! An event's public pages. Each is drawn once for all who see it alike.

mod boards;
mod bracket;
mod card;
mod certificates;
mod clubs;
mod cross_grid;
pub(super) mod embeds;
pub(super) mod folder;
mod hall;
mod match_score;
mod name_plate;
mod overview;
mod pairings;
mod prizes;
mod ranking;
mod report;
mod round;
mod sharing;
mod start_list;
mod table_cards;
mod tables;

use actix_web::HttpResponse;
use actix_web::web::{Path, ServiceConfig, get};
use serde::de::DeserializeOwned;

pub(super) use self::clubs::ClubTable;
pub(super) use self::match_score::MatchScore;
pub(super) use self::prizes::PrizeTables;
use super::ui::Ui;
use super::visit::{Reply, SameFor, Visit};
use crate::model::{EventId, Result};
use crate::service::core::{Context, Paging};
use crate::service::entries::{self, EntrySearch};
use crate::service::events;
use crate::service::views::{EntryView, EventView};

/// The addresses are under `/events/{id}`.
pub(super) fn configure(app: &mut ServiceConfig) {
    use SameFor::{AllButStaff, Everyone};
    const ROUND: &str = r"/rounds/{number:\d{1,4}}";

    page_of_event(app, "", AllButStaff, overview::show);
    page_of_event(app, "/entries", AllButStaff, start_list::show);
    page_of_event(app, "/schedule", AllButStaff, round::schedule);
    page_of_event(app, "/standings", Everyone, tables::standings);
    page_of_event(app, "/standings/boards", AllButStaff, tables::boards);
    page_of_event(app, "/standings/clubs", Everyone, clubs::show);
    page_of_event(app, "/prizes", Everyone, prizes::show);
    page_of_event(app, "/certificates", Everyone, certificates::show);
    page_of_event(app, "/table-cards", Everyone, table_cards::show);
    page_of_event(app, "/crosstable", Everyone, tables::crosstable);
    page_of_event(app, "/bracket", AllButStaff, bracket::show);
    page_of_event(app, "/report", AllButStaff, report::show);
    page_of_event(app, "/share", AllButStaff, sharing::show);
    page_of_event(app, "/hall", AllButStaff, hall::show);
    page_of_part(app, r"/entries/{entry:\d{1,18}}", Everyone, card::show);
    page_of_part(app, ROUND, AllButStaff, round::show);
    page_of_part(app, &format!("{ROUND}/boards"), AllButStaff, boards::show);
    page_of_part(
        app,
        &format!("{ROUND}/scoresheets"),
        AllButStaff,
        round::scoresheets,
    );
    app.route("/stream", get().to(stream));
    app.route("/stream/quiet", get().to(stream));
}

fn page_of_event(
    app: &mut ServiceConfig,
    path: &str,
    same_for: SameFor,
    show: fn(&Context<'_>, &Ui, &EventView) -> Result<Reply>,
) {
    let handle = move |visit: Visit, id: Path<EventId>| {
        let id = id.into_inner();
        visit.run_shared(id, same_for, move |cx, ui| {
            show(cx, ui, &events::get(cx, id)?)
        })
    };
    app.route(path, get().to(handle));
}

/// For a page about one round or one entry.
fn page_of_part<Part: Copy + DeserializeOwned + Send + Sync + 'static>(
    app: &mut ServiceConfig,
    path: &str,
    same_for: SameFor,
    show: fn(&Context<'_>, &Ui, &EventView, Part) -> Result<Reply>,
) {
    let handle = move |visit: Visit, path: Path<(EventId, Part)>| {
        let (id, part) = path.into_inner();
        visit.run_shared(id, same_for, move |cx, ui| {
            show(cx, ui, &events::get(cx, id)?, part)
        })
    };
    app.route(path, get().to(handle));
}

/// The API's stream, for a reader known by their cookie.
async fn stream(visit: Visit, id: Path<EventId>) -> Result<HttpResponse> {
    visit.stream(*id).await
}

pub(super) fn all_entries(
    cx: &Context<'_>,
    event: EventId,
    search: &EntrySearch,
) -> Result<Vec<EntryView>> {
    Paging::all(|paging| entries::list(cx, event, search, paging))
}
