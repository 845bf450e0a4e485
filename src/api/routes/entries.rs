use super::prelude::*;
use crate::service::entries::{self, EntryDetails, EntryView, NewEntry};

pub(super) fn configure(api: &mut ServiceConfig<'_>) {
    api.service(list_entries).service(create_entry).service(get_entry).service(update_entry).service(delete_entry);
}

/// Read the start list
#[utoipa::path(tag = "entries", params(Paging), responses((status = 200, body = EventPage<EntryView>)))]
#[get("/events/{event_id}/entries")]
async fn list_entries(call: Call<Listing>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, (_, paging)| entries::list(cx, *event, &paging)).await
}

/// Enter a player
///
/// Start numbers follow rating unless lots are drawn, so others' numbers may move.
#[utoipa::path(tag = "entries", request_body = NewEntry, responses((status = 201, body = EntryView)))]
#[post("/events/{event_id}/entries")]
async fn create_entry(call: Call<Body<NewEntry>>, event: Path<EventId>) -> HttpResponse {
    call.created(move |cx, new| entries::create(cx, *event, new)).await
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
    call.ok(move |cx, patch| entries::update(cx, event, entry, patch)).await
}

/// Delete an entry
///
/// Refused once it is paired.
#[utoipa::path(tag = "entries", params(Versioned), responses((status = 204)))]
#[delete("/events/{event_id}/entries/{entry_id}")]
async fn delete_entry(call: Call<Params<Versioned>>, path: Path<(EventId, EntryId)>) -> HttpResponse {
    let (event, entry) = path.into_inner();
    call.no_content(move |cx, seen| entries::delete(cx, event, entry, &seen)).await
}
