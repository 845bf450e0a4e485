//! The first answer to each request that carried an idempotency key.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::kept_answers;
use super::{Conn, Result, search};
use crate::model::UserId;

#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = kept_answers)]
pub(crate) struct KeptAnswer {
    pub user_id: UserId,
    pub idempotency_key: String,
    pub request_hash: String,
    pub answer: String,
    pub expires_at: NaiveDateTime,
}

pub(crate) fn find(
    conn: &mut Conn,
    user: UserId,
    key: &str,
    now: NaiveDateTime,
) -> Result<Option<KeptAnswer>> {
    let kept = kept_answers::table
        .find((user, key))
        .filter(kept_answers::expires_at.ge(now));
    query!(conn, |c| kept
        .select(KeptAnswer::as_select())
        .first(c)
        .optional())
}

pub(crate) fn insert(conn: &mut Conn, answer: &KeptAnswer, now: NaiveDateTime) -> Result<()> {
    let expired = kept_answers::table.filter(kept_answers::expires_at.lt(now));
    query!(conn, |c| diesel::delete(expired).execute(c))?;

    let insert = diesel::insert_into(kept_answers::table).values(answer);
    query!(conn, |c| insert.execute(c)).map(drop)
}

/// Forgets the answers that hold this text.
pub(crate) fn delete_holding(conn: &mut Conn, text: &str) -> Result<()> {
    // The answers are JSON, which has its own spelling of quotes and backslashes.
    let quoted = serde_json::Value::from(text).to_string();
    let pattern = search::containing(&quoted[1..quoted.len() - 1]);
    let holding = kept_answers::table.filter(kept_answers::answer.like(pattern).escape('\\'));
    query!(conn, |c| diesel::delete(holding).execute(c)).map(drop)
}
