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

pub(crate) fn of_round(conn: &mut Conn, event: EventId, round: i32) -> Result<Vec<Lineup>> {
    let rows = lineups::table
        .filter(lineups::event_id.eq(event))
        .filter(lineups::round_number.eq(round));
    query!(conn, |c| rows.select(Lineup::as_select()).load(c))
}

pub(crate) fn set(conn: &mut Conn, lineup: &Lineup) -> Result<()> {
    query!(conn, |c| diesel::delete(
        lineups::table.find((lineup.entry_id, lineup.round_number))
    )
    .execute(c))?;
    query!(conn, |c| diesel::insert_into(lineups::table)
        .values(lineup.values())
        .execute(c))
    .map(drop)
}

pub(crate) fn delete_of(conn: &mut Conn, entry: EntryId) -> Result<()> {
    query!(conn, |c| diesel::delete(
        lineups::table.filter(lineups::entry_id.eq(entry))
    )
    .execute(c))
    .map(drop)
}
