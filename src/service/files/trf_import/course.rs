//! Refuses a file whose later rounds the service would pair on other terms than its program did.

use crate::event::EventState;
use crate::formats::FormatError;
use crate::formats::trf::Trf;
use crate::model::Result;
use crate::tournament::pairing::berger;
use crate::tournament::{History, Points};

/// Virtual points that a player has for pairing in one round.
#[derive(PartialEq)]
struct Bonus {
    round: usize,
    place: usize,
    points: Points,
}

/// `bonuses` are the file's, by round and then by place.
pub(super) fn require_same(state: &EventState, trf: &Trf, bonuses: &[Vec<Points>]) -> Result<()> {
    if trf.is_round_robin() {
        let cycles = usize::from(state.settings().cycles);
        let mut played = 1..=trf.history.rounds();
        if !played.all(|round| follows_berger(&trf.history, cycles, round)) {
            return Err(FormatError::flaw("not_berger", "").into());
        }
        return Ok(());
    }

    trf.require_dutch()?;
    if !has_same_bonuses(state, bonuses) {
        return Err(FormatError::flaw("not_baku", "").into());
    }
    Ok(())
}

pub(super) fn has_same_bonuses(state: &EventState, bonuses: &[Vec<Points>]) -> bool {
    let conditions = state.conditions(state.last_published() + 1);
    given(bonuses) == given(&conditions.bonuses)
}

fn follows_berger(history: &History, cycles: usize, round: usize) -> bool {
    let tables = berger::pair(history.entrants.len(), cycles, round).tables;
    tables.iter().all(|(first, second)| {
        let meeting = history.entrants[*first].turns[round - 1].meeting();
        meeting.is_some_and(|meeting| meeting.opponent == *second)
    })
}

/// Without the zeros, which one side may spell out and the other leave off.
fn given(bonuses: &[Vec<Points>]) -> Vec<Bonus> {
    let mut given = Vec::new();
    for (round, of_round) in bonuses.iter().enumerate() {
        for (place, points) in of_round.iter().copied().enumerate() {
            if points > Points::ZERO {
                given.push(Bonus {
                    round,
                    place,
                    points,
                });
            }
        }
    }
    given
}
