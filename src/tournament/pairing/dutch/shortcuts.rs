//! Solves a bracket on as small a graph as proves the answer.
//!
//! Ignoring the players below only adds candidates. So if the best of that larger set leaves the
//! rest pairable, and does as well by the next bracket (C8) as any could, it is the true best.

use super::bracket::{Bracket, Candidate};
use super::costs::Costs;
use super::exact::Problem;
use super::{Unpairable, greedy};

/// How many single floaters to rule out before taking the next score group into the graph.
const FLOATERS_TRIED: usize = 12;

pub(super) fn solve(bracket: &Bracket<'_>) -> Result<Candidate, Unpairable> {
    let costs = Costs::new(bracket)?;
    // Where the bye can come from here while others are still below, only the whole field will do.
    if bracket.lower.is_empty() || !bracket.reaches_the_bye() {
        if let Some(candidate) = alone(&costs)? {
            return Ok(candidate);
        }
        if let Some((candidate, left_out)) = Problem::with_next_group(&costs)?.solve()?
            && !bracket.lower.is_empty()
            && bracket.can_complete(&left_out, &bracket.lower[bracket.next_group..])
        {
            return Ok(candidate);
        }
    }
    on_whole_field(&costs)
}

pub(super) fn on_whole_field(costs: &Costs<'_>) -> Result<Candidate, Unpairable> {
    Ok(Problem::whole_field(costs)?
        .solve()?
        .ok_or(Unpairable::NoLegalPairing)?
        .0)
}

fn alone(costs: &Costs<'_>) -> Result<Option<Candidate>, Unpairable> {
    let bracket = costs.bracket;
    let (mut floats, mut only_residents) = (costs.floats_alone(), false);
    for _ in 0..FLOATERS_TRIED {
        let candidate = match greedy::solve(costs, &floats) {
            Some(candidate) => Some(candidate),
            None => Problem::alone(costs, (0..bracket.len()).collect(), &floats)?
                .solve()?
                .map(|(candidate, _)| candidate),
        };
        let Some(candidate) = candidate else { break };
        let lone_resident = Some(&candidate.floaters)
            .filter(|floaters| floaters.len() == 1)
            .map(|floaters| floaters[0])
            .filter(|place| *place >= bracket.moved_down);
        // Ruling floaters out must not make C6 or C7 worse, since those outrank C8.
        if only_residents && lone_resident.is_none() {
            break;
        }
        if suits_those_below(bracket, &candidate) {
            return Ok(Some(candidate));
        }
        let Some(place) = lone_resident else { break };
        (floats[place], only_residents) = (None, true);
    }
    Ok(None)
}

/// Whether the round can be completed with C8 at its best: every floater is paired in the next
/// group, and at most one of that group is left over.
fn suits_those_below(bracket: &Bracket<'_>, candidate: &Candidate) -> bool {
    let floaters: Vec<usize> = candidate
        .floaters
        .iter()
        .map(|place| bracket.players[*place])
        .collect();
    // With no floaters, or nobody below, C8 is the same for every candidate.
    if floaters.is_empty() || bracket.lower.is_empty() {
        return bracket.can_complete(&floaters, bracket.lower);
    }
    let (next, rest) = bracket.lower.split_at(bracket.next_group);
    if (floaters.len() + next.len()).is_multiple_of(2) {
        return bracket.can_complete(&floaters, next) && bracket.can_complete(&[], rest);
    }
    (0..next.len()).rev().any(|odd_one| {
        let others = [&next[..odd_one], &next[odd_one + 1..]].concat();
        bracket.can_complete(&next[odd_one..=odd_one], rest)
            && bracket.can_complete(&floaters, &others)
    })
}
