//! The routes for signing in and out.

use super::prelude::*;
use crate::service::accounts::password_links::{self, ChosenPassword};
use crate::service::accounts::sign_in::{self, Credentials, PasswordChange, Refresh, Tokens};
use crate::service::accounts::users::{self, UserView};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(log_in)
        .service(refresh_tokens)
        .service(log_out)
        .service(get_me)
        .service(change_password)
        .service(use_password_link);
}

/// Sign in
#[utoipa::path(tag = "auth", request_body = Credentials, security(()), responses((status = 200, body = Tokens)))]
#[post("/auth/login")]
async fn log_in(call: Call<Body<Credentials>>) -> HttpResponse {
    call.sign_in(|cx, credentials| sign_in::log_in(cx, &credentials))
        .await
}

/// Exchange a refresh token for new tokens
///
/// Each refresh token works once. Sending one again ends its sign-in.
#[utoipa::path(tag = "auth", request_body = Refresh, security(()), responses((status = 200, body = Tokens)))]
#[post("/auth/refresh")]
async fn refresh_tokens(call: Call<Body<Refresh>>) -> HttpResponse {
    call.anonymous(|cx, request| sign_in::refresh(cx, &request))
        .await
}

/// Sign out
///
/// The tokens of this sign-in stop working at once.
#[utoipa::path(tag = "auth", responses((status = 204)))]
#[post("/auth/logout")]
async fn log_out(call: Call) -> HttpResponse {
    call.no_content(|cx, ()| sign_in::log_out(cx)).await
}

/// Read the signed-in user
#[utoipa::path(tag = "auth", security(("token" = [])), responses((status = 200, body = UserView)))]
#[get("/auth/me")]
async fn get_me(call: Call) -> HttpResponse {
    call.ok(|cx, ()| users::me(cx)).await
}

/// Change your password
///
/// All your sign-ins end, this one too.
#[utoipa::path(tag = "auth", request_body = PasswordChange, responses((status = 204)))]
#[put("/auth/password")]
async fn change_password(call: Call<Body<PasswordChange>>) -> HttpResponse {
    call.no_content(|cx, change| sign_in::change_password(cx, &change))
        .await
}

/// Set a password with a link's token
///
/// It ends the link, and all of the user's sign-ins.
#[utoipa::path(tag = "auth", request_body = ChosenPassword, security(()), responses((status = 200, body = UserView)))]
#[post("/auth/password-link")]
async fn use_password_link(call: Call<Body<ChosenPassword>>) -> HttpResponse {
    call.sign_in(|cx, chosen| password_links::redeem(cx, &chosen))
        .await
}
