//! A game as it is stored: its place, its record and its result.

use serde::{Deserialize, Serialize};

use super::{BySeat, Clock, EventId, GameId, GameTimes, MemberId, PairingId};
use crate::rules::{Colour, OpeningRule, Outcome, RecordKind, Seat, Wins};
use crate::tournament::{GameResult, SeatResult};

/// The most that a clock can show.
pub(crate) const SECONDS_IN_A_DAY: i32 = 86_400;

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
    /// Set while one of its players has left, and nobody has entered a result.
    pub leavers_game: Option<LeaversGame>,
    /// Who ended as Black, as it was given with the result. A record that shows it comes first.
    #[serde(default)]
    pub noted_black_seat: Option<String>,
    #[serde(default, skip_serializing_if = "GameTimes::is_unknown")]
    pub times: GameTimes,
    /// Where the service runs the clocks, it has one from when its players may come to the board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<Box<Clock>>,
    #[serde(default, skip_serializing_if = "ForRating::is_usual")]
    pub for_rating: ForRating,
}

/// What the ratings count of a game in a rated event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ForRating {
    #[default]
    ItsResult,
    Nothing,
    /// After a correction that was for the rating alone, or for the standings alone.
    Another(GameResult),
}

impl ForRating {
    fn is_usual(&self) -> bool {
        *self == Self::ItsResult
    }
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

snake_case_enum! {
    /// What has become of a game because one of its players has left.
    enum LeaversGame { Forfeited, KeptOpen }
}

/// How a record ends, in the words that are stored with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RecordedOutcome {
    /// `None` for a draw.
    pub winner: Option<Colour>,
    pub reason: String,
    /// For a forbidden move, each foul that it is.
    pub kinds: Vec<String>,
}

impl From<Outcome> for RecordedOutcome {
    fn from(outcome: Outcome) -> Self {
        Self {
            winner: outcome.winner,
            reason: outcome.reason.to_string(),
            kinds: outcome.fouls.iter().map(|foul| foul.to_string()).collect(),
        }
    }
}

/// Its place and its players.
impl Game {
    /// Whether it was played to a result, and has no record yet.
    pub(crate) fn awaits_scoresheet(&self) -> bool {
        !self.has_record() && self.result().is_some_and(|result| result.first.is_played())
    }

    pub(crate) fn is_active(&self) -> bool {
        self.status == GameStatus::Active
    }

    pub(crate) fn is_annulled(&self) -> bool {
        self.status == GameStatus::Annulled
    }

    pub(crate) const fn is_reversed(&self) -> bool {
        is_reversed(self.board, self.sequence)
    }

    /// Whether the two are the same game of one match, as a replay and the game that it replaces are.
    pub(crate) fn has_place_of(&self, other: &Self) -> bool {
        self.pairing_id == other.pairing_id
            && self.board == other.board
            && self.sequence == other.sequence
    }

    pub(crate) const fn members(&self) -> BySeat<Option<MemberId>> {
        BySeat {
            first: self.first_member_id,
            second: self.second_member_id,
        }
    }

    pub(crate) const fn set_members(&mut self, members: BySeat<Option<MemberId>>) {
        self.first_member_id = members.first;
        self.second_member_id = members.second;
    }

    pub(crate) const fn seconds_left(&self) -> BySeat<Option<i32>> {
        BySeat {
            first: self.first_seconds_left,
            second: self.second_seconds_left,
        }
    }

    pub(crate) const fn set_seconds_left(&mut self, seat: Seat, seconds: Option<i32>) {
        match seat {
            Seat::First => self.first_seconds_left = seconds,
            Seat::Second => self.second_seconds_left = seconds,
        }
    }
}

/// Its result.
impl Game {
    pub(crate) fn result(&self) -> Option<GameResult> {
        Some(GameResult {
            first: self.first_result?,
            second: self.second_result?,
        })
    }

    /// By the pairing's seats, which every other game has the other way round.
    pub(crate) fn result_for_pairing(&self) -> Option<GameResult> {
        let result = self.result()?;
        Some(if self.is_reversed() {
            result.reversed()
        } else {
            result
        })
    }

    pub(crate) fn is_unrated(&self) -> bool {
        self.for_rating == ForRating::Nothing
    }

    /// What ratings count, if that is not its result.
    pub(crate) const fn rated_result(&self) -> Option<GameResult> {
        match self.for_rating {
            ForRating::Another(result) => Some(result),
            ForRating::ItsResult | ForRating::Nothing => None,
        }
    }

    /// `None` for a game that is not rated.
    pub(crate) fn result_for_rating(&self) -> Option<GameResult> {
        self.rated_result()
            .or(self.result())
            .filter(|_| !self.is_unrated())
    }

    /// `None` takes the game out of the ratings. The standings are left alone.
    pub(crate) fn set_result_for_rating(&mut self, result: Option<GameResult>) {
        self.for_rating = match result {
            None => ForRating::Nothing,
            Some(_) if result == self.result() => ForRating::ItsResult,
            Some(other) => ForRating::Another(other),
        };
    }

    /// Another result counts for rating too, unless the game is not rated.
    pub(crate) fn set_result(&mut self, result: Option<GameResult>, source: ResultSource) {
        if result != self.result() && !self.is_unrated() {
            self.for_rating = ForRating::ItsResult;
        }
        self.first_result = result.map(|result| result.first);
        self.second_result = result.map(|result| result.second);
        self.result_source = result.map(|_| source);
        self.leavers_game = None;
        self.draw_offered_by = None;
    }

    pub(crate) fn is_forfeited_by_leaving(&self) -> bool {
        self.leavers_game == Some(LeaversGame::Forfeited) && !self.has_record()
    }

    pub(crate) fn noted_black(&self) -> Option<Seat> {
        self.noted_black_seat.as_ref()?.parse().ok()
    }

    /// Whether it has a result that is no forfeit.
    pub(crate) fn was_played(&self) -> bool {
        self.first_result.is_some_and(SeatResult::is_played)
    }

    /// Whether dropping it would lose something.
    pub(crate) fn has_started(&self) -> bool {
        self.has_record() || self.result().is_some()
    }
}

/// Its record. Each term is `None` while there is none, and if today's engine does not know the stored word.
impl Game {
    pub(crate) fn has_record(&self) -> bool {
        !self.actions.is_empty()
    }

    pub(crate) fn action_list(&self) -> Vec<String> {
        self.actions.split_whitespace().map(str::to_owned).collect()
    }

    pub(crate) fn rule(&self) -> Option<OpeningRule> {
        self.opening_rule.as_ref()?.parse().ok()
    }

    pub(crate) fn way_of_winning(&self) -> Option<Wins> {
        self.wins.as_ref()?.parse().ok()
    }

    pub(crate) fn kind(&self) -> Option<RecordKind> {
        self.record_kind.as_ref()?.parse().ok()
    }

    /// The seat that holds Black.
    pub(crate) fn black(&self) -> Option<Seat> {
        self.black_seat.as_ref()?.parse().ok()
    }

    /// The seat whose offer of a draw stands.
    pub(crate) fn draw_offer(&self) -> Option<Seat> {
        self.draw_offered_by.as_ref()?.parse().ok()
    }

    pub(crate) fn outcome(&self) -> Option<RecordedOutcome> {
        let kinds = self.outcome_kinds.as_deref().unwrap_or_default();
        Some(RecordedOutcome {
            reason: self.outcome_reason.clone()?,
            winner: self
                .outcome_winner
                .as_ref()
                .and_then(|winner| winner.parse().ok()),
            kinds: kinds.split_whitespace().map(str::to_owned).collect(),
        })
    }

    pub(crate) fn set_outcome(&mut self, outcome: Option<RecordedOutcome>) {
        let winner = outcome.as_ref().and_then(|outcome| outcome.winner);
        self.outcome_winner = winner.map(|winner| winner.to_string());
        self.outcome_kinds = outcome.as_ref().map(|outcome| outcome.kinds.join(" "));
        self.outcome_reason = outcome.map(|outcome| outcome.reason);
    }

    /// The result that the record's outcome gives.
    pub(crate) fn result_shown(&self) -> Option<GameResult> {
        let black = self.black()?;
        let winner = self.outcome()?.winner.map(|winner| match winner {
            Colour::Black => black,
            Colour::White => !black,
        });
        Some(GameResult::won_by(winner))
    }

    /// Whether the record shows another result than the one that counts. A forfeit should have no record at all.
    pub(crate) fn record_disagrees(&self) -> bool {
        match (self.result(), self.result_shown()) {
            (None, _) => false,
            (Some(result), Some(shown)) => shown != result,
            (Some(_), None) => self.has_record() && !self.was_played(),
        }
    }
}

/// Whether a game is opened from the pairing's second seat: on even boards, and in every other game of a match.
pub(crate) const fn is_reversed(board: i32, sequence: i32) -> bool {
    (board + sequence) % 2 == 1
}
