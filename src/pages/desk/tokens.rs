//! An event's API tokens.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::event::Desk;
use super::{serve, stay};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::api_tokens::{self, ApiTokenView};
use crate::service::page::Paging;
use crate::service::vocabulary::{EventId, TokenId};
use crate::service::{Context, Result};

#[derive(Template)]
#[template(path = "desk/tokens.html")]
struct Tokens<'a> {
    ui: &'a Ui,
    desk: Desk,
    tokens: Vec<ApiTokenView>,
    /// Of the token that was just made.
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

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let work = move |cx: &Context<'_>, ui: &mut Ui| {
        if ui.form.action() != "token" {
            return serve(
                cx,
                ui,
                |ui| stay(api_tokens::revoke(cx, *id, TokenId(ui.form.id()?))),
                |ui| show(cx, ui, *id, None),
            );
        }
        // No redirect, which would put the secret in an address.
        let made = ui
            .form
            .read()
            .and_then(|new| api_tokens::create(cx, *id, new));
        let secret = ui.unless_refused(made).and_then(|made| made.token);
        show(cx, ui, *id, secret)
    };
    visit.run(work).await
}
