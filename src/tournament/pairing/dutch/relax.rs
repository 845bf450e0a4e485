//! The least that must be waived when no legal pairing exists.

use super::exact::MOST_VERTICES;
use super::weight::{Weight, cheapest_matching};
use super::{Unpairable, completion};
use crate::tournament::pairing::{Concern, Field};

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
        let concerns = field.table_concerns(one, other);
        let mut cost = Weight::ZERO;
        if concerns.contains(&Concern::KeptApart) {
            cost += self.kept_apart;
        }
        if concerns.contains(&Concern::Rematch) {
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
pub(super) fn waive_fewest(field: &mut Field) -> Result<(), Unpairable> {
    if completion::bye_score(field).is_ok() {
        return Ok(());
    }

    let entrants = field.ranking.clone();
    // An odd field gets one more vertex, and whoever is matched with it has the bye.
    let vertices = entrants.len().next_multiple_of(2);
    if vertices > MOST_VERTICES {
        return Err(Unpairable::TooHard);
    }
    let penalties = Penalties::new(vertices);
    let cost = |a: usize, b: usize| match entrants.get(b) {
        Some(&other) => Some(penalties.for_table(field, entrants[a], other)),
        None => Some(penalties.for_bye(field, entrants[a])),
    };
    let mates = cheapest_matching(vertices, penalties.ceiling, cost, |_| None);

    for (&entrant, mate) in entrants.iter().zip(mates) {
        let Some(&opponent) = mate.and_then(|mate| entrants.get(mate)) else {
            field.players[entrant].may_have_bye = true;
            continue;
        };
        if entrant < opponent && !field.may_meet(entrant, opponent) {
            field.waived.push((entrant, opponent));
        }
    }
    Ok(())
}
