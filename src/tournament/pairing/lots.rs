//! Drawing start numbers. A seed gives one draw on every machine and in every version, so that
//! anyone can check it.

use sha2::{Digest, Sha256};

use super::berger;

/// Orders the entrants by the SHA-256 of the seed, a colon, and their present start number.
pub(crate) fn draw(entrants: usize, seed: &str) -> Vec<usize> {
    let mut order: Vec<usize> = (0..entrants).collect();
    order.sort_by_cached_key(|entrant| Sha256::digest(format!("{seed}:{}", entrant + 1)));
    order
}

/// The search for a draw that keeps groups apart gives up after trying this many placements.
const MOST_STEPS: usize = 200_000;

/// Rearranges a draw so that no two of one group meet in a round robin's last rounds. Going
/// through the numbers, each goes to the first entrant in the draw who leaves that possible.
/// `groups` holds each entrant's group, such as their country.
pub(crate) fn keep_apart(
    draw: &[usize],
    groups: &[Option<usize>],
    cycles: usize,
    last_rounds: usize,
) -> Option<Vec<usize>> {
    let mut search = Search {
        groups,
        opponents: late_opponents(draw.len(), cycles, last_rounds),
        visiting_order: visiting_order(draw.len()),
        holders: vec![None; draw.len()],
        waiting: draw.to_vec(),
        steps_left: MOST_STEPS,
    };
    if !search.place_the_rest() {
        return None;
    }
    Some(search.holders.into_iter().flatten().collect())
}

/// For each start number, the numbers that it meets in the last rounds.
fn late_opponents(entrants: usize, cycles: usize, last_rounds: usize) -> Vec<Vec<usize>> {
    let total = berger::rounds(entrants, cycles);
    let mut opponents = vec![Vec::new(); entrants];
    for round in total.saturating_sub(last_rounds) + 1..=total {
        for (first, second) in berger::pair(entrants, cycles, round).tables {
            opponents[first].push(second);
            opponents[second].push(first);
        }
    }
    opponents
}

/// The numbers from both ends inward. The last rounds pair them so, and a dead end then shows soon.
fn visiting_order(entrants: usize) -> Vec<usize> {
    (0..entrants)
        .map(|step| {
            if step % 2 == 0 {
                entrants - 1 - step / 2
            } else {
                step / 2
            }
        })
        .collect()
}

/// A backtracking search that hands out the start numbers, which here count from zero.
struct Search<'a> {
    groups: &'a [Option<usize>],
    /// For each number, the numbers that must not go to the same group.
    opponents: Vec<Vec<usize>>,
    visiting_order: Vec<usize>,
    /// For each number, the entrant who has it so far.
    holders: Vec<Option<usize>>,
    /// Those without a number, in the order of the draw.
    waiting: Vec<usize>,
    steps_left: usize,
}

impl Search<'_> {
    /// Gives a number to everyone who is waiting. If that fails, it leaves them as they were.
    fn place_the_rest(&mut self) -> bool {
        let placed = self.holders.len() - self.waiting.len();
        let Some(&number) = self.visiting_order.get(placed) else {
            return true;
        };

        // Members of one group are interchangeable, so if one fails here they all would.
        let mut groups_tried = Vec::new();
        for place in 0..self.waiting.len() {
            if self.steps_left == 0 {
                return false;
            }
            let group = self.groups[self.waiting[place]];
            if groups_tried.contains(&group)
                || group.is_some_and(|group| self.meets_group(number, group))
            {
                continue;
            }
            groups_tried.push(group);
            self.steps_left -= 1;

            let entrant = self.waiting.remove(place);
            self.holders[number] = Some(entrant);
            if self.every_group_has_room() && self.place_the_rest() {
                return true;
            }
            self.holders[number] = None;
            self.waiting.insert(place, entrant);
        }
        false
    }

    /// Whether that number meets one that a member of the group already holds.
    fn meets_group(&self, number: usize, group: usize) -> bool {
        self.opponents[number]
            .iter()
            .filter_map(|&other| self.holders[other])
            .any(|entrant| self.groups[entrant] == Some(group))
    }

    fn every_group_has_room(&self) -> bool {
        let mut groups: Vec<usize> = self
            .waiting
            .iter()
            .filter_map(|&entrant| self.groups[entrant])
            .collect();
        groups.sort_unstable();
        groups
            .chunk_by(|a, b| a == b)
            .all(|members| members.len() == 1 || self.room_for(members[0]) >= members.len())
    }

    /// At most how many more numbers the group can take. Of two numbers that meet it can take one.
    fn room_for(&self, group: usize) -> usize {
        let is_open =
            |number: usize| self.holders[number].is_none() && !self.meets_group(number, group);
        let mut is_counted = vec![false; self.holders.len()];
        let mut room = 0;
        for number in 0..self.holders.len() {
            if is_counted[number] || !is_open(number) {
                continue;
            }
            is_counted[number] = true;
            room += 1;

            let mut opponents = self.opponents[number].iter();
            if let Some(&partner) = opponents.find(|&&other| is_open(other) && !is_counted[other]) {
                is_counted[partner] = true;
            }
        }
        room
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_gives_the_same_draw() {
        assert_eq!(draw(6, "tengen"), [3, 2, 0, 4, 1, 5]);
    }

    /// Tries twenty draws for a single round robin, whose countries have sent that many players
    /// each.
    #[track_caller]
    fn assert_kept_apart(delegations: &[usize], last_rounds: usize) {
        let mut countries = Vec::new();
        for (country, &size) in delegations.iter().enumerate() {
            countries.extend(vec![Some(country); size]);
        }
        let entrants = countries.len();
        let total = berger::rounds(entrants, 1);

        for seed in 0..20 {
            let drawn = draw(entrants, &seed.to_string());
            let order = keep_apart(&drawn, &countries, 1, last_rounds).expect("a draw exists");
            assert_eq!(order.len(), entrants);
            for round in total - last_rounds + 1..=total {
                for (first, second) in berger::pair(entrants, 1, round).tables {
                    assert_ne!(countries[order[first]], countries[order[second]]);
                }
            }
        }
    }

    #[test]
    fn compatriots_are_kept_out_of_the_last_rounds() {
        assert_kept_apart(&[4, 3, 2, 1, 1, 1], 3);
        assert_kept_apart(&[5, 4, 3], 2);
        assert_kept_apart(&[6, 6], 1);
        assert_kept_apart(&[3, 3, 3, 2], 3);
        assert_kept_apart(&[9, 8, 7, 6], 3);
    }

    #[test]
    fn a_majority_cannot_be_kept_apart() {
        let groups = [Some(0), Some(0), Some(0), Some(0), None, None];
        assert_eq!(keep_apart(&draw(6, "any"), &groups, 1, 1), None);
    }
}
