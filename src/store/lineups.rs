//! Which of a team's players play in a round.

use diesel::prelude::*;

use super::record::Record as _;
use super::schema::lineups;
use super::{Conn, Json, Result};
use crate::model::{EntryId, EventId, Lineup, MemberId};

record! {
    Lineup in lineups {
        event_id: EventId,
        entry_id: EntryId,
        round_number: i32,
        member_ids: Json<Vec<MemberId>>,
    }
}

pub(super) fn insert(conn: &mut Conn, lineup: &Lineup) -> Result<()> {
    lineup.insert_whole(conn)
}

pub(super) fn delete(conn: &mut Conn, entry: EntryId, round: i32) -> Result<()> {
    let row = lineups::table.find((entry, round));
    query!(conn, |c| diesel::delete(row).execute(c)).map(drop)
}
