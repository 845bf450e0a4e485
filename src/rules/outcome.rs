//! How a game ended.

use strum::{Display, EnumString};

use super::{Colour, Fouls};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Colour>,
    /// What ended it.
    pub reason: Reason,
    /// Empty unless the reason is a forbidden move.
    pub fouls: Fouls,
    /// The number of the move that made the five or the foul, counted from one. Where wins are
    /// claimed it need not be the last.
    pub deciding_move: Option<usize>,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, Display, EnumString, PartialEq, Eq, Hash)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// Five in a row or, for White, more.
    Five,
    /// Black made an overline, a double-four or a double-three.
    ForbiddenMove,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// Both players passed, one after the other.
    PassPass,
    /// All 225 points are taken.
    BoardFull,
    /// The players agreed a draw.
    Agreement,
    /// Both players ran out of time.
    BothOutOfTime,
}

impl Outcome {
    pub(super) fn draw(reason: Reason) -> Self {
        Self {
            winner: None,
            reason,
            fouls: Fouls::default(),
            deciding_move: None,
        }
    }

    pub(super) fn win(winner: Colour, reason: Reason) -> Self {
        Self {
            winner: Some(winner),
            ..Self::draw(reason)
        }
    }

    pub(super) fn five(winner: Colour, move_number: usize) -> Self {
        Self {
            deciding_move: Some(move_number),
            ..Self::win(winner, Reason::Five)
        }
    }

    pub(super) fn foul(fouls: Fouls, move_number: usize) -> Self {
        Self {
            fouls,
            deciding_move: Some(move_number),
            ..Self::win(Colour::White, Reason::ForbiddenMove)
        }
    }
}
