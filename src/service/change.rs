//! The frame of every change to an event: raise the revision, do the work, log it.

use serde::Serialize;
use serde_json::Value;

use super::access::{Access, Power};
use super::context::now;
use super::warning::Overridden;
use super::{Context, Result};
use crate::store::events::{self, Event};
use crate::store::log::{self, LogEntry};
use crate::store::{Conn, EntryId, EventId, GameId, Json};

/// What a change puts in the log. It names people by id only.
#[derive(Default)]
pub(super) struct Note {
    kind: &'static str,
    round: Option<i32>,
    game: Option<GameId>,
    entry: Option<EntryId>,
    before: Value,
    after: Value,
    reason: Option<String>,
}

impl Note {
    pub(super) fn new(kind: &'static str) -> Self {
        Self {
            kind,
            ..Self::default()
        }
    }

    pub(super) fn round(self, number: i32) -> Self {
        Self {
            round: Some(number),
            ..self
        }
    }

    pub(super) fn game(self, id: GameId) -> Self {
        Self {
            game: Some(id),
            ..self
        }
    }

    pub(super) fn entry(self, id: EntryId) -> Self {
        Self {
            entry: Some(id),
            ..self
        }
    }

    pub(super) fn before(self, before: Value) -> Self {
        Self { before, ..self }
    }

    pub(super) fn after(self, after: Value) -> Self {
        Self { after, ..self }
    }

    /// Of two objects, keeps only the fields that differ.
    pub(super) fn changed(self, mut before: Value, mut after: Value) -> Self {
        if let (Value::Object(old), Value::Object(new)) = (&mut before, &mut after) {
            old.retain(|name, value| new.get(name) != Some(value));
            new.retain(|name, _| old.contains_key(name));
        }
        self.before(before).after(after)
    }

    /// Adds to an `after` that is an object, or empty.
    pub(super) fn overriding(mut self, overridden: Overridden) -> Self {
        self.after["overridden"] = serde_json::json!(overridden.codes);
        self.because(overridden.reason)
    }

    pub(super) fn because(self, reason: Option<String>) -> Self {
        Self { reason, ..self }
    }
}

impl Context<'_> {
    pub(super) fn change<T: Serialize>(
        &self,
        id: EventId,
        needed: Power,
        work: impl FnOnce(&mut Conn, &mut Access) -> Result<(Note, T)>,
    ) -> Result<T> {
        self.write(|conn| self.change_within(conn, id, needed, work))
    }

    /// The same, inside a transaction that has changed nothing of the event yet.
    pub(super) fn change_within<T>(
        &self,
        conn: &mut Conn,
        id: EventId,
        needed: Power,
        work: impl FnOnce(&mut Conn, &mut Access) -> Result<(Note, T)>,
    ) -> Result<T> {
        let event = events::raise_revision(conn, id)?;
        let mut access = self.admit(conn, id, event, needed)?;
        let (note, answer) = work(conn, &mut access)?;
        self.log(conn, &access.event, note)?;
        Ok(answer)
    }

    /// A change that follows from something else, which the caller has been allowed.
    pub(super) fn change_on_behalf(
        &self,
        conn: &mut Conn,
        id: EventId,
        work: impl FnOnce(&mut Conn, &mut Event) -> Result<Note>,
    ) -> Result<()> {
        let Some(mut event) = events::raise_revision(conn, id)? else {
            return Ok(());
        };
        let note = work(conn, &mut event)?;
        self.log(conn, &event, note)
    }

    pub(super) fn log(&self, conn: &mut Conn, event: &Event, note: Note) -> Result<()> {
        let entry = LogEntry {
            event_id: event.id,
            revision: event.revision,
            logged_at: now(),
            user_id: self.person().ok().map(|user| user.id),
            label: self.token().map(|token| token.name.clone()),
            kind: note.kind.to_owned(),
            round_number: note.round,
            game_id: note.game,
            entry_id: note.entry,
            old_value: Json(note.before),
            new_value: Json(note.after),
            reason: note.reason,
        };
        Ok(log::append(conn, &entry)?)
    }
}
