//! What a change puts in its event's log.

use serde_json::{Value, json};

use super::{Context, now};
use crate::model::{
    Effects, EntryId, Event, GameId, LogEntry, LogKind, Overridden, Result, unlisted_id_field,
};
use crate::store::{self, Conn};

/// The author of what the service does by itself.
pub(in crate::service) const THE_SERVICE: &str = "Tengen";

/// It names people by id only.
pub(in crate::service) struct Note {
    kind: LogKind,
    round: Option<i32>,
    game: Option<GameId>,
    entry: Option<EntryId>,
    before: Value,
    after: Value,
    reason: Option<String>,
    effects: Option<Effects>,
}

impl Note {
    pub(in crate::service) const fn new(kind: LogKind) -> Self {
        Self {
            kind,
            round: None,
            game: None,
            entry: None,
            before: Value::Null,
            after: Value::Null,
            reason: None,
            effects: None,
        }
    }

    pub(in crate::service) fn round(self, number: impl Into<Option<i32>>) -> Self {
        Self {
            round: number.into(),
            ..self
        }
    }

    pub(in crate::service) fn game(self, id: impl Into<Option<GameId>>) -> Self {
        Self {
            game: id.into(),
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

    /// Adds the warnings that were overridden to `after`, with the reason.
    pub(in crate::service) fn overriding(mut self, overridden: Overridden) -> Self {
        self.after["overridden"] = json!(overridden.codes);
        self.because(overridden.reason)
    }

    pub(in crate::service) fn because(self, reason: Option<String>) -> Self {
        Self { reason, ..self }
    }

    pub(in crate::service) fn with_effects(self, effects: Effects) -> Self {
        Self {
            effects: Some(effects),
            ..self
        }
    }

    /// The round whose pairings it announces.
    pub(super) const fn announced_round(&self) -> Option<i32> {
        match self.kind {
            LogKind::RoundPublished | LogKind::RoundRepaired => self.round,
            _ => None,
        }
    }
}

impl Context<'_> {
    /// Ends the change that gave the event its revision.
    pub(in crate::service) fn log(&self, conn: &mut Conn, event: &Event, note: Note) -> Result<()> {
        debug_assert_eq!(
            unlisted_id_field(&note.before).or(unlisted_id_field(&note.after)),
            None,
            "archives need this field in the table of model/log_references.rs"
        );
        let token_name = self.api_token().map(|token| token.name.clone());
        let entry = LogEntry {
            event_id: event.id,
            revision: event.revision,
            logged_at: now(),
            user_id: self.responsible_user().ok().map(|user| user.id),
            label: token_name.or_else(|| self.is_the_service.then(|| THE_SERVICE.to_owned())),
            kind: note.kind.to_string(),
            round_number: note.round,
            game_id: note.game,
            entry_id: note.entry,
            old_value: note.before,
            new_value: note.after,
            reason: note.reason,
            author_entry_id: self.entry_link().map(|link| link.entry_id),
            effects: note.effects,
        };
        Ok(store::log::append(conn, &entry)?)
    }
}
