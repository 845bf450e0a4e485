//! Baku acceleration (FIDE C.04.7). The top half of the field, group A, is paired with virtual
//! points in the first half of the rounds, so that the strongest players meet each other sooner.

use crate::tournament::{Points, Scoring};

/// The virtual points of the first `group_a` entrants, by round: first a win's, and then a draw's.
pub(crate) fn baku_bonuses(
    group_a: usize,
    total_rounds: usize,
    scoring: Scoring,
    games_per_pairing: usize,
) -> Vec<Vec<Points>> {
    let accelerated_rounds = total_rounds.div_ceil(2);
    let rounds_with_a_win = accelerated_rounds.div_ceil(2);

    let mut bonuses = Vec::new();
    for round in 0..accelerated_rounds {
        let per_game = if round < rounds_with_a_win {
            scoring.win
        } else {
            scoring.draw
        };
        bonuses.push(vec![per_game * games_per_pairing; group_a]);
    }
    bonuses
}

/// How many of those who start an event are in group A: half of them, rounded up to an even number.
pub(crate) fn baku_group(starters: usize) -> usize {
    (2 * starters.div_ceil(4)).min(starters)
}
