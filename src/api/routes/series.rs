//! The routes for series, and what ties their events together.

use super::prelude::*;
use crate::event::Qualification;
use crate::model::StaffMember;
use crate::service::events::playoffs::{self, NewPlayoff};
use crate::service::events::staff::Appointment;
use crate::service::series::next_season::{self, NewSeason, Season};
use crate::service::series::qualifiers::{self, Qualifiers};
use crate::service::series::transfers::{self, EntryMove, SectionMerge};
use crate::service::series::{self, NewSeries, SeriesView, staff};
use crate::service::stream::{Change, Followed, StreamQuery};
use crate::service::views::{EntryView, EventView};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(list_series)
        .service(create_series)
        .service(get_series)
        .service(update_series)
        .service(delete_series)
        .service(add_series_event)
        .service(remove_series_event)
        .service(list_series_staff)
        .service(set_series_staff_role)
        .service(remove_series_staff)
        .service(move_entry)
        .service(merge_section)
        .service(set_qualifiers)
        .service(create_playoff)
        .service(stream_series)
        .service(make_next_season);
}

/// List series
#[utoipa::path(tag = "series", params(Paging), responses((status = 200, body = Page<SeriesView>)))]
#[get("/series")]
async fn list_series(call: Call<Listing>) -> HttpResponse {
    call.ok(|cx, (_, paging)| series::list(cx, &paging)).await
}

/// Create a series
///
/// The caller becomes its organizer.
#[utoipa::path(tag = "series", request_body = NewSeries, responses((status = 201, body = SeriesView)))]
#[post("/series")]
async fn create_series(call: Call<Body<NewSeries>>) -> HttpResponse {
    call.created(series::create).await
}

/// Read a series
#[utoipa::path(tag = "series", responses((status = 200, body = SeriesView)))]
#[get("/series/{series_id}")]
async fn get_series(call: Call, series: Path<SeriesId>) -> HttpResponse {
    call.ok(move |cx, ()| series::get(cx, *series)).await
}

/// Change a series
#[utoipa::path(tag = "series", request_body = NewSeries, responses((status = 200, body = SeriesView)))]
#[patch("/series/{series_id}")]
async fn update_series(call: Call<Body<Fields>>, series: Path<SeriesId>) -> HttpResponse {
    call.ok(move |cx, patch| series::update(cx, *series, patch))
        .await
}

/// Delete a series
///
/// Its events stay.
#[utoipa::path(tag = "series", params(Versioned), responses((status = 204)))]
#[delete("/series/{series_id}")]
async fn delete_series(call: Call<Params<Versioned>>, series: Path<SeriesId>) -> HttpResponse {
    call.no_content(move |cx, seen| series::delete(cx, *series, &seen))
        .await
}

/// Put an event in a series
///
/// It takes an organizer of both. The series' staff get their roles in the event.
#[utoipa::path(tag = "series", responses((status = 200, body = SeriesView)))]
#[put("/series/{series_id}/events/{event_id}")]
async fn add_series_event(call: Call, path: Path<(SeriesId, EventId)>) -> HttpResponse {
    let (series, event) = path.into_inner();
    call.ok(move |cx, ()| series::add_event(cx, series, event))
        .await
}

/// Take an event out of a series
#[utoipa::path(tag = "series", responses((status = 204)))]
#[delete("/series/{series_id}/events/{event_id}")]
async fn remove_series_event(call: Call, path: Path<(SeriesId, EventId)>) -> HttpResponse {
    let (series, event) = path.into_inner();
    call.no_content(move |cx, ()| series::remove_event(cx, series, event))
        .await
}

/// List a series' staff
#[utoipa::path(
    tag = "series",
    params(Paging),
    security(("token" = [])),
    responses((status = 200, body = Page<StaffMember>)),
)]
#[get("/series/{series_id}/staff")]
async fn list_series_staff(call: Call<Listing>, series: Path<SeriesId>) -> HttpResponse {
    call.ok(move |cx, (_, paging)| staff::list(cx, *series, &paging))
        .await
}

/// Give a user a role in every event of a series
#[utoipa::path(tag = "series", request_body = Appointment, responses((status = 200, body = StaffMember)))]
#[put("/series/{series_id}/staff/{user_id}")]
async fn set_series_staff_role(
    call: Call<Body<Appointment>>,
    path: Path<(SeriesId, UserId)>,
) -> HttpResponse {
    let (series, user) = path.into_inner();
    call.ok(move |cx, appointment| staff::appoint(cx, series, user, appointment))
        .await
}

/// Take a user off a series' staff
#[utoipa::path(tag = "series", responses((status = 204)))]
#[delete("/series/{series_id}/staff/{user_id}")]
async fn remove_series_staff(call: Call, path: Path<(SeriesId, UserId)>) -> HttpResponse {
    let (series, user) = path.into_inner();
    call.no_content(move |cx, ()| staff::dismiss(cx, series, user))
        .await
}

/// Move an entry to another event
///
/// Before either has a round.
#[utoipa::path(tag = "series", request_body = EntryMove, responses((status = 200, body = EntryView)))]
#[post("/events/{event_id}/entries/{entry_id}/move")]
async fn move_entry(call: Call<Body<EntryMove>>, path: Path<(EventId, EntryId)>) -> HttpResponse {
    let (event, entry) = path.into_inner();
    call.ok(move |cx, request| transfers::move_entry(cx, event, entry, &request))
        .await
}

/// Merge another section into an event
///
/// Before either has a round. Its entries keep standings of their own, as a category.
#[utoipa::path(tag = "series", request_body = SectionMerge, responses((status = 200, body = EventView)))]
#[post("/events/{event_id}/merge")]
async fn merge_section(call: Call<Body<SectionMerge>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, request| transfers::merge(cx, *event, &request))
        .await
}

/// Fill an event from the top places of another
///
/// It replaces those who came from that event before.
#[utoipa::path(tag = "series", request_body = Qualification, responses((status = 200, body = Qualifiers)))]
#[put("/events/{event_id}/qualifiers")]
async fn set_qualifiers(call: Call<Body<Qualification>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, request| qualifiers::fill(cx, *event, &request))
        .await
}

/// Create a play-off for a shared place
///
/// It is an event of its own. Finishing it sets the `playoff` tie-break here.
#[utoipa::path(tag = "series", request_body = NewPlayoff, responses((status = 201, body = EventView)))]
#[post("/events/{event_id}/playoffs")]
async fn create_playoff(call: Call<Body<NewPlayoff>>, event: Path<EventId>) -> HttpResponse {
    call.created(move |cx, new| playoffs::create(cx, *event, &new))
        .await
}

/// Follow a series
///
/// The streams of all its events that the caller may read, as one. Each change names its `event_id`,
/// and an event that joins later is followed from then on. Only an id of this stream resumes it.
#[utoipa::path(
    tag = "series",
    params(StreamQuery),
    responses((status = 200, body = Change, content_type = "text/event-stream")),
)]
#[get("/series/{series_id}/stream")]
async fn stream_series(call: Call, series: Path<SeriesId>) -> crate::model::Result<HttpResponse> {
    call.stream(Followed::Series(*series)).await
}

/// Fill next season's leagues
///
/// Each league keeps its size, and a place that is declined passes down. A tie that decides a league is
/// refused with 409 `tie_for_place`.
#[utoipa::path(tag = "series", request_body = NewSeason, responses((status = 200, body = Season)))]
#[post("/series/{series_id}/next-season")]
async fn make_next_season(call: Call<Body<NewSeason>>, series: Path<SeriesId>) -> HttpResponse {
    call.ok(move |cx, request| next_season::make(cx, *series, &request))
        .await
}
