use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::rounds;
use super::{Conn, Json, Result};
use crate::model::{EntryId, EventId, Round, RoundId, RoundStatus};
use crate::tournament::pairing::ByeReasons;

record! {
    Round in rounds by id: RoundId {
        event_id: EventId,
        version: i32,
        number: i32,
        status: RoundStatus,
        locked: bool,
        inputs_hash: String,
        results_hash: String,
        results_changed: bool,
        bye_reasons: Json<Option<ByeReasons>>,
        baku_groups: Json<Option<[Vec<EntryId>; 2]>>,
        lineups_until: Option<NaiveDateTime>,
    }
}

by_id!(rounds, Round, RoundId: find, update, delete);

/// Those that are not void, in order.
pub(crate) fn of_event(conn: &mut Conn, event: EventId) -> Result<Vec<Round>> {
    let standing = rounds::table
        .filter(rounds::event_id.eq(event))
        .filter(rounds::status.ne(RoundStatus::Void));
    query!(conn, |c| standing
        .order(rounds::number)
        .select(Round::as_select())
        .load(c))
}

pub(crate) fn with_lineups_due(conn: &mut Conn, now: NaiveDateTime) -> Result<Vec<Round>> {
    let due = rounds::table
        .filter(rounds::lineups_until.le(now))
        .filter(rounds::status.eq(RoundStatus::Published));
    query!(conn, |c| due.select(Round::as_select()).load(c))
}
