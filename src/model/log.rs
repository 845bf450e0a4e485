//! One entry of an event's history.

use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{EntryId, EventId, GameId, LogKind, Publicity, Relevance, UserId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LogEntry {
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
    pub old_value: Value,
    pub new_value: Value,
    pub reason: Option<String>,
}

impl LogEntry {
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

    /// Whether the public is told of it, at once or after the event's delay.
    pub(crate) fn is_public(&self) -> bool {
        match self.known_kind().map(LogKind::publicity) {
            Some(Publicity::AtOnce | Publicity::AfterDelay) => true,
            Some(Publicity::IfItAffectsPlay) => self.marks_a_table() || self.changes_standings(),
            Some(Publicity::Never) | None => false,
        }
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
