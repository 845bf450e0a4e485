//! Ranking by points and tie-breaks. The tie-breaks follow FIDE C.07 of March 2026.

mod direct_encounter;
mod ledger;
mod performance;
mod repeated_cuts;
#[cfg(test)]
mod tests;
mod tiebreak;
mod value;
mod working;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};
use utoipa::ToSchema;

pub(crate) use ledger::Ledger;
pub(crate) use tiebreak::Tiebreak;
pub(crate) use value::Value;

use self::tiebreak::Basis;
use super::Points;

/// How an event ranks those who are level on points.
#[derive(Clone, Copy)]
pub(crate) struct Ranking<'a> {
    pub tiebreaks: &'a [Tiebreak],
    pub unplayed: Unplayed,
    /// What an unrated player counts as. Without it, one unrated player voids rating tie-breaks.
    pub unrated_rating: Option<i32>,
}

/// How rounds without a game count in a Swiss's tie-breaks. At `face_value` a forfeit is a game
/// against that opponent and a bye adds nothing; `fide` uses stand-in opponents and adjusted scores.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    Display,
    EnumString,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Unplayed {
    #[default]
    FaceValue,
    Fide,
}

/// One entrant's line in the standings.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// Their place in the start list.
    pub entrant: usize,
    /// Those whom nothing separates share the best of their places.
    pub rank: usize,
    pub disqualified: bool,
    /// How far they have come, if the event has a bracket.
    stage: Option<usize>,
    pub points: Points,
    /// One for each of the ranking's tie-breaks; `None` where it cannot be applied.
    pub values: Vec<Option<Value>>,
}

/// What ranks before any tie-break. The fields compare in this order, and more is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    is_eligible: bool,
    stage: Option<usize>,
    points: Points,
}

impl Row {
    /// Whether neither points nor any tie-break separates the two.
    pub(crate) fn is_level_with(&self, other: &Self) -> bool {
        self.merit() == other.merit()
    }

    /// Whether the two are level before the tie-break at that place in the list.
    pub(crate) fn is_level_before(&self, other: &Self, tiebreak: usize) -> bool {
        self.standing() == other.standing() && self.values[..tiebreak] == other.values[..tiebreak]
    }

    const fn standing(&self) -> Standing {
        // In a bracket only the stage counts, however many games it took to get there.
        let points = match self.stage {
            Some(_) => Points::ZERO,
            None => self.points,
        };
        Standing {
            is_eligible: !self.disqualified,
            stage: self.stage,
            points,
        }
    }

    /// The key that rows are ranked by. More is better.
    fn merit(&self) -> impl Ord {
        (self.standing(), &self.values)
    }
}

impl Ledger {
    /// Everyone who is not struck out, best first.
    pub(crate) fn rank(&self) -> Vec<Row> {
        let mut rows = self.unranked_rows();
        sort_best_first(&mut rows);

        // Each tie-break only reorders those whom the earlier ones left level.
        for &tiebreak in &self.tiebreaks {
            for level in rows.chunk_by_mut(Row::is_level_with) {
                let group: Vec<usize> = level.iter().map(|row| row.entrant).collect();
                let values = self.values_in_group(tiebreak, &group);
                for (row, value) in level.iter_mut().zip(values) {
                    row.values.push(value);
                }
                sort_best_first(level);
            }
        }

        number(&mut rows);
        rows
    }

    fn unranked_rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for (index, entrant) in self.history().entrants.iter().enumerate() {
            if entrant.struck_out {
                continue;
            }
            rows.push(Row {
                entrant: index,
                rank: 0,
                disqualified: entrant.disqualified,
                stage: entrant.stage,
                points: self.scores[index] + entrant.adjustment,
                values: Vec::new(),
            });
        }
        rows
    }

    /// The tie-break's value for each member of a level group.
    fn values_in_group(&self, tiebreak: Tiebreak, group: &[usize]) -> Vec<Option<Value>> {
        match tiebreak.basis() {
            Basis::LevelGroup => self.direct_encounter(group).into_iter().map(Some).collect(),
            Basis::Comparison => self.repeated_cuts(group).into_iter().map(Some).collect(),
            // The rows were sorted stably, so the group is in ascending order.
            Basis::SettledTie => group
                .iter()
                .map(|&entrant| Some(self.history.entrants[entrant].playoff.in_tie(group).into()))
                .collect(),
            Basis::Entrant | Basis::Team => group
                .iter()
                .map(|&entrant| self.work_out(tiebreak, entrant).value)
                .collect(),
        }
    }
}

/// The sort is stable, so those who are level stay in start-number order.
fn sort_best_first(rows: &mut [Row]) {
    rows.sort_by(|a, b| b.merit().cmp(&a.merit()));
}

/// Gives sorted rows their ranks.
pub(crate) fn number(rows: &mut [Row]) {
    let mut rank = 1;
    for level in rows.chunk_by_mut(Row::is_level_with) {
        for row in level.iter_mut() {
            row.rank = rank;
        }
        rank += level.len();
    }
}
