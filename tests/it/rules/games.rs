//! What the data files do not pin down.

use std::collections::BTreeMap;

use tengen::rules::ActionKind::{Declare, Extend, Offer, Pass, Pick, Stay, Stone, Swap};
use tengen::rules::{
    Colour, Game, Opening, OpeningRule, Point, Reason, Refusal, Seat, Symmetry, Wins, Zone,
};

use super::{played, points};

#[test]
fn soosorv_says_who_acts_and_how_at_every_step() {
    let mut game = played("soosorv-8", Wins::Automatic, "");
    let steps: [(_, _, &[_], _, _, _); 11] = [
        (Seat::First, Colour::Black, &[Stone], Some(1), None, "h8"),
        (Seat::First, Colour::Black, &[Stone], Some(3), None, "h9"),
        (Seat::First, Colour::Black, &[Stone], Some(5), None, "h10"),
        (
            Seat::Second,
            Colour::White,
            &[Swap, Stay],
            None,
            None,
            "swap",
        ),
        (Seat::First, Colour::White, &[Stone], None, None, "g9"),
        (
            Seat::First,
            Colour::White,
            &[Declare],
            None,
            Some(1..=8),
            "declare:2",
        ),
        (
            Seat::Second,
            Colour::Black,
            &[Swap, Stay],
            None,
            None,
            "swap",
        ),
        (
            Seat::First,
            Colour::Black,
            &[Offer],
            None,
            Some(2..=2),
            "offer:i8,g8",
        ),
        (Seat::Second, Colour::White, &[Pick], None, None, "pick:g8"),
        (Seat::Second, Colour::White, &[Stone], None, None, "a1"),
        (
            Seat::First,
            Colour::Black,
            &[Stone, Pass],
            None,
            None,
            "pass",
        ),
    ];
    for (seat, colour, expects, zone, count, action) in steps {
        let next = game.next().unwrap();
        assert_eq!(
            (
                next.seat,
                next.colour,
                next.expects,
                next.zone.map(Zone::side),
                next.count
            ),
            (seat, colour, expects, zone, count)
        );
        game.play_all([action]).unwrap();
    }
}

#[test]
fn taraguchi_and_super_sakata_announce_their_choices() {
    let expects = |rule, actions| {
        played(rule, Wins::Automatic, actions)
            .next()
            .unwrap()
            .expects
    };
    assert_eq!(expects("taraguchi-10", "h8 h9 h10 g9 stay"), [Stone, Offer]);
    assert_eq!(expects("taraguchi-10", "h8 h9 h10 g9 swap"), [Stone]);
    assert_eq!(
        expects("super-sakata", "h8 h9 h10 g9 i9 extend a1 a2"),
        [Swap, Stay, Extend]
    );
}

#[test]
fn an_implied_stay_is_written_out_unless_the_action_is_refused() {
    let mut game = played("soosorv-8", Wins::Automatic, "h8 h9 h10");
    assert_eq!(
        game.play("h9".parse().unwrap()),
        Err(Refusal::Occupied("h9".parse().unwrap()))
    );
    assert_eq!(game.to_string(), "h8 h9 h10");
    game.play_all(["g9"]).unwrap();
    assert_eq!(game.to_string(), "h8 h9 h10 stay g9");
}

#[test]
fn a_list_of_actions_is_taken_whole_or_not_at_all() {
    let mut game = played("free", Wins::Automatic, "h8");
    let refused = game.play_all(["h9", "h10", "h9"]).unwrap_err();
    assert_eq!(
        (
            refused.place,
            refused.refusal.code(),
            game.to_string().as_str()
        ),
        (3, "occupied", "h8")
    );
}

#[test]
fn symmetric_offers_are_named_with_their_symmetry() {
    for (stones, offers, symmetry) in [
        ("h8 h9 h7 h6", "g8 i7", Symmetry::HalfTurn),
        ("h8 h9 h10 g9", "i8 i10", Symmetry::HorizontalMirror),
        ("h8 h9 j10 j9", "g8 k10", Symmetry::HalfTurn),
        ("h8 i9 j10 g7", "h9 i8", Symmetry::RisingMirror),
        ("h8 i9 j10 g7", "a2 a2", Symmetry::Identity),
    ] {
        let refused = played("rif", Wins::Automatic, stones)
            .play_all([format!("offer:{}", offers.replace(' ', ","))]);
        assert_eq!(
            refused.unwrap_err().refusal,
            Refusal::SymmetricOffers(points(offers)[0], points(offers)[1], symmetry)
        );
    }
}

#[test]
fn all_184_patterns_fall_into_the_26_openings() {
    let mut counts = BTreeMap::new();
    for (second, third) in
        Point::all().flat_map(|second| Point::all().map(move |third| (second, third)))
    {
        if let Some(opening) = Opening::classify([Point::CENTRE, second, third]) {
            *counts.entry(opening).or_insert(0) += 1;
        }
    }
    assert_eq!((counts.len(), counts.values().sum::<u32>()), (26, 184));
}

#[test]
fn rule_names_are_read_as_people_type_them() {
    for (typed, name) in [
        ("Soosõrv-8", "soosorv-8"),
        ("Sooso\u{303}rv-8", "soosorv-8"),
        ("Soosyrv-8", "soosorv-8"),
        (" soosorv 8 ", "soosorv-8"),
        ("soosorv-4", "soosorv"),
        ("Super Sakata", "super-sakata"),
        (
            "rejection: RIF, Yamaguchi, Taraguchi 10",
            "rejection:rif,yamaguchi,taraguchi-10",
        ),
    ] {
        assert_eq!(typed.parse::<OpeningRule>().unwrap().to_string(), name);
    }
    for unknown in [
        "",
        "soosorv-0",
        "soosorv-51",
        "soosorv-",
        "rif-2",
        "rejection:rif,swap",
        "rejection:rif,rif,swap",
    ] {
        assert!(unknown.parse::<OpeningRule>().is_err(), "{unknown}");
    }
}

/// Fills the board in a pattern with no five, saving `last` for the last black stone.
fn all_but(last: Point) -> Game {
    let is_black = |point: &Point| (point.column() + 2 * point.row() + 3) % 4 < 2;
    let (mut black, white): (Vec<_>, Vec<_>) = Point::all()
        .filter(|point| *point != last)
        .partition(is_black);
    black.sort_by_key(|point| *point != Point::CENTRE);
    let mut game = Game::irregular(OpeningRule::FREE, Seat::First);
    game.play_all(
        black
            .iter()
            .zip(&white)
            .flat_map(|(black, white)| [black.to_string(), white.to_string()]),
    )
    .unwrap();
    game
}

#[test]
fn a_full_board_is_a_draw() {
    let mut game = all_but("o15".parse().unwrap());
    assert_eq!((game.moves().count(), game.outcome()), (224, None));
    game.play_all(["o15"]).unwrap();
    assert_eq!(
        game.outcome()
            .map(|outcome| (outcome.winner, outcome.reason)),
        Some((None, Reason::BoardFull))
    );
}

#[test]
fn a_pass_by_white_lets_a_double_three_lapse() {
    let mut game = played("free", Wins::Claimed, "h8 a1 g8 a3 f7 a5 f6 a7 f8 pass");
    assert_eq!(
        game.play("claim:white".parse().unwrap()),
        Err(Refusal::ClaimRejected)
    );
}

#[test]
fn two_passes_draw_with_a_five_unclaimed() {
    let game = played(
        "free",
        Wins::Claimed,
        "h8 a1 i8 a3 j8 a5 k8 a7 l8 pass pass",
    );
    assert_eq!(game.outcome().unwrap().reason, Reason::PassPass);
}
