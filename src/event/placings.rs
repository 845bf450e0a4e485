//! An event's standings after one round. They are worked out from the results, and never stored.

use serde::Serialize;
use utoipa::ToSchema;

use super::EventState;
use crate::tournament::Points;
use crate::tournament::standings::{Ledger, Row};

pub(crate) struct Placings {
    /// The last round that counts.
    pub round: i32,
    pub ledger: Ledger,
    /// Best first. An entry that was struck out has none.
    pub rows: Vec<Row>,
    /// For each place in the roster, the index of its row.
    row_indexes: Vec<Option<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct Placing {
    pub rank: usize,
    pub points: Points,
}

impl Placings {
    /// The row of the entry at that place in the roster.
    pub(crate) fn row_of(&self, place: usize) -> Option<&Row> {
        Some(&self.rows[self.row_indexes[place]?])
    }

    pub(crate) fn placing_of(&self, place: usize) -> Option<Placing> {
        let row = self.row_of(place)?;
        Some(Placing {
            rank: row.rank,
            points: row.points,
        })
    }
}

impl EventState {
    pub(crate) fn placings_after(&self, round: i32) -> Placings {
        let ledger = Ledger::new(self.history(round), self.settings().ranking());
        let rows = ledger.rank();
        let mut row_indexes = vec![None; self.roster.entries().len()];
        for (index, row) in rows.iter().enumerate() {
            row_indexes[row.entrant] = Some(index);
        }
        Placings {
            round,
            ledger,
            rows,
            row_indexes,
        }
    }

    /// After the last published round.
    pub(crate) fn placings(&self) -> Placings {
        self.placings_after(self.last_published())
    }
}
