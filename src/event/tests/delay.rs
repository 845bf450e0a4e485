//! Moves that the public sees late.

use serde_json::json;

use super::support::TestEvent;
use crate::model::GameId;

fn with_five_minutes_of_delay() -> (TestEvent, GameId) {
    let settings = json!({"format": "round_robin", "move_delay_seconds": 300});
    let mut event = TestEvent::of_players(&["Ann", "Bob"], settings);
    event.start_next_round();
    let game = event.game("Ann", 1).id;
    (event, game)
}

fn public_actions(event: &TestEvent, game: GameId) -> String {
    let public = event.state.without_delayed_actions(event.now);
    public.game(game).unwrap().actions.clone()
}

#[test]
fn each_move_comes_out_when_its_own_delay_has_passed() {
    let (mut event, game) = with_five_minutes_of_delay();
    event.play(game, &["h8"]);
    event.wait_minutes(3);
    event.play(game, &["h9"]);
    assert_eq!(public_actions(&event, game), "");

    event.wait_minutes(2);
    assert_eq!(public_actions(&event, game), "h8");

    event.wait_minutes(3);
    assert_eq!(public_actions(&event, game), "h8 h9");
}

#[test]
fn a_result_ends_the_delay() {
    let (mut event, game) = with_five_minutes_of_delay();
    event.play(game, &["h8", "h9"]);

    event.wins("Ann", 1);

    assert_eq!(public_actions(&event, game), "h8 h9");
}
