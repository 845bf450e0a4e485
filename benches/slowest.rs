//! Searches, by seeded annealing, for the position that is the most work to scan and the move whose
//! explanation is the largest, and times both. The argument is the number of steps.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tengen::rules::{Board, Colour, Explanation, Point};

const RESTARTS: u64 = 10;

/// Beyond any cost that the engine accepts.
const REFUSED: f64 = 1e9;

fn scan_cost(board: &Board) -> f64 {
    board.scan().map_or(REFUSED, |scan| f64::from(scan.trials))
}

fn explanation_cost(board: &Board) -> f64 {
    fn stones(explanation: &Explanation) -> f64 {
        1.0 + explanation
            .lines
            .iter()
            .flat_map(|line| &line.extensions)
            .map(stones)
            .sum::<f64>()
    }
    match board.get(Point::CENTRE) {
        Some(_) => 0.0,
        None => board
            .explain(Point::CENTRE, Colour::Black)
            .as_ref()
            .map_or(REFUSED, stones),
    }
}

fn board(cells: &[Option<Colour>]) -> Board {
    let mut board = Board::new();
    Point::all().zip(cells).for_each(|(point, cell)| {
        cell.iter()
            .for_each(|colour| board.place(point, *colour).unwrap())
    });
    board
}

fn anneal(cost: fn(&Board) -> f64, seed: u64, steps: u32) -> (f64, Board) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut cells, mut current, mut best) = ([None; 225], 0.0, (0.0, Board::new()));
    for step in 0..steps {
        let mut changed = cells;
        for _ in 0..random.random_range(1..=2) {
            changed[random.random_range(0..225)] = [
                None,
                None,
                None,
                None,
                None,
                Some(Colour::Black),
                Some(Colour::Black),
                Some(Colour::White),
            ][random.random_range(0..8)];
        }
        let (candidate, heat) = (
            board(&changed),
            0.04 * (1.0 - f64::from(step) / f64::from(steps)),
        );
        let cost = cost(&candidate);
        if (cost + 1.0).ln() >= (current + 1.0_f64).ln() + heat * random.random::<f64>().ln() {
            (cells, current) = (changed, cost);
        }
        if cost > best.0 {
            best = (cost, candidate);
        }
        if cost >= REFUSED {
            break;
        }
    }
    best
}

fn main() {
    let steps = std::env::args()
        .find_map(|argument| argument.parse().ok())
        .unwrap_or(20_000);
    for (name, cost) in [
        ("trials in a scan", scan_cost as fn(&Board) -> f64),
        ("stones in the explanation of h8", explanation_cost),
    ] {
        let (most, board) = (0..RESTARTS)
            .map(|seed| anneal(cost, seed, steps))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap();
        let started = Instant::now();
        cost(&board);
        let found = if most >= REFUSED {
            "refused as too complex".to_owned()
        } else {
            most.to_string()
        };
        println!(
            "Most {name}: {found}, in {:.2?}\n{board:?}",
            started.elapsed()
        );
    }
}
