//! The two colours of the stones, and the two seats of the players.

use std::ops::Not;

use strum::{Display, EnumString};

/// The colour of a stone, or of whoever holds those stones at the moment.
#[derive(Clone, Copy, Debug, Display, EnumString, PartialEq, Eq, Hash)]
#[strum(serialize_all = "snake_case")]
pub enum Colour {
    /// Moves first, and has forbidden moves.
    Black,
    /// Also wins with an overline.
    White,
}

impl Colour {
    /// The colour of the move at this place in the game, counted from zero.
    pub const fn of_move(index: usize) -> Self {
        if index.is_multiple_of(2) {
            Self::Black
        } else {
            Self::White
        }
    }
}

impl Not for Colour {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// A player's place in a game. Swaps exchange the colours, never the seats.
#[derive(Clone, Copy, Debug, Display, EnumString, PartialEq, Eq, Hash)]
#[strum(serialize_all = "snake_case")]
pub enum Seat {
    /// The opener, who holds Black at the start.
    First,
    /// The opener's opponent.
    Second,
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}
