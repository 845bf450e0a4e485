//! The FIDE Dutch system of February 2026 (Handbook C.04.3), with the first seat for White.
//!
//! The rules define each bracket's pairing as the best by criteria C1 to C21 and, among equals,
//! the earliest in a fixed order. `exact` finds it by weighted matching on the whole field. That is
//! slow, so `shortcuts` first tries smaller problems, and keeps an answer only when it can prove it
//! to be the same.

mod bracket;
mod completion;
mod costs;
mod exact;
mod greedy;
mod relax;
mod shortcuts;
#[cfg(test)]
mod tests;
mod weight;

use std::cmp::Reverse;

use bracket::{Bracket, Candidate};

use super::{ByeReasons, Field, Pairing, SeatReasons, SwissReasons};
use crate::rules::Seat;
use crate::tournament::{Points, Scoring};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unpairable {
    #[error(
        "no legal pairing exists: every pairing has a rematch, a forbidden pair, a second bye, or two players who must both open or both not open"
    )]
    NoLegalPairing,
    #[error(
        "the constraints leave more than {} players to be weighed against each other at once, which is too many",
        exact::MOST_VERTICES
    )]
    TooHard,
    #[error("the pairing that was found breaks an absolute criterion; this is a fault in Tengen")]
    FailedCheck,
}

type Method = fn(&Bracket<'_>) -> Result<Candidate, Unpairable>;

pub(crate) fn pair(field: &Field) -> Result<Pairing, Unpairable> {
    pair_by(field, shortcuts::solve)
}

/// Pairs a field that has no legal pairing, by first waiving as little as it can.
pub(crate) fn pair_with_rematches(mut field: Field) -> Result<Pairing, Unpairable> {
    relax::waive_fewest(&mut field)?;
    pair(&field)
}

fn pair_by(field: &Field, method: Method) -> Result<Pairing, Unpairable> {
    let bye_score = completion::bye_score(field)?;
    let (mut pairs, mut moved_down, mut waiting) = (Vec::new(), Vec::new(), &field.ranking[..]);
    while !waiting.is_empty() {
        let bracket = Bracket::new(field, &moved_down, waiting, bye_score);
        let candidate = method(&bracket)?;
        pairs.extend(
            candidate
                .pairs
                .iter()
                .map(|(a, b)| (bracket.players[*a], bracket.players[*b])),
        );
        moved_down = candidate
            .floaters
            .iter()
            .map(|floater| bracket.players[*floater])
            .collect();
        waiting = bracket.lower;
    }
    let score = |player: usize| field.players[player].score;
    pairs.sort_by_key(|(higher, lower)| (Reverse(score(*higher)), Reverse(score(*lower)), *higher));
    let seated = |(a, b)| {
        if field.seat_for(a, b).0 == Seat::First {
            (a, b)
        } else {
            (b, a)
        }
    };
    let pairing = Pairing {
        tables: pairs.into_iter().map(seated).collect(),
        bye: moved_down.first().copied(),
    };
    if field.admits(&pairing) {
        Ok(pairing)
    } else {
        Err(Unpairable::FailedCheck)
    }
}

/// The virtual points of Baku acceleration (C.04.7) for the first `group_a` entrants, by round.
pub(crate) fn baku_bonuses(
    group_a: usize,
    total_rounds: usize,
    scoring: Scoring,
    games_per_pairing: usize,
) -> Vec<Vec<Points>> {
    let accelerated = total_rounds.div_ceil(2);
    let bonus = |round| {
        if round < accelerated.div_ceil(2) {
            scoring.win
        } else {
            scoring.draw
        }
    };
    (0..accelerated)
        .map(|round| vec![bonus(round) * games_per_pairing; group_a])
        .collect()
}

/// How many of those who start an event are in Baku's group A.
pub(crate) fn baku_group(starters: usize) -> usize {
    (2 * starters.div_ceil(4)).min(starters)
}

impl Field {
    pub(crate) fn table_reasons(&self, first: usize, second: usize) -> SwissReasons {
        let [first_seat, second_seat] = [first, second].map(|entrant| {
            let player = &self.players[entrant];
            SeatReasons {
                score: player.score,
                due_to_open: player
                    .preference
                    .map(|due| (due.seat == Seat::First, due.strength)),
            }
        });
        SwissReasons {
            first: first_seat,
            second: second_seat,
            opener: self.seat_for(first, second).1,
        }
    }

    pub(crate) fn bye_reasons(&self, holder: usize) -> ByeReasons {
        let below = || {
            self.ranking
                .iter()
                .filter(|other| self.ranks_above(holder, **other))
        };
        let barred_below = below()
            .filter(|other| !self.players[**other].may_have_bye)
            .count();
        ByeReasons {
            score: self.players[holder].score,
            ranked_below: below().count(),
            barred_below,
        }
    }
}
