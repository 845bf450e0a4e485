//! How far a reader has come in an event's log, and what they are to be told next.

use std::fmt;

use chrono::TimeDelta;

use super::PlainMoves;
use crate::model::{Event, EventId, LogEntry, Result};
use crate::service::core::{Access, Context, Power, now};
use crate::store::{self, Conn};

/// How far a reader has come, or may come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Reach {
    pub revision: i64,
    /// The revision up to which that includes the delayed moves.
    pub released: i64,
}

impl Reach {
    /// All that a reader with this delay may be told by now.
    pub(in crate::service) fn at_present(
        conn: &mut Conn,
        event: &Event,
        delay: TimeDelta,
    ) -> Result<Self> {
        let released = if delay.is_zero() {
            event.revision
        } else {
            store::log::revision_at(conn, event.id, now() - delay)?
        };
        Ok(Self {
            revision: event.revision,
            released,
        })
    }

    /// How many entries of the log lie between the two.
    pub(super) fn distance_to(self, goal: Self) -> i64 {
        (goal.revision - self.revision).max(goal.released - self.released)
    }

    /// The goal, or as far towards it as that many entries go.
    pub(in crate::service) fn towards(self, goal: Self, entries: i64) -> Self {
        // Moves that are long due come before newer changes.
        let released = goal.released.min(self.released + entries);
        let revision = if released < goal.released {
            self.revision.max(released)
        } else {
            goal.revision.min(self.revision + entries)
        };
        Self { revision, released }
    }
}

/// By how long the event holds moves back from the public.
pub(in crate::service) fn public_delay(event: &Event) -> TimeDelta {
    TimeDelta::seconds(event.settings.move_delay_seconds.into())
}

pub(super) fn delay_for(access: &Access) -> TimeDelta {
    if access.has(Power::Watch) {
        TimeDelta::zero()
    } else {
        public_delay(&access.event)
    }
}

/// A reach, as a stream's ids name it.
#[derive(Clone, Copy)]
pub(in crate::service) struct Place {
    pub reach: Reach,
    /// Tells this revision from one of the same number in a history that a restore replaced.
    stamp: i64,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}-{}-{}",
            self.reach.revision, self.stamp, self.reach.released
        )
    }
}

impl Place {
    fn at(entry: &LogEntry, released: i64) -> Self {
        Self {
            reach: Reach {
                revision: entry.revision,
                released,
            },
            stamp: entry.logged_at.and_utc().timestamp_millis(),
        }
    }

    pub(in crate::service) fn of(conn: &mut Conn, event: EventId, reach: Reach) -> Result<Self> {
        let time = store::log::time_of(conn, event, reach.revision)?;
        let stamp = time.unwrap_or_default().and_utc().timestamp_millis();
        Ok(Self { reach, stamp })
    }

    /// The place that an id or a bare revision names, if this history has it.
    pub(super) fn find(
        conn: &mut Conn,
        event: EventId,
        id: &str,
        delay: TimeDelta,
    ) -> Result<Option<Self>> {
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

    /// Goes on to `goal`. It gives the entries that this reader is told on the way, each with the place after it.
    pub(in crate::service) fn advance(
        &mut self,
        cx: &Context<'_>,
        conn: &mut Conn,
        access: &Access,
        goal: Reach,
        moves: PlainMoves,
    ) -> Result<Vec<(Self, LogEntry)>> {
        // First come the entries that the reader has passed but whose moves were held back, then the new ones.
        let event = access.event.id;
        let Reach { revision, released } = self.reach;
        let mut entries =
            entries_between(conn, event, released, goal.released.min(revision), moves)?;
        entries.extend(entries_between(
            conn,
            event,
            revision,
            goal.revision,
            moves,
        )?);

        let mut told = Vec::new();
        for entry in entries {
            let is_new = entry.revision > self.reach.revision;
            let is_released = entry.revision <= goal.released;
            if is_new {
                *self = Self::at(&entry, self.reach.released);
            }
            if is_released {
                self.reach.released = entry.revision;
            }

            let is_due = if entry.is_delayed() {
                is_released
            } else {
                is_new
            };
            if is_due && may_see(cx, conn, access, &entry)? {
                told.push((*self, entry));
            }
        }

        // The moves that were passed over lie behind the reader too.
        let end = Reach {
            revision: goal.revision.max(self.reach.revision),
            released: goal.released.max(self.reach.released),
        };
        if end != self.reach {
            *self = Self::of(conn, event, end)?;
        }
        Ok(told)
    }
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

pub(super) fn entries_between(
    conn: &mut Conn,
    event: EventId,
    after: i64,
    through: i64,
    moves: PlainMoves,
) -> Result<Vec<LogEntry>> {
    if through <= after {
        return Ok(Vec::new());
    }
    let revisions = after + 1..=through;
    Ok(match moves {
        PlainMoves::All => store::log::list(conn, event, after, through - after)?,
        PlainMoves::OfGame(game) => {
            store::log::list_without_moves(conn, event, revisions, Some(game))?
        }
        PlainMoves::None => store::log::list_without_moves(conn, event, revisions, None)?,
    })
}
