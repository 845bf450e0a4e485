//! The routes for asking to be entered, and answering such a request.

use super::prelude::*;
use crate::model::RegistrationId;
use crate::service::entries::registrations::{
    self, Approval, ApprovedEntry, NewRegistration, RegistrationView,
};
use crate::service::series::registrations::{
    self as in_series, NewSeriesRegistration, SeriesRegistration,
};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(create_series_registration)
        .service(list_series_registrations)
        .service(list_registrations)
        .service(create_registration)
        .service(approve_registration)
        .service(decline_registration);
}

/// List the registrations that await an answer
#[utoipa::path(
    tag = "entries",
    params(Paging),
    security(("token" = [])),
    responses((status = 200, body = EventPage<RegistrationView>)),
)]
#[get("/events/{event_id}/registrations")]
async fn list_registrations(call: Call<Listing>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, (_, paging)| registrations::list(cx, *event, &paging))
        .await
}

/// Ask to be entered
///
/// While the event has `registration_open`. It needs no account.
#[utoipa::path(
    tag = "entries",
    request_body = NewRegistration,
    security((), ("token" = [])),
    responses((status = 201, body = RegistrationView)),
)]
#[post("/events/{event_id}/registrations")]
async fn create_registration(
    call: Call<Body<NewRegistration>>,
    event: Path<EventId>,
) -> HttpResponse {
    call.created_once(move |cx, new| registrations::create(cx, *event, new))
        .await
}

/// Approve a registration, which enters the player
#[utoipa::path(tag = "entries", request_body = Approval, responses((status = 201, body = ApprovedEntry)))]
#[post("/events/{event_id}/registrations/{registration_id}/approve")]
async fn approve_registration(
    call: Call<Body<Approval>>,
    path: Path<(EventId, RegistrationId)>,
) -> HttpResponse {
    let (event, registration) = path.into_inner();
    call.created(move |cx, approval| registrations::approve(cx, event, registration, &approval))
        .await
}

/// Decline a registration
#[utoipa::path(tag = "entries", responses((status = 204)))]
#[delete("/events/{event_id}/registrations/{registration_id}")]
async fn decline_registration(call: Call, path: Path<(EventId, RegistrationId)>) -> HttpResponse {
    let (event, registration) = path.into_inner();
    call.no_content(move |cx, ()| registrations::decline(cx, event, registration))
        .await
}

/// Ask to be entered in a series
///
/// It goes to the one section with `registration_open` whose `eligibility` the player meets. Otherwise `event_id` is
/// refused with the code `several_sections` or `no_section`, and has to be given.
#[utoipa::path(
    tag = "entries",
    request_body = NewSeriesRegistration,
    security((), ("token" = [])),
    responses((status = 201, body = SeriesRegistration)),
)]
#[post("/series/{series_id}/registrations")]
async fn create_series_registration(
    call: Call<Body<NewSeriesRegistration>>,
    series: Path<SeriesId>,
) -> HttpResponse {
    call.created_once(move |cx, new| in_series::create(cx, *series, new))
        .await
}

/// List the registrations that wait in a series
///
/// Each with the sections that its player fits.
#[utoipa::path(
    tag = "entries",
    security(("token" = [])),
    params(Paging),
    responses((status = 200, body = Page<SeriesRegistration>)),
)]
#[get("/series/{series_id}/registrations")]
async fn list_series_registrations(call: Call<Listing>, series: Path<SeriesId>) -> HttpResponse {
    call.ok(move |cx, (_, paging)| in_series::list(cx, *series, &paging))
        .await
}
