use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_preview_shows_the_standings_that_the_ruling_then_gives() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let game = board(&event.play(1), 1).clone();
    let case = event.dispute(json!({"game_id": game["id"]}));
    let (ruling, logged) = (
        json!({"reason": "Both", "remedies": [{"kind": "set_result", "first": "loss", "second": "draw"}]}),
        event.last_logged(),
    );
    let expected = json!([
        {"name": "P2", "before": {"rank": 2, "points": 0}, "after": {"rank": 1, "points": 0.5}},
        {"name": "P1", "before": {"rank": 1, "points": 1}, "after": {"rank": 2, "points": 0}},
    ]);
    assert_contains(
        &app.admin
            .on_case(&case, "/rulings/preview", ruling.clone())
            .expect(200)["changes"],
        &expected,
    );
    assert_eq!(
        (event.scores(), event.last_logged()),
        ("P1:1 P2:0".into(), logged)
    );

    app.admin.on_case(&case, "/rulings", ruling).expect(201);
    assert_eq!(event.scores(), "P2:0.5 P1:0");
}

#[test]
fn nothing_but_a_ruling_changes_what_a_ruling_set() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let game = event.first_game();
    let remedies = json!([{"kind": "set_result", "first": "loss", "second": "loss"}, {"kind": "deduct_points", "entry_id": event.id(1), "points": 0.5}]);
    app.admin
        .rule(&event.dispute(json!({"game_id": game["id"]})), remedies)
        .expect(201);

    let game = app
        .admin
        .act(&app.admin.reread(&game), &format!("{OPENING} {FIVE}"))
        .expect(200);
    app.admin
        .result(&game, "win loss Because")
        .refused(409, "result_ruled");
    app.admin
        .delete(&game_path(
            &game,
            &format!("/result?reason=x&version={}", game["version"]),
        ))
        .refused(409, "result_ruled");
    let deduction = &app.anyone.get(&event.entry(1, "/card")).expect(200)["adjustments"][0];
    assert_contains(deduction, &json!({"by_ruling": true, "reason": ""}));
    app.admin
        .delete(&event.entry(1, &format!("/adjustments/{}", deduction["id"])))
        .refused(409, "result_ruled");
    assert_eq!(event.scores(), "P2:0 P1:-0.5");
}

#[test]
fn remedies_apply_together_or_not_at_all() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let game = app
        .admin
        .act(&event.first_game(), &format!("{OPENING} {FOUL}"))
        .expect(200);
    let game = app
        .admin
        .put(
            &game_path(&game, "/time-left"),
            json!({"version": game["version"], "first": 60}),
        )
        .expect(200);
    let (case, rewind) = (
        event.dispute(json!({"game_id": game["id"]})),
        json!({"kind": "rewind", "keep": 14}),
    );
    app.admin
        .rule(&case, json!([rewind, {"kind": "warning", "entry_id": 0}]))
        .invalid("remedies[1].entry_id", "no_such_entry");
    app.admin
        .rule(&case, json!([rewind, {"kind": "replay"}]))
        .invalid("remedies", "contradictory_remedies");
    app.admin
        .rule(&case, json!([{"kind": "rewind", "keep": 15}]))
        .invalid("remedies[0].keep", "nothing_to_rewind");
    assert_eq!(app.admin.reread(&game)["version"], game["version"]);

    app.admin
        .rule(
            &case,
            json!([rewind, {"kind": "adjust_clock", "seat": "first", "seconds": 120}]),
        )
        .expect(201);
    assert_contains(
        &app.admin.reread(&game),
        &json!({"outcome": null, "result": null, "time_left": {"first": 180}}),
    );
    assert_eq!(
        event.last_logged()["before"]["results"][0]["game"]["actions"],
        game["actions"]
    );
}

#[test]
fn a_second_warning_loses_the_game_only_where_the_event_says_so() {
    let app = TestApp::start();
    for (loses, result) in [
        (false, Value::Null),
        (true, json!({"first": "loss", "second": "win"})),
    ] {
        let event = app.event(2, json!({"second_warning_loses": loses}));
        let game = event.first_game();
        for player in [1, 2, 1] {
            assert_eq!(app.admin.reread(&game)["result"], Value::Null);
            let warning = json!([{"kind": "warning", "entry_id": event.id(player)}]);
            app.admin
                .rule(&event.dispute(json!({"game_id": game["id"]})), warning)
                .expect(201);
        }
        assert_eq!(app.admin.reread(&game)["result"], result);
    }
}

#[test]
fn a_disqualified_player_loses_the_open_game_is_ranked_last_and_stays_out() {
    let app = TestApp::start();
    let event = app.swiss(4, 3, json!({}));
    event.play(1);
    let round = event.open(2);
    app.admin
        .rule(
            &event.dispute(json!({})),
            json!([{"kind": "disqualify", "entry_id": event.id(1)}]),
        )
        .expect(201);
    app.admin.result(board(&round, 2), "draw draw").expect(200);
    assert!(
        event.scores().starts_with("P2:2") && event.scores().ends_with("P1:1"),
        "{}",
        event.scores()
    );
    app.admin
        .post(&event.entry(1, "/return"), Value::Null)
        .refused(409, "disqualified");
    assert!(tables(&event.pair(3).expect(201)).contains("P1:absent"));
}
