//! The routes for standings, the crosstable and cards.

use super::prelude::*;
use crate::service::standings::card::{self, Card, CardQuery};
use crate::service::standings::crosstable::{self, Crosstable};
use crate::service::standings::{self, Standings, StandingsQuery};

pub(super) fn configure(api: &mut ServiceConfig<'_>) {
    api.service(get_standings)
        .service(get_crosstable)
        .service(get_card);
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
