//! The routes for standings, the crosstable, cards and prizes.

use super::prelude::*;
use crate::service::standings::card::{self, Card, CardQuery};
use crate::service::standings::clubs::{self, ClubQuery, ClubStandings};
use crate::service::standings::crosstable::{self, Crosstable};
use crate::service::standings::prizes::{self, PrizeList};
use crate::service::standings::{self, Standings, StandingsQuery};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(get_standings)
        .service(get_crosstable)
        .service(get_card)
        .service(get_club_standings)
        .service(get_series_club_standings)
        .service(get_prize_list);
}

/// Read the standings
#[utoipa::path(tag = "standings", params(StandingsQuery), responses((status = 200, body = Standings)))]
#[get("/events/{event_id}/standings")]
async fn get_standings(call: Call<Params<StandingsQuery>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, query| standings::get(cx, *event, &query))
        .await
}

/// Read the crosstable
#[utoipa::path(tag = "standings", params(StandingsQuery), responses((status = 200, body = Crosstable)))]
#[get("/events/{event_id}/crosstable")]
async fn get_crosstable(call: Call<Params<StandingsQuery>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, query| crosstable::get(cx, *event, &query))
        .await
}

/// Read a player's card
///
/// Their rounds, their performance, and each tie-break worked out.
#[utoipa::path(tag = "standings", params(CardQuery), responses((status = 200, body = Card)))]
#[get("/events/{event_id}/entries/{entry_id}/card")]
async fn get_card(call: Call<Params<CardQuery>>, path: Path<(EventId, EntryId)>) -> HttpResponse {
    let (event, entry) = path.into_inner();
    call.ok(move |cx, query| card::get(cx, event, entry, &query))
        .await
}

/// Read the standings of clubs or countries
///
/// Each has the points of its best players.
#[utoipa::path(tag = "standings", params(ClubQuery), responses((status = 200, body = ClubStandings)))]
#[get("/events/{event_id}/standings/clubs")]
async fn get_club_standings(call: Call<Params<ClubQuery>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, query| clubs::of_event(cx, *event, &query))
        .await
}

/// Read the standings of clubs or countries in a series
///
/// Each has the points of its best players, from whichever sections. A player counts once.
#[utoipa::path(tag = "standings", params(ClubQuery), responses((status = 200, body = ClubStandings)))]
#[get("/series/{series_id}/standings/clubs")]
async fn get_series_club_standings(
    call: Call<Params<ClubQuery>>,
    series: Path<SeriesId>,
) -> HttpResponse {
    call.ok(move |cx, query| clubs::of_series(cx, *series, &query))
        .await
}

/// Read the prize list
///
/// Who gets what, by the settings `prizes` and `categories`.
#[utoipa::path(tag = "standings", responses((status = 200, body = PrizeList)))]
#[get("/events/{event_id}/prizes")]
async fn get_prize_list(call: Call, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, ()| prizes::get(cx, *event)).await
}
