//! Direct encounter (C.07 article 6), which gives an order and not a number.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::{Ledger, Value};
use crate::tournament::Points;

/// Scores are multiplied by this. Any number of games up to ten divides it, so averages stay whole.
const SCALE: i64 = 2520;

/// What one member of a level group scored against the others.
struct Tally {
    entrant: usize,
    scored: i64,
    /// What they would have with a win against every member whom they have not met.
    at_best: i64,
}

impl Ledger {
    /// For each member of a level group, how many of the others their games put below them.
    pub(super) fn direct_encounter(&self, group: &[usize]) -> Vec<Value> {
        let mut values = HashMap::new();
        let mut below = group.len();
        for tier in self.tiers(group) {
            below -= tier.len();
            for entrant in tier {
                values.insert(entrant, Value::whole(below as i64));
            }
        }
        group.iter().map(|entrant| values[entrant]).collect()
    }

    /// The group, best first, in tiers that stay level.
    fn tiers(&self, group: &[usize]) -> Vec<Vec<usize>> {
        let members: HashSet<usize> = group.iter().copied().collect();
        let mut tallies: Vec<Tally> = group
            .iter()
            .map(|&entrant| self.tally(entrant, &members))
            .collect();
        tallies.sort_by_key(|tally| Reverse(tally.scored));

        let parts = separate(&tallies);
        if parts.len() == 1 {
            return vec![group.to_vec()];
        }

        // The rule applies again to each part, with only the games inside that part.
        let mut tiers = Vec::new();
        for part in parts {
            let entrants: Vec<usize> = part.iter().map(|tally| tally.entrant).collect();
            tiers.extend(self.tiers(&entrants));
        }
        tiers
    }

    fn tally(&self, entrant: usize, group: &HashSet<usize>) -> Tally {
        let scoring = self.history.scoring;
        let mut games_by_opponent: HashMap<usize, Vec<Points>> = HashMap::new();
        for meeting in self.counted_meetings(entrant) {
            if group.contains(&meeting.opponent) && self.counts_as_met(meeting) {
                let games = games_by_opponent.entry(meeting.opponent).or_default();
                games.extend(meeting.finished().map(|result| scoring.for_result(result)));
            }
        }

        // Several games against one opponent count as their average.
        let mut scored = 0;
        for games in games_by_opponent.values() {
            let points: Points = games.iter().copied().sum();
            scored += scaled(points) / games.len().max(1) as i64;
        }

        let unmet = group.len() - 1 - games_by_opponent.len();
        Tally {
            entrant,
            scored,
            at_best: scored + scaled(scoring.win) * unmet as i64,
        }
    }
}

/// Splits tallies, which are sorted best first, wherever the games prove an order.
fn separate(tallies: &[Tally]) -> Vec<&[Tally]> {
    let all_have_met = tallies.iter().all(|tally| tally.scored == tally.at_best);
    if all_have_met {
        return tallies.chunk_by(|a, b| a.scored == b.scored).collect();
    }

    // With games missing, only a leader whom nobody could catch goes ahead.
    let mut parts = Vec::new();
    let mut rest = tallies;
    while let Some((leader, others)) = rest.split_first()
        && !others.is_empty()
        && others.iter().all(|other| leader.scored > other.at_best)
    {
        parts.push(&rest[..1]);
        rest = others;
    }
    parts.push(rest);
    parts
}

fn scaled(points: Points) -> i64 {
    i64::from(points.hundredths()) * SCALE
}
