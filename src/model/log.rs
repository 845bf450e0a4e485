//! One entry of an event's history.

use std::collections::HashSet;

use chrono::{DateTime, NaiveDateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::VariantArray;
use utoipa::ToSchema;

use super::{
    Effects, EntryId, EventId, GameId, LogKind, Publicity, Relevance, SETTINGS_BESIDE_PLAY,
    Subject, UserId,
};
use crate::tournament::GameResult;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LogEntry<Details = Value> {
    pub event_id: EventId,
    pub revision: i64,
    pub logged_at: NaiveDateTime,
    pub user_id: Option<UserId>,
    /// The name of the API token that was used, or of a user of another installation.
    pub label: Option<String>,
    /// A `LogKind`, as text.
    pub kind: String,
    pub round_number: Option<i32>,
    pub game_id: Option<GameId>,
    pub entry_id: Option<EntryId>,
    pub old_value: Details,
    pub new_value: Details,
    pub reason: Option<String>,
    /// The entry whose link was used.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author_entry_id: Option<EntryId>,
    /// `None` for a change beside the event's state, and for one that an earlier version logged.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effects: Option<Effects>,
}

/// With its details as JSON text, in which a long log takes a tenth of the memory.
pub(crate) type PackedLogEntry = LogEntry<String>;

impl<Details> LogEntry<Details> {
    fn with_details<Other>(self, old_value: Other, new_value: Other) -> LogEntry<Other> {
        LogEntry {
            event_id: self.event_id,
            revision: self.revision,
            logged_at: self.logged_at,
            user_id: self.user_id,
            label: self.label,
            kind: self.kind,
            round_number: self.round_number,
            game_id: self.game_id,
            entry_id: self.entry_id,
            old_value,
            new_value,
            reason: self.reason,
            author_entry_id: self.author_entry_id,
            effects: self.effects,
        }
    }
}

impl PackedLogEntry {
    pub(crate) fn unpack(self) -> serde_json::Result<LogEntry> {
        let old_value = serde_json::from_str(&self.old_value)?;
        let new_value = serde_json::from_str(&self.new_value)?;
        Ok(self.with_details(old_value, new_value))
    }
}

impl LogEntry {
    pub(crate) fn pack(self) -> PackedLogEntry {
        let old_value = self.old_value.to_string();
        let new_value = self.new_value.to_string();
        self.with_details(old_value, new_value)
    }

    /// The names of the settings that it changed, if it is a change of settings.
    pub(crate) fn changed_settings(&self) -> impl Iterator<Item = &str> {
        let fields = match self.known_kind() {
            Some(LogKind::EventChanged) => self.new_value.as_object(),
            _ => None,
        };
        fields
            .into_iter()
            .flat_map(|fields| fields.keys())
            .map(String::as_str)
    }

    /// `None` for a kind that came in an archive of a later version.
    pub(crate) fn known_kind(&self) -> Option<LogKind> {
        self.kind.parse().ok()
    }

    /// Every game that the change wrote to. A change to many lists them under `results`.
    pub(crate) fn games(&self) -> impl Iterator<Item = GameId> {
        let results = self.new_value["results"]
            .as_array()
            .map(Vec::as_slice)
            .unwrap_or_default();
        let others = results
            .iter()
            .filter_map(|game| game["game_id"].as_i64().map(GameId))
            .filter(|game| Some(*game) != self.game_id);
        self.game_id.into_iter().chain(others)
    }

    /// Whether its details show a game gaining, changing or losing its result.
    pub(crate) fn lists_a_new_result(&self) -> bool {
        self.old_value["result"] != self.new_value["result"]
            || self.new_value["results"].get(0).is_some()
    }

    /// What it did to all that is published. Its `game_ids` include those that its details name.
    pub(crate) fn effects(&self) -> Effects {
        let mut effects = self
            .effects
            .clone()
            .unwrap_or_else(|| self.likely_effects());
        let found_by_comparing = std::mem::take(&mut effects.game_ids);
        let mut listed = HashSet::new();
        let all = self.games().chain(found_by_comparing);
        effects.game_ids = all.filter(|id| listed.insert(*id)).collect();
        effects
    }

    fn likely_effects(&self) -> Effects {
        let mut effects = Effects::default();
        let subjects = self
            .known_kind()
            .map_or(Subject::VARIANTS, LogKind::usual_subjects);
        effects.touch(subjects.iter().copied());
        if self.lists_a_new_result() {
            effects.touch([Subject::Results, Subject::Standings]);
        }
        effects
    }

    /// Whether the public is told of it, at once or after the event's delay.
    pub(crate) fn is_public(&self) -> bool {
        match self.known_kind().map(LogKind::publicity) {
            Some(Publicity::AtOnce | Publicity::AfterDelay) => true,
            Some(Publicity::IfItAffectsPlay) => {
                let has_effects = self
                    .effects
                    .as_ref()
                    .is_some_and(|effects| !effects.touched.is_empty());
                has_effects || self.marks_a_table() || self.changes_standings()
            }
            Some(Publicity::ToThoseConcerned | Publicity::Never) | None => false,
        }
    }

    /// The entries that are told of it although the public is not.
    pub(crate) fn confidants(&self) -> Vec<EntryId> {
        let publicity = self.known_kind().map(LogKind::publicity);
        if !matches!(
            publicity,
            Some(Publicity::ToThoseConcerned | Publicity::IfItAffectsPlay)
        ) {
            return Vec::new();
        }
        Vec::deserialize(&self.new_value["entry_ids"]).unwrap_or_default()
    }

    /// Whether the event's delay holds it back from the public.
    pub(crate) fn is_delayed(&self) -> bool {
        let publicity = self.known_kind().map(LogKind::publicity);
        publicity == Some(Publicity::AfterDelay) && self.new_value["result"].is_null()
    }

    /// Whether every copy of the event must have it.
    pub(crate) fn is_play(&self) -> bool {
        match self.known_kind().map(LogKind::relevance) {
            Some(Relevance::Play) | None => true,
            Some(Relevance::PlayUnlessAutomatic) => self.user_id.is_some() || self.label.is_some(),
            Some(Relevance::PlayIfItsSettingsAre) => self
                .changed_settings()
                .any(|name| !SETTINGS_BESIDE_PLAY.contains(&name)),
            Some(Relevance::Housekeeping) => false,
        }
    }

    fn marks_a_table(&self) -> bool {
        self.game_id.is_some() || !self.new_value["pairing_id"].is_null()
    }

    fn changes_standings(&self) -> bool {
        self.new_value["remedies"].get(0).is_some() || self.new_value["decision"] == "overturn"
    }
}

/// What two copies of an event have done since they last agreed.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct Divergence {
    pub stored: OwnChanges,
    pub archive: OwnChanges,
}

/// The changes to play that only one copy has.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct OwnChanges {
    pub count: usize,
    /// The earliest of them, up to 20.
    pub changes: Vec<OwnChange>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct OwnChange {
    /// In that copy's log.
    pub revision: i64,
    pub at: DateTime<Utc>,
    #[schema(example = "arbiter1")]
    pub user: Option<String>,
    #[schema(example = "result_changed")]
    pub kind: String,
    pub round: Option<i32>,
    /// For a change to one game, its table and the result that it was given.
    pub table: Option<i32>,
    pub result: Option<GameResult>,
}
