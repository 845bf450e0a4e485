//! Solves a bracket on as small a graph as proves the answer.
//!
//! Ignoring the players below only adds candidates. So if the best of that larger set leaves the
//! rest pairable, and does as well by the next bracket (C8) as any could, it is the true best.

use super::bracket::{Bracket, Candidate};
use super::costs::Costs;
use super::weight::Weight;
use super::{exact, greedy};

/// How many single floaters to rule out before taking the lower players into the graph.
const FLOATERS_TRIED: usize = 12;

/// Tries the bracket alone, and then with everyone below it.
pub(super) fn solve(bracket: &Bracket<'_>) -> Option<Candidate> {
    let (moved_down, residents) = bracket.players.split_at(bracket.moved_down);
    let fewest_floaters = bracket.completion.fewest_left_over(moved_down, residents);
    // If no two may meet, as is usual at the top of a long Swiss, there is only one candidate.
    if fewest_floaters == bracket.len() {
        return Some(Candidate {
            pairs: Vec::new(),
            floaters: (0..bracket.len()).collect(),
        });
    }

    // The bracket alone proves nothing if the bye can come from here while others are still below,
    // or if the next group is too small for its floaters.
    let may_ignore_lower = bracket.lower.is_empty()
        || (!bracket.reaches_the_bye() && fewest_floaters <= bracket.next_group);
    let tiers = Costs::tiers(bracket);
    if may_ignore_lower
        && let [costs] = &tiers[..]
        && let Some(candidate) = alone(costs)
    {
        return Some(candidate);
    }
    exact::on_whole_field(bracket, &tiers)
}

/// The answer holds if its floaters suit the players below. If a lone floater does not, that player
/// is barred from floating and the bracket is solved again.
fn alone(costs: &Costs<'_>) -> Option<Candidate> {
    let bracket = costs.bracket;
    let mut float_costs = costs.float_costs_alone();
    // Past this many tries, solving the whole field once is less work.
    let tries = 1 + bracket.lower.len() / bracket.len();
    for floaters_barred in 0..tries.min(FLOATERS_TRIED) {
        let candidate = best_alone(costs, &float_costs)?;
        let lone_resident = match candidate.floaters[..] {
            [place] if place >= bracket.moved_down => Some(place),
            _ => None,
        };

        // Barring floaters must not make C6 or C7 worse, since those outrank C8.
        if floaters_barred > 0 && lone_resident.is_none() {
            break;
        }
        if suits_those_below(bracket, &candidate) {
            return Some(candidate);
        }
        float_costs[lone_resident?] = None;
    }
    None
}

/// The earliest of the best candidates when the lower players are ignored.
fn best_alone(costs: &Costs<'_>, float_costs: &[Option<Weight>]) -> Option<Candidate> {
    greedy::solve(costs, float_costs).or_else(|| {
        let places: Vec<usize> = (0..costs.bracket.len()).collect();
        exact::alone(costs, &places, float_costs)
    })
}

/// Whether the round can be completed with C8 at its best: every floater is paired in the next
/// group, and at most one of that group is left over.
fn suits_those_below(bracket: &Bracket<'_>, candidate: &Candidate) -> bool {
    let completion = bracket.completion;
    let floaters = bracket.floaters_of(candidate);
    // With no floaters, or nobody below, C8 is the same for every candidate.
    if floaters.is_empty() || bracket.lower.is_empty() {
        return completion.can_pair(&floaters, bracket.lower);
    }

    let (next, rest) = bracket.lower.split_at(bracket.next_group);
    if (floaters.len() + next.len()).is_multiple_of(2) {
        return completion.can_pair(&floaters, next) && completion.can_pair(&[], rest);
    }

    // The next bracket is odd, so one of its residents has to float on. Any of them will do.
    completion.can_pass_one_on(&floaters, next, rest)
}
