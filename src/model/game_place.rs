//! Where in a round a game is played, as people say it.

use std::fmt;

use super::{Message, Settings};

#[derive(Clone, Copy)]
pub(crate) enum GamePlace {
    Table {
        table: i32,
    },
    Board {
        table: i32,
        board: i32,
    },
    /// One of several between the same two players.
    Game {
        table: i32,
        sequence: i32,
    },
}

impl GamePlace {
    pub(crate) const fn of(settings: &Settings, table: i32, board: i32, sequence: i32) -> Self {
        if settings.teams.is_some() {
            Self::Board { table, board }
        } else if settings.games_per_pairing > 1 || sequence > 1 {
            Self::Game { table, sequence }
        } else {
            Self::Table { table }
        }
    }

    /// Such as “Round 1, table 3: Ann – Bob”.
    pub(crate) fn title(self, round: i32, names: &str) -> Message {
        Message::new("game-place-title")
            .number("round", round)
            .part("place", self.in_words())
            .text("names", names)
    }

    /// Such as “table 3, board 2”.
    pub(crate) fn in_words(self) -> Message {
        match self {
            Self::Table { table } => Message::new("game-place-table").number("table", table),
            Self::Board { table, board } => Message::new("game-place-board")
                .number("table", table)
                .number("board", board),
            Self::Game { table, sequence } => Message::new("game-place-game")
                .number("table", table)
                .number("game", sequence),
        }
    }
}

/// Such as `3`, or `3.2` for the second board or game of table 3.
impl fmt::Display for GamePlace {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Table { table } => write!(out, "{table}"),
            Self::Board { table, board } => write!(out, "{table}.{board}"),
            Self::Game { table, sequence } => write!(out, "{table}.{sequence}"),
        }
    }
}
