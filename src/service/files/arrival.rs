//! Stores a whole new event without holding up the writes to others.
//!
//! The rows are written in short transactions while nobody can find the event, and a last one shows
//! it. If that one is never reached, they are deleted, so an import is still all or nothing.

use std::time::{Duration, Instant};

use chrono::TimeDelta;
use serde::Serialize;

use crate::event::EventState;
use crate::model::{Event, EventId, EventRows, Member, NewIds, Result, Settings};
use crate::service::core::{Context, Service, now};
use crate::store::{Conn, Portion, arrivals, event_rows, members};

/// How long a transaction goes on before it lets others write.
const TURN: Duration = Duration::from_millis(100);

/// An import that has written nothing for so long is taken to have died with its process.
const LONGEST_PAUSE: TimeDelta = TimeDelta::minutes(2);

/// An event on its way in. Dropping it before `complete` deletes what was written.
pub(super) struct Arrival<'a> {
    cx: &'a Context<'a>,
    pub event: EventId,
    /// As they are stored so far.
    members: Vec<Member>,
    is_complete: bool,
}

impl<'a> Arrival<'a> {
    /// Takes the event's id, so whatever can be refused should have been.
    pub(super) fn begin(cx: &'a Context<'a>, settings: &Settings) -> Result<Self> {
        let uid = uuid::Uuid::new_v4().to_string();
        let store = &cx.service.store;
        let event = store.write(|conn| arrivals::begin(conn, uid, settings.clone(), now()))?;
        Ok(Self {
            cx,
            event,
            members: Vec::new(),
            is_complete: false,
        })
    }

    /// One short transaction, which must write nothing but the event's own rows and reserved ids.
    pub(super) fn step<T>(&self, work: impl FnOnce(&mut Conn) -> Result<T>) -> Result<T> {
        self.cx.service.store.write(|conn| {
            arrivals::touch(conn, self.event, now())?;
            work(conn)
        })
    }

    /// The rows must have their final ids, except that the members' players need not exist yet.
    pub(super) fn write_rows(&mut self, mut rows: EventRows) -> Result<()> {
        for member in &mut rows.members {
            member.player_id = arrivals::stand_in(self.event);
        }
        self.write_portions(event_rows::portions(&rows))?;
        self.members = rows.members;
        Ok(())
    }

    pub(super) fn write_portions(&self, portions: Vec<Portion<'_>>) -> Result<()> {
        let mut left = portions.into_iter();
        while left.len() > 0 {
            self.step(|conn| write_for_a_turn(conn, &mut left))?;
        }
        Ok(())
    }

    /// The last transaction, and the only one that may touch the register. `name_players` gets the
    /// members in the order in which they were written, and gives each their player. `conclude`
    /// finds the event as `event` says, and adds its staff and what its log lacks.
    pub(super) fn complete<T: Serialize>(
        mut self,
        event: &Event,
        name_players: impl FnOnce(&mut Conn, &mut [Member]) -> Result<()>,
        conclude: impl FnOnce(&mut Conn) -> Result<T>,
    ) -> Result<T> {
        let mut named = self.members.clone();
        let answer = self.cx.write(|conn| {
            arrivals::touch(conn, self.event, now())?;
            name_players(conn, &mut named)?;
            for (stored, named) in self.members.iter().zip(&named) {
                members::update_changed(conn, stored, named)?;
            }
            arrivals::complete(conn, event)?;
            conclude(conn)
        })?;
        self.is_complete = true;
        Ok(answer)
    }
}

/// Writes portions until it is time to let others write.
pub(super) fn write_for_a_turn<'a>(
    conn: &mut Conn,
    portions: impl Iterator<Item = Portion<'a>>,
) -> Result<()> {
    let begun = Instant::now();
    for portion in portions {
        portion(conn)?;
        if begun.elapsed() >= TURN {
            break;
        }
    }
    Ok(())
}

/// Gives an event that was built in memory the id of its arrival, and takes ids for its rows. Its
/// members stay in the order in which they were made.
pub(super) fn with_stored_ids(
    built: EventState,
    id: EventId,
    reserve: impl FnOnce(&EventRows) -> Result<NewIds>,
) -> Result<(Event, EventRows)> {
    let (mut event, rows) = built.into_rows();
    let mut ids = reserve(&rows)?;
    ids.insert(EventId::default().0, id.0);
    event.id = id;
    event.settings = ids.apply(event.settings);

    let mut state = EventState::new(event, ids.apply(rows));
    state.take_results_as_paired_on();
    let (event, mut rows) = state.into_rows();
    rows.members.sort_by_key(|member| member.id);
    Ok((event, rows))
}

impl Drop for Arrival<'_> {
    fn drop(&mut self) {
        if !self.is_complete {
            // If the database is failing, the chore does this later.
            self.cx.service.discard_arrival(self.event).ok();
        }
    }
}

impl Service {
    /// Deletes what imports have left behind that were cut off by a crash or a failing database.
    pub(crate) fn discard_abandoned_imports(&self) -> Result<()> {
        let abandoned = self
            .store
            .look_up(|conn| arrivals::idle_since(conn, now() - LONGEST_PAUSE))?;
        for event in abandoned {
            self.discard_arrival(event)?;
        }
        Ok(())
    }

    pub(super) fn discard_arrival(&self, event: EventId) -> Result<()> {
        while self
            .store
            .write(|conn| arrivals::discard_portion(conn, event))?
        {}
        Ok(())
    }
}
