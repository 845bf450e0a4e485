use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::passwords;
use crate::model::{
    Code, Error, PlayerId, Result, StaffRole, User, UserId, UserRole, check_version, fault,
};
use crate::service::core::{Context, Fields, Page, Paging, Versioned};
use crate::store::{Conn, log, players, sign_ins, staff, users};

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewUser {
    /// Letters, digits and `. _ - @ +`. Case does not matter.
    #[schema(example = "scorer1", min_length = 1, max_length = 100)]
    pub username: String,
    #[schema(example = "a long passphrase", format = Password, min_length = 8, max_length = 256)]
    pub password: String,
    #[serde(default)]
    pub role: UserRole,
    /// The player whose account this is.
    pub player_id: Option<PlayerId>,
    /// A disabled user cannot sign in, and their tokens stop working.
    #[serde(default)]
    pub disabled: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = User)]
pub(crate) struct UserView {
    pub id: UserId,
    pub version: i32,
    #[schema(example = "scorer1")]
    pub username: String,
    pub role: UserRole,
    pub player_id: Option<PlayerId>,
    pub disabled: bool,
}

impl From<User> for UserView {
    fn from(
        User {
            id,
            version,
            username,
            role,
            player_id,
            disabled,
            ..
        }: User,
    ) -> Self {
        Self {
            id,
            version,
            username,
            role,
            player_id,
            disabled,
        }
    }
}

pub(crate) fn me(cx: &Context<'_>) -> Result<UserView> {
    Ok(cx.require_signed_in_user()?.clone().into())
}

pub(crate) fn create(cx: &Context<'_>, new: NewUser) -> Result<UserView> {
    cx.permit(
        cx.require_signed_in_user()?.role == UserRole::Organizer,
        "organizers",
    )?;
    cx.permit(
        new.role == UserRole::Member && new.player_id.is_none(),
        "admins",
    )?;
    let user = prepare(new)?;
    cx.write(|conn| Ok(insert(conn, &user)?.into()))
}

/// Organizers read users so as to choose their staff.
fn permit_reading(cx: &Context<'_>, conn: &mut Conn) -> Result<()> {
    let user = cx.require_signed_in_user()?;
    cx.permit(
        user.role == UserRole::Organizer
            || staff::roles_of(conn, user.id)?.contains(&StaffRole::Organizer),
        "organizers",
    )
}

pub(crate) fn get(cx: &Context<'_>, id: UserId) -> Result<UserView> {
    cx.read(|conn| {
        if cx.require_signed_in_user()?.id != id {
            permit_reading(cx, conn)?;
        }
        Ok(users::find(conn, id)?
            .ok_or_else(|| Error::not_found("user", id))?
            .into())
    })
}

pub(crate) fn list(cx: &Context<'_>, paging: &Paging) -> Result<Page<UserView>> {
    cx.read(|conn| {
        permit_reading(cx, conn)?;
        let found = users::list(conn, UserId(paging.after()?.unwrap_or(0)), paging.rows()?)?;
        Ok(paging.page(found, |user| user.id)?.map(UserView::from))
    })
}

pub(crate) fn update(cx: &Context<'_>, id: UserId, mut patch: Fields) -> Result<UserView> {
    cx.require_admin()?;
    let new_hash = patch
        .take::<String>("password")?
        .map(|password| passwords::hash("password", &password))
        .transpose()?;
    cx.write(|conn| {
        let admins = users::lock_admins(conn)?;
        let old = users::lock(conn, id)?.ok_or_else(|| Error::not_found("user", id))?;
        patch.check_version(old.version)?;
        let User {
            username,
            role,
            player_id,
            disabled,
            ..
        } = old.clone();
        let NewUser {
            username,
            role,
            player_id,
            disabled,
            ..
        } = patch.apply(&NewUser {
            username,
            password: String::new(),
            role,
            player_id,
            disabled,
        })?;
        if admins == [id] && (disabled || role != UserRole::Admin) {
            return Err(Code::LastAdmin.into());
        }
        if disabled || new_hash.is_some() {
            sign_ins::delete_of(conn, id, None)?;
        }
        let password_hash = new_hash.unwrap_or(old.password_hash);
        let mut user = User {
            id,
            version: old.version,
            username: normal_username(&username)?,
            password_hash,
            role,
            player_id,
            disabled,
        };
        check_unique(conn, &user)?;
        users::update(conn, user.revise())?;
        Ok(user.into())
    })
}

pub(crate) fn delete(cx: &Context<'_>, id: UserId, seen: &Versioned) -> Result<()> {
    cx.require_admin()?;
    cx.write(|conn| {
        let admins = users::lock_admins(conn)?;
        let user = users::lock(conn, id)?.ok_or_else(|| Error::not_found("user", id))?;
        check_version(seen.version, user.version)?;
        if admins == [id] {
            return Err(Code::LastAdmin.into());
        }
        if log::any_by(conn, id)? || !staff::roles_of(conn, id)?.is_empty() {
            return Err(Code::UserInUse.into());
        }
        Ok(users::delete(conn, id)?)
    })
}

pub(super) fn prepare(
    NewUser {
        username,
        password,
        role,
        player_id,
        disabled,
    }: NewUser,
) -> Result<User> {
    let (username, password_hash) = (
        normal_username(&username)?,
        passwords::hash("password", &password)?,
    );
    Ok(User {
        id: UserId::default(),
        version: 1,
        username,
        password_hash,
        role,
        player_id,
        disabled,
    })
}

pub(super) fn insert(conn: &mut Conn, user: &User) -> Result<User> {
    check_unique(conn, user)?;
    Ok(users::insert(conn, user)?)
}

pub(super) fn set_password(conn: &mut Conn, mut user: User, password_hash: String) -> Result<()> {
    sign_ins::delete_of(conn, user.id, None)?;
    user.revise().password_hash = password_hash;
    Ok(users::update(conn, &user)?)
}

pub(super) fn normal_username(typed: &str) -> Result<String> {
    let name: String = typed.trim().to_lowercase().nfc().collect();
    let is_plain = name
        .chars()
        .all(|letter| letter.is_alphanumeric() || "._-@+".contains(letter));
    if is_plain && (1..=100).contains(&name.chars().count()) {
        Ok(name)
    } else {
        Err(fault("username", "bad_username"))
    }
}

fn check_unique(conn: &mut Conn, user: &User) -> Result<()> {
    if users::named(conn, &user.username)?.is_some_and(|other| other.id != user.id) {
        return Err(Code::UsernameTaken.with(|message| message.text("username", &user.username)));
    }
    let Some(player) = user.player_id else {
        return Ok(());
    };
    players::find(conn, player)?.ok_or_else(|| fault("player_id", "no_such_player"))?;
    match users::linked_to(conn, player)?.filter(|other| other.id != user.id) {
        Some(other) => {
            Err(Code::PlayerLinked.with(|message| message.text("username", other.username)))
        }
        None => Ok(()),
    }
}
