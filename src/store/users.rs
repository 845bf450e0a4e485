//! The accounts.

use diesel::prelude::*;

use super::schema::users;
use super::{Conn, Result};
use crate::model::{PlayerId, User, UserId, UserRole};

record! {
    User in users by id: UserId {
        version: i32,
        username: String,
        password_hash: String,
        role: UserRole,
        player_id: Option<PlayerId>,
        disabled: bool,
        full_name: Option<String>,
    }
}

by_id!(users, User, UserId: find, update, delete, lock);

pub(crate) fn named(conn: &mut Conn, username: &str) -> Result<Option<User>> {
    let user = users::table.filter(users::username.eq(username));
    query!(conn, |c| user.select(User::as_select()).first(c).optional())
}

pub(crate) fn linked_to(conn: &mut Conn, player: PlayerId) -> Result<Option<User>> {
    let user = users::table.filter(users::player_id.eq(player));
    query!(conn, |c| user.select(User::as_select()).first(c).optional())
}

pub(crate) fn list(conn: &mut Conn, after: UserId, limit: i64) -> Result<Vec<User>> {
    let page = users::table
        .filter(users::id.gt(after))
        .order(users::id)
        .limit(limit);
    query!(conn, |c| page.select(User::as_select()).load(c))
}

/// The admins who can sign in, kept from other writers.
pub(crate) fn lock_admins(conn: &mut Conn) -> Result<Vec<UserId>> {
    let admins = users::table
        .filter(users::role.eq(UserRole::Admin))
        .filter(users::disabled.eq(false));
    // An update that changes nothing locks the rows on both databases.
    let lock = diesel::update(admins)
        .set(users::version.eq(users::version))
        .returning(users::id);
    query!(conn, |c| lock.get_results(c))
}
