//! What the data files do not pin down.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use tengen::rules::ActionKind::{Declare, Extend, Offer, Pass, Pick, Stay, Stone, Swap};
use tengen::rules::{
    ActionKind, Colour, Game, Opening, OpeningRule, Point, Reason, Refusal, Seat, Symmetry, Wins,
    Zone,
};

use super::{game_after, point};

/// What a game says is due next.
#[derive(Debug, PartialEq)]
struct Due {
    seat: Seat,
    colour: Colour,
    expects: Vec<ActionKind>,
    /// The side of the central square that a stone must lie in.
    zone_side: Option<u8>,
    count: Option<RangeInclusive<u8>>,
}

impl Due {
    fn new(seat: Seat, colour: Colour, expects: &[ActionKind]) -> Self {
        Self {
            seat,
            colour,
            expects: expects.to_vec(),
            zone_side: None,
            count: None,
        }
    }

    fn within_square(self, side: u8) -> Self {
        Self {
            zone_side: Some(side),
            ..self
        }
    }

    fn counting(self, count: RangeInclusive<u8>) -> Self {
        Self {
            count: Some(count),
            ..self
        }
    }

    fn in_game(game: &Game) -> Self {
        let next = game.next().unwrap();
        Self {
            seat: next.seat,
            colour: next.colour,
            expects: next.expects.to_vec(),
            zone_side: next.zone.map(Zone::side),
            count: next.count,
        }
    }
}

#[test]
fn soosorv_says_who_acts_and_how_at_every_step() {
    use Colour::{Black, White};
    use Seat::{First, Second};

    let mut game = game_after("soosorv-8", Wins::Automatic, "");
    let steps = [
        (Due::new(First, Black, &[Stone]).within_square(1), "h8"),
        (Due::new(First, Black, &[Stone]).within_square(3), "h9"),
        (Due::new(First, Black, &[Stone]).within_square(5), "h10"),
        (Due::new(Second, White, &[Swap, Stay]), "swap"),
        (Due::new(First, White, &[Stone]), "g9"),
        (
            Due::new(First, White, &[Declare]).counting(1..=8),
            "declare:2",
        ),
        (Due::new(Second, Black, &[Swap, Stay]), "swap"),
        (
            Due::new(First, Black, &[Offer]).counting(2..=2),
            "offer:i8,g8",
        ),
        (Due::new(Second, White, &[Pick]), "pick:g8"),
        (Due::new(Second, White, &[Stone]), "a1"),
        (Due::new(First, Black, &[Stone, Pass]), "pass"),
    ];

    for (due, action) in steps {
        assert_eq!(Due::in_game(&game), due, "before {action}");
        game.play_all([action]).unwrap();
    }
}

#[test]
fn taraguchi_and_super_sakata_announce_their_choices() {
    let expects = |rule, actions| Due::in_game(&game_after(rule, Wins::Automatic, actions)).expects;

    // Only a player who has not swapped after the fourth stone may offer ten fifth moves.
    assert_eq!(expects("taraguchi-10", "h8 h9 h10 g9 stay"), [Stone, Offer]);
    assert_eq!(expects("taraguchi-10", "h8 h9 h10 g9 swap"), [Stone]);
    assert_eq!(
        expects("super-sakata", "h8 h9 h10 g9 i9 extend a1 a2"),
        [Swap, Stay, Extend]
    );
}

#[test]
fn an_implied_stay_is_written_out_unless_the_action_is_refused() {
    let mut game = game_after("soosorv-8", Wins::Automatic, "h8 h9 h10");

    let on_a_stone = game.play("h9".parse().unwrap());
    assert_eq!(on_a_stone, Err(Refusal::Occupied(point("h9"))));
    assert_eq!(game.to_string(), "h8 h9 h10");

    game.play_all(["g9"]).unwrap();
    assert_eq!(game.to_string(), "h8 h9 h10 stay g9");
}

#[test]
fn a_list_of_actions_is_taken_whole_or_not_at_all() {
    let mut game = game_after("free", Wins::Automatic, "h8");

    let refused = game.play_all(["h9", "h10", "h9"]).unwrap_err();

    assert_eq!(refused.place, 3);
    assert_eq!(refused.refusal.code(), "occupied");
    assert_eq!(game.to_string(), "h8");
}

#[test]
fn symmetric_offers_are_named_with_their_symmetry() {
    for (stones, [one, other], symmetry) in [
        ("h8 h9 h7 h6", ["g8", "i7"], Symmetry::HalfTurn),
        ("h8 h9 h10 g9", ["i8", "i10"], Symmetry::HorizontalMirror),
        ("h8 h9 j10 j9", ["g8", "k10"], Symmetry::HalfTurn),
        ("h8 i9 j10 g7", ["h9", "i8"], Symmetry::RisingMirror),
        ("h8 i9 j10 g7", ["a2", "a2"], Symmetry::Identity),
    ] {
        let mut game = game_after("rif", Wins::Automatic, stones);

        let refused = game.play_all([format!("offer:{one},{other}")]).unwrap_err();

        assert_eq!(
            refused.refusal,
            Refusal::SymmetricOffers(point(one), point(other), symmetry)
        );
    }
}

#[test]
fn all_184_patterns_fall_into_the_26_openings() {
    let mut patterns_by_opening = BTreeMap::new();

    for second in Point::all() {
        for third in Point::all() {
            if let Some(opening) = Opening::classify([Point::CENTRE, second, third]) {
                *patterns_by_opening.entry(opening).or_insert(0) += 1;
            }
        }
    }

    assert_eq!(patterns_by_opening.len(), 26);
    assert_eq!(patterns_by_opening.values().sum::<u32>(), 184);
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
}

#[test]
fn other_rule_names_are_refused() {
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
fn board_full_but_for(last: Point) -> Game {
    let is_black = |point: &Point| (point.column() + 2 * point.row() + 3) % 4 < 2;
    let (mut black, white): (Vec<_>, Vec<_>) = Point::all()
        .filter(|point| *point != last)
        .partition(is_black);
    // The centre comes first.
    black.sort_by_key(|point| *point != Point::CENTRE);

    // An irregular game goes on past the fouls that are made on the way.
    let mut game = Game::irregular(OpeningRule::FREE, Seat::First);
    for (black, white) in black.iter().zip(&white) {
        game.play_all([black.to_string(), white.to_string()])
            .unwrap();
    }
    game
}

#[test]
fn a_full_board_is_a_draw() {
    let mut game = board_full_but_for(point("o15"));
    assert_eq!(game.moves().count(), 224);
    assert_eq!(game.outcome(), None);

    game.play_all(["o15"]).unwrap();

    let outcome = game.outcome().unwrap();
    assert_eq!(outcome.winner, None);
    assert_eq!(outcome.reason, Reason::BoardFull);
}

#[test]
fn a_pass_by_white_lets_a_double_three_lapse() {
    let mut game = game_after("free", Wins::Claimed, "h8 a1 g8 a3 f7 a5 f6 a7 f8 pass");

    let claim = game.play("claim:white".parse().unwrap());

    assert_eq!(claim, Err(Refusal::ClaimRejected));
}

#[test]
fn two_passes_draw_with_a_five_unclaimed() {
    let mut game = game_after("free", Wins::Claimed, "h8 a1 i8 a3 j8 a5 k8 a7 l8");

    game.play_all(["pass", "pass"]).unwrap();

    assert_eq!(game.outcome().unwrap().reason, Reason::PassPass);
}
