//! The players or teams that are entered in events.

use diesel::prelude::*;

use super::schema::entries;
use super::{Conn, Json, Result};
use crate::model::{Entry, EntryId, EntryStatus, EventId, GroupPlace, Money, TieScore, UserId};
use crate::tournament::Points;

record! {
    Entry in entries by id: EntryId {
        event_id: EventId,
        version: i32,
        start_number: i32,
        status: EntryStatus,
        disqualified: bool,
        first_round: i32,
        first_round_announced: bool,
        checked_in: bool,
        fixed_table: Option<i32>,
        labels: Json<Vec<String>>,
        playoff_score: Points,
        team_name: Option<String>,
        captain_id: Option<UserId>,
        from_event_id: Option<EventId>,
        from_rank: Option<i32>,
        from_standings: Option<String>,
        group_place: Json<Option<GroupPlace>>,
        tie_scores: Json<Vec<TieScore>>,
        amount_paid: Option<Money>,
    }
}

by_id!(entries, Entry, EntryId: update_changed, delete);

/// Adds `distance` to the start number of each of these entries.
pub(super) fn shift_numbers(conn: &mut Conn, ids: &[EntryId], distance: i32) -> Result<()> {
    let moving = entries::table.filter(entries::id.eq_any(ids));
    let update =
        diesel::update(moving).set(entries::start_number.eq(entries::start_number + distance));
    query!(conn, |c| update.execute(c)).map(drop)
}

pub(crate) fn count(conn: &mut Conn, event: EventId) -> Result<usize> {
    let entered = entries::table
        .filter(entries::event_id.eq(event))
        .filter(entries::status.ne(EntryStatus::Removed));
    let count: i64 = query!(conn, |c| entered.count().get_result(c))?;
    Ok(count as usize)
}

pub(crate) fn captained_by(
    conn: &mut Conn,
    event: EventId,
    user: UserId,
) -> Result<Option<EntryId>> {
    let theirs = entries::table
        .filter(entries::event_id.eq(event))
        .filter(entries::captain_id.eq(user))
        .filter(entries::status.ne(EntryStatus::Removed))
        .order(entries::id);
    query!(conn, |c| theirs.select(entries::id).first(c).optional())
}

pub(crate) fn events_captained_by(conn: &mut Conn, user: UserId) -> Result<Vec<EventId>> {
    let theirs = entries::table.filter(entries::captain_id.eq(user));
    query!(conn, |c| theirs.select(entries::event_id).load(c))
}
