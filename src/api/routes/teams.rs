//! The routes for teams and their line-ups.

use super::prelude::*;
use crate::event::Team;
use crate::service::entries::teams;
use crate::service::rounds::lineups::{self, LineupView, NewLineup};
use crate::service::standings::boards::{self, BoardStandings};
use crate::service::views::{EntryView, RoundView};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(set_team)
        .service(set_lineup)
        .service(list_lineups)
        .service(close_lineups)
        .service(get_board_standings);
}

/// Replace a team's name, roster and captain
///
/// Once a round is paired, the roster can only get more reserves.
#[utoipa::path(tag = "teams", request_body = Team, responses((status = 200, body = EntryView)))]
#[put("/events/{event_id}/entries/{entry_id}/team")]
async fn set_team(call: Call<Body<Team>>, path: Path<(EventId, EntryId)>) -> HttpResponse {
    let (event, entry) = path.into_inner();
    call.ok(move |cx, team| teams::set(cx, event, entry, team))
        .await
}

/// Hand in a line-up
///
/// For the captain until it is due, and for an arbiter until the match has begun.
#[utoipa::path(tag = "teams", request_body = NewLineup, responses((status = 200, body = LineupView)))]
#[put("/events/{event_id}/entries/{entry_id}/lineups/{round}")]
async fn set_lineup(
    call: Call<Body<NewLineup>>,
    path: Path<(EventId, EntryId, i32)>,
) -> HttpResponse {
    let (event, entry, round) = path.into_inner();
    call.ok(move |cx, new| lineups::hand_in(cx, event, entry, round, &new))
        .await
}

/// List a round's line-ups
///
/// Until they are due, each is shown only to its own team and to arbiters who have none.
#[utoipa::path(tag = "teams", params(Paging), responses((status = 200, body = EventPage<LineupView>)))]
#[get("/events/{event_id}/rounds/{number}/lineups")]
async fn list_lineups(call: Call<Listing>, path: Path<(EventId, i32)>) -> HttpResponse {
    let (event, number) = path.into_inner();
    call.ok(move |cx, (_, paging)| lineups::list(cx, event, number, &paging))
        .await
}

/// Reveal a round's line-ups before they are due
#[utoipa::path(tag = "teams", responses((status = 200, body = RoundView)))]
#[post("/events/{event_id}/rounds/{number}/lineups/close")]
async fn close_lineups(call: Call, path: Path<(EventId, i32)>) -> HttpResponse {
    let (event, number) = path.into_inner();
    call.ok(move |cx, ()| lineups::close(cx, event, number))
        .await
}

/// Read the standings for each board
#[utoipa::path(tag = "teams", responses((status = 200, body = BoardStandings)))]
#[get("/events/{event_id}/standings/boards")]
async fn get_board_standings(call: Call, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, ()| boards::get(cx, *event)).await
}
