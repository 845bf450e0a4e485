use diesel::prelude::*;

use super::schema::byes;
use super::{Conn, Result};
use crate::model::{Bye, EntryId, EventId};
use crate::tournament::ByeKind;

/// Each bye's entry, round number and kind.
pub(crate) fn of_event(conn: &mut Conn, event: EventId) -> Result<Vec<(EntryId, i32, ByeKind)>> {
    let rows = byes::table.filter(byes::event_id.eq(event));
    query!(conn, |c| rows
        .select((byes::entry_id, byes::round_number, byes::kind))
        .load(c))
}

/// Gives the entry that bye in that round, or none.
pub(crate) fn set(
    conn: &mut Conn,
    event: EventId,
    entry: EntryId,
    round: i32,
    kind: Option<ByeKind>,
) -> Result<()> {
    query!(conn, |c| diesel::delete(byes::table.find((entry, round)))
        .execute(c))?;
    let Some(kind) = kind else { return Ok(()) };
    let row = (
        byes::event_id.eq(event),
        byes::entry_id.eq(entry),
        byes::round_number.eq(round),
        byes::kind.eq(kind),
    );
    query!(conn, |c| diesel::insert_into(byes::table)
        .values(row)
        .execute(c))
    .map(drop)
}

/// Removes the byes that pairing the round gave, and leaves those that were asked for.
pub(crate) fn delete_allocated(conn: &mut Conn, event: EventId, round: i32) -> Result<()> {
    let of_round = byes::table
        .filter(byes::event_id.eq(event))
        .filter(byes::round_number.eq(round));
    let allocated = of_round.filter(byes::kind.eq_any([ByeKind::Pairing, ByeKind::Rest]));
    query!(conn, |c| diesel::delete(allocated).execute(c)).map(drop)
}

record! {
    Bye in byes {
        event_id: EventId,
        entry_id: EntryId,
        round_number: i32,
        kind: ByeKind,
    }
}
