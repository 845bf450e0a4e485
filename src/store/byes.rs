//! The byes that entries have in rounds.

use diesel::prelude::*;

use super::record::Record as _;
use super::schema::byes;
use super::{Conn, Result};
use crate::model::{Bye, EntryId, EventId};
use crate::tournament::ByeKind;

record! {
    Bye in byes {
        event_id: EventId,
        entry_id: EntryId,
        round_number: i32,
        kind: ByeKind,
    }
}

pub(super) fn insert(conn: &mut Conn, bye: &Bye) -> Result<()> {
    bye.insert_whole(conn)
}

pub(super) fn delete(conn: &mut Conn, entry: EntryId, round: i32) -> Result<()> {
    let row = byes::table.find((entry, round));
    query!(conn, |c| diesel::delete(row).execute(c)).map(drop)
}
