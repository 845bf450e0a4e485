//! Seeded property tests.

use std::ops::Range;

use figrid_board::board::{BitBoard, to_idx};
use figrid_board::renju::{Foul as PeerFoul, foul};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use tengen::rules::{Action, ActionKind, Board, Foul, Game, Next, Point, Symmetry, Verdict, Wins};

use super::reference;

/// Runs that many cases, and the same ones each time.
pub(super) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(225),
        failure_persistence: None,
        ..Config::default()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Stones {
    black: Vec<Point>,
    white: Vec<Point>,
}

impl Stones {
    pub(super) fn board(&self) -> Board {
        Board::from_stones(&self.black, &self.white).unwrap()
    }

    fn image(&self, symmetry: Symmetry) -> Self {
        let apply = |stone: &Point| symmetry.apply(*stone);
        Self {
            black: self.black.iter().map(apply).collect(),
            white: self.white.iter().map(apply).collect(),
        }
    }
}

/// Mostly black stones, crowded into a 9×9 square, so that fouls and false threes abound.
pub(super) fn crowded_position() -> impl Strategy<Value = Stones> {
    let left = 0..7_u8;
    let bottom = 0..7_u8;
    let density = 5..22_u8;
    // Each point of the square gets a roll. Low rolls are black stones, and the highest are white.
    let rolls = prop::collection::vec(0..60_u8, 81);

    (left, bottom, density, rolls).prop_map(|(left, bottom, density, rolls)| {
        let points_that_rolled = |range: Range<u8>| {
            let mut points = Vec::new();
            for (index, roll) in (0_u8..).zip(&rolls) {
                if range.contains(roll) {
                    points.push(Point::new(left + index % 9, bottom + index / 9).unwrap());
                }
            }
            points
        };
        Stones {
            black: points_that_rolled(0..density),
            white: points_that_rolled(57..60),
        }
    })
}

pub(super) fn empty_points(board: &Board) -> impl Iterator<Item = Point> {
    Point::all().filter(|point| board.get(*point).is_none())
}

const RULES: [&str; 10] = [
    "free",
    "rif",
    "swap",
    "yamaguchi",
    "soosorv-8",
    "tarannikov",
    "taraguchi-10",
    "sakata",
    "super-sakata",
    "rejection:rif,soosorv,taraguchi",
];

/// An action of a kind that `next` announces, picked by `choice` with no knowledge of the rule.
fn announced_action(game: &Game, next: &Next, choice: usize) -> Action {
    let allowed: Vec<Point> = empty_points(game.board())
        .filter(|point| next.zone.is_none_or(|zone| zone.contains(*point)))
        .collect();
    let nth_point = |nth: usize| allowed[(choice + nth) % allowed.len()];
    let count = match &next.count {
        Some(range) => usize::from(*range.start()) + choice % range.len().min(6),
        None => 0,
    };

    let kind = next.expects[choice % 7 % next.expects.len()];
    match kind {
        ActionKind::Stone => Action::Stone(nth_point(0)),
        ActionKind::Declare => Action::Declare(count as u32),
        ActionKind::Offer => Action::Offer((0..count).map(nth_point).collect()),
        ActionKind::Pick => Action::Pick(game.offers()[choice % game.offers().len()]),
        ActionKind::Strike => Action::Strike(game.rules_left().nth(choice % 2).unwrap()),
        // The other kinds are a single word, such as `swap`.
        _ => kind.to_string().parse().unwrap(),
    }
}

/// A point as figrid-board, an independent engine, numbers it.
fn peer_index(point: Point) -> usize {
    to_idx(point.row().into(), point.column().into())
}

fn peer_stones(stones: &[Point]) -> BitBoard {
    let mut bits = BitBoard::EMPTY;
    for stone in stones {
        bits = bits.with(peer_index(*stone));
    }
    bits
}

/// figrid-board names only one foul, in this order.
fn peer_verdict(verdict: Verdict) -> PeerFoul {
    match verdict {
        Verdict::Legal => PeerFoul::None,
        Verdict::Five => PeerFoul::Five,
        Verdict::Forbidden(fouls) if fouls.contains(Foul::DoubleFour) => PeerFoul::DoubleFour,
        Verdict::Forbidden(fouls) if fouls.contains(Foul::DoubleThree) => PeerFoul::DoubleThree,
        Verdict::Forbidden(_) => PeerFoul::Overline,
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_eight_symmetries_keep_every_verdict(stones in crowded_position()) {
        let board = stones.board();

        for symmetry in Symmetry::ALL {
            let turned = stones.image(symmetry).board();
            for point in empty_points(&board) {
                let image = symmetry.apply(point);
                prop_assert_eq!(board.verdict(point), turned.verdict(image));
                prop_assert_eq!(board.wins_for_white(point), turned.wins_for_white(image));
            }
        }
    }

    #[test]
    fn verdicts_and_scans_agree_with_the_plain_reference(stones in crowded_position()) {
        let board = stones.board();
        let reference = reference::Position::new(&stones.black, &stones.white);

        let scan = board.scan().unwrap();

        for point in empty_points(&board) {
            let scanned = match scan.forbidden.iter().find(|(forbidden, _)| *forbidden == point) {
                Some((_, fouls)) => Verdict::Forbidden(*fouls),
                None if scan.five.contains(&point) => Verdict::Five,
                None => Verdict::Legal,
            };
            prop_assert_eq!(scanned, reference.verdict(point), "{}", point);
            prop_assert_eq!(board.verdict(point), Ok(scanned), "{}", point);
        }
    }

    #[test]
    fn verdicts_agree_with_figrid_board(stones in crowded_position()) {
        let board = stones.board();
        let black = peer_stones(&stones.black);
        let white = peer_stones(&stones.white);

        for point in empty_points(&board) {
            let ours = peer_verdict(board.verdict(point).unwrap());
            let theirs = foul(&black, &white, peer_index(point));
            prop_assert_eq!(ours, theirs, "{}", point);
        }
    }

    #[test]
    fn a_client_that_follows_next_can_play_any_rule_and_read_the_record_back(
        rule in select(&RULES[..]),
        choices in prop::collection::vec(0..10_000_usize, 30),
    ) {
        let new_game = Game::new(rule.parse().unwrap(), Wins::Automatic);

        let mut game = new_game.clone();
        for choice in choices {
            let Some(next) = game.next() else { break };
            let record_before = game.to_string();
            if let Err(refusal) = game.play(announced_action(&game, &next, choice)) {
                // `next` cannot warn of these two. A refusal changes nothing.
                let unforeseeable = ["symmetric_offers", "opening_not_allowed"];
                prop_assert!(unforeseeable.contains(&refusal.code()), "{}: {}", game, refusal);
                prop_assert_eq!(game.to_string(), record_before);
                prop_assert_eq!(game.next(), Some(next));
            }
        }

        let mut read_back = new_game;
        read_back.play_all(game.to_string().split(' ')).unwrap();
        prop_assert_eq!(read_back.actions(), game.actions());
        prop_assert_eq!(read_back.outcome(), game.outcome());
        prop_assert_eq!(read_back.next(), game.next());
    }

    #[test]
    fn any_text_is_an_action_or_bad_notation(
        text in "(declare:|offer:|strike:|pick:|flag:|[a-p])?\\PC{0,8}",
    ) {
        match text.parse::<Action>() {
            Ok(action) => prop_assert_eq!(action.to_string().parse(), Ok(action)),
            Err(refusal) => prop_assert_eq!(refusal.code(), "bad_notation"),
        }
    }
}
