//! The routes for players who act for themselves, with an entry's link or with their account.

use actix_web::HttpRequest;

use super::prelude::*;
use crate::http::origin_of;
use crate::model::RequestId;
use crate::service::accounts::entry_links::{self, NewLink};
use crate::service::entries::check_in;
use crate::service::own::games::{self, OwnGame};
use crate::service::requests::answers::{self, Approval, Objection};
use crate::service::requests::making::{self, NewRequest};
use crate::service::requests::{self, RequestView};
use crate::service::views::EntryView;

pub(super) fn configure(api: &mut impl Registry) {
    api.service(create_entry_link)
        .service(end_entry_link)
        .service(list_own_games)
        .service(check_self_in)
        .service(list_requests)
        .service(make_request)
        .service(approve_request)
        .service(decline_request)
        .service(cancel_request);
}

/// Make an entry's link
///
/// It ends the entry's earlier link. Its holder acts for that entry alone, as a linked account would,
/// and for a team as its captain. `Idempotency-Key` is ignored.
#[utoipa::path(tag = "entries", responses((status = 201, body = NewLink)))]
#[post("/events/{event_id}/entries/{entry_id}/link")]
async fn create_entry_link(
    call: Call,
    path: Path<(EventId, EntryId)>,
    request: HttpRequest,
) -> HttpResponse {
    let (event, entry) = path.into_inner();
    let origin = origin_of(&request);
    call.created_once(move |cx, ()| entry_links::issue_one(cx, event, entry, &origin))
        .await
}

/// End an entry's link
#[utoipa::path(tag = "entries", responses((status = 204)))]
#[delete("/events/{event_id}/entries/{entry_id}/link")]
async fn end_entry_link(call: Call, path: Path<(EventId, EntryId)>) -> HttpResponse {
    let (event, entry) = path.into_inner();
    call.no_content(move |cx, ()| entry_links::end(cx, event, entry))
        .await
}

/// List the caller's games
///
/// For an entry's link or a linked account. Running games come first, led by those in which the caller's clock
/// runs, with the nearest deadline. Then come the latest.
#[utoipa::path(
    tag = "games",
    params(Paging),
    security(("token" = [])),
    responses((status = 200, body = Page<OwnGame>)),
)]
#[get("/me/games")]
async fn list_own_games(call: Call<Listing>) -> HttpResponse {
    call.ok(|cx, (_, paging)| games::list(cx, &paging)).await
}

/// Check the caller's own entry in
///
/// The event's `self_service.check_in` must allow it.
#[utoipa::path(tag = "entries", responses((status = 200, body = EntryView)))]
#[post("/events/{event_id}/own-check-in")]
async fn check_self_in(call: Call, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, ()| check_in::oneself(cx, *event)).await
}

/// List players' requests
///
/// The staff see all that wait. A player sees their own, and their opponents' about their games.
/// One that events have overtaken is left out.
#[utoipa::path(
    tag = "entries",
    params(Paging),
    security(("token" = [])),
    responses((status = 200, body = EventPage<RequestView>)),
)]
#[get("/events/{event_id}/requests")]
async fn list_requests(call: Call<Listing>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, (_, paging)| requests::list(cx, *event, &paging))
        .await
}

/// Ask for a bye or a withdrawal, or report a result or a scoresheet
///
/// For a player or a captain, as far as the event's `self_service` allows. It replaces their earlier
/// request about the same thing. If the opponent has reported the same, it takes effect at once.
#[utoipa::path(tag = "entries", request_body = NewRequest, responses((status = 201, body = RequestView)))]
#[post("/events/{event_id}/requests")]
async fn make_request(call: Call<Body<NewRequest>>, event: Path<EventId>) -> HttpResponse {
    call.created(move |cx, new| making::make(cx, *event, new))
        .await
}

/// Approve a request
///
/// An arbiter grants a bye or a withdrawal. The opponent or a scorer confirms a result or a scoresheet.
#[utoipa::path(tag = "entries", request_body = Approval, responses((status = 200, body = RequestView)))]
#[post("/events/{event_id}/requests/{request_id}/approve")]
async fn approve_request(
    call: Call<Body<Approval>>,
    path: Path<(EventId, RequestId)>,
) -> HttpResponse {
    let (event, id) = path.into_inner();
    call.ok(move |cx, approval| answers::approve(cx, event, id, &approval))
        .await
}

/// Decline a request
///
/// If the opponent declines it, it is `contested`, and still waits for the staff.
#[utoipa::path(tag = "entries", request_body = Objection, responses((status = 200, body = RequestView)))]
#[post("/events/{event_id}/requests/{request_id}/decline")]
async fn decline_request(
    call: Call<Body<Objection>>,
    path: Path<(EventId, RequestId)>,
) -> HttpResponse {
    let (event, id) = path.into_inner();
    call.ok(move |cx, objection| answers::decline(cx, event, id, objection))
        .await
}

/// Take one's own request back
#[utoipa::path(tag = "entries", responses((status = 204)))]
#[delete("/events/{event_id}/requests/{request_id}")]
async fn cancel_request(call: Call, path: Path<(EventId, RequestId)>) -> HttpResponse {
    let (event, id) = path.into_inner();
    call.no_content(move |cx, ()| making::cancel(cx, event, id))
        .await
}
