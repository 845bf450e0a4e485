//! The rounds that have been paired.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::{events, rounds};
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

by_id!(rounds, Round, RoundId: update_changed, delete);

pub(crate) fn with_lineups_due(conn: &mut Conn, now: NaiveDateTime) -> Result<Vec<Round>> {
    // A mirror's line-ups are revealed in its hall.
    let is_run_here = events::id
        .eq(rounds::event_id)
        .and(events::is_mirror.eq(false));
    let due = rounds::table
        .filter(diesel::dsl::exists(events::table.filter(is_run_here)))
        .filter(rounds::lineups_until.le(now))
        .filter(rounds::status.eq(RoundStatus::Published));
    query!(conn, |c| due.select(Round::as_select()).load(c))
}

pub(crate) fn count_published(conn: &mut Conn, event: EventId) -> Result<i32> {
    let published = rounds::table
        .filter(rounds::event_id.eq(event))
        .filter(rounds::status.eq(RoundStatus::Published));
    let count: i64 = query!(conn, |c| published.count().get_result(c))?;
    Ok(count as i32)
}

/// Drafts included.
pub(crate) fn count_paired(conn: &mut Conn, event: EventId) -> Result<i32> {
    let paired = rounds::table
        .filter(rounds::event_id.eq(event))
        .filter(rounds::status.ne(RoundStatus::Void));
    let count: i64 = query!(conn, |c| paired.count().get_result(c))?;
    Ok(count as i32)
}
