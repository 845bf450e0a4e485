//! What a player asks for, which takes effect only once someone else agrees.

use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{EntryId, EventId, GameId, KindName, RequestId, SeatName};
use crate::tournament::GameResult;

#[derive(Clone, PartialEq)]
pub(crate) struct Request {
    pub id: RequestId,
    pub event_id: EventId,
    pub entry_id: EntryId,
    pub asked: Asked,
    pub reason: Option<String>,
    pub status: RequestStatus,
    /// Why it was contested or declined.
    pub answer: Option<String>,
    pub made_at: NaiveDateTime,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Asked {
    Bye { round: i32 },
    Withdrawal,
    Result { game_id: GameId, result: GameResult },
    Scoresheet { game_id: GameId, sheet: OwnSheet },
}

/// A player's copy of their own game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"black": "second"}))]
pub(crate) struct OwnSheet {
    /// The seat that ended as Black.
    pub black: SeatName,
    #[schema(example = json!(["h8", "h9", "h10", "swap", "g9"]), min_items = 1, max_items = 1000)]
    pub actions: Vec<String>,
    /// `full` by default, or `stones_only`.
    #[serde(default)]
    pub kind: KindName,
}

snake_case_enum! {
    enum RequestKind { Bye, Withdrawal, Result, Scoresheet }
}

snake_case_enum! {
    /// One that is approved has taken effect, and is not kept.
    enum RequestStatus { Waiting, Contested, Declined, Approved }
}

impl Asked {
    pub(crate) const fn kind(&self) -> RequestKind {
        match self {
            Self::Bye { .. } => RequestKind::Bye,
            Self::Withdrawal => RequestKind::Withdrawal,
            Self::Result { .. } => RequestKind::Result,
            Self::Scoresheet { .. } => RequestKind::Scoresheet,
        }
    }

    pub(crate) const fn game(&self) -> Option<GameId> {
        match self {
            Self::Bye { .. } | Self::Withdrawal => None,
            Self::Result { game_id, .. } | Self::Scoresheet { game_id, .. } => Some(*game_id),
        }
    }

    /// Whether both are about the same thing, whatever each says of it.
    pub(crate) fn is_about_the_same(&self, other: &Self) -> bool {
        match self.game() {
            Some(_) => self.kind() == other.kind() && self.game() == other.game(),
            None => self == other,
        }
    }
}
