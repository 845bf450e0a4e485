//! An event's history. There is no way to change or remove an entry of it.

use std::ops::RangeInclusive;

use chrono::NaiveDateTime;
use diesel::dsl::{exists, select};
use diesel::prelude::*;
use serde_json::Value;

use super::record::Record as _;
use super::schema::event_log;
use super::{Conn, Json, Portion, Result, bulk};
use crate::model::{Effects, EntryId, EventId, GameId, LogEntry, LogKind, PackedLogEntry, UserId};

record! {
    LogEntry in event_log {
        event_id: EventId,
        revision: i64,
        logged_at: NaiveDateTime,
        user_id: Option<UserId>,
        label: Option<String>,
        kind: String,
        round_number: Option<i32>,
        game_id: Option<GameId>,
        entry_id: Option<EntryId>,
        old_value: Json<Value>,
        new_value: Json<Value>,
        reason: Option<String>,
        author_entry_id: Option<EntryId>,
        effects: Json<Option<Effects>>,
    }
}

record! {
    PackedLogEntry in event_log {
        event_id: EventId,
        revision: i64,
        logged_at: NaiveDateTime,
        user_id: Option<UserId>,
        label: Option<String>,
        kind: String,
        round_number: Option<i32>,
        game_id: Option<GameId>,
        entry_id: Option<EntryId>,
        old_value: String,
        new_value: String,
        reason: Option<String>,
        author_entry_id: Option<EntryId>,
        effects: Json<Option<Effects>>,
    }
}

/// The inserts of many entries.
pub(crate) fn portions(entries: &[PackedLogEntry]) -> Vec<Portion<'_>> {
    bulk::portions(entries).collect()
}

pub(crate) fn append(conn: &mut Conn, entry: &LogEntry) -> Result<()> {
    entry.insert_whole(conn)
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
        .filter(event_log::revision.gt(after))
        .order(event_log::revision)
        .limit(limit);
    query!(conn, |c| later.select(LogEntry::as_select()).load(c))
}

/// Oldest first, between those revisions, without the plain moves of any game but that one. A reader of one game
/// would otherwise parse those of hundreds.
pub(crate) fn list_without_moves(
    conn: &mut Conn,
    event: EventId,
    revisions: RangeInclusive<i64>,
    except_in: Option<GameId>,
) -> Result<Vec<LogEntry>> {
    let is_no_plain_move = event_log::effects.ne(Json(Some(Effects::of_a_plain_move())));
    let wanted = event_log::table
        .filter(event_log::event_id.eq(event))
        .filter(event_log::revision.between(*revisions.start(), *revisions.end()))
        .filter(is_no_plain_move.or(event_log::game_id.eq(except_in.unwrap_or_default())))
        .order(event_log::revision);
    query!(conn, |c| wanted.select(LogEntry::as_select()).load(c))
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
        .filter(event_log::revision.lt(before))
        .order(event_log::revision.desc())
        .limit(limit);
    query!(conn, |c| earlier.select(LogEntry::as_select()).load(c))
}

/// Oldest first.
pub(crate) fn of_kind(conn: &mut Conn, event: EventId, kind: LogKind) -> Result<Vec<LogEntry>> {
    let found = event_log::table
        .filter(event_log::event_id.eq(event))
        .filter(event_log::kind.eq(kind.to_string()))
        .order(event_log::revision);
    query!(conn, |c| found.select(LogEntry::as_select()).load(c))
}

/// The entries that a user of this installation has changed in one of those ways.
pub(crate) fn entries_changed_by_users(
    conn: &mut Conn,
    event: EventId,
    kinds: &[LogKind],
) -> Result<Vec<EntryId>> {
    let kinds: Vec<String> = kinds.iter().map(ToString::to_string).collect();
    let entries = event_log::table
        .filter(event_log::event_id.eq(event))
        .filter(event_log::user_id.is_not_null())
        .filter(event_log::kind.eq_any(kinds))
        .select(event_log::entry_id);
    let found: Vec<Option<EntryId>> = query!(conn, |c| entries.load(c))?;
    Ok(found.into_iter().flatten().collect())
}

/// The users who have changed the event.
pub(crate) fn authors(conn: &mut Conn, event: EventId) -> Result<Vec<UserId>> {
    let users = event_log::table
        .filter(event_log::event_id.eq(event))
        .select(event_log::user_id)
        .distinct();
    let found: Vec<Option<UserId>> = query!(conn, |c| users.load(c))?;
    Ok(found.into_iter().flatten().collect())
}

/// The entries whose links have changed the event.
pub(crate) fn authors_by_link(conn: &mut Conn, event: EventId) -> Result<Vec<EntryId>> {
    let entries = event_log::table
        .filter(event_log::event_id.eq(event))
        .select(event_log::author_entry_id)
        .distinct();
    let found: Vec<Option<EntryId>> = query!(conn, |c| entries.load(c))?;
    Ok(found.into_iter().flatten().collect())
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
    let theirs = event_log::table.filter(event_log::user_id.eq(user));
    query!(conn, |c| select(exists(theirs)).get_result(c))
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
    kind: LogKind,
) -> Result<Option<NaiveDateTime>> {
    let of_kind = event_log::table
        .filter(event_log::event_id.eq(event))
        .filter(event_log::kind.eq(kind.to_string()));
    let times = of_kind
        .order(event_log::revision.desc())
        .select(event_log::logged_at);
    query!(conn, |c| times.first(c).optional())
}

/// When the change that made that revision was logged.
pub(crate) fn time_of(
    conn: &mut Conn,
    event: EventId,
    revision: i64,
) -> Result<Option<NaiveDateTime>> {
    let time = event_log::table
        .find((event, revision))
        .select(event_log::logged_at);
    query!(conn, |c| time.first(c).optional())
}

/// The game's last entry, if that is later than the revision `after`.
pub(crate) fn last_about(
    conn: &mut Conn,
    event: EventId,
    game: GameId,
    after: i64,
) -> Result<Option<LogEntry>> {
    let latest_first = event_log::table
        .filter(event_log::event_id.eq(event))
        .filter(event_log::revision.gt(after))
        .filter(event_log::game_id.eq(game))
        .order(event_log::revision.desc());
    query!(conn, |c| latest_first
        .select(LogEntry::as_select())
        .first(c)
        .optional())
}
