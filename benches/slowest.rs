//! Searches, by seeded annealing, for the position that is the most work to scan and the move whose
//! explanation is the largest, and times both. The argument is the number of steps.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tengen::rules::{Board, Colour, Explanation, Point};

const RESTARTS: u64 = 10;

/// The cost of a position that the engine refuses as too complex. It is beyond any other.
const REFUSED: f64 = 1e9;

/// What a changed point becomes, each entry with the same chance.
const CONTENTS: [Option<Colour>; 8] = [
    None,
    None,
    None,
    None,
    None,
    Some(Colour::Black),
    Some(Colour::Black),
    Some(Colour::White),
];

/// How much work a position is.
type Cost = fn(&Board) -> f64;

fn scan_cost(board: &Board) -> f64 {
    board.scan().map_or(REFUSED, |scan| f64::from(scan.trials))
}

fn explanation_cost(board: &Board) -> f64 {
    if board.get(Point::CENTRE).is_some() {
        return 0.0;
    }
    match board.explain(Point::CENTRE, Colour::Black) {
        Ok(explanation) => stones_in(&explanation) as f64,
        Err(_) => REFUSED,
    }
}

fn stones_in(explanation: &Explanation) -> usize {
    let extensions = explanation.lines.iter().flat_map(|line| &line.extensions);
    1 + extensions.map(stones_in).sum::<usize>()
}

fn board_of(cells: &[Option<Colour>]) -> Board {
    let mut board = Board::new();
    for (point, &cell) in Point::all().zip(cells) {
        if let Some(colour) = cell {
            board.place(point, colour).unwrap();
        }
    }
    board
}

/// A position that a search found, and its cost.
#[derive(Default)]
struct Found {
    board: Board,
    cost: f64,
}

/// Changes one or two points at each step, and returns the costliest position that it saw.
fn anneal(cost_of: Cost, seed: u64, steps: u32) -> Found {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut cells = [None; 225];
    let mut current_cost = 0.0_f64;
    let mut costliest = Found::default();

    for step in 0..steps {
        let mut changed = cells;
        for _ in 0..random.random_range(1..=2) {
            let content = CONTENTS[random.random_range(0..CONTENTS.len())];
            changed[random.random_range(0..cells.len())] = content;
        }
        let board = board_of(&changed);
        let cost = cost_of(&board);

        // A cheaper position is sometimes kept too, and more rarely as the search cools.
        let heat = 0.04 * (1.0 - f64::from(step) / f64::from(steps));
        let threshold = (current_cost + 1.0).ln() + heat * random.random::<f64>().ln();
        if (cost + 1.0).ln() >= threshold {
            cells = changed;
            current_cost = cost;
        }

        if cost > costliest.cost {
            costliest = Found { board, cost };
        }
        if cost >= REFUSED {
            break;
        }
    }
    costliest
}

fn report_costliest(name: &str, cost_of: Cost, steps: u32) {
    let searches = (0..RESTARTS).map(|seed| anneal(cost_of, seed, steps));
    let Found { board, cost } = searches.max_by(|a, b| a.cost.total_cmp(&b.cost)).unwrap();

    let started = Instant::now();
    cost_of(&board);
    let time = started.elapsed();

    let amount = if cost >= REFUSED {
        "refused as too complex".to_owned()
    } else {
        cost.to_string()
    };
    println!("Most {name}: {amount}, in {time:.2?}\n{board:?}");
}

fn main() {
    let steps = std::env::args()
        .find_map(|argument| argument.parse().ok())
        .unwrap_or(20_000);
    report_costliest("trials in a scan", scan_cost, steps);
    report_costliest("stones in the explanation of h8", explanation_cost, steps);
}
