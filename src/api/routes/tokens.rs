//! The routes for an event's API tokens.

use super::prelude::*;
use crate::model::TokenId;
use crate::service::accounts::api_tokens::{self, ApiTokenView, Bearer, NewApiToken};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(list_api_tokens)
        .service(create_api_token)
        .service(revoke_api_token)
        .service(get_bearer);
}

/// List an event's API tokens
#[utoipa::path(
    tag = "auth",
    params(Paging),
    security(("token" = [])),
    responses((status = 200, body = EventPage<ApiTokenView>)),
)]
#[get("/events/{event_id}/tokens")]
async fn list_api_tokens(call: Call<Listing>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, (_, paging)| api_tokens::list(cx, *event, &paging))
        .await
}

/// Make an API token for a program
///
/// It has one role in this event and no other power, and lasts until it is revoked. `Idempotency-Key`
/// is ignored.
#[utoipa::path(tag = "auth", request_body = NewApiToken, responses((status = 201, body = ApiTokenView)))]
#[post("/events/{event_id}/tokens")]
async fn create_api_token(call: Call<Body<NewApiToken>>, event: Path<EventId>) -> HttpResponse {
    call.created_once(move |cx, new| api_tokens::create(cx, *event, new))
        .await
}

/// Revoke an API token
#[utoipa::path(tag = "auth", responses((status = 204)))]
#[delete("/events/{event_id}/tokens/{token_id}")]
async fn revoke_api_token(call: Call, path: Path<(EventId, TokenId)>) -> HttpResponse {
    let (event, token) = path.into_inner();
    call.no_content(move |cx, ()| api_tokens::revoke(cx, event, token))
        .await
}

/// Read what your token is good for
///
/// An API token learns its event and its role, and an entry's link its event and its entry.
#[utoipa::path(tag = "auth", security(("token" = [])), responses((status = 200, body = Bearer)))]
#[get("/auth/token")]
async fn get_bearer(call: Call) -> HttpResponse {
    call.ok(|cx, ()| api_tokens::bearer(cx)).await
}
