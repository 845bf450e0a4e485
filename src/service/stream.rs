//! An event's changes as they happen. They are read from its log, so every instance sees the same.

use std::fmt;

use chrono::TimeDelta;
use serde::Serialize;
use utoipa::ToSchema;

use super::games;
use crate::model::{EntryId, Event, EventId, GameId, LogEntry, Result};
use crate::service::core::{Access, Context, Power, Service, now};
use crate::service::views::GameView;
use crate::store::{self, Conn};

/// A reader who is further behind than this is told to start afresh.
const LONGEST_BACKLOG: i64 = 1000;

/// The data of a `change` event.
#[derive(Serialize, ToSchema)]
pub(crate) struct Change {
    pub revision: i64,
    /// As in the log, such as `round_published` or `actions_added`. More kinds may be added.
    #[schema(example = "actions_added")]
    pub kind: String,
    pub round: Option<i32>,
    pub entry_id: Option<EntryId>,
    pub game_id: Option<GameId>,
    /// Each changed game as it is now, which after a gap may be later than this change.
    pub games: Vec<GameView>,
}

/// What a reader has not seen yet.
pub(crate) struct News {
    /// Whether their place was unknown or too far back, so that they must read everything again.
    pub is_reset: bool,
    /// Each with its id.
    pub changes: Vec<(String, Change)>,
    /// The id to go on from.
    pub place: String,
}

/// No stream of an event has anything new to read while this stays the same.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Progress {
    revision: i64,
    /// The revision up to which delayed moves are due.
    released: i64,
}

impl Service {
    /// `None` if there is no such event. It checks no access, so its answer is never shown.
    pub(crate) fn progress_of(&self, event: EventId) -> Result<Option<Progress>> {
        self.store.read(|conn| {
            let Some(found) = store::events::find(conn, event)? else {
                return Ok(None);
            };
            let revision = found.revision;
            let delay = TimeDelta::seconds(found.settings.move_delay_seconds.into());
            let released = released_revision(conn, &found, delay)?;
            Ok(Some(Progress { revision, released }))
        })
    }
}

/// The revision up to which a reader with this delay may see the moves.
fn released_revision(conn: &mut Conn, event: &Event, delay: TimeDelta) -> Result<i64> {
    if delay.is_zero() {
        return Ok(event.revision);
    }
    Ok(store::log::revision_at(conn, event.id, now() - delay)?)
}

/// How far a reader has come.
#[derive(Clone, Copy)]
struct Place {
    revision: i64,
    /// Tells this revision from one of the same number in a history that a restore replaced.
    stamp: i64,
    /// The revision up to which they have also had the delayed moves.
    released: i64,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.revision, self.stamp, self.released)
    }
}

impl Place {
    fn at(entry: &LogEntry, released: i64) -> Self {
        Self {
            revision: entry.revision,
            stamp: entry.logged_at.and_utc().timestamp_millis(),
            released,
        }
    }

    /// The place that an id or a bare revision names, if this history has it.
    fn find(conn: &mut Conn, event: EventId, id: &str, delay: TimeDelta) -> Result<Option<Self>> {
        let numbers: Option<Vec<i64>> = id.split('-').map(|number| number.parse().ok()).collect();
        let Some([revision, rest @ ..]) = numbers.as_deref() else {
            return Ok(None);
        };
        let found = store::log::list(conn, event, revision - 1, 1)?
            .pop()
            .filter(|entry| entry.revision == *revision);
        let Some(entry) = found else { return Ok(None) };

        match *rest {
            [] if delay.is_zero() => Ok(Some(Self::at(&entry, *revision))),
            [] => {
                let released = store::log::revision_at(conn, event, entry.logged_at - delay)?;
                Ok(Some(Self::at(&entry, released)))
            }
            [stamp, released] => {
                let place = Self::at(&entry, released);
                let is_of_this_history = place.stamp == stamp && released <= *revision;
                Ok(is_of_this_history.then_some(place))
            }
            _ => Ok(None),
        }
    }
}

/// `id` may also be a bare revision. Without one, the reader starts from now.
pub(crate) fn since(cx: &Context<'_>, event: EventId, id: Option<&str>) -> Result<News> {
    cx.read(|conn| {
        let access = cx.access(conn, event, Power::Read)?;
        let newest = access.event.revision;
        let delay = if access.has(Power::Inspect) {
            TimeDelta::zero()
        } else {
            TimeDelta::seconds(access.event.settings.move_delay_seconds.into())
        };
        let horizon = released_revision(conn, &access.event, delay)?;

        if let Some(id) = id
            && let Some(place) = Place::find(conn, event, id, delay)?
        {
            let backlog = (newest - place.revision).max(horizon - place.released);
            if backlog <= LONGEST_BACKLOG {
                return read_on(cx, conn, &access, place, horizon);
            }
        }

        let last = store::log::list(conn, event, newest - 1, 1)?.pop();
        let place = last.map(|last| Place::at(&last, horizon).to_string());
        Ok(News {
            is_reset: id.is_some(),
            changes: Vec::new(),
            place: place.unwrap_or_default(),
        })
    })
}

/// Moves are given up to the revision `horizon`, and all else up to the newest.
fn read_on(
    cx: &Context<'_>,
    conn: &mut Conn,
    access: &Access,
    mut place: Place,
    horizon: i64,
) -> Result<News> {
    // First come the entries that the reader has passed but whose moves were held back, then the new ones.
    let event = &access.event;
    let mut entries = entries_between(conn, event.id, place.released, horizon.min(place.revision))?;
    let new_entries = entries_between(conn, event.id, place.revision, event.revision)?;
    entries.extend(new_entries);

    let mut changes = Vec::new();
    for entry in entries {
        let is_new = entry.revision > place.revision;
        let is_released = entry.revision <= horizon;
        if is_new {
            place = Place::at(&entry, place.released);
        }
        if is_released {
            place.released = entry.revision;
        }

        let is_due = if entry.is_delayed() {
            is_released
        } else {
            is_new
        };
        if is_due && may_see(cx, conn, access, &entry)? {
            changes.push((place.to_string(), change_of(cx, conn, access, entry)?));
        }
    }
    Ok(News {
        is_reset: false,
        changes,
        place: place.to_string(),
    })
}

fn may_see(cx: &Context<'_>, conn: &mut Conn, access: &Access, entry: &LogEntry) -> Result<bool> {
    if access.has(Power::Inspect) || entry.is_public() {
        return Ok(true);
    }
    let confidants = entry.confidants();
    if confidants.is_empty() {
        return Ok(false);
    }
    let own = cx.own_entry(conn, access.event.id)?;
    Ok(own.is_some_and(|own| confidants.contains(&own)))
}

fn entries_between(
    conn: &mut Conn,
    event: EventId,
    after: i64,
    through: i64,
) -> Result<Vec<LogEntry>> {
    if through <= after {
        return Ok(Vec::new());
    }
    Ok(store::log::list(conn, event, after, through - after)?)
}

fn change_of(
    cx: &Context<'_>,
    conn: &mut Conn,
    access: &Access,
    entry: LogEntry,
) -> Result<Change> {
    let games = entry
        .games()
        .map(|id| games::view_within(cx, conn, access, id))
        .collect::<Result<_>>()?;
    Ok(Change {
        revision: entry.revision,
        kind: entry.kind,
        round: entry.round_number,
        entry_id: entry.entry_id,
        game_id: entry.game_id,
        games,
    })
}
