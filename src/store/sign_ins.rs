//! Who is signed in. Only hashes of the secrets are kept.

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
    let insert = diesel::insert_into(sign_ins::table).values(sign_in);
    query!(conn, |c| insert.execute(c)).map(drop)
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
    let changed_rows = query!(conn, |c| diesel::update(current).set(fresh).execute(c))?;
    Ok(changed_rows == 1)
}

pub(crate) fn delete(conn: &mut Conn, secret_hash: &str) -> Result<()> {
    let sign_in = sign_ins::table.find(secret_hash);
    query!(conn, |c| diesel::delete(sign_in).execute(c)).map(drop)
}

/// Signs the user out everywhere.
pub(crate) fn delete_all_of(conn: &mut Conn, user: UserId) -> Result<()> {
    let theirs = sign_ins::table.filter(sign_ins::user_id.eq(user));
    query!(conn, |c| diesel::delete(theirs).execute(c)).map(drop)
}

pub(crate) fn delete_expired_of(conn: &mut Conn, user: UserId, now: NaiveDateTime) -> Result<()> {
    let expired = sign_ins::table
        .filter(sign_ins::user_id.eq(user))
        .filter(sign_ins::expires_at.lt(now));
    query!(conn, |c| diesel::delete(expired).execute(c)).map(drop)
}
