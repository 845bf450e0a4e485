//! Webhooks, and the lease by which one instance at a time sends to each.

use chrono::NaiveDateTime;
use diesel::dsl::exists;
use diesel::prelude::*;

use super::schema::{deliveries, events, webhooks};
use super::{Conn, Json, Result};
use crate::model::{EventId, Subject, Visibility, Webhook, WebhookId};

record! {
    Webhook in webhooks by id: WebhookId {
        event_id: EventId,
        url: String,
        secret: String,
        touching: Json<Vec<Subject>>,
        created_at: NaiveDateTime,
        queued_revision: i64,
        released_revision: i64,
        failures: i32,
        due_at: Option<NaiveDateTime>,
        leased_until: NaiveDateTime,
    }
}

by_id!(webhooks, Webhook, WebhookId: find, delete, of_event);

/// Those of public events that may have something to send now, and that no instance holds.
pub(crate) fn due(conn: &mut Conn, now: NaiveDateTime) -> Result<Vec<WebhookId>> {
    let waiting = deliveries::table
        .filter(deliveries::webhook_id.eq(webhooks::id))
        .filter(deliveries::is_delivered.eq(false));
    let due = webhooks::table
        .inner_join(events::table)
        .filter(webhooks::due_at.le(now))
        .filter(webhooks::leased_until.le(now))
        .filter(events::visibility.eq(Visibility::Public))
        .filter(
            webhooks::released_revision
                .lt(events::revision)
                .or(exists(waiting)),
        );
    query!(conn, |c| due.select(webhooks::id).load(c))
}

/// Moves its place in the log on, unless that is no longer as it was `seen`. Says whether it did.
pub(crate) fn advance(conn: &mut Conn, seen: &Webhook, queued: i64, released: i64) -> Result<bool> {
    let unchanged = webhooks::table
        .find(seen.id)
        .filter(webhooks::queued_revision.eq(seen.queued_revision))
        .filter(webhooks::released_revision.eq(seen.released_revision));
    let place = (
        webhooks::queued_revision.eq(queued),
        webhooks::released_revision.eq(released),
    );
    query!(conn, |c| diesel::update(unchanged).set(place).execute(c)).map(|rows| rows > 0)
}

/// Takes the lease if the webhook is due and nobody holds it. Says whether it did.
pub(crate) fn take_lease(
    conn: &mut Conn,
    id: WebhookId,
    now: NaiveDateTime,
    until: NaiveDateTime,
) -> Result<bool> {
    let free = webhooks::table
        .find(id)
        .filter(webhooks::due_at.le(now))
        .filter(webhooks::leased_until.le(now));
    let update = diesel::update(free).set(webhooks::leased_until.eq(until));
    query!(conn, |c| update.execute(c)).map(|rows| rows > 0)
}

/// Gives a lease another end. Its present end tells its holder, so this is false once another has taken it.
pub(crate) fn move_lease(
    conn: &mut Conn,
    id: WebhookId,
    held_until: NaiveDateTime,
    until: NaiveDateTime,
) -> Result<bool> {
    let held = webhooks::table
        .find(id)
        .filter(webhooks::leased_until.eq(held_until));
    let update = diesel::update(held).set(webhooks::leased_until.eq(until));
    query!(conn, |c| update.execute(c)).map(|rows| rows > 0)
}

pub(crate) fn set_due(
    conn: &mut Conn,
    id: WebhookId,
    failures: i32,
    due_at: Option<NaiveDateTime>,
) -> Result<()> {
    let values = (webhooks::failures.eq(failures), webhooks::due_at.eq(due_at));
    query!(conn, |c| diesel::update(webhooks::table.find(id))
        .set(values)
        .execute(c))
    .map(drop)
}
