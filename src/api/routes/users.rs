//! The routes for accounts.

use actix_web::HttpRequest;

use super::prelude::*;
use crate::http::origin_of;
use crate::service::accounts::password_links::{self, Invitation, PasswordLink};
use crate::service::accounts::users::{self, NewUser, UserView};

pub(super) fn configure(api: &mut impl Registry) {
    api.service(list_users)
        .service(create_user)
        .service(invite_user)
        .service(create_password_link)
        .service(get_user)
        .service(update_user)
        .service(delete_user);
}

/// List users
///
/// For admins and organizers.
#[utoipa::path(
    tag = "users",
    params(Paging),
    security(("token" = [])),
    responses((status = 200, body = Page<UserView>)),
)]
#[get("/users")]
async fn list_users(call: Call<Listing>) -> HttpResponse {
    call.ok(|cx, (_, paging)| users::list(cx, &paging)).await
}

/// Create a user
///
/// Organizers can create members. Only admins give other roles or link a user to a player.
#[utoipa::path(tag = "users", request_body = NewUser, responses((status = 201, body = UserView)))]
#[post("/users")]
async fn create_user(call: Call<Body<NewUser>>) -> HttpResponse {
    call.created(users::create).await
}

/// Invite a user
///
/// Like creating one, but they choose their own password by a link that works once, within seven days.
/// `Idempotency-Key` is ignored.
#[utoipa::path(tag = "users", request_body = Invitation, responses((status = 201, body = PasswordLink)))]
#[post("/invitations")]
async fn invite_user(call: Call<Body<Invitation>>, request: HttpRequest) -> HttpResponse {
    let origin = origin_of(&request);
    call.created_once(move |cx, invitation| password_links::invite(cx, invitation, &origin))
        .await
}

/// Let a user set a new password
///
/// For admins. It ends the user's earlier link, and their password holds until this one is used.
/// `Idempotency-Key` is ignored.
#[utoipa::path(tag = "users", responses((status = 201, body = PasswordLink)))]
#[post("/users/{user_id}/password-link")]
async fn create_password_link(
    call: Call,
    user: Path<UserId>,
    request: HttpRequest,
) -> HttpResponse {
    let origin = origin_of(&request);
    call.created_once(move |cx, ()| password_links::issue(cx, *user, &origin))
        .await
}

/// Read a user
#[utoipa::path(tag = "users", security(("token" = [])), responses((status = 200, body = UserView)))]
#[get("/users/{user_id}")]
async fn get_user(call: Call, user: Path<UserId>) -> HttpResponse {
    call.ok(move |cx, ()| users::get(cx, *user)).await
}

/// Change a user
///
/// For admins. A new password, or disabling the user, ends their sign-ins.
#[utoipa::path(tag = "users", request_body = NewUser, responses((status = 200, body = UserView)))]
#[patch("/users/{user_id}")]
async fn update_user(call: Call<Body<Fields>>, user: Path<UserId>) -> HttpResponse {
    call.ok(move |cx, patch| users::update(cx, *user, patch))
        .await
}

/// Delete a user
///
/// Refused while they are on a staff or in a log.
#[utoipa::path(tag = "users", params(Versioned), responses((status = 204)))]
#[delete("/users/{user_id}")]
async fn delete_user(call: Call<Params<Versioned>>, user: Path<UserId>) -> HttpResponse {
    call.no_content(move |cx, seen| users::delete(cx, *user, &seen))
        .await
}
