//! The frame of every change to an event: raise its revision, which locks it, decide, save, and log.

use std::collections::HashSet;
use std::sync::Arc;

use chrono::NaiveDateTime;
use serde::Serialize;

use super::{Access, Context, Note, Power, now};
use crate::event::{EventState, GivenResult, Hall};
use crate::model::{Effects, Event, EventId, GameId, NewIds, Result, Subject};
use crate::store::{self, Conn};

/// A change to an event that is locked and loaded.
pub(in crate::service) struct EventChange<'a> {
    cx: &'a Context<'a>,
    pub access: Access,
    pub now: NaiveDateTime,
    /// As the last entry of the log left it.
    logged: Arc<EventState>,
    /// As the database has it.
    stored: Arc<EventState>,
    /// Right after saving it is the same as `stored`, and the next edit copies it.
    state: Arc<EventState>,
}

/// What saving a change has added to it.
#[derive(Default)]
pub(in crate::service) struct Saved {
    /// Turns the ids that new records had in memory into their stored ones.
    pub ids: NewIds,
    /// Of those who had left before their tables were published.
    pub forfeits: Vec<GivenResult>,
}

impl<'a> EventChange<'a> {
    /// `access` must come from raising the event's revision, in a transaction that has changed nothing else of it.
    pub(in crate::service) fn begin(
        cx: &'a Context<'a>,
        conn: &mut Conn,
        access: Access,
    ) -> Result<Self> {
        let before = Event {
            revision: access.event.revision - 1,
            ..access.event.clone()
        };
        let stored = cx.state_of(conn, &before)?;
        let mut state = EventState::clone(&stored);
        state.event.revision = access.event.revision;
        Ok(Self {
            cx,
            access,
            now: now(),
            logged: Arc::clone(&stored),
            stored,
            state: Arc::new(state),
        })
    }

    pub(in crate::service) fn state(&self) -> &EventState {
        &self.state
    }

    pub(in crate::service) fn edit(&mut self) -> &mut EventState {
        Arc::make_mut(&mut self.state)
    }

    /// The tables that the other sections of the event's series need.
    pub(in crate::service) fn hall(&self, conn: &mut Conn) -> Result<Hall> {
        let event = &self.state.event;
        let mut hall = Hall::default();
        let Some(series) = event.series_id else {
            return Ok(hall);
        };
        for section in store::events::of_series(conn, series)? {
            if section.id != event.id && !section.is_finished() {
                hall.make_room_for(&*self.cx.state_of(conn, &section)?, event);
            }
        }
        Ok(hall)
    }

    /// Settles what follows from the edits so far, and writes it all. A use case calls this itself only
    /// if its answer needs those consequences, or the ids of new records.
    pub(in crate::service) fn save(&mut self, conn: &mut Conn) -> Result<Saved> {
        if Arc::ptr_eq(&self.stored, &self.state) {
            return Ok(Saved::default());
        }
        let hall = if self.state.may_add_tables() {
            self.hall(conn)?
        } else {
            Hall::default()
        };
        let forfeits = self.edit().settle(&hall)?;
        Arc::make_mut(&mut self.state).note_times_since(&self.stored, self.now);
        Arc::make_mut(&mut self.state).follow_with_clocks(&self.stored, self.now);
        if let Some(watch) = &self.cx.loss_watch {
            watch.compare(&self.stored, &self.state);
        }
        let ids = store::event_state::save(conn, &self.stored, &self.state)?;
        self.edit().take_stored_ids(&ids);
        self.cx
            .schedule_for_event(conn, &self.stored, &self.state)?;
        self.stored = Arc::clone(&self.state);

        // Answers are made from memory, so every test checks here that memory and the database agree.
        debug_assert!(store::event_state::is_stored(conn, &self.state)?);
        Ok(Saved {
            forfeits: ids.apply(forfeits),
            ids,
        })
    }

    /// Saves whatever is left, and ends the change with its entry in the log.
    pub(in crate::service) fn finish(&mut self, conn: &mut Conn, note: Note) -> Result<()> {
        self.save(conn)?;
        let effects = self.effects_of(&note);
        self.logged = Arc::clone(&self.state);
        self.cx
            .log(conn, &self.state.event, note.with_effects(effects))
    }

    fn effects_of(&self, note: &Note) -> Effects {
        let mut effects = self.state.effects_since(&self.logged);
        // A client can then show the whole round, and not only the tables that differ.
        if let Some(paired) = note
            .announced_round()
            .and_then(|number| self.state.find_round(number))
        {
            let games = paired.tables.iter().flat_map(|table| &table.games);
            let mut ids: Vec<GameId> = games.map(|game| game.id).collect();
            let in_round: HashSet<GameId> = ids.iter().copied().collect();
            ids.extend(effects.game_ids.iter().filter(|id| !in_round.contains(id)));
            effects.game_ids = ids;
            effects.touch([Subject::Pairings]);
        }
        effects
    }

    /// Goes on from a finished change to the next, with a revision of its own.
    pub(in crate::service) fn begin_next(&mut self, conn: &mut Conn) -> Result<()> {
        self.access = self.cx.lock_event(conn, self.state.event.id, Power::Read)?;
        self.edit().event.revision = self.access.event.revision;
        self.stored = Arc::clone(&self.state);
        Ok(())
    }
}

impl Context<'_> {
    /// Runs `work` as one change, in a transaction of its own.
    pub(in crate::service) fn change<T: Serialize>(
        &self,
        event: EventId,
        needed: Power,
        work: impl FnOnce(&mut Conn, &mut EventChange<'_>) -> Result<(Note, T)>,
    ) -> Result<T> {
        self.write(|conn| {
            let mut change = self.begin_change(conn, event, needed)?;
            let (note, answer) = work(conn, &mut change)?;
            change.finish(conn, note)?;
            Ok(answer)
        })
    }

    /// For a transaction that does more than one change. The caller must `finish` it.
    pub(in crate::service) fn begin_change(
        &self,
        conn: &mut Conn,
        event: EventId,
        needed: Power,
    ) -> Result<EventChange<'_>> {
        let access = self.lock_event(conn, event, needed)?;
        EventChange::begin(self, conn, access)
    }

    /// For a change that follows from something else, which the caller has been allowed. `None` if the event is gone.
    pub(in crate::service) fn begin_change_on_behalf(
        &self,
        conn: &mut Conn,
        event: EventId,
    ) -> Result<Option<EventChange<'_>>> {
        let Some(event) = store::events::raise_revision(conn, event)? else {
            return Ok(None);
        };
        event.require_run_here()?;
        EventChange::begin(self, conn, Access::of_a_stranger(event)).map(Some)
    }

    /// Like `change`, for what is kept beside an event's state, such as its staff. Nothing is loaded.
    pub(in crate::service) fn change_beside_state<T: Serialize>(
        &self,
        event: EventId,
        needed: Power,
        work: impl FnOnce(&mut Conn, &mut Access) -> Result<(Note, T)>,
    ) -> Result<T> {
        self.write(|conn| {
            let mut access = self.lock_event(conn, event, needed)?;
            let (note, answer) = work(conn, &mut access)?;
            self.log(conn, &access.event, note)?;
            Ok(answer)
        })
    }

    /// The same, for a change that follows from something else, inside that one's transaction.
    pub(in crate::service) fn change_beside_state_on_behalf(
        &self,
        conn: &mut Conn,
        event: EventId,
        work: impl FnOnce(&mut Conn, &mut Event) -> Result<Note>,
    ) -> Result<()> {
        let Some(mut event) = store::events::raise_revision(conn, event)? else {
            return Ok(());
        };
        let note = work(conn, &mut event)?;
        self.log(conn, &event, note)
    }

    /// Raises the event's revision, which makes other changes to it wait. The caller must `log` why.
    pub(in crate::service) fn lock_event(
        &self,
        conn: &mut Conn,
        event: EventId,
        needed: Power,
    ) -> Result<Access> {
        let locked = store::events::raise_revision(conn, event)?;
        let access = self.admit(conn, event, locked, needed)?;
        // What only organizers do, such as choosing the staff, is this installation's own even in a mirror.
        if needed != Power::Own {
            access.event.require_run_here()?;
        }
        Ok(access)
    }
}
