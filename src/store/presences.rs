//! Whose streams are open. Each instance tells of its own.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::presences;
use super::{Conn, Json, Result};
use crate::model::{EntryId, EventId};

/// Removes what that instance has told, and all that any has told before `oldest_kept`.
pub(crate) fn forget(conn: &mut Conn, instance: &str, oldest_kept: NaiveDateTime) -> Result<()> {
    let outdated = presences::instance
        .eq(instance)
        .or(presences::noted_at.lt(oldest_kept));
    query!(conn, |c| diesel::delete(presences::table.filter(outdated))
        .execute(c))
    .map(drop)
}

pub(crate) fn insert(
    conn: &mut Conn,
    instance: &str,
    event: EventId,
    entries: Vec<EntryId>,
    now: NaiveDateTime,
) -> Result<()> {
    let insert = diesel::insert_into(presences::table).values((
        presences::event_id.eq(event),
        presences::instance.eq(instance),
        presences::entry_ids.eq(Json(entries)),
        presences::noted_at.eq(now),
    ));
    query!(conn, |c| insert.execute(c)).map(drop)
}

pub(crate) fn told_since(
    conn: &mut Conn,
    event: EventId,
    since: NaiveDateTime,
) -> Result<Vec<EntryId>> {
    let told = presences::table
        .filter(presences::event_id.eq(event))
        .filter(presences::noted_at.ge(since))
        .select(presences::entry_ids);
    let lists: Vec<Json<Vec<EntryId>>> = query!(conn, |c| told.load(c))?;
    Ok(lists.into_iter().flat_map(|list| list.0).collect())
}
