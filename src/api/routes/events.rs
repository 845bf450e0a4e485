//! The routes for events, their staff, their log and their stream.

use super::prelude::*;
use crate::model::{Settings, StaffMember};
use crate::service::events::agenda::{self, Agenda};
use crate::service::events::finish::{self, Finish};
use crate::service::events::presets::{self, Preset};
use crate::service::events::staff::{self, Appointment};
use crate::service::events::{self, EventSearch, NewEvent};
use crate::service::log::{self, LogSearch, LogView};
use crate::service::stream::{Change, Followed, StreamQuery};
use crate::service::views::EventView;

pub(super) fn configure(api: &mut impl Registry) {
    api.service(list_events)
        .service(create_event)
        .service(get_event)
        .service(update_event)
        .service(delete_event)
        .service(finish_event)
        .service(reopen_event)
        .service(list_staff)
        .service(set_staff_role)
        .service(remove_staff)
        .service(list_log)
        .service(list_presets)
        .service(get_agenda)
        .service(stream_event);
}

/// List events
///
/// Those that the caller may read, newest first.
#[utoipa::path(tag = "events", params(EventSearch, Paging), responses((status = 200, body = Page<EventView>)))]
#[get("/events")]
async fn list_events(call: Call<Listing<EventSearch>>) -> HttpResponse {
    call.ok(|cx, (search, paging)| events::list(cx, &search, &paging))
        .await
}

/// Create an event
///
/// The caller becomes its organizer.
#[utoipa::path(tag = "events", request_body = NewEvent, responses((status = 201, body = EventView)))]
#[post("/events")]
async fn create_event(call: Call<Body<Fields>>) -> HttpResponse {
    call.created(events::create).await
}

/// Read an event
#[utoipa::path(tag = "events", responses((status = 200, body = EventView)))]
#[get("/events/{event_id}")]
async fn get_event(call: Call, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, ()| events::get(cx, *event)).await
}

/// Change an event's settings
#[utoipa::path(tag = "events", request_body = Settings, responses((status = 200, body = EventView)))]
#[patch("/events/{event_id}")]
async fn update_event(call: Call<Body<Fields>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, patch| events::update(cx, *event, patch))
        .await
}

/// Delete an event
///
/// Refused once any of its games has a record or a result.
#[utoipa::path(tag = "events", params(Versioned), responses((status = 204)))]
#[delete("/events/{event_id}")]
async fn delete_event(call: Call<Params<Versioned>>, event: Path<EventId>) -> HttpResponse {
    call.no_content(move |cx, seen| events::delete(cx, *event, &seen))
        .await
}

/// Finish an event
///
/// Refused while a game has no result. It freezes results and pairings; records can still be added.
#[utoipa::path(tag = "events", request_body = Finish, responses((status = 200, body = EventView)))]
#[post("/events/{event_id}/finish")]
async fn finish_event(call: Call<Body<Finish>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, request| finish::finish(cx, *event, request))
        .await
}

/// Reopen a finished event
///
/// It needs a `reason`.
#[utoipa::path(tag = "events", request_body = Reasoned, responses((status = 200, body = EventView)))]
#[post("/events/{event_id}/reopen")]
async fn reopen_event(call: Call<Body<Reasoned>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, request| finish::reopen(cx, *event, request))
        .await
}

/// List an event's staff
#[utoipa::path(
    tag = "events",
    params(Paging),
    security(("token" = [])),
    responses((status = 200, body = EventPage<StaffMember>)),
)]
#[get("/events/{event_id}/staff")]
async fn list_staff(call: Call<Listing>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, (_, paging)| staff::list(cx, *event, &paging))
        .await
}

/// Give a user a role in an event
#[utoipa::path(tag = "events", request_body = Appointment, responses((status = 200, body = StaffMember)))]
#[put("/events/{event_id}/staff/{user_id}")]
async fn set_staff_role(
    call: Call<Body<Appointment>>,
    path: Path<(EventId, UserId)>,
) -> HttpResponse {
    let (event, user) = path.into_inner();
    call.ok(move |cx, appointment| staff::appoint(cx, event, user, appointment))
        .await
}

/// Take a user off an event's staff
#[utoipa::path(tag = "events", responses((status = 204)))]
#[delete("/events/{event_id}/staff/{user_id}")]
async fn remove_staff(call: Call, path: Path<(EventId, UserId)>) -> HttpResponse {
    let (event, user) = path.into_inner();
    call.no_content(move |cx, ()| staff::dismiss(cx, event, user))
        .await
}

/// Read an event's log
///
/// One entry for each revision, oldest first. For staff.
#[utoipa::path(
    tag = "events",
    params(LogSearch, Paging),
    security(("token" = [])),
    responses((status = 200, body = EventPage<LogView>)),
)]
#[get("/events/{event_id}/log")]
async fn list_log(call: Call<Listing<LogSearch>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, (search, paging)| log::list(cx, *event, &search, &paging))
        .await
}

/// List the presets that an event can start from
#[utoipa::path(tag = "events", params(Paging), security(()), responses((status = 200, body = Page<Preset>)))]
#[get("/presets")]
async fn list_presets(call: Call<Listing>) -> HttpResponse {
    call.anonymous(|cx, (_, paging)| presets::list(cx, &paging))
        .await
}

/// Read what the staff have to do next
#[utoipa::path(tag = "events", security(("token" = [])), responses((status = 200, body = Agenda)))]
#[get("/events/{event_id}/agenda")]
async fn get_agenda(call: Call, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, ()| agenda::get(cx, *event)).await
}

/// Follow an event
///
/// Server-sent events. `ready` opens the stream. Each published change is one `change`, whose data
/// is described here. After `reset`, read everything again: the id to resume from was unknown, or
/// more than 1,000 changes old. Only staff get changes to drafts. All but they and viewers get moves
/// after the event's `move_delay_seconds`, so those can come after later revisions.
#[utoipa::path(
    tag = "events",
    params(StreamQuery),
    responses((status = 200, body = Change, content_type = "text/event-stream")),
)]
#[get("/events/{event_id}/stream")]
async fn stream_event(call: Call, event: Path<EventId>) -> crate::model::Result<HttpResponse> {
    call.stream(Followed::Event(*event)).await
}
