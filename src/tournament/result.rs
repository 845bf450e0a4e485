//! What a game counts for, for each of its two players.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use utoipa::ToSchema;

use crate::rules::Seat;

/// What one player got from a game.
#[derive(
    Clone, Copy, Debug, Display, EnumString, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum SeatResult {
    Win,
    Draw,
    Loss,
    ForfeitWin,
    ForfeitLoss,
}

impl SeatResult {
    pub(crate) const fn is_played(self) -> bool {
        matches!(self, Self::Win | Self::Draw | Self::Loss)
    }

    pub(crate) const fn is_win(self) -> bool {
        matches!(self, Self::Win | Self::ForfeitWin)
    }

    /// As a crosstable prints it.
    pub(crate) const fn sign(self) -> &'static str {
        match self {
            Self::Win => "1",
            Self::Draw => "½",
            Self::Loss => "0",
            Self::ForfeitWin => "+",
            Self::ForfeitLoss => "−",
        }
    }

    /// Two for a win and one for a draw, whatever the event's own scoring is.
    pub(crate) const fn half_points(self) -> u8 {
        match self {
            Self::Win | Self::ForfeitWin => 2,
            Self::Draw => 1,
            Self::Loss | Self::ForfeitLoss => 0,
        }
    }
}

/// What a game counts for, by seat. The two may add up to less than one win, never to more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[schema(example = json!({"first": "win", "second": "loss"}))]
pub(crate) struct GameResult {
    pub first: SeatResult,
    pub second: SeatResult,
}

impl GameResult {
    /// `None` if the two add up to more than one win, or if only one of them is a forfeit.
    pub(crate) fn new(first: SeatResult, second: SeatResult) -> Option<Self> {
        let is_possible = first.half_points() + second.half_points() <= 2
            && first.is_played() == second.is_played();
        is_possible.then_some(Self { first, second })
    }

    /// A game that was played. Without a winner it is a draw.
    pub(crate) const fn won_by(winner: Option<Seat>) -> Self {
        match winner {
            Some(Seat::First) => Self {
                first: SeatResult::Win,
                second: SeatResult::Loss,
            },
            Some(Seat::Second) => Self {
                first: SeatResult::Loss,
                second: SeatResult::Win,
            },
            None => Self {
                first: SeatResult::Draw,
                second: SeatResult::Draw,
            },
        }
    }

    /// Such as `½ : ½`.
    pub(crate) fn signs(self) -> String {
        format!("{} : {}", self.first.sign(), self.second.sign())
    }

    /// The same result with the seats exchanged.
    pub(crate) const fn reversed(self) -> Self {
        Self {
            first: self.second,
            second: self.first,
        }
    }

    /// The first seat's share of the game, unless it was not played or the two do not add up to one
    /// win.
    pub(crate) fn share(self) -> Option<f64> {
        let is_whole =
            self.first.is_played() && self.first.half_points() + self.second.half_points() == 2;
        is_whole.then(|| f64::from(self.first.half_points()) / 2.0)
    }

    pub(crate) const fn of(self, seat: Seat) -> SeatResult {
        match seat {
            Seat::First => self.first,
            Seat::Second => self.second,
        }
    }
}
