//! What a change is said to take away.

use serde_json::json;

use super::support::TestEvent;
use crate::event::{Losses, OpenGames};
use crate::tournament::SeatResult::Draw;

const FOUR: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];

/// The kind of each sentence that tells what `change` takes away.
fn lost_by(event: &mut TestEvent, change: impl FnOnce(&mut TestEvent)) -> Vec<String> {
    let before = event.state.clone();
    change(event);
    let sentences = Losses::between(&before, &event.state).sentences();
    sentences
        .iter()
        .map(|sentence| sentence.id.to_string())
        .collect()
}

#[test]
fn a_correction_in_a_knockout_loses_the_table_that_it_reseeds() {
    let mut event = TestEvent::of_players(&FOUR, json!({"format": "knockout"}));
    event.start_next_round();
    event.wins("Ann", 1);
    event.wins("Bob", 1);
    event.start_next_round();

    assert_eq!(
        lost_by(&mut event, |event| event.wins("Cat", 1)),
        ["loss-reseeded"]
    );
}

#[test]
fn deciding_a_match_loses_nothing_while_its_other_games_are_unplayed() {
    let settings = json!({"format": "match", "games_per_pairing": 3});
    let mut event = TestEvent::of_players(&["Ann", "Bob"], settings);
    event.start_next_round();
    event.wins_game("Ann", 1, 1);

    assert!(lost_by(&mut event, |event| event.wins_game("Ann", 1, 2)).is_empty());
}

#[test]
fn a_correction_that_ends_a_tie_loses_the_play_off_game() {
    let settings =
        json!({"format": "match", "games_per_pairing": 1, "matches": {"playoff_games": 1}});
    let mut event = TestEvent::of_players(&["Ann", "Bob"], settings);
    event.start_next_round();
    event.enter(event.game("Ann", 1).id, Draw, Draw).unwrap();
    event.wins_game("Bob", 1, 2);

    assert_eq!(
        lost_by(&mut event, |event| event.wins("Ann", 1)),
        ["loss-not_needed"]
    );
}

#[test]
fn leaving_a_round_robin_early_loses_the_games_played_so_far() {
    let mut event = TestEvent::of_players(&FOUR, json!({"format": "round_robin"}));
    event.start_next_round();
    event.wins("Dan", 1);

    let lost = lost_by(&mut event, |event| {
        event.withdraw("Dan", Some(OpenGames::Forfeit)).unwrap();
    });

    assert_eq!(lost, ["loss-entry", "loss-struck_out"]);
}

#[test]
fn unpairing_loses_each_game_that_has_begun_and_each_other_table() {
    let mut event = TestEvent::of_players(&FOUR, json!({"format": "round_robin"}));
    event.start_next_round();
    event.play(event.game("Bob", 1).id, &["h8"]);

    let lost = lost_by(&mut event, |event| event.state.unpair_last_round().unwrap());

    assert_eq!(lost, ["loss-annulled", "loss-table"]);
}
