//! An event's API tokens.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::frame::Desk;
use crate::model::{Code, Error, EventId, Message, Result, StaffRole, TokenId};
use crate::pages::forms::{Outcome, Question};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::api_tokens::{self, ApiTokenView};
use crate::service::core::{Context, Paging};

const ROLES: [StaffRole; 5] = [
    StaffRole::Scorer,
    StaffRole::Arbiter,
    StaffRole::ChiefArbiter,
    StaffRole::Committee,
    StaffRole::Viewer,
];

#[derive(Template)]
#[template(path = "desk/tokens.html")]
struct Tokens<'a> {
    ui: &'a Ui,
    desk: Desk,
    tokens: Vec<ApiTokenView>,
    /// The secret of the token that was just made, which is shown only this once.
    secret: Option<String>,
}

fn all(cx: &Context<'_>, id: EventId) -> Result<Vec<ApiTokenView>> {
    Paging::all(|paging| api_tokens::list(cx, id, paging))
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId, secret: Option<String>) -> Result<Reply> {
    page(&Tokens {
        ui,
        desk: Desk::load(cx, id)?,
        tokens: all(cx, id)?,
        secret,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    match ui.form.action() {
        "token" => create(cx, ui, id),
        "revoke" => revoke(cx, ui, id),
        _ => Err(Code::FormExpired.into()),
    }
}

/// Answers with the page itself, because a redirect would put the secret in an address or a cookie.
fn create(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let made = api_tokens::create(cx, id, ui.form.parse()?)?;
    show(cx, ui, id, made.token).map(Outcome::Page)
}

fn revoke(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let token_id = TokenId(ui.form.id()?);
    let token = all(cx, id)?
        .into_iter()
        .find(|token| token.id == token_id)
        .ok_or_else(|| Error::not_found("token", token_id))?;

    let title = ui.with("revoke-question", "name", &token.name);
    let question = Question::new(title, ui.t("revoke"))
        .saying(ui.t("revoke-effect"))
        .destructive();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    api_tokens::revoke(cx, id, token_id)?;
    let told = Message::new("token-revoked").text("name", token.name);
    Ok(Outcome::done(told))
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let id = id.into_inner();
    visit
        .serve(
            move |cx, ui| act(cx, ui, id),
            move |cx, ui| show(cx, ui, id, None),
        )
        .await
}
