//! The least that must be waived when no legal pairing exists.

use super::completion::Completion;
use super::matching::{Shortlist, set_where};
use super::weight::{Weight, cheapest_matching};
use crate::tournament::pairing::Field;

/// Many choices of what to waive are equally cheap, and the solver picks one. Up to this many
/// players it is the library's, so that an event gets the same round from every version of Tengen.
/// Its time grows with the cube of the field, which rules it out for more.
const MOST_FOR_THE_LIBRARY: usize = 300;

/// What it costs to break each absolute criterion once. Each outweighs any number of those after
/// it.
struct Penalties {
    /// Above the cost of any pairing.
    ceiling: Weight,
    kept_apart: Weight,
    rematch: Weight,
    second_bye: Weight,
    seat_clash: Weight,
}

impl Penalties {
    fn new(vertices: usize) -> Self {
        let seat_clash = Weight::ONE;
        let second_bye = seat_clash.times(vertices);
        let rematch = second_bye.times(vertices);
        let kept_apart = rematch.times(vertices);
        Self {
            ceiling: kept_apart.times(vertices),
            kept_apart,
            rematch,
            second_bye,
            seat_clash,
        }
    }

    fn for_table(&self, field: &Field, one: usize, other: usize) -> Weight {
        let mut cost = Weight::ZERO;
        if field.are_kept_apart(one, other) {
            cost += self.kept_apart;
        }
        if field.have_met(one, other) {
            cost += self.rematch;
        }
        if field.seats_clash(one, other) {
            cost += self.seat_clash;
        }
        cost
    }

    fn for_bye(&self, field: &Field, holder: usize) -> Weight {
        match field.bye_concern(holder) {
            Some(_) => self.second_bye,
            None => Weight::ZERO,
        }
    }
}

/// Finds the pairing that breaks the absolute criteria least, and lets the field break them just
/// so.
pub(super) fn waive_fewest(field: &mut Field) {
    if Completion::new(field).is_ok() {
        return;
    }

    let entrants = field.ranking.clone();
    for (&entrant, mate) in entrants.iter().zip(least_breaking_mates(field)) {
        match mate.and_then(|mate| entrants.get(mate)) {
            Some(&opponent) => field.waived[entrant] = Some(opponent),
            None => field.players[entrant].may_have_bye = true,
        }
    }
}

/// Each player's opponent, both by their place in the ranking.
fn least_breaking_mates(field: &Field) -> Vec<Option<usize>> {
    let entrants = &field.ranking;
    // An odd field gets one more vertex, and whoever is matched with it has the bye.
    let vertices = entrants.len().next_multiple_of(2);
    let penalties = Penalties::new(vertices);
    let cost = |a: usize, b: usize| match entrants.get(b) {
        Some(&other) => penalties.for_table(field, entrants[a], other),
        None => penalties.for_bye(field, entrants[a]),
    };
    if vertices <= MOST_FOR_THE_LIBRARY {
        let pair = |a, b| Some(cost(a, b));
        return cheapest_matching(vertices, penalties.ceiling, pair, |_| None);
    }

    let all_pairs = (0..vertices).map(|a| set_where(vertices, |b| a != b));
    let Some(mut shortlist) = Shortlist::new(all_pairs.collect()) else {
        return Vec::new();
    };
    shortlist.keep_cheapest(|vertex| vertex, cost);
    shortlist.mates().iter().copied().map(Some).collect()
}
