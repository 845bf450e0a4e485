//! Links that work once, with which users choose their own passwords.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::passwords;
use super::users::{self, Identity, UserView};
use crate::model::{Code, Error, Message, PlayerId, Result, User, UserId, UserRole, digest};
use crate::service::core::{Context, now, random_secret};
use crate::store::{self, Conn};

const GOOD_FOR: TimeDelta = TimeDelta::days(7);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Invitation {
    /// Letters, digits and `. _ - @ +`. Case does not matter.
    #[schema(example = "scorer2", min_length = 1, max_length = 100)]
    pub username: String,
    #[serde(default)]
    pub role: UserRole,
    /// The player whose account this is.
    pub player_id: Option<PlayerId>,
    #[schema(example = "Tamm Mari", max_length = 200)]
    pub full_name: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct PasswordLink {
    pub user: UserView,
    /// For `POST /auth/password-link`. It is given only this once.
    #[schema(example = "5f0c…")]
    pub token: String,
    /// The page on which the user chooses a password.
    #[schema(example = "https://renju.example.org/password/5f0c…")]
    pub url: String,
    pub expires_at: DateTime<Utc>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ChosenPassword {
    #[schema(example = "5f0c…")]
    pub token: String,
    #[schema(example = "a long passphrase", format = Password, min_length = 8, max_length = 256)]
    pub new_password: String,
}

/// Makes an account that has no password until its link is used.
pub(crate) fn invite(
    cx: &Context<'_>,
    invitation: Invitation,
    origin: &str,
) -> Result<PasswordLink> {
    let identity = Identity {
        username: invitation.username,
        role: invitation.role,
        player_id: invitation.player_id,
        full_name: invitation.full_name,
    };
    users::permit_creating(cx, identity.role, identity.player_id)?;
    let user = identity.without_password()?;
    cx.write(|conn| {
        let user = users::insert(conn, &user)?;
        store_link(conn, user, origin, GOOD_FOR)
    })
}

/// The user's password holds until the link is used.
pub(crate) fn issue(cx: &Context<'_>, id: UserId, origin: &str) -> Result<PasswordLink> {
    cx.require_admin()?;
    cx.write(|conn| {
        let user = store::users::lock(conn, id)?.ok_or_else(|| Error::not_found("user", id))?;
        store_link(conn, user, origin, GOOD_FOR)
    })
}

/// For a letter, which anyone can ask for, and for a first start, which prints it.
pub(in crate::service) fn for_an_hour(
    conn: &mut Conn,
    user: User,
    origin: &str,
) -> Result<PasswordLink> {
    store_link(conn, user, origin, TimeDelta::hours(1))
}

fn store_link(
    conn: &mut Conn,
    user: User,
    origin: &str,
    good_for: TimeDelta,
) -> Result<PasswordLink> {
    let token = format!("{:.32}", digest(random_secret()));
    let expires_at = now() + good_for;
    store::password_links::replace(conn, user.id, &digest(&token), expires_at)?;
    Ok(PasswordLink {
        user: user.into(),
        url: format!("{origin}/password/{token}"),
        token,
        expires_at: expires_at.and_utc(),
    })
}

fn holder(conn: &mut Conn, token: &str) -> Result<User> {
    let id = store::password_links::user_of(conn, &digest(token), now())?.ok_or_else(ended)?;
    let user = store::users::find(conn, id)?.filter(|user| !user.disabled);
    user.ok_or_else(ended)
}

/// The code's usual words say to ask for a new link, and the first admin has nobody to ask.
fn ended() -> Error {
    Code::LinkEnded.saying(Message::new("password-link-ended"))
}

pub(crate) fn username_of(cx: &Context<'_>, token: &str) -> Result<String> {
    Ok(cx.look_up(|conn| holder(conn, token))?.username)
}

/// Ends the link, and all of the user's sign-ins.
pub(crate) fn redeem(cx: &Context<'_>, chosen: &ChosenPassword) -> Result<UserView> {
    // A stranger must not be able to keep the server hashing.
    let id = cx.look_up(|conn| holder(conn, &chosen.token))?.id;
    let hash = passwords::hash("new_password", &chosen.new_password)?;
    cx.service.store.write(|conn| {
        // Of two who use the link at once, the second waits here and then finds it gone.
        store::users::lock(conn, id)?;
        let user = holder(conn, &chosen.token)?;
        users::set_password(conn, user, hash)?;
        Ok(store::users::find(conn, id)?.ok_or_else(ended)?.into())
    })
}
