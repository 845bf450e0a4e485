use chrono::NaiveDateTime;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::schema::rounds;
use super::{Conn, EntryId, EventId, Json, Result, RoundId};
use crate::tournament::pairing::ByeReasons;

#[derive(Clone, Queryable, Selectable, Insertable, AsChangeset, Serialize, Deserialize)]
#[diesel(table_name = rounds, treat_none_as_null = true, treat_none_as_default_value = false)]
pub(crate) struct Round {
    #[diesel(skip_insertion)]
    pub id: RoundId,
    pub event_id: EventId,
    pub version: i32,
    pub number: i32,
    pub status: RoundStatus,
    pub locked: bool,
    /// Of all that the draft was made from, to tell when it is stale.
    pub inputs_hash: String,
    /// Of the earlier results that it was paired on.
    pub results_hash: String,
    /// Whether those results now differ.
    pub results_changed: bool,
    /// Why the Dutch system gave its bye to whom it did.
    pub bye_reasons: Json<Option<ByeReasons>>,
    /// In round 1 of an accelerated Swiss, groups A and B, which hold for the whole event.
    pub baku_groups: Json<Option<[Vec<EntryId>; 2]>>,
    /// While a published round of teams awaits its line-ups, when they are due.
    pub lineups_until: Option<NaiveDateTime>,
}

words! {
    /// Only staff see a `draft`. A round that was published and then unpaired is `void`.
    enum RoundStatus { Draft, Published, Void }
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
