//! Whether a set of players can all be paired (C4), and how low the bye can go (C5).
//!
//! Only the absolute criteria bear on that, so it needs no weights.

use std::borrow::Cow;

use super::Unpairable;
use super::matching::{Set, Shortfall, maximize, set_of};
use crate::tournament::Points;
use crate::tournament::pairing::Field;

/// Who may meet whom in a round that can be completed.
pub(super) struct Completion {
    /// A vertex for each entrant, and a last one for the bye.
    edges: Vec<Set>,
    /// The lowest score that the bye can go to with everyone else paired. `None` in an even field.
    pub bye_score: Option<Points>,
}

impl Completion {
    pub(super) fn new(field: &Field) -> Result<Self, Unpairable> {
        let bye = field.players.len();
        let mut edges = field.possible_opponents();
        edges.push(Set::new());
        for neighbours in &mut edges {
            neighbours.grow(bye + 1);
        }
        let mut completion = Self {
            edges,
            bye_score: None,
        };

        let shortfall = completion.shortfall(&[], &field.ranking);
        if shortfall.unmatched > 1 {
            return Err(why_unpairable(field));
        }
        if shortfall.unmatched == 1 {
            let player = |entrant: usize| &field.players[entrant];
            let could_be_left_over = shortfall.outer.ones();
            let mut holders: Vec<usize> = could_be_left_over
                .filter(|&entrant| player(entrant).may_have_bye)
                .collect();
            let lowest = holders.iter().map(|&entrant| player(entrant).score).min();
            let lowest = lowest.ok_or(Unpairable::NoLegalPairing)?;
            holders.retain(|&entrant| player(entrant).score == lowest);

            completion.bye_score = Some(lowest);
            for holder in holders {
                completion.edges[holder].insert(bye);
                completion.edges[bye].insert(holder);
            }
        }
        Ok(completion)
    }

    pub(super) fn opponents_of(&self, entrant: usize) -> &Set {
        &self.edges[entrant]
    }

    /// Whether all these entrants can be paired with no two `floaters` meeting. If they are odd in
    /// number, one of them must be able to take the bye.
    pub(super) fn can_pair(&self, floaters: &[usize], others: &[usize]) -> bool {
        let mut others = others.to_vec();
        if (floaters.len() + others.len()) % 2 == 1 {
            others.push(self.bye());
        }
        self.fewest_left_over(floaters, &others) == 0
    }

    /// How many are left when as many as possible are paired, with no two `floaters` meeting.
    pub(super) fn fewest_left_over(&self, floaters: &[usize], others: &[usize]) -> usize {
        self.shortfall(floaters, others).unmatched
    }

    /// Whether the `floaters` can be paired with players of `group`, and the group's others with
    /// each other, but for one who completes the round with the `rest`.
    pub(super) fn can_pass_one_on(
        &self,
        floaters: &[usize],
        group: &[usize],
        rest: &[usize],
    ) -> bool {
        let mut rest = rest.to_vec();
        if rest.len().is_multiple_of(2) {
            rest.push(self.bye());
        }
        let above = self.shortfall(floaters, group);
        let below = self.shortfall(&[], &rest);

        // Each side leaves one over, and some choice of those two must be able to meet.
        let can_float_on = |&entrant: &usize| {
            above.outer.contains(entrant) && !self.edges[entrant].is_disjoint(&below.outer)
        };
        above.unmatched == 1 && below.unmatched == 1 && group.iter().any(can_float_on)
    }

    /// What is left when as many as possible are paired, with no two `floaters` meeting.
    fn shortfall(&self, floaters: &[usize], others: &[usize]) -> Shortfall {
        let size = self.edges.len();
        let mut within = set_of(size, floaters.iter().copied());
        let mut edges: Vec<Cow<'_, Set>> = self.edges.iter().map(Cow::Borrowed).collect();
        for &floater in floaters {
            edges[floater].to_mut().difference_with(&within);
        }
        within.extend(others.iter().copied());
        maximize(&edges, &within, &mut vec![None; size])
    }

    fn bye(&self) -> usize {
        self.edges.len() - 1
    }
}

/// Names the cause if it is one that an organiser can see and mend.
fn why_unpairable(field: &Field) -> Unpairable {
    let players = field.ranking.len();
    let group = field.largest_group();
    // A group can have one player at each table, and the bye.
    if group > players.div_ceil(2) {
        return Unpairable::GroupTooLarge { group, players };
    }
    Unpairable::NoLegalPairing
}
