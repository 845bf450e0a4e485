//! Opening an entry's link. Its secret moves into the session's cookie, and out of the address.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use crate::model::Result;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::{entry_links, sign_in};
use crate::service::core::Context;

/// Asks first, since an organizer who tries a link out would be signed out by it.
#[derive(Template)]
#[template(path = "own/switch.html")]
struct Switch<'a> {
    ui: &'a Ui,
    username: &'a str,
}

fn open(cx: &Context<'_>, ui: &Ui, secret: String) -> Result<Reply> {
    let event = entry_links::event_of(cx, &secret)?;
    if let Some(user) = &ui.user {
        if ui.form.action().is_empty() {
            let username = &user.username;
            return page(&Switch { ui, username });
        }
        sign_in::log_out(cx)?;
    }
    Ok(Reply::SignedIn {
        session: secret,
        to: super::address_in(event),
    })
}

pub(in crate::pages) async fn handle(visit: Visit, secret: Path<String>) -> HttpResponse {
    let secret = secret.into_inner();
    visit
        .with_secret_address()
        .run(|cx, ui| open(cx, ui, secret))
        .await
}
