//! What whoever holds the database may do without signing in.

use super::password_links;
use super::users::{Identity, NewUser, insert, prepare, set_password};
use crate::model::{Code, Error, Result, User, UserRole};
use crate::service::core::{Service, random_secret};
use crate::store;

pub(crate) const FIRST_ADMIN: &str = "admin";

pub(crate) fn random_password() -> String {
    random_secret()[..24].to_owned()
}

fn prepared(username: &str, password: &str, role: UserRole) -> Result<User> {
    prepare(NewUser {
        username: username.to_owned(),
        password: password.to_owned(),
        role,
        player_id: None,
        disabled: false,
        full_name: None,
    })
}

/// Creates the first admin if there is none, and says whether it did.
pub(crate) fn ensure_admin(service: &Service, password: &str) -> Result<bool> {
    if !service.store.write(store::users::lock_admins)?.is_empty() {
        return Ok(false);
    }
    match create_user(service, FIRST_ADMIN, password, UserRole::Admin) {
        // Another instance, starting at the same moment, got there first.
        Err(error) if matches!(error.code(), Code::UsernameTaken | Code::SimultaneousChange) => {
            Ok(false)
        }
        Err(error) => Err(error),
        Ok(()) => Ok(true),
    }
}

/// Creates the first admin without a password if there is none. While the only admin has none, it gives the address
/// of a page for choosing one, so that a window closed too early locks nobody out.
pub(crate) fn link_for_first_admin(service: &Service, origin: &str) -> Result<Option<String>> {
    service.store.write(|conn| {
        let admin = match store::users::lock_admins(conn)?[..] {
            [] => Some(insert(conn, &first_admin().without_password()?)?),
            [only] => store::users::find(conn, only)?,
            _ => None,
        };
        let Some(admin) = admin.filter(|admin| admin.password_hash.is_empty()) else {
            return Ok(None);
        };
        Ok(Some(password_links::for_an_hour(conn, admin, origin)?.url))
    })
}

fn first_admin() -> Identity {
    Identity {
        username: FIRST_ADMIN.to_owned(),
        role: UserRole::Admin,
        player_id: None,
        full_name: None,
    }
}

pub(crate) fn create_user(
    service: &Service,
    username: &str,
    password: &str,
    role: UserRole,
) -> Result<()> {
    let user = prepared(username, password, role)?;
    service.store.write(|conn| insert(conn, &user).map(drop))
}

/// Also ends the user's sign-ins.
pub(crate) fn reset_password(service: &Service, username: &str, password: &str) -> Result<()> {
    let wanted = prepared(username, password, UserRole::Member)?;
    service.store.write(|conn| {
        let Some(user) = store::users::named(conn, &wanted.username)? else {
            return Err(Error::not_found("user", &wanted.username));
        };
        set_password(conn, user, wanted.password_hash)
    })
}
