//! The FIDE Dutch system of February 2026 (Handbook C.04.3), with the first seat for White.
//!
//! A round is paired one *bracket* at a time, from the highest score down. A bracket is one score
//! group, its *residents*, with those who *moved down* because the bracket above left them over.
//! A *candidate* is one way to pair a bracket. Those whom it leaves over are its *floaters*: they
//! move down in turn, and whoever is left after the last bracket has the bye.
//!
//! The rules define a bracket's pairing as the best candidate by criteria C1 to C21 and, among
//! equals, the earliest in a fixed order.
//!
//! | Part of the rules | Where |
//! |---|---|
//! | C1 to C3: who may meet, and who may have the bye | `Field` |
//! | C4 and C5: the round can be completed, with the bye on the lowest score | `completion` |
//! | C6 to C21: the quality of a candidate | `costs` |
//! | The order of candidates | `exact` |
//!
//! `exact` finds the candidate of any bracket, with the algorithms of `matching`. Most brackets need
//! far less than the whole field, so `shortcuts` first tries smaller problems, and keeps an answer
//! only when it can prove it to be the same.

mod baku;
mod bracket;
mod completion;
mod costs;
mod exact;
mod greedy;
mod matching;
mod relax;
mod shortcuts;
#[cfg(test)]
mod tests;
mod weight;

use std::cmp::Reverse;

pub(crate) use baku::{baku_bonuses, baku_group};
use bracket::{Bracket, Candidate};
use completion::Completion;

use super::{Field, Pairing};
use crate::rules::Seat;

/// Why a round could not be paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unpairable {
    #[error(
        "no legal pairing exists: every pairing has a rematch, a forbidden pair, a second bye, or two players who must both open or both not open"
    )]
    NoLegalPairing,
    #[error(
        "no legal pairing exists: {group} of the {players} players are kept apart from each other, and the others are too few to be their opponents"
    )]
    GroupTooLarge { group: usize, players: usize },
    #[error("the pairing that was found breaks an absolute criterion; this is a fault in Tengen")]
    FailedCheck,
}

/// A way to find a bracket's candidate. Tests compare the fast one with the plain one.
type Method = fn(&Bracket<'_>) -> Option<Candidate>;

/// Pairs the next round.
pub(crate) fn pair(field: &Field) -> Result<Pairing, Unpairable> {
    pair_by(field, shortcuts::solve)
}

/// Pairs a field that has no legal pairing, by first waiving as little as it can.
pub(crate) fn pair_with_rematches(mut field: Field) -> Result<Pairing, Unpairable> {
    relax::waive_fewest(&mut field);
    pair(&field)
}

fn pair_by(field: &Field, method: Method) -> Result<Pairing, Unpairable> {
    let completion = Completion::new(field)?;

    let mut pairs = Vec::new();
    let mut moved_down = Vec::new();
    let mut waiting = &field.ranking[..];
    while !waiting.is_empty() {
        let bracket = Bracket::new(field, &moved_down, waiting, &completion);
        let candidate = method(&bracket).ok_or(Unpairable::NoLegalPairing)?;
        for &(higher, lower) in &candidate.pairs {
            pairs.push((bracket.players[higher], bracket.players[lower]));
        }
        moved_down = bracket.floaters_of(&candidate);
        waiting = bracket.lower;
    }

    let pairing = Pairing {
        tables: tables(field, pairs),
        bye: moved_down.first().copied(),
    };
    if !field.admits(&pairing) {
        return Err(Unpairable::FailedCheck);
    }
    Ok(pairing)
}

/// Puts pairs, which name the higher player first, in the order of the tables with the opener
/// first.
fn tables(field: &Field, mut pairs: Vec<(usize, usize)>) -> Vec<(usize, usize)> {
    let score = |entrant: usize| field.players[entrant].score;
    pairs.sort_by_key(|&(higher, lower)| (Reverse(score(higher)), Reverse(score(lower)), higher));

    let mut tables = Vec::with_capacity(pairs.len());
    for (higher, lower) in pairs {
        tables.push(match field.seat_for(higher, lower).seat {
            Seat::First => (higher, lower),
            Seat::Second => (lower, higher),
        });
    }
    tables
}
