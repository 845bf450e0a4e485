use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::schema::entries;
use super::{Conn, EntryId, EventId, Json, Result, UserId};
use crate::tournament::Points;

/// Who is ranked. Its players are its members.
#[derive(
    Clone, Default, Queryable, Selectable, Insertable, AsChangeset, Serialize, Deserialize,
)]
#[diesel(table_name = entries, treat_none_as_null = true, treat_none_as_default_value = false)]
pub(crate) struct Entry {
    #[diesel(skip_insertion)]
    pub id: EntryId,
    pub event_id: EventId,
    pub version: i32,
    pub start_number: i32,
    pub status: EntryStatus,
    /// Withdrawn by a ruling.
    pub disqualified: bool,
    pub first_round: i32,
    /// Whether it was chosen, and is not just the first round that they were in time for.
    pub first_round_announced: bool,
    pub checked_in: bool,
    pub paid: Option<i32>,
    pub fixed_table: Option<i32>,
    pub labels: Json<Vec<String>>,
    pub playoff_score: Points,
    pub team_name: Option<String>,
    /// The user who hands in the team's line-ups.
    pub captain_id: Option<UserId>,
    /// The event that they qualified from, and their place in it then.
    pub from_event_id: Option<EventId>,
    pub from_rank: Option<i32>,
}

words! {
    /// A `removed` entry was deleted, and is kept only because a voided pairing or a case names it.
    #[derive(Default)]
    enum EntryStatus {
        #[default]
        Active,
        Withdrawn,
        Removed,
    }
}

by_id!(entries, Entry, EntryId: update, delete);

/// In start-number order.
pub(crate) fn of_event(conn: &mut Conn, event: EventId) -> Result<Vec<Entry>> {
    let entered = entries::table
        .filter(entries::event_id.eq(event))
        .filter(entries::status.ne(EntryStatus::Removed));
    query!(conn, |c| entered
        .order(entries::start_number)
        .select(Entry::as_select())
        .load(c))
}

/// Adds `by` to every start number from `from` on.
pub(crate) fn shift_numbers(conn: &mut Conn, event: EventId, from: i32, by: i32) -> Result<()> {
    let later = entries::table
        .filter(entries::event_id.eq(event))
        .filter(entries::start_number.ge(from));
    query!(conn, |c| diesel::update(later)
        .set(entries::start_number.eq(entries::start_number + by))
        .execute(c))
    .map(drop)
}

pub(crate) fn count(conn: &mut Conn, event: EventId) -> Result<usize> {
    let entered = entries::table
        .filter(entries::event_id.eq(event))
        .filter(entries::status.ne(EntryStatus::Removed));
    query!(conn, |c| entered.count().get_result::<i64>(c)).map(|count| count as usize)
}

pub(crate) fn any_captained_by(conn: &mut Conn, event: EventId, user: UserId) -> Result<bool> {
    let theirs = entries::table
        .filter(entries::event_id.eq(event))
        .filter(entries::captain_id.eq(user));
    query!(conn, |c| diesel::select(diesel::dsl::exists(theirs))
        .get_result(c))
}
