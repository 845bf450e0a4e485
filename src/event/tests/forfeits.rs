//! What becomes of the games of those who leave.

use serde_json::json;

use super::support::{TestEvent, refusal};
use crate::event::OpenGames;
use crate::model::Code;
use crate::tournament::ByeKind;
use crate::tournament::SeatResult::{ForfeitLoss, ForfeitWin, Loss, Win};

const FOUR: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];

/// Ann plays Dan, and Bob plays Cat.
fn round_robin_in_round_one() -> TestEvent {
    let mut event = TestEvent::of_players(&FOUR, json!({"format": "round_robin"}));
    event.start_next_round();
    event
}

#[test]
fn a_leaver_with_an_open_game_must_say_how_it_ends() {
    let mut event = round_robin_in_round_one();

    assert_eq!(refusal(event.withdraw("Dan", None)), Code::OpenGames);
}

#[test]
fn an_open_game_is_forfeited_lost_or_kept_as_the_arbiter_says() {
    for (choice, result) in [
        (OpenGames::Forfeit, Some(ForfeitLoss)),
        (OpenGames::Loss, Some(Loss)),
        (OpenGames::Keep, None),
    ] {
        let mut event = round_robin_in_round_one();

        event.withdraw("Dan", Some(choice)).unwrap();

        assert_eq!(event.results("Dan", 1), [result]);
    }
}

#[test]
fn a_leaver_forfeits_each_later_round_when_it_is_published_and_not_before() {
    let mut event = round_robin_in_round_one();
    event.withdraw("Dan", Some(OpenGames::Loss)).unwrap();

    event.pair_next_round();
    event.settle();
    assert_eq!(event.results("Dan", 2), [None]);

    let forfeits = event.publish();
    assert_eq!(event.results("Dan", 2), [Some(ForfeitLoss)]);
    assert_eq!(forfeits.len(), 1);
    assert_eq!(forfeits[0].game_id, event.game("Dan", 2).id);
}

#[test]
fn two_leavers_who_meet_both_forfeit() {
    let mut event = TestEvent::of_players(&FOUR, json!({"format": "round_robin"}));
    event.withdraw("Ann", None).unwrap();
    event.withdraw("Dan", None).unwrap();

    event.start_next_round();

    assert_eq!(event.results("Ann", 1), [Some(ForfeitLoss)]);
    assert_eq!(event.results("Dan", 1), [Some(ForfeitLoss)]);
}

#[test]
fn someone_who_comes_back_plays_on() {
    let mut event = round_robin_in_round_one();
    event.withdraw("Dan", Some(OpenGames::Forfeit)).unwrap();
    event.state.come_back(event.entry("Dan")).unwrap();

    let forfeits = event.start_next_round();

    assert!(forfeits.is_empty());
    assert_eq!(event.results("Dan", 1), [Some(ForfeitLoss)]);
    assert_eq!(event.results("Dan", 2), [None]);
}

#[test]
fn a_swiss_stops_pairing_a_leaver() {
    let mut event = TestEvent::of_players(&FOUR, json!({"format": "swiss", "rounds": 3}));
    event.withdraw("Dan", None).unwrap();

    let forfeits = event.start_next_round();

    assert!(forfeits.is_empty());
    let byes = event.state.byes_in(event.state.round(1).unwrap());
    assert_eq!(
        byes,
        [
            (event.entry("Cat"), ByeKind::Pairing),
            (event.entry("Dan"), ByeKind::Absent)
        ]
    );
}

#[test]
fn a_leaver_who_has_levelled_a_match_forfeits_its_play_off() {
    let settings = json!({"format": "match", "games_per_pairing": 2});
    let mut event = TestEvent::of_players(&["Ann", "Bob"], settings);
    event.start_next_round();
    event.wins_game("Bob", 1, 1);

    event.withdraw("Bob", Some(OpenGames::Loss)).unwrap();

    assert_eq!(
        event.results("Ann", 1),
        [Some(Loss), Some(Win), Some(ForfeitWin)]
    );
    assert_eq!(event.ranking(), ["Ann", "Bob"]);
}
