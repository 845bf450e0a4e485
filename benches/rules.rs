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

/// The lines of a JSON Lines file in `tests/data`.
fn cases(name: &str) -> Vec<Value> {
    let path = format!("{}/tests/data/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn parse_each<T: std::str::FromStr<Err: std::fmt::Debug>>(list: &Value) -> Vec<T> {
    let items = list.as_array().unwrap();
    items
        .iter()
        .map(|item| item.as_str().unwrap().parse().unwrap())
        .collect()
}

struct Position {
    black: Vec<Point>,
    white: Vec<Point>,
}

/// Sets up each position and judges every empty point. Both engines count the points that win or
/// lose.
fn scan(criterion: &mut Criterion) {
    let mut positions = Vec::new();
    for case in cases("positions.jsonl") {
        positions.push(Position {
            black: parse_each(&case["black"]),
            white: parse_each(&case["white"]),
        });
    }
    compare(
        criterion,
        "scan",
        &positions,
        our_decisive_points,
        peers_decisive_points,
    );
}

fn our_decisive_points(position: &Position) -> usize {
    let board = Board::from_stones(&position.black, &position.white).unwrap();
    let scan = board.scan().unwrap();
    scan.forbidden.len() + scan.five.len()
}

fn peers_decisive_points(position: &Position) -> usize {
    let black = peers_board(&position.black);
    let white = peers_board(&position.white);
    (0..225)
        .filter(|&cell| !black.get(cell) && !white.get(cell))
        .filter(|&cell| foul(&black, &white, cell) != Foul::None)
        .count()
}

fn peers_board(stones: &[Point]) -> BitBoard {
    let mut board = BitBoard::EMPTY;
    for &stone in stones {
        board.set(peers_cell(stone));
    }
    board
}

fn peers_cell(point: Point) -> usize {
    to_idx(point.row().into(), point.column().into())
}

/// Plays each game to its end. Both engines tell whether a black stone ends it. The peer only
/// judges Black's stones, while ours also checks White's, the turn and the opening rule, and keeps
/// the record.
fn replay(criterion: &mut Criterion) {
    let games: Vec<Vec<Action>> = cases("games.jsonl")
        .iter()
        .map(|case| parse_each(&case["request"]["actions"]))
        .collect();
    compare(
        criterion,
        "replay",
        &games,
        |actions| usize::from(ours_ends_on_black(actions)),
        |actions| usize::from(peers_ends_on_black(actions)),
    );
}

fn ours_ends_on_black(actions: &[Action]) -> bool {
    let mut game = Game::new(OpeningRule::FREE, Wins::Automatic);
    for action in actions {
        game.play(action.clone()).unwrap();
    }
    let deciding_move = game.outcome().and_then(|outcome| outcome.deciding_move);
    deciding_move.is_some_and(|number| number % 2 == 1)
}

fn peers_ends_on_black(actions: &[Action]) -> bool {
    let mut black = BitBoard::EMPTY;
    let mut white = BitBoard::EMPTY;
    for (index, action) in actions.iter().enumerate() {
        let Action::Stone(point) = *action else {
            continue;
        };
        let cell = peers_cell(point);
        if index % 2 == 1 {
            white.set(cell);
            continue;
        }
        if foul(&black, &white, cell) != Foul::None {
            return true;
        }
        black.set(cell);
    }
    false
}

/// Times both engines on all the cases, after checking that their counts add up to the same.
fn compare<T>(
    criterion: &mut Criterion,
    name: &str,
    cases: &[T],
    ours: impl Fn(&T) -> usize,
    peer: impl Fn(&T) -> usize,
) {
    let our_total = || black_box(cases).iter().map(&ours).sum::<usize>();
    let peers_total = || black_box(cases).iter().map(&peer).sum::<usize>();
    assert_eq!(our_total(), peers_total(), "the two disagree");

    let mut group = criterion.benchmark_group(name);
    group
        .throughput(Throughput::Elements(cases.len() as u64))
        .sample_size(30);
    group.bench_function("tengen", |bencher| bencher.iter(our_total));
    group.bench_function("figrid-board", |bencher| bencher.iter(peers_total));
    group.finish();
}

criterion_group!(benches, scan, replay);
criterion_main!(benches);
