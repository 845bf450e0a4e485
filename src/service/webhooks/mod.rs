//! Addresses to which an event's public changes are posted.

mod sending;
mod signature;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use url::Url;
use utoipa::ToSchema;

use crate::model::{
    Delivery, DeliveryId, Error, EventId, Faults, LogKind, Result, Subject, Webhook, WebhookId,
};
use crate::service::core::{Context, EventPage, FailureView, Note, Page, Paging, Power, now};
use crate::service::stream::{Reach, public_delay};
use crate::store::{self, Conn};

const MOST_WEBHOOKS: usize = 20;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewWebhook {
    /// It must lead to a public address, or to a network that the operator has listed.
    #[schema(example = "https://bot.example.org/tengen", max_length = 2000)]
    pub url: String,
    /// Only the changes that touch any of these. By default, all.
    #[serde(default)]
    #[schema(example = json!(["pairings", "results"]))]
    pub touching: Vec<Subject>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Webhook)]
pub(crate) struct WebhookView {
    pub id: WebhookId,
    #[schema(example = "https://bot.example.org/tengen")]
    pub url: String,
    pub touching: Vec<Subject>,
    pub created_at: DateTime<Utc>,
    pub status: WebhookStatus,
    /// While it is `retrying`, when the next attempt is due.
    pub retry_at: Option<DateTime<Utc>>,
    /// Why the delivery that holds up the others has failed.
    pub failure: Option<FailureView>,
    /// The key of its signatures. It is given only once, when the webhook is made.
    #[schema(example = "whsec_c2lnbiB3aXRoIHRoaXMsIGFuZCB0ZWxsIG5vIG9uZQ==")]
    pub secret: Option<String>,
}

/// A receiver that was `given_up` is sent nothing until it is resumed.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum WebhookStatus {
    Active,
    Retrying,
    GivenUp,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Delivery)]
pub(crate) struct DeliveryView {
    pub id: DeliveryId,
    /// That of its change.
    pub revision: i64,
    #[schema(example = "result_entered")]
    pub kind: String,
    /// Of its change, if that is about one round or one game.
    pub round: Option<i32>,
    pub table: Option<i32>,
    pub delivered: bool,
    pub attempts: i32,
    /// When the last attempt was made.
    pub tried_at: Option<DateTime<Utc>>,
    /// Why that failed.
    pub failure: Option<FailureView>,
}

impl WebhookView {
    fn load(cx: &Context<'_>, conn: &mut Conn, webhook: Webhook) -> Result<Self> {
        let status = match webhook.due_at {
            None => WebhookStatus::GivenUp,
            Some(_) if webhook.failures > 0 => WebhookStatus::Retrying,
            Some(_) => WebhookStatus::Active,
        };
        let retry_at = webhook.due_at.filter(|_| status == WebhookStatus::Retrying);
        let failure =
            store::deliveries::first_waiting(conn, webhook.id)?.and_then(|first| first.failure);
        Ok(Self {
            id: webhook.id,
            url: webhook.url,
            touching: webhook.touching,
            created_at: webhook.created_at.and_utc(),
            status,
            retry_at: retry_at.map(|time| time.and_utc()),
            failure: failure.map(|failure| failure.view(cx.language)),
            secret: None,
        })
    }

    pub(crate) fn host(&self) -> String {
        host_of(&self.url)
    }
}

impl DeliveryView {
    fn load(cx: &Context<'_>, conn: &mut Conn, event: EventId, delivery: Delivery) -> Result<Self> {
        let change = store::log::list(conn, event, delivery.revision - 1, 1)?.pop();
        let seated = match change.as_ref().and_then(|change| change.game_id) {
            Some(game) => store::games::find_seated(conn, game)?,
            None => None,
        };
        Ok(Self {
            id: delivery.id,
            revision: delivery.revision,
            kind: delivery.kind,
            round: change.and_then(|change| change.round_number),
            table: seated.map(|seated| seated.table_number),
            delivered: delivery.is_delivered,
            attempts: delivery.attempts,
            tried_at: delivery.tried_at.map(|time| time.and_utc()),
            failure: delivery.failure.map(|failure| failure.view(cx.language)),
        })
    }
}

fn host_of(url: &str) -> String {
    let url = Url::parse(url).ok();
    url.as_ref()
        .and_then(Url::host_str)
        .unwrap_or_default()
        .to_owned()
}

/// All the staff read the log, and the rest of an address may hold a secret.
fn logged(webhook: &Webhook) -> Value {
    json!({"host": host_of(&webhook.url)})
}

/// It is sent the changes that come after it.
pub(crate) fn create(cx: &Context<'_>, event: EventId, new: NewWebhook) -> Result<WebhookView> {
    // Looking the name up may be slow, so it is done before the event is locked.
    cx.look_up(|conn| cx.access(conn, event, Power::Own))?;
    let url = cx.service.outbound.checked_url(new.url)?;
    let mut touching = new.touching;
    touching.sort_unstable();
    touching.dedup();

    cx.change_beside_state(event, Power::Own, |conn, access| {
        let mut faults = Faults::default();
        faults.at_most(
            "url",
            store::webhooks::of_event(conn, event)?.len() + 1,
            MOST_WEBHOOKS,
        );
        faults.finish()?;

        let start = Reach::at_present(conn, &access.event, public_delay(&access.event))?;
        let now = now();
        let webhook = Webhook {
            id: WebhookId::default(),
            event_id: event,
            url: url.into(),
            secret: signature::new_secret(),
            touching,
            created_at: now,
            queued_revision: start.revision,
            released_revision: start.released,
            failures: 0,
            due_at: Some(now),
            leased_until: now,
        };
        let webhook = store::webhooks::insert(conn, &webhook)?;
        let note = Note::new(LogKind::WebhookAdded).after(logged(&webhook));
        let secret = Some(webhook.secret.clone());
        Ok((
            note,
            WebhookView {
                secret,
                ..WebhookView::load(cx, conn, webhook)?
            },
        ))
    })
}

pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    paging: &Paging,
) -> Result<EventPage<WebhookView>> {
    cx.read(|conn| {
        let revision = cx.access(conn, event, Power::Own)?.event.revision;
        let page = paging.slice(store::webhooks::of_event(conn, event)?, |webhook| {
            webhook.id.0
        })?;
        Ok(page
            .try_map(|webhook| WebhookView::load(cx, conn, webhook))?
            .at(revision))
    })
}

pub(crate) fn delete(cx: &Context<'_>, event: EventId, id: WebhookId) -> Result<()> {
    cx.change_beside_state(event, Power::Own, |conn, _| {
        let webhook = find(cx, conn, event, id)?;
        store::webhooks::delete(conn, id)?;
        Ok((
            Note::new(LogKind::WebhookRemoved).before(logged(&webhook)),
            (),
        ))
    })
}

/// Tries again at once, from the delivery that failed.
pub(crate) fn resume(cx: &Context<'_>, event: EventId, id: WebhookId) -> Result<WebhookView> {
    cx.write(|conn| {
        let webhook = Webhook {
            failures: 0,
            due_at: Some(now()),
            ..find(cx, conn, event, id)?
        };
        store::webhooks::set_due(conn, id, webhook.failures, webhook.due_at)?;
        WebhookView::load(cx, conn, webhook)
    })
}

/// Newest first.
pub(crate) fn deliveries(
    cx: &Context<'_>,
    event: EventId,
    id: WebhookId,
    paging: &Paging,
) -> Result<Page<DeliveryView>> {
    cx.read(|conn| {
        find(cx, conn, event, id)?;
        let before = DeliveryId(paging.after()?.unwrap_or(i64::MAX));
        let found = store::deliveries::list(conn, id, before, paging.rows()?)?;
        paging
            .page(found, |delivery| delivery.id)?
            .try_map(|delivery| DeliveryView::load(cx, conn, event, delivery))
    })
}

/// Makes a new delivery of the same change, after those that are waiting.
pub(crate) fn send_again(
    cx: &Context<'_>,
    event: EventId,
    webhook: WebhookId,
    id: DeliveryId,
) -> Result<DeliveryView> {
    cx.write(|conn| {
        find(cx, conn, event, webhook)?;
        let earlier = store::deliveries::find(conn, id)?
            .filter(|delivery| delivery.webhook_id == webhook)
            .ok_or_else(|| Error::not_found("delivery", id))?;
        let again = sending::waiting_delivery(webhook, earlier.revision, earlier.kind);
        let again = store::deliveries::insert(conn, &again)?;
        DeliveryView::load(cx, conn, event, again)
    })
}

fn find(cx: &Context<'_>, conn: &mut Conn, event: EventId, id: WebhookId) -> Result<Webhook> {
    cx.access(conn, event, Power::Own)?;
    store::webhooks::find(conn, id)?
        .filter(|webhook| webhook.event_id == event)
        .ok_or_else(|| Error::not_found("webhook", id))
}
