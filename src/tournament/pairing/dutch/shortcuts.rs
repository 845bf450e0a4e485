//! Solves a bracket on as small a graph as proves the answer.
//!
//! Ignoring the players below only adds candidates. So if the best of that larger set leaves the
//! rest pairable, and does as well by the next bracket (C8) as any could, it is the true best.

use super::bracket::{Bracket, Candidate};
use super::costs::Costs;
use super::exact::Problem;
use super::weight::Weight;
use super::{Unpairable, greedy};

/// How many single floaters to rule out before taking the next score group into the graph.
const FLOATERS_TRIED: usize = 12;

/// Tries the bracket alone, then with the next score group, and last with everyone below it.
pub(super) fn solve(bracket: &Bracket<'_>) -> Result<Candidate, Unpairable> {
    let costs = Costs::new(bracket)?;

    // Where the bye can come from here while others are still below, only the whole field will do.
    if bracket.reaches_the_bye() && !bracket.lower.is_empty() {
        return on_whole_field(&costs);
    }
    if let Some(candidate) = alone(&costs)? {
        return Ok(candidate);
    }
    if let Some(candidate) = with_next_group(&costs)? {
        return Ok(candidate);
    }
    on_whole_field(&costs)
}

/// The plain method, which needs no proof.
pub(super) fn on_whole_field(costs: &Costs<'_>) -> Result<Candidate, Unpairable> {
    match Problem::whole_field(costs)?.solve()? {
        Some(solution) => Ok(solution.candidate),
        None => Err(Unpairable::NoLegalPairing),
    }
}

/// The answer holds if those whom the two groups leave out can be paired with the players below.
fn with_next_group(costs: &Costs<'_>) -> Result<Option<Candidate>, Unpairable> {
    let bracket = costs.bracket;
    let Some(solution) = Problem::with_next_group(costs)?.solve()? else {
        return Ok(None);
    };
    let below_both = &bracket.lower[bracket.next_group..];
    let is_proven =
        !bracket.lower.is_empty() && bracket.can_complete(&solution.left_out, below_both);
    Ok(is_proven.then_some(solution.candidate))
}

/// The answer holds if its floaters suit the players below. If a lone floater does not, that player
/// is barred from floating and the bracket is solved again.
fn alone(costs: &Costs<'_>) -> Result<Option<Candidate>, Unpairable> {
    let bracket = costs.bracket;
    let mut float_costs = costs.float_costs_alone();
    for floaters_barred in 0..FLOATERS_TRIED {
        let Some(candidate) = best_alone(costs, &float_costs)? else {
            break;
        };
        let lone_resident = match candidate.floaters[..] {
            [place] if place >= bracket.moved_down => Some(place),
            _ => None,
        };

        // Barring floaters must not make C6 or C7 worse, since those outrank C8.
        if floaters_barred > 0 && lone_resident.is_none() {
            break;
        }
        if suits_those_below(bracket, &candidate) {
            return Ok(Some(candidate));
        }
        let Some(place) = lone_resident else {
            break;
        };
        float_costs[place] = None;
    }
    Ok(None)
}

/// The earliest of the best candidates when the lower players are ignored.
fn best_alone(
    costs: &Costs<'_>,
    float_costs: &[Option<Weight>],
) -> Result<Option<Candidate>, Unpairable> {
    if let Some(candidate) = greedy::solve(costs, float_costs) {
        return Ok(Some(candidate));
    }
    let places = (0..costs.bracket.len()).collect();
    let solution = Problem::alone(costs, places, float_costs)?.solve()?;
    Ok(solution.map(|solution| solution.candidate))
}

/// Whether the round can be completed with C8 at its best: every floater is paired in the next
/// group, and at most one of that group is left over.
fn suits_those_below(bracket: &Bracket<'_>, candidate: &Candidate) -> bool {
    let floaters = bracket.floaters_of(candidate);
    // With no floaters, or nobody below, C8 is the same for every candidate.
    if floaters.is_empty() || bracket.lower.is_empty() {
        return bracket.can_complete(&floaters, bracket.lower);
    }

    let (next, rest) = bracket.lower.split_at(bracket.next_group);
    if (floaters.len() + next.len()).is_multiple_of(2) {
        return bracket.can_complete(&floaters, next) && bracket.can_complete(&[], rest);
    }

    // The next bracket is odd, so one of its residents has to float on. Any of them will do.
    (0..next.len()).rev().any(|index| {
        let mut staying = next.to_vec();
        let floating_on = staying.remove(index);
        bracket.can_complete(&[floating_on], rest) && bracket.can_complete(&floaters, &staying)
    })
}
