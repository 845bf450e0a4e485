//! Round robins by the Berger tables (FIDE C.05).

use super::Pairing;

/// How many rounds it takes for everyone to meet `cycles` times.
pub(crate) const fn rounds(entrants: usize, cycles: usize) -> usize {
    if entrants < 2 {
        0
    } else {
        (entrants.next_multiple_of(2) - 1) * cycles
    }
}

/// The round with this number, counted from one. There must be such a round.
pub(crate) fn pair(entrants: usize, cycles: usize, number: usize) -> Pairing {
    let length = rounds(entrants, 1);
    let (cycle, mut index) = ((number - 1) / length, (number - 1) % length);
    // Exchanging the first cycle's last two rounds keeps anyone from opening three times running
    // where the cycles join.
    if cycles > 1 && cycle == 0 && length > 1 && index >= length - 2 {
        index = 2 * length - 3 - index;
    }
    let pivot = index * length.div_ceil(2) % length;
    let top = if index % 2 == 0 {
        (pivot, length)
    } else {
        (length, pivot)
    };
    let others = (1..length.div_ceil(2))
        .map(|step| ((pivot + step) % length, (pivot + length - step) % length));
    let has_rest = entrants == length;
    let tables = (!has_rest).then_some(top).into_iter().chain(others);
    Pairing {
        tables: tables
            .map(|(first, second)| {
                if cycle % 2 == 0 {
                    (first, second)
                } else {
                    (second, first)
                }
            })
            .collect(),
        bye: has_rest.then_some(pivot),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    fn schedule(entrants: usize, cycles: usize) -> Vec<Pairing> {
        (1..=rounds(entrants, cycles))
            .map(|number| pair(entrants, cycles, number))
            .collect()
    }

    #[test]
    fn six_players_follow_the_printed_table() {
        let row = |round: &Pairing| {
            round
                .tables
                .iter()
                .map(|(a, b)| format!("{}-{}", a + 1, b + 1))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let rows: Vec<_> = schedule(6, 1).iter().map(row).collect();
        assert_eq!(
            rows,
            [
                "1-6 2-5 3-4",
                "6-4 5-3 1-2",
                "2-6 3-1 4-5",
                "6-5 1-4 2-3",
                "3-6 4-2 5-1"
            ]
        );
    }

    #[test]
    fn in_a_double_round_robin_everyone_opens_once_against_everyone() {
        for entrants in 2..=30 {
            let rounds = schedule(entrants, 2);
            let tables: Vec<_> = rounds.iter().flat_map(|round| &round.tables).collect();
            assert_eq!(tables.len(), entrants * (entrants - 1));
            assert_eq!(tables.iter().collect::<HashSet<_>>().len(), tables.len());
            for entrant in 0..entrants {
                assert_eq!(
                    rounds
                        .iter()
                        .filter(|round| round.bye == Some(entrant))
                        .count(),
                    entrants % 2 * 2
                );
            }
        }
    }

    #[test]
    fn nobody_opens_three_times_running_where_the_cycles_join() {
        for entrants in (6..=30).step_by(2) {
            for entrant in 0..entrants {
                let opens = |round: &Pairing| round.tables.iter().any(|table| table.0 == entrant);
                let openings: Vec<bool> = schedule(entrants, 2).iter().map(opens).collect();
                assert!(
                    openings
                        .windows(3)
                        .all(|run| run != [true; 3] && run != [false; 3]),
                    "{entrant} of {entrants}"
                );
            }
        }
    }
}
