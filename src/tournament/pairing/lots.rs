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

/// Rearranges a draw so that no two of one group meet in a round robin's last rounds. Going
/// through the numbers, each goes to the first entrant in the draw who leaves that possible.
pub(crate) fn keep_apart(
    draw: &[usize],
    groups: &[Option<usize>],
    cycles: usize,
    last_rounds: usize,
) -> Option<Vec<usize>> {
    let total = berger::rounds(draw.len(), cycles);
    let mut opponents = vec![Vec::new(); draw.len()];
    for (a, b) in (total.saturating_sub(last_rounds) + 1..=total)
        .flat_map(|number| berger::pair(draw.len(), cycles, number).tables)
    {
        opponents[a].push(b);
        opponents[b].push(a);
    }
    let mut search = Search {
        groups,
        opponents,
        numbers: visiting_order(draw.len()),
        steps_left: 200_000,
    };
    let mut seated = vec![None; draw.len()];
    search
        .fill(&mut seated, &mut draw.to_vec())
        .then(|| seated.into_iter().flatten().collect())
}

/// From both ends inward, which is how the last rounds pair numbers, so that a dead end shows soon.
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

struct Search<'a> {
    groups: &'a [Option<usize>],
    opponents: Vec<Vec<usize>>,
    numbers: Vec<usize>,
    steps_left: usize,
}

impl Search<'_> {
    fn fill(&mut self, seated: &mut [Option<usize>], waiting: &mut Vec<usize>) -> bool {
        let Some(number) = self.numbers.get(seated.len() - waiting.len()).copied() else {
            return true;
        };
        let mut tried = Vec::new();
        for place in 0..waiting.len() {
            let group = self.groups[waiting[place]];
            let is_compatriot = |other: &usize| {
                group.is_some()
                    && seated[*other].is_some_and(|entrant| self.groups[entrant] == group)
            };
            if tried.contains(&group)
                || self.opponents[number].iter().any(is_compatriot)
                || self.steps_left == 0
            {
                continue;
            }
            tried.push(group);
            self.steps_left -= 1;
            let entrant = waiting.remove(place);
            seated[number] = Some(entrant);
            if self.has_room(seated, waiting) && self.fill(seated, waiting) {
                return true;
            }
            seated[number] = None;
            waiting.insert(place, entrant);
        }
        false
    }

    /// Whether every group still has enough numbers open to it, taking one of any two that meet.
    fn has_room(&self, seated: &[Option<usize>], waiting: &[usize]) -> bool {
        let mut groups: Vec<usize> = waiting
            .iter()
            .filter_map(|entrant| self.groups[*entrant])
            .collect();
        groups.sort_unstable();
        groups
            .chunk_by(|a, b| a == b)
            .filter(|members| members.len() > 1)
            .all(|members| {
                let holds = |number: &usize| {
                    seated[*number].is_some_and(|entrant| self.groups[entrant] == Some(members[0]))
                };
                let is_open = |number: usize| {
                    seated[number].is_none() && !self.opponents[number].iter().any(holds)
                };
                let mut room = 0;
                let mut is_counted = vec![false; seated.len()];
                for number in (0..seated.len()).filter(|number| is_open(*number)) {
                    if !std::mem::replace(&mut is_counted[number], true) {
                        room += 1;
                        let partner = self.opponents[number]
                            .iter()
                            .find(|other| is_open(**other) && !is_counted[**other]);
                        partner
                            .into_iter()
                            .for_each(|other| is_counted[*other] = true);
                    }
                }
                room >= members.len()
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_gives_the_same_draw() {
        assert_eq!(draw(6, "tengen"), [3, 2, 0, 4, 1, 5]);
    }

    #[test]
    fn compatriots_are_kept_out_of_the_last_rounds() {
        for (sizes, last_rounds) in [
            (&[4, 3, 2, 1, 1, 1][..], 3),
            (&[5, 4, 3], 2),
            (&[6, 6], 1),
            (&[3, 3, 3, 2], 3),
            (&[9, 8, 7, 6], 3),
        ] {
            let groups: Vec<_> = sizes
                .iter()
                .enumerate()
                .flat_map(|(group, size)| vec![Some(group); *size])
                .collect();
            for seed in 0..20 {
                let order = keep_apart(
                    &draw(groups.len(), &seed.to_string()),
                    &groups,
                    1,
                    last_rounds,
                )
                .unwrap_or_else(|| panic!("{sizes:?}"));
                let total = berger::rounds(order.len(), 1);
                let mut last = (total - last_rounds + 1..=total)
                    .flat_map(|number| berger::pair(order.len(), 1, number).tables);
                assert!(
                    order.len() == groups.len()
                        && last.all(|(a, b)| groups[order[a]] != groups[order[b]])
                );
            }
        }
    }

    #[test]
    fn a_majority_cannot_be_kept_apart() {
        let groups = [Some(0), Some(0), Some(0), Some(0), None, None];
        assert_eq!(keep_apart(&draw(6, "any"), &groups, 1, 1), None);
    }
}
