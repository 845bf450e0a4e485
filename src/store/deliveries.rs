//! What waits to be sent to each webhook, and what was sent last.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::deliveries;
use super::{Conn, Json, Result};
use crate::model::{Delivery, DeliveryId, SendFailure, WebhookId};

record! {
    Delivery in deliveries by id: DeliveryId {
        webhook_id: WebhookId,
        revision: i64,
        kind: String,
        is_delivered: bool,
        attempts: i32,
        tried_at: Option<NaiveDateTime>,
        failure: Json<Option<SendFailure>>,
    }
}

by_id!(deliveries, Delivery, DeliveryId: find, update);

pub(crate) fn first_waiting(conn: &mut Conn, webhook: WebhookId) -> Result<Option<Delivery>> {
    let waiting = deliveries::table
        .filter(deliveries::webhook_id.eq(webhook))
        .filter(deliveries::is_delivered.eq(false))
        .order(deliveries::id);
    query!(conn, |c| waiting
        .select(Delivery::as_select())
        .first(c)
        .optional())
}

/// Newest first, before that one.
pub(crate) fn list(
    conn: &mut Conn,
    webhook: WebhookId,
    before: DeliveryId,
    limit: i64,
) -> Result<Vec<Delivery>> {
    let earlier = deliveries::table
        .filter(deliveries::webhook_id.eq(webhook))
        .filter(deliveries::id.lt(before))
        .order(deliveries::id.desc())
        .limit(limit);
    query!(conn, |c| earlier.select(Delivery::as_select()).load(c))
}

/// Deletes those that were delivered, but for the last `kept`.
pub(crate) fn prune(conn: &mut Conn, webhook: WebhookId, kept: i64) -> Result<()> {
    let delivered = deliveries::table
        .filter(deliveries::webhook_id.eq(webhook))
        .filter(deliveries::is_delivered.eq(true));
    let latest_first = delivered
        .order(deliveries::id.desc())
        .select(deliveries::id);
    let last_to_go: Option<DeliveryId> =
        query!(conn, |c| latest_first.offset(kept).first(c).optional())?;
    let Some(last_to_go) = last_to_go else {
        return Ok(());
    };
    query!(conn, |c| diesel::delete(
        delivered.filter(deliveries::id.le(last_to_go))
    )
    .execute(c))
    .map(drop)
}
