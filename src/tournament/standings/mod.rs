//! Ranking by points and tie-breaks. The tie-breaks follow FIDE C.07 of March 2026.

mod direct_encounter;
mod ledger;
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

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub entrant: usize,
    /// Those whom nothing separates share the best of their places.
    pub rank: usize,
    pub disqualified: bool,
    stage: Option<usize>,
    pub points: Points,
    /// One for each of the ranking's tie-breaks; `None` where it cannot be applied.
    pub values: Vec<Option<Value>>,
}

impl Row {
    pub(crate) fn is_level_with(&self, other: &Self) -> bool {
        self.merit() == other.merit()
    }

    /// Whether the two are level before the tie-break at that place in the list.
    pub(crate) fn is_level_before(&self, other: &Self, tiebreak: usize) -> bool {
        self.standing() == other.standing() && self.values[..tiebreak] == other.values[..tiebreak]
    }

    /// What ranks before any tie-break.
    const fn standing(&self) -> (bool, Option<usize>, Points) {
        (
            !self.disqualified,
            self.stage,
            if self.stage.is_some() {
                Points::ZERO
            } else {
                self.points
            },
        )
    }

    fn merit(&self) -> impl Ord {
        (self.standing(), &self.values)
    }
}

impl Ledger {
    /// Everyone who is not struck out, best first.
    pub(crate) fn rank(&self) -> Vec<Row> {
        let entrants = self
            .history()
            .entrants
            .iter()
            .enumerate()
            .filter(|(_, entrant)| !entrant.struck_out);
        let mut rows: Vec<Row> = entrants
            .map(|(index, entrant)| Row {
                entrant: index,
                rank: 0,
                disqualified: entrant.disqualified,
                stage: entrant.stage,
                points: self.scores[index] + entrant.adjustment,
                values: Vec::new(),
            })
            .collect();
        let sort = |rows: &mut [Row]| rows.sort_by(|a, b| b.merit().cmp(&a.merit()));
        sort(&mut rows);
        for tiebreak in &self.tiebreaks {
            for level in rows.chunk_by_mut(Row::is_level_with) {
                let group: Vec<usize> = level.iter().map(|row| row.entrant).collect();
                let values = match tiebreak {
                    Tiebreak::DirectEncounter => self
                        .direct_encounter(&group)
                        .into_iter()
                        .map(Some)
                        .collect(),
                    _ => group
                        .iter()
                        .map(|entrant| self.work_out(*tiebreak, *entrant).value)
                        .collect::<Vec<_>>(),
                };
                level
                    .iter_mut()
                    .zip(values)
                    .for_each(|(row, value)| row.values.push(value));
                sort(level);
            }
        }
        number(&mut rows);
        rows
    }
}

/// Gives sorted rows their ranks.
pub(crate) fn number(rows: &mut [Row]) {
    let mut rank = 1;
    for level in rows.chunk_by_mut(Row::is_level_with) {
        level.iter_mut().for_each(|row| row.rank = rank);
        rank += level.len();
    }
}
