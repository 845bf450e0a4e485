//! Runs the data files in `tests/data`, whose expected values come from independent judges.

use serde_json::{Value, json};
use tengen::rules::{Board, Colour, Fouls, Game, Point};

use super::point;
use crate::support::{as_list, as_text, assert_contains, data_lines};

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    as_list(list).iter().map(as_text)
}

fn listed_points(list: &Value) -> Vec<Point> {
    texts(list).map(point).collect()
}

pub(super) fn board_of(case: &Value) -> Board {
    let black = listed_points(&case["black"]);
    let white = listed_points(&case["white"]);
    Board::from_stones(&black, &white).unwrap()
}

/// In the order of the points, as a scan gives them.
fn listed_forbidden_points(case: &Value) -> Vec<(Point, Fouls)> {
    let mut forbidden = Vec::new();
    for (name, kinds) in case["forbidden"].as_object().unwrap() {
        let fouls: Fouls = texts(kinds).map(|kind| kind.parse().unwrap()).collect();
        forbidden.push((point(name), fouls));
    }
    forbidden.sort_by_key(|(point, _)| *point);
    forbidden
}

#[test]
fn positions_have_the_listed_forbidden_and_winning_points() {
    for file in ["positions.jsonl", "hard_positions.jsonl"] {
        for case in data_lines(file) {
            let mut five = listed_points(&case["five"]);
            five.sort();

            let scan = board_of(&case).scan().unwrap();

            assert_eq!(
                scan.forbidden,
                listed_forbidden_points(&case),
                "{}",
                case["id"]
            );
            assert_eq!(scan.five, five, "{}", case["id"]);
        }
    }
}

/// The state after a record, or its refusal, in the shape that the data files use.
fn replay(request: &Value) -> Value {
    let rule = as_text(&request["opening_rule"]);
    let wins = request["wins"].as_str().unwrap_or("automatic");
    let mut game = Game::new(rule.parse().unwrap(), wins.parse().unwrap());

    if let Err(refused) = game.play_all(texts(&request["actions"])) {
        return json!({"code": refused.refusal.code(), "action": refused.place});
    }
    json!({
        "black": game.seat_of(Colour::Black).to_string(),
        "opening": game.opening().map(|opening| opening.code()),
        "moves": game.moves().map(spell_move).collect::<Vec<_>>(),
        "next": game.next().map(|next| json!({"seat": next.seat.to_string()})),
        "outcome": describe_outcome(&game),
    })
}

fn spell_move(stone: Option<Point>) -> String {
    match stone {
        Some(point) => point.to_string(),
        None => "pass".to_owned(),
    }
}

fn describe_outcome(game: &Game) -> Value {
    let Some(outcome) = game.outcome() else {
        return Value::Null;
    };
    let mut kinds: Vec<String> = outcome.fouls.iter().map(|foul| foul.to_string()).collect();
    kinds.sort();
    json!({
        "winner": outcome.winner.map(|colour| colour.to_string()),
        "reason": outcome.reason.to_string(),
        "kinds": kinds,
    })
}

#[test]
fn records_give_the_listed_state_or_refusal() {
    for file in ["games.jsonl", "openings.jsonl", "endings.jsonl"] {
        for case in data_lines(file) {
            assert_contains(&replay(&case["request"]), &case["expect"]);
        }
    }
}
