//! Seeded property tests.

use figrid_board::board::{BitBoard, to_idx};
use figrid_board::renju::{Foul as PeerFoul, foul};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use tengen::rules::{Action, ActionKind, Board, Foul, Game, Next, Point, Symmetry, Verdict, Wins};

use super::reference::Position;

pub(super) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(225),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Mostly black stones, crowded into a part of the board, so that fouls and false threes abound.
pub(super) fn crowded() -> impl Strategy<Value = (Vec<Point>, Vec<Point>)> {
    (
        0..7_u8,
        0..7_u8,
        5..22_u8,
        prop::collection::vec(0..60_u8, 81),
    )
        .prop_map(|(left, bottom, density, cells)| {
            let stones = |wanted: std::ops::Range<u8>| -> Vec<Point> {
                let chosen = (0_u8..)
                    .zip(&cells)
                    .filter(|(_, cell)| wanted.contains(cell));
                chosen
                    .map(|(index, _)| Point::new(left + index % 9, bottom + index / 9).unwrap())
                    .collect()
            };
            (stones(0..density), stones(57..60))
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

/// An action of a kind that `next` announces, chosen with no knowledge of the rule.
fn announced(game: &Game, next: &Next, choice: usize) -> Action {
    let free: Vec<_> = empty_points(game.board())
        .filter(|point| next.zone.is_none_or(|zone| zone.contains(*point)))
        .collect();
    let spread = |nth: usize| free[(choice + nth) % free.len()];
    let count = next.count.clone().map_or(0, |count| {
        usize::from(*count.start()) + choice % count.len().min(6)
    });
    match next.expects[choice % 7 % next.expects.len()] {
        ActionKind::Stone => Action::Stone(spread(0)),
        ActionKind::Declare => Action::Declare(count as u32),
        ActionKind::Offer => Action::Offer((0..count).map(spread).collect()),
        ActionKind::Pick => Action::Pick(game.offers()[choice % game.offers().len()]),
        ActionKind::Strike => Action::Strike(game.rules_left().nth(choice % 2).unwrap()),
        word => word.to_string().parse().unwrap(),
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_eight_symmetries_keep_every_verdict((black, white) in crowded()) {
        let board = Board::from_stones(&black, &white).unwrap();
        for symmetry in Symmetry::ALL {
            let image = |stones: &[Point]| stones.iter().map(|stone| symmetry.apply(*stone)).collect::<Vec<_>>();
            let turned = Board::from_stones(&image(&black), &image(&white)).unwrap();
            for point in empty_points(&board) {
                prop_assert_eq!(board.verdict(point), turned.verdict(symmetry.apply(point)));
                prop_assert_eq!(board.wins_for_white(point), turned.wins_for_white(symmetry.apply(point)));
            }
        }
    }

    #[test]
    fn verdicts_and_scans_agree_with_the_plain_reference((black, white) in crowded()) {
        let (board, reference) = (Board::from_stones(&black, &white).unwrap(), Position::new(&black, &white));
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
    fn verdicts_agree_with_figrid_board((black, white) in crowded()) {
        let index = |point: Point| to_idx(point.row().into(), point.column().into());
        let bits = |stones: &[Point]| stones.iter().fold(BitBoard::EMPTY, |bits, stone| bits.with(index(*stone)));
        let board = Board::from_stones(&black, &white).unwrap();
        for point in empty_points(&board) {
            // The peer names one foul only.
            let ours = match board.verdict(point).unwrap() {
                Verdict::Legal => PeerFoul::None,
                Verdict::Five => PeerFoul::Five,
                Verdict::Forbidden(fouls) if fouls.contains(Foul::DoubleFour) => PeerFoul::DoubleFour,
                Verdict::Forbidden(fouls) if fouls.contains(Foul::DoubleThree) => PeerFoul::DoubleThree,
                Verdict::Forbidden(_) => PeerFoul::Overline,
            };
            prop_assert_eq!(ours, foul(&bits(&black), &bits(&white), index(point)), "{}", point);
        }
    }

    #[test]
    fn a_client_that_follows_next_can_play_any_rule_and_read_the_record_back(
        rule in select(&RULES[..]),
        choices in prop::collection::vec(0..10_000_usize, 30),
    ) {
        let start = Game::new(rule.parse().unwrap(), Wins::Automatic);
        let mut game = start.clone();
        for choice in choices {
            let Some(next) = game.next() else { break };
            let before = game.to_string();
            if let Err(refusal) = game.play(announced(&game, &next, choice)) {
                prop_assert!(matches!(refusal.code(), "symmetric_offers" | "opening_not_allowed"), "{}: {}", game, refusal);
                prop_assert_eq!((game.to_string(), game.next()), (before, Some(next)));
            }
        }
        let mut again = start;
        again.play_all(game.to_string().split(' ')).unwrap();
        prop_assert_eq!((again.actions(), again.outcome(), again.next()), (game.actions(), game.outcome(), game.next()));
    }

    #[test]
    fn any_text_is_an_action_or_bad_notation(text in "(declare:|offer:|strike:|pick:|flag:|[a-p])?\\PC{0,8}") {
        match text.parse::<Action>() {
            Ok(action) => prop_assert_eq!(action.to_string().parse(), Ok(action)),
            Err(refusal) => prop_assert_eq!(refusal.code(), "bad_notation"),
        }
    }
}
