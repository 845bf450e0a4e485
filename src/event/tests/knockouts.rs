//! A bracket follows its results, and their corrections.

use serde_json::{Value, json};

use super::support::{TestEvent, refusal};
use crate::event::{OpenGames, PairingMethod, Rematches};
use crate::model::{Code, GameStatus};
use crate::tournament::SeatResult::{ForfeitLoss, ForfeitWin, Loss, Win};

const FOUR: [&str; 4] = ["Ann", "Bob", "Cat", "Dan"];

/// Ann and Bob have won the semi-finals, and the last round is published.
fn at_the_final(settings: Value) -> TestEvent {
    let mut event = TestEvent::of_players(&FOUR, settings);
    event.start_next_round();
    event.wins("Ann", 1);
    event.wins("Bob", 1);
    event.start_next_round();
    event
}

fn statuses(event: &TestEvent) -> Vec<GameStatus> {
    let games = &event.table("Ann", 1).games;
    games.iter().map(|game| game.status).collect()
}

#[test]
fn the_top_seed_has_a_walkover_in_an_odd_field() {
    let mut event = TestEvent::of_players(&["Ann", "Bob", "Cat"], json!({"format": "knockout"}));

    event.start_next_round();
    assert_eq!(event.pairings(1), ["Bob-Cat", "Ann"]);
    assert!(event.table("Ann", 1).games.is_empty());

    event.wins("Cat", 1);
    event.start_next_round();
    assert_eq!(event.pairings(2), ["Ann-Cat"]);
}

#[test]
fn a_round_is_not_paired_while_a_match_is_open() {
    let mut event = TestEvent::of_players(&FOUR, json!({"format": "knockout"}));
    event.start_next_round();
    event.wins("Ann", 1);

    let plan = event
        .state
        .plan_round(2, PairingMethod::BySystem(Rematches::Forbidden));

    assert_eq!(refusal(plan.map(drop)), Code::ResultsMissing);
}

#[test]
fn a_correction_reseeds_a_final_that_has_not_begun() {
    let mut event = at_the_final(json!({"format": "knockout"}));
    let old_final = event.game("Ann", 2).id;

    event.wins("Cat", 1);

    assert_eq!(event.pairings(2), ["Ann-Cat"]);
    assert_eq!(event.table("Ann", 2).pairing.table_number, 1);
    assert_eq!(
        event.state.game(old_final).unwrap().status,
        GameStatus::Annulled
    );
    assert!(!event.state.round(2).unwrap().round.results_changed);
}

#[test]
fn a_final_that_has_begun_stays_and_is_marked_until_the_correction_is_undone() {
    let mut event = at_the_final(json!({"format": "knockout"}));
    event.play(event.game("Ann", 2).id, &["h8"]);

    event.wins("Cat", 1);
    assert_eq!(event.pairings(2), ["Ann-Bob"]);
    assert!(event.state.round(2).unwrap().round.results_changed);

    event.wins("Bob", 1);
    assert!(!event.state.round(2).unwrap().round.results_changed);
}

#[test]
fn the_final_and_the_match_for_third_place_are_reseeded_together_or_not_at_all() {
    let settings = json!({"format": "knockout", "matches": {"third_place": true}});
    let mut event = at_the_final(settings);

    event.wins("Cat", 1);
    assert_eq!(event.pairings(2), ["Ann-Cat", "Bob-Dan"]);

    event.play(event.game("Dan", 2).id, &["h8"]);
    event.wins("Bob", 1);
    assert_eq!(event.pairings(2), ["Ann-Cat", "Bob-Dan"]);
}

#[test]
fn a_decided_match_drops_its_last_game_and_a_correction_brings_it_back() {
    use GameStatus::{Active, NotNeeded};
    let settings = json!({"format": "match", "games_per_pairing": 3});
    let mut event = TestEvent::of_players(&["Ann", "Bob"], settings);
    event.start_next_round();

    event.wins_game("Ann", 1, 1);
    event.wins_game("Ann", 1, 2);
    assert_eq!(statuses(&event), [Active, Active, NotNeeded]);

    event.wins_game("Bob", 1, 2);
    assert_eq!(statuses(&event), [Active, Active, Active]);
}

#[test]
fn a_level_match_gets_a_play_off_game() {
    let settings = json!({"format": "match", "games_per_pairing": 2});
    let mut event = TestEvent::of_players(&["Ann", "Bob"], settings);
    event.start_next_round();

    event.wins_game("Ann", 1, 1);
    event.wins_game("Bob", 1, 2);
    assert_eq!(event.table("Ann", 1).games.len(), 3);

    event.wins_game("Bob", 1, 3);
    assert_eq!(event.ranking(), ["Bob", "Ann"]);
}

#[test]
fn the_holder_keeps_the_title_with_a_level_score() {
    let settings = json!({"format": "match", "games_per_pairing": 2, "matches": {"tie": "holder"}});
    let mut event = TestEvent::of_players(&["Ann", "Bob"], settings);
    event.state.event.settings.matches.holder_entry_id = Some(event.entry("Bob"));
    event.start_next_round();

    event.wins_game("Ann", 1, 1);
    event.wins_game("Bob", 1, 2);

    assert_eq!(event.table("Ann", 1).games.len(), 2);
    assert_eq!(event.ranking(), ["Bob", "Ann"]);
}

#[test]
fn a_leavers_forfeit_does_not_keep_a_wrong_final() {
    let mut event = at_the_final(json!({"format": "knockout"}));
    event.withdraw("Dan", None).unwrap();

    event.wins("Dan", 1);
    assert_eq!(event.results("Dan", 2), [Some(ForfeitLoss)]);

    event.wins("Ann", 1);
    assert_eq!(event.pairings(2), ["Ann-Bob"]);
    assert_eq!(event.results("Ann", 2), [None]);
    assert!(!event.state.round(2).unwrap().round.results_changed);
}

#[test]
fn a_forfeit_that_an_arbiter_entered_keeps_its_final() {
    let mut event = at_the_final(json!({"format": "knockout"}));
    event
        .enter(event.game("Ann", 2).id, ForfeitWin, ForfeitLoss)
        .unwrap();
    event.withdraw("Bob", None).unwrap();

    event.wins("Cat", 1);

    assert_eq!(event.pairings(2), ["Ann-Bob"]);
    assert!(event.state.round(2).unwrap().round.results_changed);
}

#[test]
fn a_leavers_forfeit_goes_with_the_correction_that_needed_its_game() {
    let settings = json!({"format": "match", "games_per_pairing": 3});
    let mut event = TestEvent::of_players(&["Ann", "Bob"], settings);
    event.start_next_round();
    event.wins_game("Ann", 1, 1);
    event.wins_game("Ann", 1, 2);
    event.withdraw("Bob", None).unwrap();

    event.wins_game("Bob", 1, 2);
    assert_eq!(
        event.results("Ann", 1),
        [Some(Win), Some(Loss), Some(ForfeitWin)]
    );

    event.wins_game("Ann", 1, 2);
    assert_eq!(statuses(&event)[2], GameStatus::NotNeeded);
    assert_eq!(event.points("Ann"), 2.0);

    event.state.come_back(event.entry("Bob")).unwrap();
    event.wins_game("Bob", 1, 2);
    assert_eq!(event.results("Ann", 1), [Some(Win), Some(Loss), None]);
}

#[test]
fn reseeding_one_match_leaves_a_game_that_was_kept_open_at_another() {
    let names = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Guy", "Hal"];
    let mut event = TestEvent::of_players(&names, json!({"format": "knockout"}));
    event.start_next_round();
    for winner in FOUR {
        event.wins(winner, 1);
    }
    event.start_next_round();
    event.withdraw("Bob", Some(OpenGames::Keep)).unwrap();

    event.wins("Hal", 1);

    assert_eq!(event.pairings(2), ["Dan-Hal", "Bob-Cat"]);
    assert_eq!(event.results("Bob", 2), [None]);
}

#[test]
fn a_final_that_only_a_case_held_is_reseeded_when_that_ends() {
    let mut event = at_the_final(json!({"format": "knockout"}));
    let case = event.open_case(event.game("Ann", 2).id);
    event.wins("Cat", 1);
    assert_eq!(event.pairings(2), ["Ann-Bob"]);
    event.rule(case, &[]).unwrap();
    assert_eq!(event.pairings(2), ["Ann-Cat"]);
}

fn set_third_place(event: &mut TestEvent, wanted: Value) -> crate::model::Result<()> {
    let mut settings = event.state.settings().clone();
    settings.matches = serde_json::from_value(wanted).unwrap();
    event.state.change_settings(settings)?;
    event.settle();
    Ok(())
}

#[test]
fn the_match_for_third_place_can_be_added_after_the_final_was_played() {
    let mut event = at_the_final(json!({"format": "knockout"}));
    event.wins("Ann", 2);

    set_third_place(&mut event, json!({"third_place": true})).unwrap();

    assert_eq!(event.pairings(2), ["Ann-Bob", "Cat-Dan"]);
    assert_eq!(event.results("Ann", 2), [Some(Win)]);
    assert!(!event.state.round(2).unwrap().round.results_changed);
}

#[test]
fn the_match_for_third_place_can_be_dropped_until_it_begins() {
    let with_it = json!({"format": "knockout", "matches": {"third_place": true}});
    let mut idle = at_the_final(with_it);
    let mut played = idle.clone();
    played.wins("Cat", 2);

    set_third_place(&mut idle, json!({"third_place": false})).unwrap();
    let refused = set_third_place(&mut played, json!({"third_place": false}));

    assert_eq!(idle.pairings(2), ["Ann-Bob"]);
    assert_eq!(refusal(refused), Code::SettingFixed);
}
