//! A game as it is stored: its place, its record and its result.

use serde::{Deserialize, Serialize};

use super::{EventId, GameId, MemberId, PairingId};
use crate::tournament::{GameResult, SeatResult};

/// The words of the record are plain text, so that a game stays readable whatever a later engine
/// makes of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Game {
    pub id: GameId,
    pub event_id: EventId,
    pub pairing_id: PairingId,
    pub version: i32,
    pub board: i32,
    pub sequence: i32,
    pub status: GameStatus,
    pub first_member_id: Option<MemberId>,
    pub second_member_id: Option<MemberId>,
    pub opening_rule: Option<String>,
    pub wins: Option<String>,
    pub record_kind: Option<String>,
    pub actions: String,
    pub irregularity: Option<String>,
    /// When each of the last actions was entered, in Unix milliseconds, while the public may not see it.
    pub held_back: Vec<i64>,
    pub black_seat: Option<String>,
    pub opening: Option<String>,
    pub outcome_winner: Option<String>,
    pub outcome_reason: Option<String>,
    pub outcome_kinds: Option<String>,
    pub first_result: Option<SeatResult>,
    pub second_result: Option<SeatResult>,
    pub result_source: Option<ResultSource>,
    /// Whether a case about it awaits a decision.
    pub disputed: bool,
    pub draw_offered_by: Option<String>,
    pub first_seconds_left: Option<i32>,
    pub second_seconds_left: Option<i32>,
}

snake_case_enum! {
    /// Only an `active` game counts.
    #[derive(Default)]
    enum GameStatus {
        #[default]
        Active,
        Annulled,
        NotNeeded,
    }
}

snake_case_enum! {
    /// Where a result came from. A record sets only a result that nobody entered.
    enum ResultSource { Record, Entered, Ruling }
}

impl Game {
    pub(crate) fn result(&self) -> Option<GameResult> {
        Some(GameResult {
            first: self.first_result?,
            second: self.second_result?,
        })
    }

    pub(crate) fn set_result(&mut self, result: Option<GameResult>, source: ResultSource) {
        self.first_result = result.map(|result| result.first);
        self.second_result = result.map(|result| result.second);
        self.result_source = result.map(|_| source);
        self.draw_offered_by = None;
    }

    pub(crate) const fn is_reversed(&self) -> bool {
        is_reversed(self.board, self.sequence)
    }

    pub(crate) fn result_for_pairing(&self) -> Option<GameResult> {
        self.result().map(|result| {
            if self.is_reversed() {
                result.reversed()
            } else {
                result
            }
        })
    }

    pub(crate) const fn members(&self) -> [Option<MemberId>; 2] {
        [self.first_member_id, self.second_member_id]
    }

    pub(crate) fn has_record(&self) -> bool {
        !self.actions.is_empty()
    }

    pub(crate) fn has_place_of(&self, other: &Self) -> bool {
        (self.pairing_id, self.board, self.sequence)
            == (other.pairing_id, other.board, other.sequence)
    }

    /// Whether dropping it would lose something.
    pub(crate) fn has_started(&self) -> bool {
        self.has_record() || self.result().is_some()
    }
}

/// Whether a game is opened from the pairing's second seat: on even boards, and in every other game of a match.
pub(crate) const fn is_reversed(board: i32, sequence: i32) -> bool {
    (board + sequence) % 2 == 1
}
