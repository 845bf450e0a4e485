//! Results that change, rounds that are undone, and what stays frozen.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn an_old_result_is_corrected_and_later_pairings_stand_flagged_until_it_is_undone() {
    let app = TestApp::start();
    let event = app.swiss(6, 4, json!({}));
    let game = board(&event.play(1), 1).clone();
    let (second, scores) = (tables(&event.open(2)), event.scores());
    app.admin
        .result(&game, "loss win")
        .invalid("reason", "reason_required");
    let flipped = app
        .admin
        .result(&game, "loss win signed the wrong way round")
        .expect(200);
    assert_eq!(event.last_logged()["before"]["result"]["first"], "win");
    assert!(event.scores() != scores && event.scores().contains("P4:1"));
    assert_eq!(
        (tables(&event.round(2)), &event.round(2)["results_changed"]),
        (second, &json!(true))
    );
    app.admin
        .result(&flipped, "win loss it was right after all")
        .expect(200);
    assert_eq!(
        (event.scores(), &event.round(2)["results_changed"]),
        (scores, &json!(false))
    );
}

#[test]
fn a_draft_made_from_an_old_result_is_not_published_unnoticed() {
    let app = TestApp::start();
    let event = app.swiss(6, 4, json!({}));
    let round = event.play(1);
    event.pair(2).expect(201);
    app.admin.act(board(&round, 2), "h8").expect(200);
    assert_eq!(event.round(2)["warnings"], json!([]));
    app.admin
        .result(board(&round, 1), "draw draw misread")
        .expect(200);
    assert_eq!(
        warning_codes(&event.publish(2).refused(409, "override_required")),
        ["stale_draft"]
    );
    event
        .post(
            "/rounds/2/publish",
            json!({"overrides": ["stale_draft"], "reason": "Already announced"}),
        )
        .expect(200);
}

#[test]
fn unpairing_and_pairing_again_equals_a_clean_run() {
    let app = TestApp::start();
    let [mended, clean] = [(); 2].map(|()| app.swiss(5, 4, json!({})));
    let [game, clean_game] = [&mended, &clean].map(|event| board(&event.play(1), 2).clone());
    let wrong = mended.open(2);
    mended
        .post("/rounds/1/unpair", Value::Null)
        .refused(409, "later_round_exists");
    mended.post("/rounds/2/unpair", Value::Null).expect(204);
    for game in [game, clean_game] {
        app.admin.result(&game, "win loss misread").expect(200);
    }
    for number in 2..=3 {
        assert_eq!(tables(&mended.play(number)), tables(&clean.play(number)));
    }
    assert_ne!(tables(&wrong), tables(&clean.round(2)));
    assert_eq!(mended.scores(), clean.scores());
}

#[test]
fn the_only_round_is_unpaired_once_its_games_are_given_up_and_the_field_can_change() {
    let app = TestApp::start();
    let mut event = app.event(4, json!({}));
    let game = app.admin.act(&event.first_game(), "h8 h9").expect(200);
    event
        .post("/rounds/1/unpair", Value::Null)
        .refused(409, "round_has_games");
    event
        .post(
            "/rounds/1/unpair",
            json!({"give_up_games": true, "reason": "Wrong list"}),
        )
        .expect(204);
    assert_eq!(
        event.last_logged()["before"]["games"][0]["game"]["actions"],
        json!(["h8", "h9"])
    );
    assert_contains(
        &app.anyone.get(&game_path(&game, "")).expect(200),
        &json!({"status": "annulled", "moves": ["h8", "h9"]}),
    );
    app.admin.delete(&event.entry(1, "")).expect(204);
    event.enter(json!({}));
    assert_eq!(tables(&event.open(1)), "P2-P5 P3-P4");
    app.admin
        .delete(&event.path)
        .refused(409, "event_has_games");
}

#[test]
fn many_results_are_taken_together_or_not_at_all_and_leave_other_boards_alone() {
    let app = TestApp::start();
    let event = app.swiss(6, 3, json!({}));
    let round = event.open(1);
    let batch = |tables: &[usize]| {
        let results: Value = tables.iter().map(|table| json!({"game_id": board(&round, *table)["id"], "version": 1, "first": "draw", "second": "draw"})).collect();
        event.post("/results", json!({"results": results}))
    };
    app.admin.result(board(&round, 1), "win loss").expect(200);
    assert_eq!(
        batch(&[2, 1]).refused(409, "stale_version")["game_id"],
        board(&round, 1)["id"]
    );
    assert_eq!(board(&event.round(1), 2)["result"], Value::Null);
    batch(&[2, 3]).expect(200);
    assert_eq!(event.scores(), "P1:1 P2:0.5 P3:0.5 P5:0.5 P6:0.5 P4:0");

    let elsewhere = json!([{"game_id": app.event(2, json!({})).first_game()["id"], "version": 1, "first": "win", "second": "loss"}]);
    event
        .post("/results", json!({"results": elsewhere}))
        .refused(404, "not_found");
}

#[test]
fn a_locked_round_keeps_its_results_until_the_chief_unlocks_it() {
    let app = TestApp::start();
    let event = app.swiss(4, 3, json!({}));
    let (arbiter, chief) = (event.staff("arbiter"), event.staff("chief_arbiter"));
    let game = board(&event.play(1), 1).clone();
    chief
        .post(&event.at("/rounds/1/lock"), Value::Null)
        .expect(200);
    arbiter
        .result(&game, "draw draw misread")
        .refused(409, "round_locked");
    event
        .post(
            "/rounds/1/unpair",
            json!({"give_up_games": true, "reason": "Oops"}),
        )
        .refused(409, "round_locked");
    let game = arbiter.act(&game, "h8").expect(200);
    chief
        .post(
            &event.at("/rounds/1/unlock"),
            json!({"reason": "A protest"}),
        )
        .expect(200);
    assert_contains(
        &event.last_logged(),
        &json!({"kind": "round_unlocked", "user_id": chief.id(), "reason": "A protest"}),
    );
    arbiter.result(&game, "draw draw misread").expect(200);
}

#[test]
fn a_finished_event_is_reopened_with_a_reason() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let game = board(&event.play(1), 1).clone();
    event.post("/finish", Value::Null).expect(200);
    app.admin
        .patch(&event.path, json!({"tiebreaks": ["wins"]}))
        .refused(409, "setting_fixed");
    event
        .post("/reopen", Value::Null)
        .invalid("reason", "reason_required");
    event
        .post("/reopen", json!({"reason": "An appeal"}))
        .expect(200);
    app.admin.result(&game, "loss win upheld").expect(200);
    assert_eq!(event.scores(), "P2:1 P1:0");
}
