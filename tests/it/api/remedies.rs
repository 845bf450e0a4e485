//! What a ruling's remedies do.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_preview_shows_the_standings_that_the_ruling_then_gives() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let case = event.open_case_about(game_at_table(&event.play_round(1), 1));
    let last_logged = event.last_log_entry();
    let remedy = json!({"kind": "set_result", "first": "loss", "second": "draw"});
    let ruling = json!({"reason": "Both", "remedies": [remedy]});

    let preview = app
        .admin
        .post_to_case(&case, "/rulings/preview", ruling.clone())
        .expect(200);

    let changes = json!([
        {"name": "P2", "before": {"rank": 2, "points": 0}, "after": {"rank": 1, "points": 0.5}},
        {"name": "P1", "before": {"rank": 1, "points": 1}, "after": {"rank": 2, "points": 0}},
    ]);
    assert_contains(&preview["changes"], &changes);
    assert_eq!(event.scores(), "P1:1 P2:0");
    assert_eq!(event.last_log_entry(), last_logged);

    app.admin
        .post_to_case(&case, "/rulings", ruling)
        .expect(201);
    assert_eq!(event.scores(), "P2:0.5 P1:0");
}

#[test]
fn nothing_but_a_ruling_changes_what_a_ruling_set() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let game = event.start_first_game();
    let remedies = json!([
        {"kind": "set_result", "first": "loss", "second": "loss"},
        {"kind": "deduct_points", "entry_id": event.entry_id("P1"), "points": 0.5},
    ]);
    app.admin
        .rule_on(&event.open_case_about(&game), remedies)
        .expect(201);

    // Neither a record that shows a winner nor an official changes the result.
    let game = app.admin.read_game(&game);
    let game = app.admin.play(&game, FIVE_GAME).expect(200);
    app.admin
        .correct_result(&game, FirstWins, "Because")
        .refused(409, "result_ruled");
    app.admin.clear_result(&game).refused(409, "result_ruled");

    // The public sees the deduction, but not the ruling's reason.
    let deduction = &event.card("P1")["adjustments"][0];
    assert_contains(deduction, &json!({"by_ruling": true, "reason": ""}));
    let path = event.entry_path("P1", &format!("/adjustments/{}", deduction["id"]));
    app.admin.delete(&path).refused(409, "result_ruled");

    assert_eq!(event.scores(), "P2:0 P1:-0.5");
}

#[test]
fn remedies_apply_together_or_not_at_all() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let game = app
        .admin
        .play(&event.start_first_game(), FOUL_GAME)
        .expect(200);
    let game = app.admin.note_time_left(&game, "first", 60).expect(200);
    let case = event.open_case_about(&game);
    let rule = |remedies| app.admin.rule_on(&case, remedies);
    // The foul is the last of 15 actions.
    let undo_the_foul = json!({"kind": "rewind", "keep": 14});

    rule(json!([undo_the_foul, {"kind": "warning", "entry_id": 0}]))
        .invalid("remedies[1].entry_id", "no_such_entry");
    rule(json!([undo_the_foul, {"kind": "replay"}])).invalid("remedies", "contradictory_remedies");
    rule(json!([{"kind": "rewind", "keep": 15}])).invalid("remedies[0].keep", "nothing_to_rewind");
    assert_eq!(app.admin.read_game(&game)["version"], game["version"]);

    let add_time = json!({"kind": "adjust_clock", "seat": "first", "seconds": 120});
    rule(json!([undo_the_foul, add_time])).expect(201);
    assert_contains(
        &app.admin.read_game(&game),
        &json!({"outcome": null, "result": null, "time_left": {"first": 180}}),
    );
    let logged_game = &event.last_log_entry()["before"]["results"][0]["game"];
    assert_eq!(logged_game["actions"], game["actions"]);
}

/// Warns P1, P2 and then P1 again in one game, and returns its result.
fn result_after_a_second_warning(event: &TestEvent<'_>) -> Value {
    let admin = &event.app.admin;
    let game = event.start_first_game();
    for name in ["P1", "P2", "P1"] {
        assert_eq!(admin.read_game(&game)["result"], Value::Null);
        let case = event.open_case_about(&game);
        let warning = json!({"kind": "warning", "entry_id": event.entry_id(name)});
        admin.rule_on(&case, json!([warning])).expect(201);
    }
    admin.read_game(&game)["result"].take()
}

#[test]
fn a_second_warning_loses_the_game_only_where_the_event_says_so() {
    let app = TestApp::start();
    let lenient = app.event_with(Players(2), json!({"second_warning_loses": false}));
    let strict = app.event_with(Players(2), json!({"second_warning_loses": true}));

    assert_eq!(result_after_a_second_warning(&lenient), Value::Null);
    assert_eq!(
        result_after_a_second_warning(&strict),
        json!({"first": "loss", "second": "win"})
    );
}

#[test]
fn a_disqualified_player_loses_the_open_game_is_ranked_last_and_stays_out() {
    let app = TestApp::start();
    let event = app.swiss(Players(4), Rounds(3));
    event.play_round(1);
    // The two winners, P1 and P2, meet at table 1.
    let round_2 = event.start_round(2);

    let disqualify = json!({"kind": "disqualify", "entry_id": event.entry_id("P1")});
    app.admin
        .rule_on(&event.open_case(json!({})), json!([disqualify]))
        .expect(201);

    app.admin
        .enter_result(game_at_table(&round_2, 2), Draw)
        .expect(200);
    let scores = event.scores();
    assert!(scores.starts_with("P2:2"), "{scores}");
    assert!(scores.ends_with("P1:1"), "{scores}");
    event.readmit("P1").refused(409, "disqualified");
    assert_mentions(&seating(&event.pair_round(3).expect(201)), "P1:absent");
}
