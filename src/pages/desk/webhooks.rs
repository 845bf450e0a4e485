//! An event's webhooks, with their last deliveries.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::Deserialize;
use strum::VariantArray;

use super::frame::Desk;
use crate::model::{
    Code, DeliveryId, Error, EventId, LogKind, Message, Result, Subject, WebhookId,
};
use crate::pages::forms::{Outcome, Question};
use crate::pages::people::joined;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Paging};
use crate::service::webhooks::{self, DeliveryView, NewWebhook, WebhookStatus, WebhookView};

const DELIVERIES_SHOWN: i32 = 15;

#[derive(Template)]
#[template(path = "desk/publishing/webhooks.html")]
struct Webhooks<'a> {
    ui: &'a Ui,
    desk: Desk,
    webhooks: Vec<(WebhookView, Vec<DeliveryView>)>,
    /// That of the webhook that was just added, which is shown only this once.
    secret: Option<String>,
}

impl Webhooks<'_> {
    fn subjects_of(&self, webhook: &WebhookView) -> String {
        if webhook.touching.is_empty() {
            return self.ui.t("webhook-every-change");
        }
        let names: Vec<String> = webhook
            .touching
            .iter()
            .map(|subject| self.ui.name_of("subject", subject))
            .collect();
        names.join(&self.ui.t("list-separator"))
    }

    fn change_of(&self, delivery: &DeliveryView) -> String {
        let kind = match delivery.kind.parse::<LogKind>() {
            Ok(kind) => self.ui.say(&kind.message()),
            Err(_) => delivery.kind.clone(),
        };
        let place = delivery.round.map(|round| match delivery.table {
            Some(table) => Message::new("place-at-table")
                .number("round", round)
                .number("table", table),
            None => Message::new("round-number").number("round", round),
        });
        joined([
            kind,
            place.map(|place| self.ui.say(&place)).unwrap_or_default(),
        ])
    }
}

const fn badge_of(status: &WebhookStatus) -> &'static str {
    match status {
        WebhookStatus::Active => "good",
        WebhookStatus::Retrying => "warning",
        WebhookStatus::GivenUp => "alert",
    }
}

#[derive(Deserialize)]
struct WebhookForm {
    #[serde(default)]
    url: String,
    #[serde(default)]
    touching: Vec<Subject>,
}

#[derive(Deserialize)]
struct DeliveryForm {
    webhook: WebhookId,
}

fn all(cx: &Context<'_>, id: EventId) -> Result<Vec<WebhookView>> {
    Paging::all(|paging| webhooks::list(cx, id, paging))
}

fn show_with(cx: &Context<'_>, ui: &Ui, id: EventId, secret: Option<String>) -> Result<Reply> {
    let latest = Paging {
        limit: Some(DELIVERIES_SHOWN),
        cursor: None,
    };
    let mut webhooks = Vec::new();
    for webhook in all(cx, id)? {
        let deliveries = webhooks::deliveries(cx, id, webhook.id, &latest)?.items;
        webhooks.push((webhook, deliveries));
    }
    page(&Webhooks {
        ui,
        desk: Desk::load(cx, id)?,
        webhooks,
        secret,
    })
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    show_with(cx, ui, id, None)
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    match ui.form.action() {
        "webhook" => create(cx, ui, id),
        "remove" => remove(cx, ui, id),
        "resume" => {
            webhooks::resume(cx, id, WebhookId(ui.form.id()?))?;
            Ok(Outcome::done(Message::new("webhook-resumed")))
        }
        "resend" => {
            let DeliveryForm { webhook } = ui.form.parse()?;
            webhooks::send_again(cx, id, webhook, DeliveryId(ui.form.id()?))?;
            Ok(Outcome::done(Message::new("delivery-queued")))
        }
        _ => Err(Code::FormExpired.into()),
    }
}

/// Answers with the page itself, because a redirect would put the secret in an address or a cookie.
fn create(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let WebhookForm { url, touching } = ui.form.parse()?;
    let made = webhooks::create(cx, id, NewWebhook { url, touching })?;
    show_with(cx, ui, id, made.secret).map(Outcome::Page)
}

fn remove(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let webhook_id = WebhookId(ui.form.id()?);
    let found = all(cx, id)?
        .into_iter()
        .find(|webhook| webhook.id == webhook_id);
    let host = found
        .ok_or_else(|| Error::not_found("webhook", webhook_id))?
        .host();

    let question = Question::new(
        ui.with("webhook-remove-question", "host", &host),
        ui.t("remove"),
    )
    .saying(ui.t("webhook-remove-effect"))
    .destructive();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }
    webhooks::delete(cx, id, webhook_id)?;
    Ok(Outcome::done(
        Message::new("webhook-removed").text("host", host),
    ))
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.serve_about(*id, act, show).await
}
