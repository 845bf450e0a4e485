//! The frame of every change to an event: raise the revision, do the work, log it.

use serde::Serialize;
use serde_json::Value;

use super::{Access, Context, Power, now};
use crate::model::{EntryId, Event, EventId, GameId, LogEntry, LogKind, Overridden, Result};
use crate::store::{Conn, events, log};

/// What a change puts in the log. It names people by id only.
pub(in crate::service) struct Note {
    kind: LogKind,
    round: Option<i32>,
    game: Option<GameId>,
    entry: Option<EntryId>,
    before: Value,
    after: Value,
    reason: Option<String>,
}

impl Note {
    pub(in crate::service) fn new(kind: LogKind) -> Self {
        Self {
            kind,
            round: None,
            game: None,
            entry: None,
            before: Value::Null,
            after: Value::Null,
            reason: None,
        }
    }

    pub(in crate::service) fn round(self, number: i32) -> Self {
        Self {
            round: Some(number),
            ..self
        }
    }

    pub(in crate::service) fn game(self, id: GameId) -> Self {
        Self {
            game: Some(id),
            ..self
        }
    }

    pub(in crate::service) fn entry(self, id: EntryId) -> Self {
        Self {
            entry: Some(id),
            ..self
        }
    }

    pub(in crate::service) fn before(self, before: Value) -> Self {
        Self { before, ..self }
    }

    pub(in crate::service) fn after(self, after: Value) -> Self {
        Self { after, ..self }
    }

    /// Of two objects, keeps only the fields that differ.
    pub(in crate::service) fn changed(self, mut before: Value, mut after: Value) -> Self {
        if let (Value::Object(old), Value::Object(new)) = (&mut before, &mut after) {
            old.retain(|name, value| new.get(name) != Some(value));
            new.retain(|name, _| old.contains_key(name));
        }
        self.before(before).after(after)
    }

    /// Adds to an `after` that is an object, or empty.
    pub(in crate::service) fn overriding(mut self, overridden: Overridden) -> Self {
        self.after["overridden"] = serde_json::json!(overridden.codes);
        self.because(overridden.reason)
    }

    pub(in crate::service) fn because(self, reason: Option<String>) -> Self {
        Self { reason, ..self }
    }
}

impl Context<'_> {
    pub(in crate::service) fn change<T: Serialize>(
        &self,
        id: EventId,
        needed: Power,
        work: impl FnOnce(&mut Conn, &mut Access) -> Result<(Note, T)>,
    ) -> Result<T> {
        self.write(|conn| self.change_within(conn, id, needed, work))
    }

    /// The same, inside a transaction that has changed nothing of the event yet.
    pub(in crate::service) fn change_within<T>(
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
    pub(in crate::service) fn change_on_behalf(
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

    pub(in crate::service) fn log(&self, conn: &mut Conn, event: &Event, note: Note) -> Result<()> {
        let entry = LogEntry {
            event_id: event.id,
            revision: event.revision,
            logged_at: now(),
            user_id: self.person().ok().map(|user| user.id),
            label: self.token().map(|token| token.name.clone()),
            kind: note.kind.to_string(),
            round_number: note.round,
            game_id: note.game,
            entry_id: note.entry,
            old_value: (note.before),
            new_value: (note.after),
            reason: note.reason,
        };
        Ok(log::append(conn, &entry)?)
    }
}
