//! The accounts: who may make, read, change and delete them.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::passwords;
use crate::model::{
    Code, Error, Faults, PlayerId, Result, StaffRole, User, UserId, UserRole, check_version, fault,
};
use crate::service::core::{Context, Fields, Page, Paging, Versioned};
use crate::store::{self, Conn};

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
    /// What rulings and the log call the user. Without it they use the linked player's name, or else
    /// the username.
    #[schema(example = "Tamm Mari", max_length = 200)]
    pub full_name: Option<String>,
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
    #[schema(example = "Tamm Mari")]
    pub full_name: Option<String>,
}

impl From<User> for UserView {
    fn from(user: User) -> Self {
        Self {
            id: user.id,
            version: user.version,
            username: user.username,
            role: user.role,
            player_id: user.player_id,
            disabled: user.disabled,
            full_name: user.full_name,
        }
    }
}

pub(crate) fn me(cx: &Context<'_>) -> Result<UserView> {
    Ok(cx.require_signed_in_user()?.clone().into())
}

pub(super) fn permit_creating(
    cx: &Context<'_>,
    role: UserRole,
    player: Option<PlayerId>,
) -> Result<()> {
    let is_organizer = cx.require_signed_in_user()?.role == UserRole::Organizer;
    cx.permit(is_organizer, "organizers")?;
    cx.permit(role == UserRole::Member && player.is_none(), "admins")
}

pub(crate) fn create(cx: &Context<'_>, new: NewUser) -> Result<UserView> {
    permit_creating(cx, new.role, new.player_id)?;
    let user = prepare(new)?;
    cx.write(|conn| Ok(insert(conn, &user)?.into()))
}

/// Organizers read users so as to choose their staff.
fn permit_reading(cx: &Context<'_>, conn: &mut Conn) -> Result<()> {
    let user = cx.require_signed_in_user()?;
    let organizes = user.role == UserRole::Organizer
        || store::staff::roles_of(conn, user.id)?.contains(&StaffRole::Organizer);
    cx.permit(organizes, "organizers")
}

pub(crate) fn get(cx: &Context<'_>, id: UserId) -> Result<UserView> {
    cx.read(|conn| {
        if cx.require_signed_in_user()?.id != id {
            permit_reading(cx, conn)?;
        }
        let user = store::users::find(conn, id)?.ok_or_else(|| Error::not_found("user", id))?;
        Ok(user.into())
    })
}

pub(crate) fn list(cx: &Context<'_>, paging: &Paging) -> Result<Page<UserView>> {
    cx.read(|conn| {
        permit_reading(cx, conn)?;
        let after = UserId(paging.after()?.unwrap_or(0));
        let found = store::users::list(conn, after, paging.rows()?)?;
        Ok(paging.page(found, |user| user.id)?.map(UserView::from))
    })
}

pub(crate) fn update(cx: &Context<'_>, id: UserId, mut patch: Fields) -> Result<UserView> {
    cx.require_admin()?;
    let new_hash = match patch.take::<String>("password")? {
        Some(password) => Some(passwords::hash("password", &password)?),
        None => None,
    };
    cx.write(|conn| {
        let admins = store::users::lock_admins(conn)?;
        let mut user = store::users::lock(conn, id)?.ok_or_else(|| Error::not_found("user", id))?;
        patch.check_version(user.version)?;
        let old = NewUser {
            username: user.username.clone(),
            password: String::new(),
            role: user.role,
            player_id: user.player_id,
            disabled: user.disabled,
            full_name: user.full_name.clone(),
        };
        let new = patch.apply(&old)?;

        if admins == [id] && (new.disabled || new.role != UserRole::Admin) {
            return Err(Code::LastAdmin.into());
        }
        if new.disabled || new_hash.is_some() {
            store::sign_ins::delete_all_of(conn, id)?;
            store::password_links::delete(conn, id)?;
        }

        user.username = normal_username(&new.username)?;
        user.role = new.role;
        user.player_id = new.player_id;
        user.disabled = new.disabled;
        user.full_name = checked_full_name(new.full_name)?;
        if let Some(hash) = new_hash {
            user.password_hash = hash;
        }
        check_unique(conn, &user)?;
        store::users::update(conn, user.revise())?;
        Ok(user.into())
    })
}

/// Everyone says what they are called, though only an admin changes the rest of an account.
pub(crate) fn set_own_name(cx: &Context<'_>, full_name: Option<String>) -> Result<UserView> {
    let id = cx.require_signed_in_user()?.id;
    let full_name = checked_full_name(full_name)?;
    cx.write(|conn| {
        let mut user = store::users::lock(conn, id)?.ok_or_else(|| Error::not_found("user", id))?;
        user.full_name = full_name;
        store::users::update(conn, user.revise())?;
        Ok(user.into())
    })
}

pub(crate) fn delete(cx: &Context<'_>, id: UserId, seen: &Versioned) -> Result<()> {
    cx.require_admin()?;
    cx.write(|conn| {
        let admins = store::users::lock_admins(conn)?;
        let user = store::users::lock(conn, id)?.ok_or_else(|| Error::not_found("user", id))?;
        check_version(seen.version, user.version)?;
        if admins == [id] {
            return Err(Code::LastAdmin.into());
        }
        if store::log::any_by(conn, id)? || !store::staff::roles_of(conn, id)?.is_empty() {
            return Err(Code::UserInUse.into());
        }
        Ok(store::users::delete(conn, id)?)
    })
}

/// Who a new user is.
pub(super) struct Identity {
    pub username: String,
    pub role: UserRole,
    pub player_id: Option<PlayerId>,
    pub full_name: Option<String>,
}

impl Identity {
    pub(super) fn without_password(self) -> Result<User> {
        Ok(User {
            id: UserId::default(),
            version: 1,
            username: normal_username(&self.username)?,
            password_hash: String::new(),
            role: self.role,
            player_id: self.player_id,
            disabled: false,
            full_name: checked_full_name(self.full_name)?,
        })
    }
}

/// Checks a new user and hashes their password, which is too slow to do inside a transaction.
pub(super) fn prepare(new: NewUser) -> Result<User> {
    let identity = Identity {
        username: new.username,
        role: new.role,
        player_id: new.player_id,
        full_name: new.full_name,
    };
    let user = identity.without_password()?;
    Ok(User {
        password_hash: passwords::hash("password", &new.password)?,
        disabled: new.disabled,
        ..user
    })
}

pub(super) fn insert(conn: &mut Conn, user: &User) -> Result<User> {
    check_unique(conn, user)?;
    Ok(store::users::insert(conn, user)?)
}

pub(super) fn set_password(conn: &mut Conn, mut user: User, password_hash: String) -> Result<()> {
    store::sign_ins::delete_all_of(conn, user.id)?;
    store::password_links::delete(conn, user.id)?;
    user.revise().password_hash = password_hash;
    Ok(store::users::update(conn, &user)?)
}

pub(in crate::service) fn normal_username(typed: &str) -> Result<String> {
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

fn checked_full_name(mut name: Option<String>) -> Result<Option<String>> {
    let mut faults = Faults::default();
    faults.optional_line("full_name", &mut name, 200);
    faults.finish()?;
    Ok(name)
}

fn check_unique(conn: &mut Conn, user: &User) -> Result<()> {
    if store::users::named(conn, &user.username)?.is_some_and(|other| other.id != user.id) {
        return Err(Code::UsernameTaken.with(|message| message.text("username", &user.username)));
    }
    let Some(player) = user.player_id else {
        return Ok(());
    };
    store::players::find(conn, player)?.ok_or_else(|| fault("player_id", "no_such_player"))?;
    if let Some(other) = store::users::linked_to(conn, player)?
        && other.id != user.id
    {
        return Err(Code::PlayerLinked.with(|message| message.text("username", other.username)));
    }
    Ok(())
}
