//! The routes for an event's webhooks.

use super::prelude::*;
use crate::model::{DeliveryId, WebhookId};
use crate::service::webhooks::{self, DeliveryView, NewWebhook, WebhookView};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(list_webhooks)
        .service(create_webhook)
        .service(delete_webhook)
        .service(resume_webhook)
        .service(list_deliveries)
        .service(send_delivery_again);
}

/// List an event's webhooks
#[utoipa::path(
    tag = "publishing",
    params(Paging),
    security(("token" = [])),
    responses((status = 200, body = EventPage<WebhookView>)),
)]
#[get("/events/{event_id}/webhooks")]
async fn list_webhooks(call: Call<Listing>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, (_, paging)| webhooks::list(cx, *event, &paging))
        .await
}

/// Add a webhook
///
/// Each later change that the public may see is posted to it as a `Change`, in order and at least once, and
/// signed as Standard Webhooks says. It has 10 seconds to answer with 2xx. `Idempotency-Key` is ignored.
#[utoipa::path(tag = "publishing", request_body = NewWebhook, responses((status = 201, body = WebhookView)))]
#[post("/events/{event_id}/webhooks")]
async fn create_webhook(call: Call<Body<NewWebhook>>, event: Path<EventId>) -> HttpResponse {
    call.created_once(move |cx, new| webhooks::create(cx, *event, new))
        .await
}

/// Remove a webhook
#[utoipa::path(tag = "publishing", responses((status = 204)))]
#[delete("/events/{event_id}/webhooks/{webhook_id}")]
async fn delete_webhook(call: Call, path: Path<(EventId, WebhookId)>) -> HttpResponse {
    let (event, webhook) = path.into_inner();
    call.no_content(move |cx, ()| webhooks::delete(cx, event, webhook))
        .await
}

/// Resume a webhook
///
/// It is tried again at once, also if it was given up, and goes on from the delivery that failed.
#[utoipa::path(tag = "publishing", responses((status = 200, body = WebhookView)))]
#[post("/events/{event_id}/webhooks/{webhook_id}/resume")]
async fn resume_webhook(call: Call, path: Path<(EventId, WebhookId)>) -> HttpResponse {
    let (event, webhook) = path.into_inner();
    call.ok(move |cx, ()| webhooks::resume(cx, event, webhook))
        .await
}

/// List a webhook's last deliveries
///
/// Newest first. Those that wait are listed, and at least the last 100 that were delivered.
#[utoipa::path(
    tag = "publishing",
    params(Paging),
    security(("token" = [])),
    responses((status = 200, body = Page<DeliveryView>)),
)]
#[get("/events/{event_id}/webhooks/{webhook_id}/deliveries")]
async fn list_deliveries(call: Call<Listing>, path: Path<(EventId, WebhookId)>) -> HttpResponse {
    let (event, webhook) = path.into_inner();
    call.ok(move |cx, (_, paging)| webhooks::deliveries(cx, event, webhook, &paging))
        .await
}

/// Send a delivery again
///
/// It becomes a new delivery with the same `webhook-id`, after those that are waiting.
#[utoipa::path(tag = "publishing", responses((status = 201, body = DeliveryView)))]
#[post("/events/{event_id}/webhooks/{webhook_id}/deliveries/{delivery_id}/resend")]
async fn send_delivery_again(
    call: Call,
    path: Path<(EventId, WebhookId, DeliveryId)>,
) -> HttpResponse {
    let (event, webhook, delivery) = path.into_inner();
    call.created(move |cx, ()| webhooks::send_again(cx, event, webhook, delivery))
        .await
}
