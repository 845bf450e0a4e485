use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::{sign_ins, users};
use super::{Conn, Result};
use crate::model::{User, UserId};

#[derive(Insertable)]
#[diesel(table_name = sign_ins)]
pub(crate) struct SignIn {
    pub secret_hash: String,
    pub user_id: UserId,
    pub refresh_hash: String,
    pub expires_at: NaiveDateTime,
}

pub(crate) fn insert(conn: &mut Conn, sign_in: &SignIn) -> Result<()> {
    query!(conn, |c| diesel::insert_into(sign_ins::table)
        .values(sign_in)
        .execute(c))
    .map(drop)
}

/// Whose sign-in it is, unless it has ended or they are disabled.
pub(crate) fn user_of(conn: &mut Conn, secret_hash: &str) -> Result<Option<User>> {
    let sign_in = sign_ins::table
        .find(secret_hash)
        .inner_join(users::table)
        .filter(users::disabled.eq(false));
    query!(conn, |c| sign_in
        .select(User::as_select())
        .first(c)
        .optional())
}

/// Replaces the refresh secret, and says whether `old_hash` was the current one.
pub(crate) fn rotate(conn: &mut Conn, renewed: &SignIn, old_hash: &str) -> Result<bool> {
    let current = sign_ins::table
        .find(&renewed.secret_hash)
        .filter(sign_ins::refresh_hash.eq(old_hash));
    let fresh = (
        sign_ins::refresh_hash.eq(&renewed.refresh_hash),
        sign_ins::expires_at.eq(renewed.expires_at),
    );
    query!(conn, |c| diesel::update(current).set(fresh).execute(c)).map(|rows| rows == 1)
}

pub(crate) fn delete(conn: &mut Conn, secret_hash: &str) -> Result<()> {
    query!(conn, |c| diesel::delete(sign_ins::table.find(secret_hash))
        .execute(c))
    .map(drop)
}

/// Ends those of the user's sign-ins that expire before that moment, or all of them.
pub(crate) fn delete_of(
    conn: &mut Conn,
    user: UserId,
    expired_at: Option<NaiveDateTime>,
) -> Result<()> {
    let theirs = diesel::delete(sign_ins::table).filter(sign_ins::user_id.eq(user));
    query!(conn, |c| match expired_at {
        Some(moment) => theirs.filter(sign_ins::expires_at.lt(moment)).execute(c),
        None => theirs.execute(c),
    })
    .map(drop)
}
