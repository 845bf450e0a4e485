//! Direct encounter (C.07 article 6), which gives an order and not a number.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::{Ledger, Value};
use crate::tournament::Points;

/// Divisible by any number of games up to ten, so that averages stay whole.
const SCALE: i64 = 2520;

struct Total {
    entrant: usize,
    scored: i64,
    /// With a win against every member of the group not yet met.
    at_best: i64,
}

impl Ledger {
    /// For each of a level group, how many of the others their games put below them.
    pub(super) fn direct_encounter(&self, group: &[usize]) -> Vec<Value> {
        let (mut below, mut values) = (group.len(), HashMap::new());
        for tier in self.tiers(group) {
            below -= tier.len();
            values.extend(
                tier.into_iter()
                    .map(|entrant| (entrant, Value::whole(below as i64))),
            );
        }
        group.iter().map(|entrant| values[entrant]).collect()
    }

    /// The group, best first, in tiers that stay level.
    fn tiers(&self, group: &[usize]) -> Vec<Vec<usize>> {
        let members: HashSet<usize> = group.iter().copied().collect();
        let mut totals: Vec<Total> = group
            .iter()
            .map(|entrant| self.total(*entrant, &members))
            .collect();
        totals.sort_by_key(|total| Reverse(total.scored));
        let parts: Vec<&[Total]> = if totals.iter().all(|total| total.scored == total.at_best) {
            totals.chunk_by(|a, b| a.scored == b.scored).collect()
        } else {
            let is_clear = |place: &usize| {
                totals[place + 1..]
                    .iter()
                    .all(|other| totals[*place].scored > other.at_best)
            };
            let (clear, rest) = totals.split_at((0..totals.len() - 1).take_while(is_clear).count());
            clear.chunks(1).chain([rest]).collect()
        };
        if parts.len() == 1 {
            return vec![group.to_vec()];
        }
        parts
            .into_iter()
            .flat_map(|part| {
                self.tiers(&part.iter().map(|total| total.entrant).collect::<Vec<_>>())
            })
            .collect()
    }

    fn total(&self, entrant: usize, group: &HashSet<usize>) -> Total {
        let scoring = self.history.scoring;
        let mut against: HashMap<usize, Vec<Points>> = HashMap::new();
        for meeting in self.lines(entrant).filter_map(|line| line.turn.meeting()) {
            if group.contains(&meeting.opponent) && self.counts_as_met(meeting) {
                against
                    .entry(meeting.opponent)
                    .or_default()
                    .extend(meeting.finished().map(|result| scoring.for_result(result)));
            }
        }
        let scaled = |points: Points| i64::from(points.hundredths()) * SCALE;
        let scored = against
            .values()
            .map(|games| scaled(games.iter().copied().sum()) / games.len().max(1) as i64)
            .sum();
        let unmet = group.len() - 1 - against.len();
        Total {
            entrant,
            scored,
            at_best: scored + scaled(scoring.win) * unmet as i64,
        }
    }
}
