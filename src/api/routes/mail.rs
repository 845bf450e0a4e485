//! The routes that have email sent.

use super::prelude::*;
use crate::service::mail::links::{self, LinkMailing, MailedLinks};
use crate::service::mail::recovery::{self, ForgottenPassword, NewOwnEmail, OwnEmail};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(mail_links)
        .service(get_own_email)
        .service(set_own_email)
        .service(ask_for_password_link);
}

/// Send players their links by email
///
/// Without a mail server the answer is 409 `email_unavailable`.
#[utoipa::path(tag = "entries", request_body = LinkMailing, responses((status = 200, body = MailedLinks)))]
#[post("/events/{event_id}/mailed-links")]
async fn mail_links(call: Call<Body<LinkMailing>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, mailing| links::send(cx, *event, &mailing))
        .await
}

/// Read your address for a forgotten password
#[utoipa::path(tag = "auth", security(("token" = [])), responses((status = 200, body = OwnEmail)))]
#[get("/auth/email")]
async fn get_own_email(call: Call) -> HttpResponse {
    call.ok(|cx, ()| recovery::own_address(cx)).await
}

/// Set your address for a forgotten password
#[utoipa::path(tag = "auth", request_body = NewOwnEmail, responses((status = 200, body = OwnEmail)))]
#[put("/auth/email")]
async fn set_own_email(call: Call<Body<NewOwnEmail>>) -> HttpResponse {
    call.ok(recovery::set_own_address).await
}

/// Ask for a link to choose a new password
///
/// It is sent to the user's address, if they have set one, and holds for an hour. The answer does not tell
/// whether they have. Without a mail server it is 409 `email_unavailable`.
#[utoipa::path(tag = "auth", request_body = ForgottenPassword, security(()), responses((status = 204)))]
#[post("/auth/forgotten-password")]
async fn ask_for_password_link(call: Call<Body<ForgottenPassword>>) -> HttpResponse {
    call.no_content_for_anyone(|cx, forgotten| recovery::ask_for_link(cx, &forgotten))
        .await
}
