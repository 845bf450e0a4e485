//! Results that change, rounds that are undone, and what stays frozen.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn an_old_result_is_corrected_and_later_pairings_stand_flagged_until_it_is_undone() {
    let app = TestApp::start();
    let event = app.swiss(Players(6), Rounds(4));
    let round_1 = event.play_round(1);
    let p1_against_p4 = game_at_table(&round_1, 1);
    let round_2_seating = seating(&event.start_round(2));
    let original_scores = event.scores();

    app.admin
        .enter_result(p1_against_p4, SecondWins)
        .invalid("reason", "reason_required");
    let corrected = app
        .admin
        .correct_result(p1_against_p4, SecondWins, "signed the wrong way round")
        .expect(200);

    assert_eq!(event.last_log_entry()["before"]["result"]["first"], "win");
    assert_ne!(event.scores(), original_scores);
    assert_mentions(&event.scores(), "P4:1");
    assert_eq!(seating(&event.round(2)), round_2_seating);
    assert_eq!(event.round(2)["results_changed"], true);

    app.admin
        .correct_result(&corrected, FirstWins, "it was right after all")
        .expect(200);

    assert_eq!(event.scores(), original_scores);
    assert_eq!(event.round(2)["results_changed"], false);
}

#[test]
fn a_draft_made_from_an_old_result_is_not_published_unnoticed() {
    let app = TestApp::start();
    let event = app.swiss(Players(6), Rounds(4));
    let round_1 = event.play_round(1);
    event.pair_round(2).expect(201);

    // Moves that are typed in later change no result.
    app.admin.play(game_at_table(&round_1, 2), "h8").expect(200);
    assert_eq!(event.round(2)["warnings"], json!([]));

    app.admin
        .correct_result(game_at_table(&round_1, 1), Draw, "misread")
        .expect(200);
    event.publish_round(2).needs_overrides(&["stale_draft"]);

    let anyway = json!({"overrides": ["stale_draft"], "reason": "Already announced"});
    event.post("/rounds/2/publish", anyway).expect(200);
}

#[test]
fn unpairing_and_pairing_again_equals_a_clean_run() {
    let app = TestApp::start();
    let mended = app.swiss(Players(5), Rounds(4));
    let clean = app.swiss(Players(5), Rounds(4));
    mended.play_round(1);
    clean.play_round(1);

    // Only one of the two pairs round 2 before a wrong result is noticed.
    let wrongly_paired = mended.start_round(2);
    mended.unpair_round(1).refused(409, "later_round_exists");
    mended.unpair_round(2).expect(204);
    for event in [&mended, &clean] {
        let round_1 = event.round(1);
        app.admin
            .correct_result(game_at_table(&round_1, 2), FirstWins, "misread")
            .expect(200);
    }

    for number in 2..=3 {
        assert_eq!(
            seating(&mended.play_round(number)),
            seating(&clean.play_round(number))
        );
    }
    assert_ne!(seating(&wrongly_paired), seating(&clean.round(2)));
    assert_eq!(mended.scores(), clean.scores());
}

#[test]
fn the_only_round_is_unpaired_once_its_games_are_given_up_and_the_field_can_change() {
    let app = TestApp::start();
    let mut event = app.round_robin(Players(4));
    let game = app
        .admin
        .play(&event.start_first_game(), "h8 h9")
        .expect(200);

    event.unpair_round(1).refused(409, "round_has_games");
    let giving_up = json!({"give_up_games": true, "reason": "Wrong list"});
    event.post("/rounds/1/unpair", giving_up).expect(204);

    let logged_games = &event.last_log_entry()["before"]["games"];
    assert_eq!(logged_games[0]["game"]["actions"], json!(["h8", "h9"]));
    assert_contains(
        &app.anyone.read_game(&game),
        &json!({"status": "annulled", "moves": ["h8", "h9"]}),
    );

    event.remove_entry("P1").expect(204);
    event.enter_player();
    assert_eq!(seating(&event.start_round(1)), "P2-P5 P3-P4");

    // The annulled game still has its record.
    app.admin
        .delete(&event.path)
        .refused(409, "event_has_games");
}

#[test]
fn many_results_are_taken_together_or_not_at_all_and_leave_other_boards_alone() {
    let app = TestApp::start();
    let event = app.swiss(Players(6), Rounds(3));
    let round = event.start_round(1);
    let draw_at_table = |table| Draw.for_game(game_at_table(&round, table));
    let enter_all = |results: &[Value]| event.post("/results", json!({"results": results}));
    // Someone else enters the result of table 1 first.
    app.admin
        .enter_result(game_at_table(&round, 1), FirstWins)
        .expect(200);

    let problem = enter_all(&[draw_at_table(2), draw_at_table(1)]).refused(409, "stale_version");
    assert_eq!(problem["game_id"], game_at_table(&round, 1)["id"]);
    assert_eq!(game_at_table(&event.round(1), 2)["result"], Value::Null);

    enter_all(&[draw_at_table(2), draw_at_table(3)]).expect(200);
    assert_eq!(event.scores(), "P1:1 P2:0.5 P3:0.5 P5:0.5 P6:0.5 P4:0");

    let game_of_another_event = app.round_robin(Players(2)).start_first_game();
    enter_all(&[FirstWins.for_game(&game_of_another_event)]).refused(404, "not_found");
}

#[test]
fn a_locked_round_keeps_its_results_until_the_chief_unlocks_it() {
    let app = TestApp::start();
    let event = app.swiss(Players(4), Rounds(3));
    let arbiter = event.new_staff("arbiter");
    let chief = event.new_staff("chief_arbiter");
    let round = event.play_round(1);
    let game = game_at_table(&round, 1);

    chief
        .post(&event.path_to("/rounds/1/lock"), Value::Null)
        .expect(200);

    arbiter
        .correct_result(game, Draw, "misread")
        .refused(409, "round_locked");
    let giving_up = json!({"give_up_games": true, "reason": "Oops"});
    event
        .post("/rounds/1/unpair", giving_up)
        .refused(409, "round_locked");
    // The moves may still be typed in.
    let game = arbiter.play(game, "h8").expect(200);

    chief
        .post(
            &event.path_to("/rounds/1/unlock"),
            json!({"reason": "A protest"}),
        )
        .expect(200);

    assert_contains(
        &event.last_log_entry(),
        &json!({"kind": "round_unlocked", "user_id": chief.user_id(), "reason": "A protest"}),
    );
    arbiter.correct_result(&game, Draw, "misread").expect(200);
}

#[test]
fn a_finished_event_is_reopened_with_a_reason() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let round = event.play_round(1);
    event.finish();
    event
        .change_settings(json!({"tiebreaks": ["wins"]}))
        .refused(409, "setting_fixed");

    event
        .post("/reopen", Value::Null)
        .invalid("reason", "reason_required");
    event
        .post("/reopen", json!({"reason": "An appeal"}))
        .expect(200);

    app.admin
        .correct_result(game_at_table(&round, 1), SecondWins, "upheld")
        .expect(200);
    assert_eq!(event.scores(), "P2:1 P1:0");
}
