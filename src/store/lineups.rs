use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::schema::lineups;
use super::{Conn, EntryId, EventId, Json, MemberId, Result};

/// Who plays for a team in one round, from the top board down.
#[derive(Clone, Queryable, Selectable, Insertable, Serialize, Deserialize)]
#[diesel(table_name = lineups)]
pub(crate) struct Lineup {
    pub event_id: EventId,
    pub entry_id: EntryId,
    pub round_number: i32,
    pub member_ids: Json<Vec<MemberId>>,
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
        .values(lineup)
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
