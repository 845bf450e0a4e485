//! The least that must be waived when no legal pairing exists.

use super::exact::MOST_VERTICES;
use super::weight::{Weight, cheapest_matching};
use super::{Unpairable, completion};
use crate::tournament::pairing::{Concern, Field};

/// Allows the fewest forbidden pairs, then the fewest rematches, then a second bye, and then the
/// fewest clashes of seats, that let everyone be paired.
pub(super) fn waive_fewest(field: &mut Field) -> Result<(), Unpairable> {
    if completion::bye_score(field).is_ok() {
        return Ok(());
    }
    let players = field.ranking.clone();
    let size = players.len().next_multiple_of(2);
    if size > MOST_VERTICES {
        return Err(Unpairable::TooHard);
    }
    let [clash, second_bye, rematch, kept_apart, ceiling] =
        [0, 1, 2, 3, 4].map(|power| Weight::ONE.times(size.pow(power)));
    let cost = |a: usize, b: usize| {
        let (one, Some(other)) = (players[a], players.get(b)) else {
            return Some(second_bye.when(field.bye_concern(players[a]).is_some()));
        };
        let has = |concern| field.table_concerns(one, *other).contains(&concern);
        Some(
            kept_apart.when(has(Concern::KeptApart))
                + rematch.when(has(Concern::Rematch))
                + clash.when(field.seats_clash(one, *other)),
        )
    };
    let mates = cheapest_matching(size, ceiling, cost, |_| None);
    for (one, mate) in players.iter().zip(mates) {
        match mate.and_then(|mate| players.get(mate)) {
            Some(other) if one < other && !field.may_meet(*one, *other) => {
                field.waived.push((*one, *other))
            }
            Some(_) => {}
            None => field.players[*one].may_have_bye = true,
        }
    }
    Ok(())
}
