//! The Dutch system on small events: random ones against the plain method, and some made by hand.

mod crowded;
mod reference;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::weight::{Weight, cheapest_matching};
use super::*;
use crate::tournament::pairing::{Concern, Conditions};
use crate::tournament::{
    ByeKind, Entrant, Format, GameResult, History, Meeting, Points, Scoring, SeatResult, Turn,
};

type Random = Xoshiro256PlusPlus;

const FIRST_WINS: GameResult = GameResult::won_by(Some(Seat::First));
const SECOND_WINS: GameResult = GameResult::won_by(Some(Seat::Second));
const DRAW: GameResult = GameResult::won_by(None);
const SECOND_FORFEITS: GameResult = GameResult {
    first: SeatResult::ForfeitWin,
    second: SeatResult::ForfeitLoss,
};

fn new_swiss(entrants: usize) -> History {
    History {
        format: Format::Swiss,
        scoring: Scoring::default(),
        games_per_pairing: 1,
        teams: None,
        entrants: vec![Entrant::default(); entrants],
    }
}

fn everyone_present(history: &History, total_rounds: usize) -> Conditions {
    Conditions {
        total_rounds,
        top_seed_opens: true,
        present: (0..history.entrants.len()).collect(),
        ..Conditions::default()
    }
}

/// Adds a round, asking `result_for` about each opener's game. Whoever is not in the pairing has a
/// bye of the kind `away`.
fn add_round(
    history: &mut History,
    pairing: &Pairing,
    away: ByeKind,
    mut result_for: impl FnMut(usize) -> GameResult,
) {
    let mut turns = vec![Turn::Bye(away); history.entrants.len()];
    for &(first, second) in &pairing.tables {
        let result = result_for(first);
        turns[first] = game(second, Seat::First, result);
        turns[second] = game(first, Seat::Second, result);
    }
    if let Some(holder) = pairing.bye {
        turns[holder] = Turn::Bye(ByeKind::Pairing);
    }
    for (entrant, turn) in history.entrants.iter_mut().zip(turns) {
        entrant.turns.push(turn);
    }
}

fn game(opponent: usize, seat: Seat, result: GameResult) -> Turn {
    Turn::Meeting(Meeting {
        opponent,
        seat,
        results: vec![Some(result.of(seat))],
    })
}

fn without_bye(tables: &[(usize, usize)]) -> Pairing {
    Pairing {
        tables: tables.to_vec(),
        bye: None,
    }
}

/// How likely things are in one random event.
struct Chances {
    draw: f64,
    forfeit: f64,
    absence: f64,
    opener_wins: f64,
}

impl Chances {
    fn new(random: &mut Random) -> Self {
        Self {
            draw: random.random_range(0.0..0.5),
            forfeit: random.random_range(0.0..0.15),
            absence: random.random_range(0.0..0.15),
            opener_wins: random.random_range(0.0..1.0),
        }
    }

    fn result(&self, random: &mut Random) -> GameResult {
        let roll: f64 = random.random();
        if roll < self.forfeit {
            return SECOND_FORFEITS;
        }
        if roll < self.forfeit + self.draw {
            return DRAW;
        }
        if random.random_bool(self.opener_wins) {
            FIRST_WINS
        } else {
            SECOND_WINS
        }
    }
}

/// In three events out of ten, two to four clubs whose members may not meet.
fn random_clubs(random: &mut Random, entrants: usize) -> Vec<Vec<usize>> {
    let count = random.random_range(2..12);
    if count > 4 {
        return Vec::new();
    }
    let mut clubs = Vec::new();
    for _ in 0..count {
        clubs.push((0..entrants).filter(|_| random.random_bool(0.2)).collect());
    }
    clubs
}

/// Plays one random event, and returns in how many rounds both methods gave a pairing.
fn compare_methods_on_random_event(
    seed: u64,
    most_entrants: usize,
    kept_apart: fn(&mut Random, usize) -> Vec<Vec<usize>>,
) -> usize {
    let mut random = Random::seed_from_u64(seed);
    let entrants = random.random_range(4..=most_entrants);
    let total_rounds = random.random_range(3..=9);

    let mut history = new_swiss(entrants);
    if random.random_bool(0.2) {
        history.scoring.win = Points::from_hundredths(300);
        history.scoring.draw = Points::from_hundredths(100);
    }
    let mut conditions = everyone_present(&history, total_rounds);
    conditions.top_seed_opens = seed.is_multiple_of(2);
    if random.random_bool(0.2) {
        conditions.bonuses = baku_bonuses(baku_group(entrants), total_rounds, history.scoring, 1);
    }
    conditions.kept_apart = kept_apart(&mut random, entrants);
    compare_methods(&mut random, history, conditions)
}

/// Plays an event out, and returns in how many rounds both methods gave a pairing.
fn compare_methods(random: &mut Random, mut history: History, mut conditions: Conditions) -> usize {
    let entrants = history.entrants.len();
    let total_rounds = conditions.total_rounds;
    let chances = Chances::new(random);

    for round in 0..total_rounds {
        conditions.present = (0..entrants)
            .filter(|_| !random.random_bool(chances.absence))
            .collect();
        let field = Field::new(&history, &conditions);
        let paired = pair(&field);
        let expected = pair_by(&field, reference::solve);
        assert_eq!(paired, expected, "round {} of {conditions:?}", round + 1);

        let Ok(pairing) = paired else {
            assert_ne!(paired, Err(Unpairable::FailedCheck));
            assert!(pair_with_rematches(field).is_ok(), "{conditions:?}");
            return round;
        };
        let away = if round % 2 == 0 {
            ByeKind::Half
        } else {
            ByeKind::Zero
        };
        add_round(&mut history, &pairing, away, |_| chances.result(random));
    }
    total_rounds
}

/// How many times as many random events to play. It is for a longer run in a release build.
fn scale() -> u64 {
    std::env::var("TENGEN_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

#[test]
fn the_shortcuts_agree_with_the_plain_method_on_random_events() {
    let small: usize = (0..250 * scale())
        .map(|seed| compare_methods_on_random_event(seed, 20, random_clubs))
        .sum();
    let larger: usize = (0..12 * scale())
        .map(|seed| compare_methods_on_random_event(seed, 70, random_clubs))
        .sum();
    println!("{small} rounds of up to 20 players, and {larger} of up to 70");
    assert!(small > 1000 && larger > 50);
}

/// The least cost of pairing or leaving out each open vertex, found by trying every way.
/// `cost(a, a)` is the cost of leaving `a` out.
fn cheapest_by_brute_force(
    open: &[usize],
    cost: &impl Fn(usize, usize) -> Option<Weight>,
) -> Option<Weight> {
    let Some(&first) = open.first() else {
        return Some(Weight::ZERO);
    };
    let mut totals = Vec::new();
    for &partner in open {
        let mut rest = open.to_vec();
        rest.retain(|&vertex| vertex != first && vertex != partner);
        if let Some(own) = cost(first, partner)
            && let Some(others) = cheapest_by_brute_force(&rest, cost)
        {
            totals.push(own + others);
        }
    }
    totals.into_iter().min()
}

/// A square matrix of costs with a small count in every unit. About a fifth of the pairs are
/// barred.
fn random_costs(random: &mut Random, size: usize, units: &[Weight]) -> Vec<Option<Weight>> {
    let mut costs = vec![None; size * size];
    for (index, cost) in costs.iter_mut().enumerate() {
        let is_on_diagonal = index % (size + 1) == 0;
        if is_on_diagonal || index % 5 != 1 {
            let counts = units
                .iter()
                .map(|unit| unit.times(random.random_range(0..3)));
            *cost = Some(counts.sum());
        }
    }
    costs
}

#[test]
fn the_solver_agrees_with_brute_force_on_wide_weights() {
    let mut random = Random::seed_from_u64(9);
    let all_that_fit: Vec<Weight> =
        std::iter::successors(Some(Weight::ONE), |unit| unit.above(1 << 40)).collect();
    let (&ceiling, units) = all_that_fit.split_last().unwrap();

    for _ in 0..300 {
        let size = random.random_range(1..=9);
        let costs = random_costs(&mut random, size, units);
        let cost = |a: usize, b: usize| costs[a.min(b) * size + a.max(b)];

        let mates = cheapest_matching(size, ceiling, cost, |vertex| cost(vertex, vertex));
        let mut total = Weight::ZERO;
        for (vertex, mate) in mates.into_iter().enumerate() {
            let partner = mate.unwrap_or(vertex);
            if vertex <= partner {
                total += cost(vertex, partner).expect("the pair is allowed");
            }
        }

        let vertices: Vec<usize> = (0..size).collect();
        assert_eq!(cheapest_by_brute_force(&vertices, &cost), Some(total));
    }
}

/// All four leaders must have the second seat: 0 and 2 have opened three games of four, and 1 and 3
/// the last two. Pairing 0-2 and 1-3 would leave one with three more openings than not (C10) and
/// one opening three times running (C11). Pairing 0-3 and 1-2 leaves two of the latter.
#[test]
fn in_the_last_round_an_imbalance_counts_before_a_third_opening_running() {
    let mut history = new_swiss(8);
    let leader_wins = |opener| if opener < 4 { FIRST_WINS } else { SECOND_WINS };
    for tables in [
        [(0, 4), (5, 1), (2, 6), (7, 3)],
        [(0, 5), (6, 1), (2, 7), (4, 3)],
        [(6, 0), (1, 7), (4, 2), (3, 5)],
        [(0, 7), (1, 4), (2, 5), (3, 6)],
    ] {
        add_round(
            &mut history,
            &without_bye(&tables),
            ByeKind::Zero,
            leader_wins,
        );
    }

    let only_the_leaders = Conditions {
        present: vec![0, 1, 2, 3],
        ..everyone_present(&history, 5)
    };
    let pairing = pair(&Field::new(&history, &only_the_leaders)).unwrap();
    assert_eq!(pairing.tables, [(3, 0), (1, 2)]);
}

#[test]
fn forbidden_pairs_do_not_meet() {
    let history = new_swiss(4);
    let conditions = Conditions {
        kept_apart: vec![vec![0, 2]],
        ..everyone_present(&history, 3)
    };
    let pairing = pair(&Field::new(&history, &conditions)).unwrap();
    assert_eq!(pairing.tables, [(0, 3), (2, 1)]);
}

#[test]
fn two_groups_of_three_that_have_all_met_need_one_rematch() {
    let mut history = new_swiss(6);
    for tables in [
        [(0, 3), (4, 1), (2, 5)],
        [(4, 0), (1, 5), (3, 2)],
        [(0, 5), (3, 1), (2, 4)],
    ] {
        add_round(&mut history, &without_bye(&tables), ByeKind::Half, |_| DRAW);
    }
    let conditions = everyone_present(&history, 6);
    let field = Field::new(&history, &conditions);
    assert_eq!(pair(&field), Err(Unpairable::NoLegalPairing));

    let pairing = pair_with_rematches(Field::new(&history, &conditions)).unwrap();
    let rematches = pairing.tables.iter().filter(|&&(first, second)| {
        field
            .table_concerns(first, second)
            .contains(&Concern::Rematch)
    });
    assert_eq!(rematches.count(), 1);
}

#[test]
fn baku_gives_a_win_then_a_draw_to_the_top_half() {
    assert_eq!(baku_group(161), 82);
    assert_eq!(baku_group(28), 14);
    assert_eq!(baku_group(5), 4);
    assert_eq!(baku_group(1), 1);

    let Scoring { win, draw, .. } = Scoring::default();
    let over_nine_rounds = baku_bonuses(1, 9, Scoring::default(), 1).concat();
    assert_eq!(over_nine_rounds, [win, win, win, draw, draw]);
}
