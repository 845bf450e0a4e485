//! The routes for an event's entries, byes, adjustments and lots.

use super::prelude::*;
use crate::event::{EntryDetails, LotsRequest, NewEntry};
use crate::model::AdjustmentId;
use crate::service::entries::absences::{self, ByeRequest, RequestedBye, Withdrawal};
use crate::service::entries::adjustments::{self, NewAdjustment};
use crate::service::entries::check_in::{self, CheckIn, CheckedIn};
use crate::service::entries::lots::{self, StartNumbers};
use crate::service::entries::memberships::{self, MembershipWarnings};
use crate::service::entries::{self, EntrySearch};
use crate::service::views::{AdjustmentView, EntryView};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(get_membership_warnings)
        .service(list_entries)
        .service(create_entry)
        .service(get_entry)
        .service(update_entry)
        .service(delete_entry)
        .service(set_check_in)
        .service(withdraw_entry)
        .service(return_entry)
        .service(list_byes)
        .service(set_bye)
        .service(delete_bye)
        .service(create_adjustment)
        .service(delete_adjustment)
        .service(draw_lots)
        .service(undo_lots);
}

/// Read the start list
#[utoipa::path(tag = "entries", params(EntrySearch, Paging), responses((status = 200, body = EventPage<EntryView>)))]
#[get("/events/{event_id}/entries")]
async fn list_entries(call: Call<Listing<EntrySearch>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, (search, paging)| entries::list(cx, *event, &search, &paging))
        .await
}

/// Enter a player
///
/// Start numbers follow rating unless lots are drawn, so others' numbers may move.
#[utoipa::path(tag = "entries", request_body = NewEntry, responses((status = 201, body = EntryView)))]
#[post("/events/{event_id}/entries")]
async fn create_entry(call: Call<Body<NewEntry>>, event: Path<EventId>) -> HttpResponse {
    call.created(move |cx, new| entries::create(cx, *event, new))
        .await
}

/// Read an entry
#[utoipa::path(tag = "entries", responses((status = 200, body = EntryView)))]
#[get("/events/{event_id}/entries/{entry_id}")]
async fn get_entry(call: Call, path: Path<(EventId, EntryId)>) -> HttpResponse {
    let (event, entry) = path.into_inner();
    call.ok(move |cx, ()| entries::get(cx, event, entry)).await
}

/// Change an entry, or check it in
#[utoipa::path(tag = "entries", request_body = EntryDetails, responses((status = 200, body = EntryView)))]
#[patch("/events/{event_id}/entries/{entry_id}")]
async fn update_entry(call: Call<Body<Fields>>, path: Path<(EventId, EntryId)>) -> HttpResponse {
    let (event, entry) = path.into_inner();
    call.ok(move |cx, patch| entries::update(cx, event, entry, patch))
        .await
}

/// Check everyone in, or nobody
///
/// One change for all entries that have not withdrawn.
#[utoipa::path(tag = "entries", request_body = CheckIn, responses((status = 200, body = CheckedIn)))]
#[put("/events/{event_id}/check-in")]
async fn set_check_in(call: Call<Body<CheckIn>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, request| check_in::everyone(cx, *event, &request))
        .await
}

/// Delete an entry
///
/// Refused once it is paired.
#[utoipa::path(tag = "entries", params(Versioned), responses((status = 204)))]
#[delete("/events/{event_id}/entries/{entry_id}")]
async fn delete_entry(
    call: Call<Params<Versioned>>,
    path: Path<(EventId, EntryId)>,
) -> HttpResponse {
    let (event, entry) = path.into_inner();
    call.no_content(move |cx, seen| entries::delete(cx, event, entry, &seen))
        .await
}

/// Withdraw an entry
///
/// Its results stand. A Swiss no longer pairs it, and in a round robin it forfeits each round as
/// that is published.
#[utoipa::path(tag = "entries", request_body = Withdrawal, responses((status = 200, body = EntryView)))]
#[post("/events/{event_id}/entries/{entry_id}/withdraw")]
async fn withdraw_entry(
    call: Call<Body<Withdrawal>>,
    path: Path<(EventId, EntryId)>,
) -> HttpResponse {
    let (event, entry) = path.into_inner();
    call.ok(move |cx, request| absences::withdraw(cx, event, entry, request))
        .await
}

/// Take a withdrawn entry back
#[utoipa::path(tag = "entries", request_body = Reasoned, responses((status = 200, body = EntryView)))]
#[post("/events/{event_id}/entries/{entry_id}/return")]
async fn return_entry(call: Call<Body<Reasoned>>, path: Path<(EventId, EntryId)>) -> HttpResponse {
    let (event, entry) = path.into_inner();
    call.ok(move |cx, request| absences::come_back(cx, event, entry, request))
        .await
}

/// List the requested byes
#[utoipa::path(tag = "entries", params(Paging), responses((status = 200, body = EventPage<RequestedBye>)))]
#[get("/events/{event_id}/byes")]
async fn list_byes(call: Call<Listing>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, (_, paging)| absences::list_byes(cx, *event, &paging))
        .await
}

/// Give an entry a bye in one round of a Swiss
///
/// The round can be a later one, or one in which the entry has no table.
#[utoipa::path(tag = "entries", request_body = ByeRequest, responses((status = 200, body = RequestedBye)))]
#[put("/events/{event_id}/entries/{entry_id}/byes/{round}")]
async fn set_bye(
    call: Call<Body<ByeRequest>>,
    path: Path<(EventId, EntryId, i32)>,
) -> HttpResponse {
    let (event, entry, round) = path.into_inner();
    call.ok(move |cx, request| absences::request_bye(cx, event, entry, round, request))
        .await
}

/// Cancel a requested bye
#[utoipa::path(tag = "entries", responses((status = 204)))]
#[delete("/events/{event_id}/entries/{entry_id}/byes/{round}")]
async fn delete_bye(call: Call, path: Path<(EventId, EntryId, i32)>) -> HttpResponse {
    let (event, entry, round) = path.into_inner();
    call.no_content(move |cx, ()| absences::cancel_bye(cx, event, entry, round))
        .await
}

/// Give or deduct points
///
/// They count in the standings, but not in pairing or in tie-breaks.
#[utoipa::path(tag = "entries", request_body = NewAdjustment, responses((status = 201, body = AdjustmentView)))]
#[post("/events/{event_id}/entries/{entry_id}/adjustments")]
async fn create_adjustment(
    call: Call<Body<NewAdjustment>>,
    path: Path<(EventId, EntryId)>,
) -> HttpResponse {
    let (event, entry) = path.into_inner();
    call.created(move |cx, new| adjustments::create(cx, event, entry, new))
        .await
}

/// Undo an adjustment
#[utoipa::path(tag = "entries", responses((status = 204)))]
#[delete("/events/{event_id}/entries/{entry_id}/adjustments/{adjustment_id}")]
async fn delete_adjustment(
    call: Call,
    path: Path<(EventId, EntryId, AdjustmentId)>,
) -> HttpResponse {
    let (event, entry, adjustment) = path.into_inner();
    call.no_content(move |cx, ()| adjustments::delete(cx, event, entry, adjustment))
        .await
}

/// Draw lots for the start numbers
///
/// Only before round 1 is paired. The log keeps the seed and the result.
#[utoipa::path(tag = "entries", request_body = LotsRequest, responses((status = 200, body = StartNumbers)))]
#[post("/events/{event_id}/lots")]
async fn draw_lots(call: Call<Body<LotsRequest>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, request| lots::draw(cx, *event, request))
        .await
}

/// Go back to start numbers by rating
#[utoipa::path(tag = "entries", responses((status = 200, body = StartNumbers)))]
#[delete("/events/{event_id}/lots")]
async fn undo_lots(call: Call, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, ()| lots::undo(cx, *event)).await
}

/// List the players who are no members
///
/// Those whose membership ends before the event does, or who have none, if it has `checks_membership`.
#[utoipa::path(tag = "entries", security(("token" = [])), responses((status = 200, body = MembershipWarnings)))]
#[get("/events/{event_id}/membership-warnings")]
async fn get_membership_warnings(call: Call, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, ()| memberships::warnings(cx, *event))
        .await
}
