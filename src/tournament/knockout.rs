//! A seeded knockout. The top seeds get the byes, and can meet only at the end.

/// One side of a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Slot {
    Entrant(usize),
    /// After a bye in the draw, or a match that nobody won.
    Empty,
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

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tie {
    /// Who belongs here by the results so far, the upper slot first.
    pub due: [Slot; 2],
    /// Who was paired here. It differs only after a correction.
    pub seated: [Slot; 2],
    pub winner: Slot,
    pub is_for_third_place: bool,
}

impl Tie {
    fn loser(&self) -> Slot {
        match self.winner {
            Slot::Entrant(_) => self.seated[usize::from(self.seated[0] == self.winner)],
            nobody => nobody,
        }
    }

    pub(crate) fn is_outdated(&self) -> bool {
        self.seated != self.due
    }
}

/// Ties by round, from the top. The match for third place follows the final.
pub(crate) struct Bracket(pub Vec<Vec<Tie>>);

pub(crate) const fn rounds(entrants: usize) -> usize {
    if entrants < 2 {
        0
    } else {
        entrants.next_power_of_two().ilog2() as usize
    }
}

impl Bracket {
    /// `paired` gives the two sides and the winner of the tie at a round and a place in it, both from 0.
    pub(crate) fn new(
        entrants: usize,
        has_third_place: bool,
        paired: impl Fn(usize, usize) -> Option<([Slot; 2], Slot)>,
    ) -> Self {
        let mut seeds = vec![0];
        for _ in 0..rounds(entrants) {
            seeds = seeds
                .iter()
                .flat_map(|seed| [*seed, 2 * seeds.len() - 1 - seed])
                .collect();
        }
        let mut slots: Vec<Slot> = seeds
            .into_iter()
            .map(|seed| {
                if seed < entrants {
                    Slot::Entrant(seed)
                } else {
                    Slot::Empty
                }
            })
            .collect();
        let mut all: Vec<Vec<Tie>> = Vec::new();
        for round in 0..rounds(entrants) {
            let is_final = slots.len() == 2;
            slots.extend(
                all.last()
                    .filter(|_| is_final && has_third_place)
                    .into_iter()
                    .flatten()
                    .map(Tie::loser),
            );
            let tie = |(place, pair): (usize, &[Slot])| {
                let due = [pair[0], pair[1]];
                let walkover = match due {
                    [Slot::Empty, other] | [other, Slot::Empty] => other,
                    _ => Slot::Undecided,
                };
                let (mut seated, winner) = paired(round, place).unwrap_or((due, walkover));
                if seated[0] == due[1] || seated[1] == due[0] {
                    seated.reverse();
                }
                Tie {
                    due,
                    seated,
                    winner,
                    is_for_third_place: is_final && place == 1,
                }
            };
            all.push(slots.chunks(2).enumerate().map(tie).collect());
            slots = all[round].iter().map(|tie| tie.winner).collect();
        }
        Self(all)
    }

    /// How far each entrant has come. Higher is better.
    pub(crate) fn stages(&self, entrants: usize) -> Vec<usize> {
        let mut stages = vec![0; entrants];
        for (round, tie) in self
            .0
            .iter()
            .enumerate()
            .flat_map(|(round, ties)| ties.iter().map(move |tie| (round, tie)))
        {
            let reached = if tie.is_for_third_place {
                vec![(tie.winner, 2 * round - 1)]
            } else {
                // Only a seat in the next round counts, since a match that was played stands after a correction.
                let champion = if round + 1 == self.0.len() {
                    tie.winner
                } else {
                    Slot::Empty
                };
                vec![
                    (tie.seated[0], 2 * round),
                    (tie.seated[1], 2 * round),
                    (champion, 2 * round + 2),
                ]
            };
            for (place, stage) in reached
                .into_iter()
                .filter_map(|(slot, stage)| Some((slot.entrant()?, stage)))
            {
                stages[place] = stages[place].max(stage);
            }
        }
        stages
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_top_seeds_get_the_byes_and_are_kept_apart() {
        let Bracket(rounds) = Bracket::new(6, false, |_, _| None);
        let seeds = |round: usize| {
            rounds[round]
                .iter()
                .map(|tie| tie.due.map(Slot::entrant))
                .collect::<Vec<_>>()
        };
        assert_eq!(
            seeds(0),
            [
                [Some(0), None],
                [Some(3), Some(4)],
                [Some(1), None],
                [Some(2), Some(5)]
            ]
        );
        assert_eq!(seeds(1), [[Some(0), None], [Some(1), None]]);
    }
}
