//! The routes for pairing, publishing and scheduling rounds.

use super::prelude::*;
use crate::event::{RoundEdit, RoundLock, RoundTimes};
use crate::service::rounds::bracket::{self, BracketView};
use crate::service::rounds::draft::{self, NewRound};
use crate::service::rounds::league::{self, LeagueOpening};
use crate::service::rounds::published::{self, Unpairing};
use crate::service::rounds::schedule::{self, Schedule, ScheduledRound};
use crate::service::rounds::{self, Publication, edit};
use crate::service::views::{EventView, RoundView};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(list_rounds)
        .service(pair_round)
        .service(get_round)
        .service(delete_draft)
        .service(publish_round)
        .service(get_schedule)
        .service(set_round_times)
        .service(edit_round)
        .service(unpair_round)
        .service(lock_round)
        .service(unlock_round)
        .service(get_bracket)
        .service(open_league);
}

/// List an event's rounds
///
/// Staff also get its drafts.
#[utoipa::path(tag = "rounds", params(Paging), responses((status = 200, body = EventPage<RoundView>)))]
#[get("/events/{event_id}/rounds")]
async fn list_rounds(call: Call<Listing>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, (_, paging)| rounds::list(cx, *event, &paging))
        .await
}

/// Pair the next round
///
/// The round is a draft, which only staff see, until it is published.
#[utoipa::path(tag = "rounds", request_body = NewRound, responses((status = 201, body = RoundView)))]
#[post("/events/{event_id}/rounds")]
async fn pair_round(call: Call<Body<NewRound>>, event: Path<EventId>) -> HttpResponse {
    call.created(move |cx, new| draft::create(cx, *event, &new))
        .await
}

/// Read a round
#[utoipa::path(tag = "rounds", responses((status = 200, body = RoundView)))]
#[get("/events/{event_id}/rounds/{number}")]
async fn get_round(call: Call, path: Path<(EventId, i32)>) -> HttpResponse {
    let (event, number) = path.into_inner();
    call.ok(move |cx, ()| rounds::get(cx, event, number)).await
}

/// Delete a draft
#[utoipa::path(tag = "rounds", params(Versioned), responses((status = 204)))]
#[delete("/events/{event_id}/rounds/{number}")]
async fn delete_draft(call: Call<Params<Versioned>>, path: Path<(EventId, i32)>) -> HttpResponse {
    let (event, number) = path.into_inner();
    call.no_content(move |cx, seen| rounds::delete(cx, event, number, &seen))
        .await
}

/// Publish a draft
#[utoipa::path(tag = "rounds", request_body = Publication, responses((status = 200, body = RoundView)))]
#[post("/events/{event_id}/rounds/{number}/publish")]
async fn publish_round(call: Call<Body<Publication>>, path: Path<(EventId, i32)>) -> HttpResponse {
    let (event, number) = path.into_inner();
    call.ok(move |cx, request| rounds::publish(cx, event, number, &request))
        .await
}

/// Read the whole schedule
///
/// Every round's times and, in a round robin, its pairings in advance.
#[utoipa::path(tag = "rounds", responses((status = 200, body = Schedule)))]
#[get("/events/{event_id}/schedule")]
async fn get_schedule(call: Call, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, ()| schedule::get(cx, *event)).await
}

/// Set a round's times
///
/// The round need not be paired yet.
#[utoipa::path(tag = "rounds", request_body = RoundTimes, responses((status = 200, body = ScheduledRound)))]
#[put("/events/{event_id}/schedule/{number}")]
async fn set_round_times(call: Call<Body<RoundTimes>>, path: Path<(EventId, i32)>) -> HttpResponse {
    let (event, number) = path.into_inner();
    call.ok(move |cx, times| schedule::set(cx, event, number, &times))
        .await
}

/// Edit a draft, or repair a published round
///
/// Tables that are not named stay as they are. What breaks a rule is refused with 409
/// `override_required` and its `warnings`, until those are overridden.
#[utoipa::path(tag = "rounds", request_body = RoundEdit, responses((status = 200, body = RoundView)))]
#[post("/events/{event_id}/rounds/{number}/edit")]
async fn edit_round(call: Call<Body<RoundEdit>>, path: Path<(EventId, i32)>) -> HttpResponse {
    let (event, number) = path.into_inner();
    call.ok(move |cx, request| edit::apply(cx, event, number, &request))
        .await
}

/// Unpair the last published round
#[utoipa::path(tag = "rounds", request_body = Unpairing, responses((status = 204)))]
#[post("/events/{event_id}/rounds/{number}/unpair")]
async fn unpair_round(call: Call<Body<Unpairing>>, path: Path<(EventId, i32)>) -> HttpResponse {
    let (event, number) = path.into_inner();
    call.no_content(move |cx, request| published::unpair(cx, event, number, request))
        .await
}

/// Lock a round
///
/// It must have all its results. They and its pairings are then frozen; records can still be added.
#[utoipa::path(tag = "rounds", request_body = Reasoned, responses((status = 200, body = RoundView)))]
#[post("/events/{event_id}/rounds/{number}/lock")]
async fn lock_round(call: Call<Body<Reasoned>>, path: Path<(EventId, i32)>) -> HttpResponse {
    let (event, number) = path.into_inner();
    call.ok(move |cx, request| published::set_locked(cx, event, number, RoundLock::Locked, request))
        .await
}

/// Unlock a round
#[utoipa::path(tag = "rounds", request_body = Reasoned, responses((status = 200, body = RoundView)))]
#[post("/events/{event_id}/rounds/{number}/unlock")]
async fn unlock_round(call: Call<Body<Reasoned>>, path: Path<(EventId, i32)>) -> HttpResponse {
    let (event, number) = path.into_inner();
    call.ok(move |cx, request| {
        published::set_locked(cx, event, number, RoundLock::Unlocked, request)
    })
    .await
}

/// Read the bracket of a knockout or a match
#[utoipa::path(tag = "rounds", responses((status = 200, body = BracketView)))]
#[get("/events/{event_id}/bracket")]
async fn get_bracket(call: Call, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, ()| bracket::get(cx, *event)).await
}

/// Open all the rounds of a round robin
///
/// Pairs and publishes every round that is left, or none, as a correspondence league needs.
#[utoipa::path(tag = "rounds", request_body = LeagueOpening, responses((status = 200, body = EventView)))]
#[post("/events/{event_id}/open-league")]
async fn open_league(call: Call<Body<LeagueOpening>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, request| league::open(cx, *event, &request))
        .await
}
