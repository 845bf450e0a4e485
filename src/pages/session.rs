//! Signing in and out.

use actix_web::HttpResponse;
use askama::Template;

use super::own;
use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::http::Lane;
use crate::model::Result;
use crate::service::accounts::sign_in;
use crate::service::core::Context;

#[derive(Template)]
#[template(path = "sign_in.html")]
struct SignIn<'a> {
    ui: &'a Ui,
}

pub(super) async fn ask(visit: Visit) -> HttpResponse {
    visit.run(|_, ui| page(&SignIn { ui })).await
}

pub(super) async fn sign_in(visit: Visit) -> HttpResponse {
    visit.run_in(Lane::SignIn, open_session).await
}

fn open_session(cx: &Context<'_>, ui: &mut Ui) -> Result<Reply> {
    let outcome = ui
        .form
        .parse()
        .and_then(|credentials| sign_in::open_session(cx, &credentials));
    let Some(session) = ui.unless_refused(outcome) else {
        return page(&SignIn { ui });
    };
    let to = match ui.query.get("to") {
        Some(address) if can_lead_to(address) => address.to_owned(),
        _ => "/desk".to_owned(),
    };
    Ok(Reply::SignedIn { session, to })
}

/// Only to the desk and to one's own pages, so that a link cannot send someone elsewhere through us.
pub(super) fn can_lead_to(address: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/?&=%+_-.".contains(&byte);
    let is_own_page =
        address == own::HOME || (address.starts_with("/events/") && address.ends_with(own::HOME));
    (address.starts_with("/desk") || is_own_page) && address.bytes().all(is_plain)
}

pub(super) async fn sign_out(visit: Visit) -> HttpResponse {
    visit.run(close_session).await
}

fn close_session(cx: &Context<'_>, ui: &mut Ui) -> Result<Reply> {
    // An entry's link stays good, and only this browser forgets it.
    if ui.user.is_some() {
        sign_in::log_out(cx)?;
    }
    Ok(Reply::SignedOut { to: "/".to_owned() })
}
