//! The rules engine beside figrid-board, on the sample of positions and games in `tests/data`.
#![allow(
    clippy::unwrap_used,
    missing_docs,
    reason = "a benchmark fails by panicking"
)]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use figrid_board::board::{BitBoard, to_idx};
use figrid_board::renju::{Foul, foul};
use serde_json::Value;
use tengen::rules::{Action, Board, Game, OpeningRule, Point, Wins};

fn cases(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn parsed<T: std::str::FromStr<Err: std::fmt::Debug>>(list: &Value) -> Vec<T> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item.as_str().unwrap().parse().unwrap())
        .collect()
}

fn cell(point: Point) -> usize {
    to_idx(point.row().into(), point.column().into())
}

/// Sets up each position and judges every empty point. Both count the points that win or lose.
fn scan(criterion: &mut Criterion) {
    let positions: Vec<(Vec<Point>, Vec<Point>)> = cases("positions.jsonl")
        .iter()
        .map(|case| (parsed(&case["black"]), parsed(&case["white"])))
        .collect();
    let ours = || -> usize {
        let scans = black_box(&positions)
            .iter()
            .map(|(black, white)| Board::from_stones(black, white).unwrap().scan().unwrap());
        scans
            .map(|scan| scan.forbidden.len() + scan.five.len())
            .sum()
    };
    let peer = || -> usize {
        let bits = |stones: &[Point]| {
            stones
                .iter()
                .fold(BitBoard::EMPTY, |bits, stone| bits.with(cell(*stone)))
        };
        let count = |(black, white): (BitBoard, BitBoard)| {
            (0..225)
                .filter(|at| {
                    !black.get(*at) && !white.get(*at) && foul(&black, &white, *at) != Foul::None
                })
                .count()
        };
        black_box(&positions)
            .iter()
            .map(|(black, white)| count((bits(black), bits(white))))
            .sum()
    };
    compare(criterion, "scan", positions.len(), ours, peer);
}

/// Plays each game to its end. Both count the games that a black stone ends. The peer only judges
/// Black's stones, while ours also checks White's, the turn and the opening rule, and keeps the record.
fn replay(criterion: &mut Criterion) {
    let games: Vec<Vec<Action>> = cases("games.jsonl")
        .iter()
        .map(|case| parsed(&case["request"]["actions"]))
        .collect();
    let ours = || {
        let ends_on_black = |actions: &&Vec<Action>| {
            let mut game = Game::new(OpeningRule::FREE, Wins::Automatic);
            actions
                .iter()
                .for_each(|action| game.play(action.clone()).unwrap());
            game.outcome()
                .and_then(|outcome| outcome.deciding_move)
                .is_some_and(|number| number % 2 == 1)
        };
        black_box(&games).iter().filter(ends_on_black).count()
    };
    let peer = || {
        let ends_on_black = |actions: &&Vec<Action>| {
            let mut stones = [BitBoard::EMPTY; 2];
            actions.iter().enumerate().any(|(index, action)| {
                let Action::Stone(point) = *action else {
                    return false;
                };
                let ends =
                    index % 2 == 0 && foul(&stones[0], &stones[1], cell(point)) != Foul::None;
                stones[index % 2].set(cell(point));
                ends
            })
        };
        black_box(&games).iter().filter(ends_on_black).count()
    };
    compare(criterion, "replay", games.len(), ours, peer);
}

fn compare(
    criterion: &mut Criterion,
    name: &str,
    cases: usize,
    ours: impl Fn() -> usize,
    peer: impl Fn() -> usize,
) {
    assert_eq!(ours(), peer(), "the two disagree");
    let mut group = criterion.benchmark_group(name);
    group
        .throughput(Throughput::Elements(cases as u64))
        .sample_size(30);
    group.bench_function("tengen", |bencher| bencher.iter(&ours));
    group.bench_function("figrid-board", |bencher| bencher.iter(&peer));
    group.finish();
}

criterion_group!(benches, scan, replay);
criterion_main!(benches);
