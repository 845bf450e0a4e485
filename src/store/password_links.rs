//! The links with which users set a password. Only a hash of each secret is kept.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::password_links;
use super::{Conn, Result};
use crate::model::UserId;

/// In place of the user's earlier one.
pub(crate) fn replace(
    conn: &mut Conn,
    user: UserId,
    hash: &str,
    expires_at: NaiveDateTime,
) -> Result<()> {
    delete(conn, user)?;
    let insert = diesel::insert_into(password_links::table).values((
        password_links::user_id.eq(user),
        password_links::secret_hash.eq(hash),
        password_links::expires_at.eq(expires_at),
    ));
    query!(conn, |c| insert.execute(c)).map(drop)
}

pub(crate) fn delete(conn: &mut Conn, user: UserId) -> Result<()> {
    let link = password_links::table.find(user);
    query!(conn, |c| diesel::delete(link).execute(c)).map(drop)
}

/// Whose link it is, unless it has expired.
pub(crate) fn user_of(conn: &mut Conn, hash: &str, now: NaiveDateTime) -> Result<Option<UserId>> {
    let user = password_links::table
        .filter(password_links::secret_hash.eq(hash))
        .filter(password_links::expires_at.ge(now))
        .select(password_links::user_id);
    query!(conn, |c| user.first(c).optional())
}
