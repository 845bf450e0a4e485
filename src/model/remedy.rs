//! What a ruling orders, and what each order replaced. Both are kept as JSON.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    AdjustmentId, Clock, EntryId, FrozenRecord, GameId, LeaversGame, ResultSource, SeatName,
};
use crate::tournament::{GameResult, Points, SeatResult};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema, strum::IntoStaticStr)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Remedy {
    /// By the game's seats. The two may add up to less than one win.
    SetResult {
        first: SeatResult,
        second: SeatResult,
    },
    /// Takes the game back to its first `keep` stored actions, `stay` included.
    Rewind {
        keep: usize,
    },
    /// Annuls the game, and seats the same players at a new one.
    Replay {},
    /// Gives a seat time, or with a negative number takes it away.
    AdjustClock {
        seat: SeatName,
        seconds: i32,
    },
    Warning {
        entry_id: EntryId,
    },
    /// `points` is above 0.
    DeductPoints {
        entry_id: EntryId,
        points: Points,
    },
    /// The entry loses its open games, is paired no more and is ranked last.
    Disqualify {
        entry_id: EntryId,
    },
}

impl Remedy {
    /// As its `kind` is spelled in JSON.
    pub(crate) fn kind(self) -> &'static str {
        self.into()
    }

    /// The entry that it sanctions.
    pub(crate) const fn entry(self) -> Option<EntryId> {
        match self {
            Self::Warning { entry_id }
            | Self::DeductPoints { entry_id, .. }
            | Self::Disqualify { entry_id } => Some(entry_id),
            Self::SetResult { .. }
            | Self::Rewind { .. }
            | Self::Replay {}
            | Self::AdjustClock { .. } => None,
        }
    }

    pub(crate) const fn replaces_result(self) -> bool {
        matches!(self, Self::SetResult { .. } | Self::Replay {})
    }

    pub(crate) const fn replaces_record(self) -> bool {
        matches!(self, Self::Rewind { .. } | Self::Replay {})
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct AppliedRemedy {
    pub remedy: Remedy,
    /// The game that the case was about at the time.
    pub game_id: Option<GameId>,
    pub effects: Vec<Effect>,
    /// Its ruling was overturned, but later play kept it from being wholly undone.
    pub lasting: bool,
}

impl AppliedRemedy {
    /// Whether it warns that entry in that game.
    pub(crate) fn is_warning(&self, entry_id: EntryId, game: Option<GameId>) -> bool {
        self.remedy == Remedy::Warning { entry_id } && self.game_id == game
    }
}

/// One change that a remedy made, with what it takes to undo it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Effect {
    Result {
        game_id: GameId,
        before: Option<(GameResult, ResultSource)>,
        after: Option<GameResult>,
        /// As it was before.
        leavers_game: Option<LeaversGame>,
    },
    Record {
        game_id: GameId,
        before: Box<FrozenRecord>,
        irregularity: Option<String>,
        after: String,
        /// As it was before, where the service runs it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        clock: Option<Box<Clock>>,
    },
    Replaced {
        game_id: GameId,
        new_game_id: GameId,
    },
    Clock {
        game_id: GameId,
        seat: SeatName,
        before: Option<i32>,
        actions: String,
        had_result: bool,
        /// To a clock that the service runs.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        added_ms: Option<i64>,
    },
    Deduction {
        adjustment_id: AdjustmentId,
    },
    Exclusion {
        entry_id: EntryId,
        had_withdrawn: bool,
        round: i32,
    },
}
