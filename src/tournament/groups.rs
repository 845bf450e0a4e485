//! Seeds a knockout from several groups, so that those of one group meet as late as they can.

use super::knockout::first_round_slots;

/// Someone who is seeded by their place in a group.
#[derive(Clone, Copy)]
pub(crate) struct Qualifier<'a> {
    pub group: &'a str,
    pub place: usize,
}

/// What it costs to seat one qualifier in a slot: for each round from the first, how many of their
/// group they could meet in it. Lower is better.
type Meetings = Vec<usize>;

/// The qualifiers are the top seeds in a field of that size, and are sorted by place. Returns their
/// indexes in the order of their seeds. Only those with the same place trade seeds.
pub(crate) fn keep_apart(qualifiers: &[Qualifier<'_>], field: usize) -> Vec<usize> {
    let mut draw = Draw::new(qualifiers, field);
    let mut start = 0;
    for same_place in qualifiers.chunk_by(|one, other| one.place == other.place) {
        let end = start + same_place.len();
        while draw.improve(start, end) {}
        start = end;
    }
    draw.order
}

struct Draw<'a> {
    qualifiers: &'a [Qualifier<'a>],
    /// For each seed, the index of the qualifier who has it.
    order: Vec<usize>,
    /// For each seed, its slot in the first round, from the top.
    slots: Vec<usize>,
    rounds: usize,
}

impl<'a> Draw<'a> {
    fn new(qualifiers: &'a [Qualifier<'a>], field: usize) -> Self {
        let mut slots = vec![0; field];
        for (index, slot) in first_round_slots(field).into_iter().enumerate() {
            if let Some(seed) = slot.entrant() {
                slots[seed] = index;
            }
        }
        Self {
            qualifiers,
            order: (0..qualifiers.len()).collect(),
            slots,
            rounds: super::knockout::rounds(field),
        }
    }

    /// Makes each trade among the seeds `start..end` that puts off a meeting. Says whether there was any.
    fn improve(&mut self, start: usize, end: usize) -> bool {
        let mut has_traded = false;
        for one in start..end {
            for other in one + 1..end {
                let before = self.meetings([one, other], start);
                self.order.swap(one, other);
                if self.meetings([one, other], start) < before {
                    has_traded = true;
                } else {
                    self.order.swap(one, other);
                }
            }
        }
        has_traded
    }

    /// Those of these two seeds with the first `settled` ones.
    fn meetings(&self, seeds: [usize; 2], settled: usize) -> Meetings {
        let group = |seed: usize| self.qualifiers[self.order[seed]].group;
        let mut meetings = vec![0; self.rounds];
        for seed in seeds {
            for mate in (0..settled).filter(|mate| group(*mate) == group(seed)) {
                // Two slots meet in the round of the highest bit in which they differ.
                let round = (self.slots[seed] ^ self.slots[mate]).ilog2();
                meetings[round as usize] += 1;
            }
        }
        meetings
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first round from the top, with each qualifier written as group and place.
    fn draw(groups: &[&str], places: usize) -> Vec<String> {
        let mut qualifiers = Vec::new();
        for place in 1..=places {
            qualifiers.extend(groups.iter().map(|group| Qualifier { group, place }));
        }
        let order = keep_apart(&qualifiers, qualifiers.len());
        let slots = first_round_slots(qualifiers.len()).into_iter();
        slots
            .map(
                |slot| match slot.entrant().map(|seed| qualifiers[order[seed]]) {
                    Some(Qualifier { group, place }) => format!("{group}{place}"),
                    None => "-".to_owned(),
                },
            )
            .collect()
    }

    #[test]
    fn two_groups_cross_over() {
        assert_eq!(draw(&["A", "B"], 2), ["A1", "B2", "B1", "A2"]);
        assert_eq!(
            draw(&["A", "B"], 4),
            ["A1", "B4", "B2", "A3", "B1", "A4", "A2", "B3"]
        );
    }

    #[test]
    fn a_winner_and_their_runner_up_are_in_different_halves() {
        let names: Vec<String> = ('A'..='P').map(String::from).collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        for count in 2..=names.len() {
            let slots = draw(&names[..count], 2);

            for half in slots.chunks(slots.len() / 2) {
                for group in &names[..count] {
                    let in_half = half.iter().filter(|slot| slot.starts_with(group)).count();
                    assert_eq!(in_half, 1, "{slots:?}");
                }
            }
        }
    }
}
