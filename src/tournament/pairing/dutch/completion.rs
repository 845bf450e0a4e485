//! Whether a set of players can all be paired (C4), and how low the bye can go (C5).
//!
//! Only the absolute criteria bear on that, so it needs no weights.

use super::Unpairable;
use super::blossom::has_perfect_matching;
use super::bracket::Bracket;
use crate::tournament::Points;
use crate::tournament::pairing::Field;

/// The lowest score that the bye can go to with everyone else paired. `None` in an even field.
pub(super) fn bye_score(field: &Field) -> Result<Option<Points>, Unpairable> {
    let everyone = &field.ranking;
    if everyone.len().is_multiple_of(2) {
        if !can_pair(field, &[], everyone, |_| false) {
            return Err(Unpairable::NoLegalPairing);
        }
        return Ok(None);
    }

    let mut scores_from_the_bottom: Vec<Points> = everyone
        .iter()
        .rev()
        .map(|&entrant| &field.players[entrant])
        .filter(|player| player.may_have_bye)
        .map(|player| player.score)
        .collect();
    scores_from_the_bottom.dedup();

    for score in scores_from_the_bottom {
        let may_have_bye = |entrant: usize| {
            let player = &field.players[entrant];
            player.may_have_bye && player.score == score
        };
        if can_pair(field, &[], everyone, may_have_bye) {
            return Ok(Some(score));
        }
    }
    Err(Unpairable::NoLegalPairing)
}

impl Bracket<'_> {
    /// Whether all these entrants can be paired with no two `floaters` meeting. If they are odd in
    /// number, one of them must be able to take the bye.
    pub(super) fn can_complete(&self, floaters: &[usize], others: &[usize]) -> bool {
        can_pair(self.field, floaters, others, |entrant| {
            self.may_have_bye(entrant)
        })
    }
}

fn can_pair(
    field: &Field,
    floaters: &[usize],
    others: &[usize],
    may_have_bye: impl Fn(usize) -> bool,
) -> bool {
    let entrants = [floaters, others].concat();
    // An odd number get one more vertex, and whoever is matched with it has the bye.
    let vertices = entrants.len().next_multiple_of(2);
    has_perfect_matching(vertices, |a, b| {
        let later = a.max(b);
        let Some(&one) = entrants.get(a.min(b)) else {
            return false;
        };
        match entrants.get(later) {
            Some(&other) => later >= floaters.len() && field.may_meet(one, other),
            None => may_have_bye(one),
        }
    })
}
