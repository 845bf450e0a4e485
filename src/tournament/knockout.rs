//! A seeded knockout. The top seeds get the byes, and can meet only at the end.

/// One side of a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Slot {
    /// The entrant at this place in the start list.
    Entrant(usize),
    /// Nobody will come: it is a bye in the draw, or follows a match that nobody won.
    Empty,
    /// The match that fills it has not ended.
    Undecided,
}

impl Slot {
    pub(crate) const fn entrant(self) -> Option<usize> {
        if let Self::Entrant(place) = self {
            Some(place)
        } else {
            None
        }
    }
}

/// One match of the bracket.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tie {
    /// Who belongs here by the results so far, the upper slot first.
    pub due: [Slot; 2],
    /// Who was paired here. It differs from `due` only after an earlier result was corrected.
    pub seated: [Slot; 2],
    pub winner: Slot,
    pub is_for_third_place: bool,
}

impl Tie {
    fn loser(&self) -> Slot {
        let [upper, lower] = self.seated;
        match self.winner {
            Slot::Entrant(_) if self.winner == upper => lower,
            Slot::Entrant(_) => upper,
            Slot::Empty | Slot::Undecided => self.winner,
        }
    }

    /// Whether a correction has made others due here than those who were paired.
    pub(crate) fn is_outdated(&self) -> bool {
        self.seated != self.due
    }
}

/// Ties by round, from the top. The match for third place follows the final.
pub(crate) struct Bracket(pub Vec<Vec<Tie>>);

/// How many rounds it takes until one entrant is left.
pub(crate) const fn rounds(entrants: usize) -> usize {
    if entrants < 2 {
        0
    } else {
        entrants.next_power_of_two().ilog2() as usize
    }
}

impl Bracket {
    /// `paired` gives the two sides and the winner of the tie at a round and a place in it, both
    /// from 0.
    pub(crate) fn new(
        entrants: usize,
        has_third_place: bool,
        paired: impl Fn(usize, usize) -> Option<([Slot; 2], Slot)>,
    ) -> Self {
        let mut slots = first_round_slots(entrants);
        let mut ties_by_round: Vec<Vec<Tie>> = Vec::new();
        for round in 0..rounds(entrants) {
            let is_final = slots.len() == 2;
            if is_final
                && has_third_place
                && let Some(semi_finals) = ties_by_round.last()
            {
                slots.extend(semi_finals.iter().map(Tie::loser));
            }

            let mut ties = Vec::new();
            for (place, sides) in slots.chunks(2).enumerate() {
                let due = [sides[0], sides[1]];
                let (seated, winner) = paired(round, place).unwrap_or((due, walkover(due)));
                ties.push(Tie {
                    due,
                    seated: in_order_of(due, seated),
                    winner,
                    is_for_third_place: is_final && place == 1,
                });
            }

            slots = ties.iter().map(|tie| tie.winner).collect();
            ties_by_round.push(ties);
        }
        Self(ties_by_round)
    }

    /// How far each entrant has come. Higher is better. Each round counts two, which leaves room
    /// for third place between the final and the semi-finals.
    pub(crate) fn stages(&self, entrants: usize) -> Vec<usize> {
        let mut stages = vec![0; entrants];
        let mut reach = |slot: Slot, stage: usize| {
            if let Slot::Entrant(place) = slot {
                stages[place] = stages[place].max(stage);
            }
        };

        for (round, ties) in self.0.iter().enumerate() {
            let stage = 2 * round;
            let is_final = round + 1 == self.0.len();
            for tie in ties {
                if tie.is_for_third_place {
                    reach(tie.winner, stage - 1);
                    continue;
                }
                // Before the final it is a seat in the next round that counts, and not the win,
                // because a match that was played stands when an earlier result is corrected.
                for slot in tie.seated {
                    reach(slot, stage);
                }
                if is_final {
                    reach(tie.winner, stage + 2);
                }
            }
        }
        stages
    }
}

/// The draw from the top, in which each two slots are a tie.
pub(super) fn first_round_slots(entrants: usize) -> Vec<Slot> {
    // Each pass doubles the draw, and sets the best seed against the worst, and so on inward.
    let mut seeds = vec![0];
    for _ in 0..rounds(entrants) {
        let worst = 2 * seeds.len() - 1;
        seeds = seeds
            .iter()
            .flat_map(|&seed| [seed, worst - seed])
            .collect();
    }

    let slot = |seed| {
        if seed < entrants {
            Slot::Entrant(seed)
        } else {
            Slot::Empty
        }
    };
    seeds.into_iter().map(slot).collect()
}

/// The winner of a tie that has not been paired: whoever faces an empty slot.
const fn walkover(due: [Slot; 2]) -> Slot {
    match due {
        [Slot::Empty, other] | [other, Slot::Empty] => other,
        _ => Slot::Undecided,
    }
}

/// A pairing lists its opener first, while the bracket lists the upper slot first.
fn in_order_of(due: [Slot; 2], mut seated: [Slot; 2]) -> [Slot; 2] {
    if seated[0] == due[1] || seated[1] == due[0] {
        seated.reverse();
    }
    seated
}

#[cfg(test)]
mod tests {
    use super::Slot::{Empty, Entrant, Undecided};
    use super::*;

    fn sides(ties: &[Tie]) -> Vec<[Slot; 2]> {
        ties.iter().map(|tie| tie.due).collect()
    }

    #[test]
    fn the_top_seeds_get_the_byes_and_are_kept_apart() {
        let has_third_place = false;
        let nothing_is_paired = |_, _| None;
        let Bracket(rounds) = Bracket::new(6, has_third_place, nothing_is_paired);

        assert_eq!(
            sides(&rounds[0]),
            [
                [Entrant(0), Empty],
                [Entrant(3), Entrant(4)],
                [Entrant(1), Empty],
                [Entrant(2), Entrant(5)]
            ]
        );
        assert_eq!(
            sides(&rounds[1]),
            [[Entrant(0), Undecided], [Entrant(1), Undecided]]
        );
    }
}
