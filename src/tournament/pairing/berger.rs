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
    let cycle_length = rounds(entrants, 1);
    let cycle = (number - 1) / cycle_length;
    let mut index = (number - 1) % cycle_length;

    // Exchanging the first cycle's last two rounds keeps anyone from opening three times running
    // where the cycles join.
    if cycles > 1 && cycle == 0 && cycle_length > 1 {
        let last = cycle_length - 1;
        if index == last {
            index = last - 1;
        } else if index == last - 1 {
            index = last;
        }
    }

    let mut pairing = round_of_cycle(entrants, index);
    // Every second cycle reverses the seats.
    if cycle % 2 == 1 {
        for table in &mut pairing.tables {
            let (first, second) = *table;
            *table = (second, first);
        }
    }
    pairing
}

/// One row of the Berger table, counted from zero.
///
/// An odd number of entrants stand on a circle. One of them is the pivot, and the others meet
/// across the circle, at equal distances on the pivot's two sides. In an even field the last
/// entrant stands outside and meets the pivot. In an odd field the pivot rests.
fn round_of_cycle(entrants: usize, index: usize) -> Pairing {
    let circle = rounds(entrants, 1);
    let half_circle = circle.div_ceil(2);
    let pivot = index * half_circle % circle;
    let outsider = circle;

    let mut pairing = Pairing::default();
    if entrants == circle {
        pairing.bye = Some(pivot);
    } else if index.is_multiple_of(2) {
        pairing.tables.push((pivot, outsider));
    } else {
        pairing.tables.push((outsider, pivot));
    }
    for distance in 1..half_circle {
        let ahead = (pivot + distance) % circle;
        let behind = (pivot + circle - distance) % circle;
        pairing.tables.push((ahead, behind));
    }
    pairing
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

    /// A round as the handbook prints it, in start numbers.
    fn printed(round: &Pairing) -> String {
        let tables: Vec<String> = round
            .tables
            .iter()
            .map(|(first, second)| format!("{}-{}", first + 1, second + 1))
            .collect();
        tables.join(" ")
    }

    fn opens_in(round: &Pairing, entrant: usize) -> bool {
        round.tables.iter().any(|&(opener, _)| opener == entrant)
    }

    #[test]
    fn six_players_follow_the_printed_table() {
        let rows: Vec<String> = schedule(6, 1).iter().map(printed).collect();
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
            let different_tables: HashSet<_> = tables.iter().collect();
            assert_eq!(tables.len(), entrants * (entrants - 1));
            assert_eq!(different_tables.len(), tables.len());

            let rests_due = if entrants % 2 == 1 { 2 } else { 0 };
            for entrant in 0..entrants {
                let rests = rounds.iter().filter(|round| round.bye == Some(entrant));
                assert_eq!(rests.count(), rests_due);
            }
        }
    }

    #[test]
    fn nobody_opens_three_times_running_where_the_cycles_join() {
        for entrants in (6..=30).step_by(2) {
            let rounds = schedule(entrants, 2);
            for entrant in 0..entrants {
                for three_rounds in rounds.windows(3) {
                    let opened = three_rounds
                        .iter()
                        .filter(|round| opens_in(round, entrant))
                        .count();
                    assert!(opened == 1 || opened == 2, "{entrant} of {entrants}");
                }
            }
        }
    }
}
