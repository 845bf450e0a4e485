//! An event's changes as they happen. They are read from its log, so every instance sees the same.

use std::fmt;

use chrono::TimeDelta;
use serde::Serialize;
use utoipa::ToSchema;

use super::games;
use crate::model::{EntryId, EventId, GameId, LogEntry, Result};
use crate::service::core::{Access, Context, Power, Service, now};
use crate::service::views::GameView;
use crate::store::{Conn, events, log};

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
            let Some(found) = events::find(conn, event)? else {
                return Ok(None);
            };
            let revision = found.revision;
            let delay = TimeDelta::seconds(found.settings.move_delay_seconds.into());
            let released = if delay.is_zero() {
                revision
            } else {
                log::revision_at(conn, event, now() - delay)?
            };
            Ok(Some(Progress { revision, released }))
        })
    }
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
        let found = log::list(conn, event, revision - 1, 1)?
            .pop()
            .filter(|entry| entry.revision == *revision);
        let Some(entry) = found else { return Ok(None) };
        Ok(match *rest {
            [] if delay.is_zero() => Some(Self::at(&entry, *revision)),
            [] => Some(Self::at(
                &entry,
                log::revision_at(conn, event, entry.logged_at - delay)?,
            )),
            [stamp, released] => Some(Self::at(&entry, released))
                .filter(|place| place.stamp == stamp && released <= *revision),
            _ => None,
        })
    }
}

/// `id` may also be a bare revision. Without one, the reader starts from now.
pub(crate) fn since(cx: &Context<'_>, event: EventId, id: Option<&str>) -> Result<News> {
    cx.read(|conn| {
        let access = cx.access(conn, event, Power::Read)?;
        let (newest, is_staff) = (access.event.revision, access.has(Power::Inspect));
        let delay = TimeDelta::seconds(if is_staff {
            0
        } else {
            access.event.settings.move_delay_seconds.into()
        });
        let horizon = if delay.is_zero() {
            newest
        } else {
            log::revision_at(conn, event, now() - delay)?
        };
        let is_near = |place: &Place| {
            (newest - place.revision).max(horizon - place.released) <= LONGEST_BACKLOG
        };
        match id
            .map(|id| Place::find(conn, event, id, delay))
            .transpose()?
            .flatten()
            .filter(is_near)
        {
            Some(place) => read_on(cx, conn, &access, place, horizon),
            None => {
                let place = log::list(conn, event, newest - 1, 1)?
                    .pop()
                    .map(|last| Place::at(&last, horizon).to_string());
                Ok(News {
                    is_reset: id.is_some(),
                    changes: Vec::new(),
                    place: place.unwrap_or_default(),
                })
            }
        }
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
    let mut entries = Vec::new();
    for (after, through) in [
        (place.released, horizon.min(place.revision)),
        (place.revision, access.event.revision),
    ] {
        if through > after {
            entries.extend(log::list(conn, access.event.id, after, through - after)?);
        }
    }
    let mut changes = Vec::new();
    for entry in entries {
        let (is_new, is_released) = (entry.revision > place.revision, entry.revision <= horizon);
        let is_move = entry.is_delayed();
        place = if is_new {
            Place::at(&entry, place.released)
        } else {
            place
        };
        place.released = if is_released {
            entry.revision
        } else {
            place.released
        };
        let is_due = if is_move { is_released } else { is_new };
        if is_due && (access.has(Power::Inspect) || entry.is_public()) {
            let games = entry
                .games()
                .map(|id| games::view_within(cx, conn, access, id))
                .collect::<Result<_>>()?;
            let LogEntry {
                revision,
                kind,
                round_number: round,
                entry_id,
                game_id,
                ..
            } = entry;
            changes.push((
                place.to_string(),
                Change {
                    revision,
                    kind,
                    round,
                    entry_id,
                    game_id,
                    games,
                },
            ));
        }
    }
    Ok(News {
        is_reset: false,
        changes,
        place: place.to_string(),
    })
}
