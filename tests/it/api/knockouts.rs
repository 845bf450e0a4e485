//! Matches of several games, and knockouts.

use serde_json::json;

use crate::support::*;

/// Four games between the challenger P1 and the holder P2, who keeps the title in a tie.
fn title_match(app: &TestApp) -> TestEvent<'_> {
    let settings = json!({"format": "match", "games_per_pairing": 4, "matches": {"tie": "holder"}});
    let event = app.event_with(Players(2), settings);
    event
        .pair_round(1)
        .invalid("matches.holder_entry_id", "name_the_holder");

    let matches = json!({"tie": "holder", "holder_entry_id": event.entry_id("P2")});
    event
        .change_settings(json!({"matches": matches}))
        .expect(200);
    event
}

fn knockout_with_third_place(app: &TestApp, players: Players) -> TestEvent<'_> {
    app.event_with(
        players,
        json!({"format": "knockout", "matches": {"third_place": true}}),
    )
}

#[test]
fn a_title_match_that_ends_in_a_tie_stays_with_the_holder() {
    let app = TestApp::start();
    let event = title_match(&app);
    let round = event.start_round(1);
    let openers: Vec<&str> = games_of(&round)
        .iter()
        .map(|game| as_text(&game["first"]["name"]))
        .collect();
    assert_eq!(openers, ["P1", "P2", "P1", "P2"]);
    let the_match = event.match_of("P1", Round(1));

    the_match.set_results(&[WonBy("P1"), Drawn]);
    assert_eq!(event.places(), "1.P1 2.P2");

    the_match.set_result(Game(3), Drawn);
    the_match.set_result(Game(4), WonBy("P2"));
    event.finish();
    assert_eq!(event.scores(), "P2:2 P1:2");
    assert_eq!(event.places(), "1.P2 2.P1");
}

#[test]
fn a_decided_match_drops_its_last_games_until_a_correction_needs_them() {
    let app = TestApp::start();
    let event = title_match(&app);
    event.start_round(1);
    let the_match = event.match_of("P1", Round(1));

    // Two points of four are enough for the holder.
    the_match.set_results(&[WonBy("P2"), WonBy("P2")]);
    assert_eq!(
        column(&the_match.games(), "status"),
        ["active", "active", "not_needed", "not_needed"]
    );
    app.admin
        .enter_result(&the_match.game(3), FirstWins)
        .refused(409, "game_not_needed");

    the_match.set_result(Game(1), Drawn);
    assert_eq!(column(&the_match.games(), "status"), ["active"; 4]);
    event.try_finish().refused(409, "results_missing");
}

#[test]
fn a_level_match_gets_play_off_games() {
    let app = TestApp::start();
    let event = app.event_with(
        Players(2),
        json!({"format": "match", "games_per_pairing": 2}),
    );
    event.start_round(1);
    let the_match = event.match_of("P1", Round(1));

    the_match.set_results(&[WonBy("P1"), WonBy("P2")]);
    the_match.set_result(Game(3), Drawn);
    the_match.set_result(Game(4), WonBy("P2"));
    assert_eq!(as_list(&the_match.games()).len(), 4);
    assert_eq!(event.places(), "1.P2 2.P1");

    // After a correction the match was never level, and the play-off does not count.
    the_match.set_result(Game(2), WonBy("P1"));
    assert_eq!(
        column(&the_match.games(), "status"),
        ["active", "active", "not_needed", "not_needed"]
    );
    assert_eq!(event.scores(), "P1:2 P2:0");
}

#[test]
fn a_knockout_has_byes_an_empty_slot_and_a_match_for_third_place() {
    let app = TestApp::start();
    let event = knockout_with_third_place(&app, Players(7));

    assert_eq!(
        seating(&event.start_round(1)),
        "P4-P5 P2-P7 P3-P6 P1-nobody"
    );
    event.pair_round(2).refused(409, "results_missing");
    event.wins("P5", Round(1));
    event.wins("P2", Round(1));
    event
        .match_of("P3", Round(1))
        .set_results(&[ForfeitedByBoth]);

    // Neither P3 nor P6 goes on, so P2 has no opponent.
    assert_eq!(seating(&event.start_round(2)), "P1-P5 P2-nobody");
    event.wins("P1", Round(2));

    // Only one semi-final had a loser, who is third without a game.
    assert_eq!(seating(&event.start_round(3)), "P1-P2 P5-nobody");
    event.wins("P2", Round(3));
    event.finish();

    assert_eq!(event.places(), "1.P2 2.P1 3.P5 4.P3 4.P4 4.P6 4.P7");
    let bracket = event.public_view("/bracket");
    let second_semi_final = json!({
        "upper": {"entry": {"name": "P2"}, "won": true},
        "lower": {"entry": null, "empty": true},
    });
    assert_contains(&bracket["rounds"][1]["matches"][1], &second_semi_final);
}

#[test]
fn a_correction_reseeds_what_has_not_begun_and_marks_what_has() {
    let app = TestApp::start();
    let event = knockout_with_third_place(&app, Players(4));
    event.play_round(1);
    assert_eq!(seating(&event.start_round(2)), "P1-P2 P3-P4");

    // It was P4 who beat P1, so the two change places.
    event.wins("P4", Round(1));
    assert_eq!(seating(&event.round(2)), "P2-P4 P1-P3");
    assert_eq!(event.round(2)["results_changed"], false);

    // Once the match for third place has begun, neither changes, since nobody can play in both.
    app.admin
        .play(game_at_table(&event.round(2), 2), "h8")
        .expect(200);
    event.wins("P1", Round(1));
    assert_eq!(seating(&event.round(2)), "P2-P4 P1-P3");
    assert_eq!(event.round(2)["results_changed"], true);

    event.wins("P4", Round(1));
    assert_eq!(seating(&event.round(2)), "P2-P4 P1-P3");
    assert_eq!(event.round(2)["results_changed"], false);
}

#[test]
fn places_follow_the_matches_that_were_played_after_a_late_correction() {
    let app = TestApp::start();
    let event = knockout_with_third_place(&app, Players(4));
    event.play_rounds(1..=2);

    // P2 has played the final already.
    event.wins("P3", Round(1));

    assert_eq!(event.places(), "1.P1 2.P2 3.P3 4.P4");
}

#[test]
fn someone_who_has_left_forfeits_the_play_off_games() {
    let app = TestApp::start();
    let event = app.event_with(
        Players(2),
        json!({"format": "knockout", "games_per_pairing": 2}),
    );
    event.start_round(1);
    event
        .match_of("P1", Round(1))
        .set_result(Game(1), WonBy("P1"));

    // Forfeiting game 2 makes the match level.
    event
        .withdraw_with("P1", json!({"open_games": "forfeit"}))
        .expect(200);

    event.finish();
    assert_eq!(event.places(), "1.P2 2.P1");
}

#[test]
fn a_match_whose_holder_was_removed_still_travels() {
    let app = TestApp::start();
    let other_app = TestApp::start();
    let event = title_match(&app);
    event.remove_entry("P2").expect(204);

    let imported = other_app.import_archive(event.archive()).expect(200);

    assert_contains(
        &imported["event"]["matches"],
        &json!({"tie": "holder", "holder_entry_id": null}),
    );
}

#[test]
fn a_batch_answers_with_its_games_as_it_has_left_them() {
    let app = TestApp::start();
    let settings = json!({"format": "match", "games_per_pairing": 2});
    let event = app.event_with(Players(2), settings);
    event.start_round(1);
    let the_match = event.match_of("P1", Round(1));
    the_match.set_results(&[WonBy("P1"), WonBy("P2")]);

    // P1 in fact won the second game, so the play-off game does not count.
    let results = [
        FirstWins.for_game(&the_match.game(3)),
        SecondWins.for_game(&the_match.game(2)),
    ];
    let batch = json!({"results": results, "reason": "As signed"});
    let entered = event.post("/results", batch).expect(200);

    assert_eq!(
        column(&entered["games"], "status"),
        ["not_needed", "active"]
    );
    assert_eq!(entered["games"][0]["version"], the_match.game(3)["version"]);
}

#[test]
fn a_final_whose_only_move_is_taken_back_follows_the_correction() {
    let app = TestApp::start();
    let event = app.event_with(Players(4), json!({"format": "knockout"}));
    event.play_round(1);
    let begun = app
        .admin
        .play(game_at_table(&event.start_round(2), 1), "h8")
        .expect(200);
    event.wins("P3", Round(1));
    assert_eq!(event.round(2)["results_changed"], true);

    app.admin.take_back(&begun).expect(200);

    assert_eq!(event.round(2)["pairings"][0]["second"]["name"], "P3");
}
