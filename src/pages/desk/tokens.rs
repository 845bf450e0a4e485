//! An event's API tokens.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::event::Desk;
use super::submit::{Destination, serve, to_same_page};
use crate::model::{EventId, Result, TokenId};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::api_tokens::{self, ApiTokenView};
use crate::service::core::{Context, Paging};

#[derive(Template)]
#[template(path = "desk/tokens.html")]
struct Tokens<'a> {
    ui: &'a Ui,
    desk: Desk,
    tokens: Vec<ApiTokenView>,
    /// The secret of the token that was just made, which is shown only this once.
    secret: Option<String>,
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId, secret: Option<String>) -> Result<Reply> {
    page(&Tokens {
        ui,
        desk: Desk::load(cx, id)?,
        tokens: Paging::all(|paging| api_tokens::list(cx, id, paging))?,
        secret,
    })
}

/// Shows the new token at once, because a redirect would put its secret in an address.
fn create(cx: &Context<'_>, ui: &mut Ui, id: EventId) -> Result<Reply> {
    let outcome = ui
        .form
        .read()
        .and_then(|new| api_tokens::create(cx, id, new));
    let secret = ui.unless_refused(outcome).and_then(|made| made.token);
    show(cx, ui, id, secret)
}

fn revoke(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Destination> {
    api_tokens::revoke(cx, id, TokenId(ui.form.id()?)).map(to_same_page)
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let id = id.into_inner();
    visit
        .run(move |cx, ui| match ui.form.action() {
            "token" => create(cx, ui, id),
            _ => serve(cx, ui, |ui| revoke(cx, ui, id), |ui| show(cx, ui, id, None)),
        })
        .await
}
