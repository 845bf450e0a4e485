//! Runs the data files in `tests/data`.

use serde_json::{Value, json};
use tengen::rules::{Board, Colour, Game, Point};

use crate::support::{assert_contains, data_lines};

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item.as_str().unwrap())
}

fn points(list: &Value) -> Vec<Point> {
    strings(list).map(|point| point.parse().unwrap()).collect()
}

pub(super) fn board_of(case: &Value) -> Board {
    Board::from_stones(&points(&case["black"]), &points(&case["white"])).unwrap()
}

#[test]
fn positions_have_the_listed_forbidden_and_winning_points() {
    for case in data_lines("positions.jsonl")
        .into_iter()
        .chain(data_lines("hard_positions.jsonl"))
    {
        let scan = board_of(&case).scan().unwrap();
        let forbidden = case["forbidden"].as_object().unwrap().iter();
        let mut forbidden: Vec<_> = forbidden
            .map(|(point, kinds)| {
                (
                    point.parse().unwrap(),
                    strings(kinds).map(|kind| kind.parse().unwrap()).collect(),
                )
            })
            .collect();
        forbidden.sort_by_key(|(point, _): &(Point, _)| *point);
        let mut five = points(&case["five"]);
        five.sort();
        assert_eq!(
            (scan.forbidden, scan.five),
            (forbidden, five),
            "{}",
            case["id"]
        );
    }
}

fn replay(request: &Value) -> Value {
    let wins = request["wins"]
        .as_str()
        .unwrap_or("automatic")
        .parse()
        .unwrap();
    let mut game = Game::new(
        request["opening_rule"].as_str().unwrap().parse().unwrap(),
        wins,
    );
    if let Err(refused) = game.play_all(strings(&request["actions"])) {
        return json!({"code": refused.refusal.code(), "action": refused.place});
    }
    json!({
        "black": game.seat_of(Colour::Black).to_string(),
        "opening": game.opening().map(|opening| opening.code()),
        "moves": game.moves().map(|point| point.map_or("pass".into(), |point| point.to_string())).collect::<Vec<_>>(),
        "next": game.next().map(|next| json!({"seat": next.seat.to_string()})),
        "outcome": game.outcome().map(|outcome| {
            let mut kinds: Vec<_> = outcome.fouls.iter().map(|foul| foul.to_string()).collect();
            kinds.sort();
            json!({"winner": outcome.winner.map(|colour| colour.to_string()), "reason": outcome.reason.to_string(), "kinds": kinds})
        }),
    })
}

#[test]
fn records_give_the_listed_state_or_refusal() {
    for case in ["games.jsonl", "openings.jsonl", "endings.jsonl"]
        .into_iter()
        .flat_map(data_lines)
    {
        assert_contains(&replay(&case["request"]), &case["expect"]);
    }
}
