use serde_json::json;

use crate::support::*;

#[test]
fn a_forbidden_move_loses_for_whoever_holds_black_after_the_swaps() {
    let app = TestApp::start();
    for (first_chance, second_chance, first) in [
        ("stay", "stay", "loss"),
        ("swap", "stay", "win"),
        ("stay", "swap", "win"),
        ("swap", "swap", "loss"),
    ] {
        let actions = format!(
            "h8 h9 h10 {first_chance} g9 declare:1 {second_chance} offer:i8 pick:i8 a1 {FOUL}"
        );
        let game = app
            .admin
            .act(&app.event(2, json!({})).first_game(), &actions)
            .expect(200);
        let outcome =
            json!({"winner": "white", "reason": "forbidden_move", "kinds": ["double_three"]});
        assert_contains(
            &game,
            &json!({"outcome": outcome, "next": null, "result": {"first": first}, "result_source": "record"}),
        );
        assert_eq!(
            app.admin.act(&game, "a7").refused(422, "game_over")["action"],
            1
        );
    }
}

#[test]
fn a_refused_action_names_its_place_and_stores_nothing() {
    let app = TestApp::start();
    let game = app
        .admin
        .act(&app.event(2, json!({})).first_game(), "h8 h9")
        .expect(200);
    let problem = app
        .admin
        .act(&game, "h10 g9 declare:2 offer:i8,i10")
        .refused(422, "symmetric_offers");
    assert_eq!(problem["action"], 4);
    assert_eq!(app.anyone.get(&game_path(&game, "")).expect(200), game);
}

#[test]
fn a_stale_version_is_reported_before_anything_else() {
    let app = TestApp::start();
    let game = app.event(2, json!({})).first_game();
    app.admin.act(&game, "h8").expect(200);
    app.admin
        .act(&game, "nonsense")
        .refused(409, "stale_version");
    app.admin
        .result(&game, "win win")
        .refused(409, "stale_version");
}

#[test]
fn a_result_needs_no_record_and_a_reason_to_change() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let game = event.first_game();
    for impossible in ["win win", "win draw", "forfeit_win loss"] {
        app.admin
            .result(&game, impossible)
            .invalid("second", "impossible_result");
    }
    let game = app
        .admin
        .result(&game, "forfeit_loss forfeit_loss")
        .expect(200);
    assert_eq!(event.scores(), "P1:0 P2:0");
    app.admin
        .result(&game, "loss draw")
        .invalid("reason", "reason_required");
    app.admin
        .result(&game, "loss draw both came after all")
        .expect(200);
    assert_eq!(event.scores(), "P2:0.5 P1:0");
    assert_contains(
        &event.last_logged(),
        &json!({"before": {"result": {"second": "forfeit_loss"}}, "reason": "both came after all"}),
    );
}

#[test]
fn an_outcome_sets_only_a_result_that_nobody_entered() {
    let app = TestApp::start();
    let game = app
        .admin
        .result(&app.event(2, json!({})).first_game(), "draw draw")
        .expect(200);
    let game = app
        .admin
        .act(&game, &format!("{OPENING} {FIVE}"))
        .expect(200);
    assert_contains(
        &game,
        &json!({"outcome": {"reason": "five"}, "result": {"first": "draw"}, "result_source": "entered"}),
    );
    let cleared = app
        .admin
        .delete(&game_path(
            &game,
            &format!("/result?version={}&reason=mistake", game["version"]),
        ))
        .expect(200);
    assert_contains(
        &cleared,
        &json!({"result": {"first": "loss", "second": "win"}, "result_source": "record"}),
    );
}

#[test]
fn a_record_that_the_engine_no_longer_follows_stays_readable_with_its_result() {
    let app = TestApp::start();
    let game = app
        .admin
        .act(
            &app.event(2, json!({})).first_game(),
            &format!("{OPENING} {FIVE}"),
        )
        .expect(200);
    app.database
        .execute("UPDATE games SET actions = 'h8 h9 a1 a2'");
    let read = app.anyone.get(&game_path(&game, "")).expect(200);
    let kept = json!({"record_flagged": true, "actions": ["h8", "h9", "a1", "a2"], "black": "second", "outcome": game["outcome"], "result": game["result"]});
    assert_contains(&read, &kept);
    app.admin.act(&game, "a3").refused(409, "record_unreadable");
}
