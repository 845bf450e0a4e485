//! Turns an event's public changes into deliveries, and sends them in order.
//!
//! All progress is in the database. A delivery is marked only after its receiver has taken it, so a crash
//! in between sends it twice, and never loses it.

use std::time::Duration;

use chrono::{NaiveDateTime, TimeDelta};
use ureq::http::{Request, header};

use super::signature::sign;
use crate::model::{
    Code, Delivery, DeliveryId, Error, LogEntry, Result, SendFailure, Webhook, WebhookId, digest,
};
use crate::render::Language;
use crate::service::core::{Access, Context, Power, Service, now};
use crate::service::stream::{Change, Games, Interest, Place, PlainMoves, Reach, public_delay};
use crate::store::{self, Conn};

/// How long a receiver has to answer.
const PATIENCE: Duration = Duration::from_secs(10);
/// It outlasts one attempt. After a crash, another instance takes over when it ends.
const LEASE: TimeDelta = TimeDelta::seconds(15);
const LOG_ENTRIES_AT_ONCE: i64 = 200;
const DELIVERIES_KEPT: i64 = 100;

/// A delivery that is ready to be sent.
struct Letter {
    webhook: Webhook,
    delivery: Delivery,
    /// The same each time that this change is sent.
    message_id: String,
    body: Vec<u8>,
}

impl Service {
    pub(crate) fn due_webhooks(&self) -> Result<Vec<WebhookId>> {
        Ok(self
            .store
            .look_up(|conn| store::webhooks::due(conn, now()))?)
    }

    /// Sends what the webhook has waiting, until that is all delivered or an attempt fails.
    pub(crate) fn serve_webhook(&self, id: WebhookId) -> Result<()> {
        // A receiver is told only what a stranger may read.
        let public = self.anonymous(Language::default());
        if !has_waiting(&public, id)? {
            queue_news(&public, id)?;
        }
        if !has_waiting(&public, id)? {
            return Ok(());
        }

        let mut lease = now() + LEASE;
        if !self
            .store
            .write(|conn| store::webhooks::take_lease(conn, id, now(), lease))?
        {
            return Ok(());
        }
        while let Some(letter) = public.read(|conn| next_letter(&public, conn, id))? {
            let failure = self.post(&letter)?.err();
            let has_failed = failure.is_some();
            let renewed = now() + LEASE;
            let is_still_held = self.store.write(|conn| -> Result<bool> {
                let is_still_held = store::webhooks::move_lease(conn, id, lease, renewed)?;
                if is_still_held {
                    note_attempt(conn, letter, failure)?;
                }
                Ok(is_still_held)
            })?;
            if !is_still_held {
                return Ok(());
            }
            lease = renewed;
            if has_failed {
                break;
            }
        }
        self.release(id, lease)
    }

    fn release(&self, id: WebhookId, lease: NaiveDateTime) -> Result<()> {
        self.store
            .write(|conn| store::webhooks::move_lease(conn, id, lease, now()))?;
        Ok(())
    }

    fn post(&self, letter: &Letter) -> Result<Result<(), SendFailure>> {
        let Letter {
            webhook,
            message_id,
            body,
            ..
        } = letter;
        let timestamp = now().and_utc().timestamp();
        let request = Request::post(&webhook.url)
            .header(header::CONTENT_TYPE, "application/json")
            .header("webhook-id", message_id)
            .header("webhook-timestamp", timestamp)
            .header(
                "webhook-signature",
                sign(&webhook.secret, message_id, timestamp, body)?,
            );

        let answer = self.outbound.send(request, Some(body), PATIENCE);
        Ok(answer.and_then(|answer| match answer.status() {
            status if status.is_success() => Ok(()),
            status => Err(SendFailure::Status {
                status: status.as_u16(),
            }),
        }))
    }
}

fn has_waiting(cx: &Context<'_>, id: WebhookId) -> Result<bool> {
    cx.look_up(|conn| Ok(store::deliveries::first_waiting(conn, id)?.is_some()))
}

/// The webhook with the public's access to its event. `None` once it is deleted, or while the event is private.
fn find_public(
    public: &Context<'_>,
    conn: &mut Conn,
    id: WebhookId,
) -> Result<Option<(Webhook, Access)>> {
    let Some(webhook) = store::webhooks::find(conn, id)? else {
        return Ok(None);
    };
    match public.access(conn, webhook.event_id, Power::Read) {
        Ok(access) => Ok(Some((webhook, access))),
        Err(error) if error.code() == Code::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

/// Makes deliveries of the next changes that the public is told. Of two instances that do so at once, one succeeds.
fn queue_news(public: &Context<'_>, id: WebhookId) -> Result<()> {
    let Some(news) = public.read(|conn| read_news(public, conn, id))? else {
        return Ok(());
    };
    public.service.store.write(|conn| {
        let Reach { revision, released } = news.reach;
        if !store::webhooks::advance(conn, &news.webhook, revision, released)? {
            return Ok(());
        }
        for entry in news.entries {
            store::deliveries::insert(conn, &waiting_delivery(id, entry.revision, entry.kind))?;
        }
        Ok(store::deliveries::prune(conn, id, DELIVERIES_KEPT)?)
    })
}

struct News {
    webhook: Webhook,
    entries: Vec<LogEntry>,
    /// How far the webhook has come with them.
    reach: Reach,
}

fn read_news(public: &Context<'_>, conn: &mut Conn, id: WebhookId) -> Result<Option<News>> {
    let Some((webhook, access)) = find_public(public, conn, id)? else {
        return Ok(None);
    };
    let start = Reach {
        revision: webhook.queued_revision,
        released: webhook.released_revision,
    };
    let present = Reach::at_present(conn, &access.event, public_delay(&access.event))?;
    let mut place = Place::of(conn, webhook.event_id, start)?;
    let told = place.advance(
        public,
        conn,
        &access,
        start.towards(present, LOG_ENTRIES_AT_ONCE),
        PlainMoves::All,
    )?;

    let interest = Interest {
        subjects: webhook.touching.clone(),
        ..Interest::default()
    };
    let entries = told
        .into_iter()
        .map(|(_, entry)| entry)
        .filter(|entry| interest.covers(entry))
        .collect();
    Ok((place.reach != start).then_some(News {
        webhook,
        entries,
        reach: place.reach,
    }))
}

pub(super) fn waiting_delivery(webhook_id: WebhookId, revision: i64, kind: String) -> Delivery {
    Delivery {
        id: DeliveryId::default(),
        webhook_id,
        revision,
        kind,
        is_delivered: false,
        attempts: 0,
        tried_at: None,
        failure: None,
    }
}

fn next_letter(public: &Context<'_>, conn: &mut Conn, id: WebhookId) -> Result<Option<Letter>> {
    let Some((webhook, access)) = find_public(public, conn, id)? else {
        return Ok(None);
    };
    let Some(delivery) = store::deliveries::first_waiting(conn, id)? else {
        return Ok(None);
    };
    let entry = store::log::list(conn, webhook.event_id, delivery.revision - 1, 1)?.pop();
    let entry = entry.ok_or_else(|| Error::internal("a delivery's change is not in the log"))?;

    // The time tells this revision from one of the same number in a history that a restore replaced.
    let identity = digest(format!(
        "{} {} {}",
        access.event.uid, entry.revision, entry.logged_at
    ));
    let change = Change::of(public, conn, &access, entry, Games::Carried)?;
    Ok(Some(Letter {
        webhook,
        delivery,
        message_id: format!("msg_{identity:.32}"),
        body: serde_json::to_vec(&change)?,
    }))
}

fn note_attempt(conn: &mut Conn, letter: Letter, failure: Option<SendFailure>) -> Result<()> {
    let Letter {
        webhook, delivery, ..
    } = letter;
    let now = now();
    match &failure {
        None if webhook.failures == 0 => {}
        None => store::webhooks::set_due(conn, webhook.id, 0, Some(now))?,
        Some(failure) => {
            let failures = webhook.failures + 1;
            let due_at = Webhook::pause_after(failures, failure).map(|pause| now + pause);
            if due_at.is_none() {
                tracing::warn!(event = %webhook.event_id, webhook = %webhook.id, cause = failure.code(), "a webhook's receiver was given up");
            }
            store::webhooks::set_due(conn, webhook.id, failures, due_at)?;
        }
    }
    let tried = Delivery {
        is_delivered: failure.is_none(),
        attempts: delivery.attempts + 1,
        tried_at: Some(now),
        failure,
        ..delivery
    };
    Ok(store::deliveries::update(conn, &tried)?)
}
