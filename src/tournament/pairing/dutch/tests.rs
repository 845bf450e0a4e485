use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::costs::Costs;
use super::weight::{Weight, cheapest_matching};
use super::*;
use crate::tournament::pairing::{Concern, Conditions};
use crate::tournament::{ByeKind, Entrant, Format, GameResult, History, Meeting, SeatResult, Turn};

/// The plain method: every bracket on the whole field.
fn reference(bracket: &Bracket<'_>) -> Result<Candidate, Unpairable> {
    shortcuts::on_whole_field(&Costs::new(bracket)?)
}

fn blank(size: usize) -> History {
    History {
        format: Format::Swiss,
        scoring: Scoring::default(),
        games_per_pairing: 1,
        teams: None,
        entrants: vec![Entrant::default(); size],
    }
}

fn everyone(history: &History, total_rounds: usize) -> Conditions {
    Conditions {
        total_rounds,
        top_seed_opens: true,
        present: (0..history.entrants.len()).collect(),
        ..Conditions::default()
    }
}

/// Adds a round. Whoever is not in it has a bye of the kind `away`.
fn record(
    history: &mut History,
    pairing: &Pairing,
    away: ByeKind,
    mut result: impl FnMut(usize, usize) -> GameResult,
) {
    let mut turns = vec![Turn::Bye(away); history.entrants.len()];
    for (first, second) in pairing.tables.iter().copied() {
        let result = result(first, second);
        for (entrant, opponent, seat) in
            [(first, second, Seat::First), (second, first, Seat::Second)]
        {
            turns[entrant] = Turn::Meeting(Meeting {
                opponent,
                seat,
                results: vec![Some(result.of(seat))],
            });
        }
    }
    pairing
        .bye
        .into_iter()
        .for_each(|holder| turns[holder] = Turn::Bye(ByeKind::Pairing));
    history
        .entrants
        .iter_mut()
        .zip(turns)
        .for_each(|(entrant, turn)| entrant.turns.push(turn));
}

fn drawn(size: usize, rounds: &[&[(usize, usize)]]) -> History {
    let mut history = blank(size);
    for tables in rounds {
        record(
            &mut history,
            &Pairing {
                tables: tables.to_vec(),
                bye: None,
            },
            ByeKind::Half,
            |_, _| GameResult::won_by(None),
        );
    }
    history
}

/// Plays one random event, and returns how many rounds it compared.
fn compare_with_reference(seed: u64, largest: usize) -> usize {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (size, total_rounds) = (random.random_range(4..=largest), random.random_range(3..=9));
    let mut history = blank(size);
    if random.random_bool(0.2) {
        history.scoring = Scoring {
            win: Points::from_hundredths(300),
            draw: Points::from_hundredths(100),
            ..Scoring::default()
        };
    }
    let bonuses = if random.random_bool(0.2) {
        baku_bonuses(baku_group(size), total_rounds, history.scoring, 1)
    } else {
        Vec::new()
    };
    let clubs = random.random_range(2..12);
    let kept_apart: Vec<Vec<usize>> = (0..clubs)
        .map(|_| {
            (0..size)
                .filter(|_| clubs < 5 && random.random_bool(0.2))
                .collect()
        })
        .collect();
    let [draws, forfeits, absences, opener_wins] =
        [0.5, 0.15, 0.15, 1.0].map(|most: f64| random.random_range(0.0..most));
    for round in 0..total_rounds {
        let present = (0..size)
            .filter(|_| !random.random_bool(absences))
            .collect();
        let conditions = Conditions {
            total_rounds,
            top_seed_opens: seed.is_multiple_of(2),
            present,
            bonuses: bonuses.clone(),
            kept_apart: kept_apart.clone(),
        };
        let field = Field::new(&history, &conditions);
        let paired = pair(&field);
        assert_eq!(
            paired,
            pair_by(&field, reference),
            "seed {seed}, round {}",
            round + 1
        );
        let Ok(pairing) = paired else {
            assert_eq!(paired, Err(Unpairable::NoLegalPairing));
            assert!(pair_with_rematches(field).is_ok(), "seed {seed}");
            return round;
        };
        record(
            &mut history,
            &pairing,
            if round % 2 == 0 {
                ByeKind::Half
            } else {
                ByeKind::Zero
            },
            |_, _| match random.random::<f64>() {
                chance if chance < forfeits => GameResult {
                    first: SeatResult::ForfeitWin,
                    second: SeatResult::ForfeitLoss,
                },
                chance if chance < forfeits + draws => GameResult::won_by(None),
                _ => GameResult::won_by(Some(if random.random_bool(opener_wins) {
                    Seat::First
                } else {
                    Seat::Second
                })),
            },
        );
    }
    total_rounds
}

#[test]
fn the_shortcuts_agree_with_the_plain_method_on_random_events() {
    // The variable is for a longer run in a release build.
    let scale: u64 = std::env::var("TENGEN_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap());
    let small: usize = (0..250 * scale)
        .map(|seed| compare_with_reference(seed, 20))
        .sum();
    let larger: usize = (0..12 * scale)
        .map(|seed| compare_with_reference(seed, 70))
        .sum();
    println!("{small} rounds of up to 20 players, and {larger} of up to 70");
    assert!(small > 1000 && larger > 50);
}

#[test]
fn the_solver_agrees_with_brute_force_on_wide_weights() {
    fn cheapest(open: &[usize], cost: &impl Fn(usize, usize) -> Option<Weight>) -> Option<Weight> {
        let Some(first) = open.first() else {
            return Some(Weight::ZERO);
        };
        let with = |other: &usize| {
            Some(
                cost(*first, *other)?
                    + cheapest(
                        &open
                            .iter()
                            .copied()
                            .filter(|left| left != first && left != other)
                            .collect::<Vec<_>>(),
                        cost,
                    )?,
            )
        };
        open.iter().filter_map(with).min()
    }
    let mut random = Xoshiro256PlusPlus::seed_from_u64(9);
    let units: Vec<Weight> =
        std::iter::successors(Some(Weight::ONE), |unit| unit.above(1 << 40)).collect();
    let (ceiling, units) = units.split_last().unwrap();
    for _ in 0..300 {
        let size = random.random_range(1..=9);
        let mut weight = || {
            units
                .iter()
                .map(|unit| unit.times(random.random_range(0..3)))
                .sum::<Weight>()
        };
        let costs: Vec<Option<Weight>> = (0..size * size)
            .map(|index| (index % (size + 1) == 0 || index % 5 != 1).then(&mut weight))
            .collect();
        let cost = |a: usize, b: usize| costs[a.min(b) * size + a.max(b)];
        let mates = cheapest_matching(size, *ceiling, cost, |vertex| cost(vertex, vertex));
        let found = mates
            .iter()
            .enumerate()
            .filter(|(a, b)| b.is_none_or(|b| *a < b))
            .map(|(a, b)| cost(a, b.unwrap_or(a)))
            .sum();
        assert_eq!(cheapest(&(0..size).collect::<Vec<_>>(), &cost), found);
    }
}

/// Four leaders must all take the second seat. Pairing 1-3 and 2-4 would leave one with three more
/// openings than not (C10) and one opening three times running (C11); 1-4 and 2-3 leaves two of the latter.
#[test]
fn in_the_last_round_an_imbalance_counts_before_a_third_opening_running() {
    let mut history = blank(8);
    for round in 0..4 {
        let opens = |leader: usize| {
            if leader.is_multiple_of(2) {
                round != 2
            } else {
                round >= 2
            }
        };
        let table = |leader: usize| {
            if opens(leader) {
                (leader, 4 + (leader + round) % 4)
            } else {
                (4 + (leader + round) % 4, leader)
            }
        };
        let leader_wins =
            |first, _| GameResult::won_by(Some(if first < 4 { Seat::First } else { Seat::Second }));
        record(
            &mut history,
            &Pairing {
                tables: (0..4).map(table).collect(),
                bye: None,
            },
            ByeKind::Zero,
            leader_wins,
        );
    }
    let conditions = Conditions {
        present: vec![0, 1, 2, 3],
        ..everyone(&history, 5)
    };
    assert_eq!(
        pair(&Field::new(&history, &conditions)).unwrap().tables,
        [(3, 0), (1, 2)]
    );
}

#[test]
fn forbidden_pairs_do_not_meet() {
    let history = blank(4);
    let conditions = Conditions {
        kept_apart: vec![vec![0, 2]],
        ..everyone(&history, 3)
    };
    assert_eq!(
        pair(&Field::new(&history, &conditions)).unwrap().tables,
        [(0, 3), (2, 1)]
    );
}

#[test]
fn two_groups_of_three_that_have_all_met_need_one_rematch() {
    let history = drawn(
        6,
        &[
            &[(0, 3), (4, 1), (2, 5)],
            &[(4, 0), (1, 5), (3, 2)],
            &[(0, 5), (3, 1), (2, 4)],
        ],
    );
    let field = || Field::new(&history, &everyone(&history, 6));
    assert_eq!(pair(&field()), Err(Unpairable::NoLegalPairing));
    let tables = pair_with_rematches(field()).unwrap().tables;
    assert_eq!(
        tables
            .iter()
            .filter(|(a, b)| field().table_concerns(*a, *b).contains(&Concern::Rematch))
            .count(),
        1
    );
}

#[test]
fn baku_gives_a_win_then_a_draw_to_the_top_half() {
    assert_eq!([161, 28, 5, 1].map(baku_group), [82, 14, 4, 1]);
    let bonuses = baku_bonuses(1, 9, Scoring::default(), 1).concat();
    assert_eq!(
        bonuses,
        [100, 100, 100, 50, 50].map(Points::from_hundredths)
    );
}
