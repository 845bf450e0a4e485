//! An event's history. There is no way to change or remove an entry of it.

use chrono::NaiveDateTime;
use diesel::dsl::{exists, select};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::schema::event_log;
use super::{Conn, EntryId, EventId, GameId, Json, Result, UserId};

#[derive(Queryable, Selectable, Insertable, Serialize, Deserialize)]
#[diesel(table_name = event_log, treat_none_as_default_value = false)]
pub(crate) struct LogEntry {
    pub event_id: EventId,
    pub revision: i64,
    pub logged_at: NaiveDateTime,
    pub user_id: Option<UserId>,
    /// The name of the API token that was used, or of a user of another installation.
    pub label: Option<String>,
    pub kind: String,
    pub round_number: Option<i32>,
    pub game_id: Option<GameId>,
    pub entry_id: Option<EntryId>,
    pub old_value: Json<Value>,
    pub new_value: Json<Value>,
    pub reason: Option<String>,
}

impl LogEntry {
    /// Every game that the change wrote to. A change to many lists them under `results`.
    pub(crate) fn games(&self) -> impl Iterator<Item = GameId> {
        let listed = self
            .new_value
            .get("results")
            .and_then(Value::as_array)
            .into_iter()
            .flatten();
        let listed = listed.filter_map(|game| game["game_id"].as_i64().map(GameId));
        self.game_id
            .into_iter()
            .chain(listed.filter(|game| Some(*game) != self.game_id))
    }
}

pub(crate) fn append(conn: &mut Conn, entry: &LogEntry) -> Result<()> {
    query!(conn, |c| diesel::insert_into(event_log::table)
        .values(entry)
        .execute(c))
    .map(drop)
}

/// Oldest first, after that revision.
pub(crate) fn list(
    conn: &mut Conn,
    event: EventId,
    after: i64,
    limit: i64,
) -> Result<Vec<LogEntry>> {
    let later = event_log::table
        .filter(event_log::event_id.eq(event))
        .filter(event_log::revision.gt(after));
    query!(conn, |c| later
        .order(event_log::revision)
        .limit(limit)
        .select(LogEntry::as_select())
        .load(c))
}

/// Newest first, before that revision.
pub(crate) fn list_back(
    conn: &mut Conn,
    event: EventId,
    before: i64,
    limit: i64,
) -> Result<Vec<LogEntry>> {
    let earlier = event_log::table
        .filter(event_log::event_id.eq(event))
        .filter(event_log::revision.lt(before));
    query!(conn, |c| earlier
        .order(event_log::revision.desc())
        .limit(limit)
        .select(LogEntry::as_select())
        .load(c))
}

/// The last revision made by that moment, or 0.
pub(crate) fn revision_at(conn: &mut Conn, event: EventId, moment: NaiveDateTime) -> Result<i64> {
    let earlier = event_log::table
        .filter(event_log::event_id.eq(event))
        .filter(event_log::logged_at.le(moment));
    let last = earlier
        .order(event_log::revision.desc())
        .select(event_log::revision);
    query!(conn, |c| last.first(c).optional()).map(Option::unwrap_or_default)
}

pub(crate) fn any_by(conn: &mut Conn, user: UserId) -> Result<bool> {
    query!(conn, |c| select(exists(
        event_log::table.filter(event_log::user_id.eq(user))
    ))
    .get_result(c))
}

/// Whether any of the event's games was ever written to, even if that was undone.
pub(crate) fn any_about_a_game(conn: &mut Conn, event: EventId) -> Result<bool> {
    let about_games = event_log::table
        .filter(event_log::event_id.eq(event))
        .filter(event_log::game_id.is_not_null());
    query!(conn, |c| select(exists(about_games)).get_result(c))
}

pub(crate) fn last_time_of(
    conn: &mut Conn,
    event: EventId,
    kind: &str,
) -> Result<Option<NaiveDateTime>> {
    let of_kind = event_log::table
        .filter(event_log::event_id.eq(event))
        .filter(event_log::kind.eq(kind));
    query!(conn, |c| of_kind
        .order(event_log::revision.desc())
        .select(event_log::logged_at)
        .first(c)
        .optional())
}
