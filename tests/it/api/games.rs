//! One game's actions, its outcome and its result.

use serde_json::json;

use crate::support::*;

#[test]
fn a_forbidden_move_loses_for_whoever_holds_black_after_the_swaps() {
    let app = TestApp::start();
    let outcome = json!({"winner": "white", "reason": "forbidden_move", "kinds": ["double_three"]});

    for (after_move_3, after_move_4, first_seats_result) in [
        ("stay", "stay", "loss"),
        ("swap", "stay", "win"),
        ("stay", "swap", "win"),
        ("swap", "swap", "loss"),
    ] {
        let game = app.round_robin(Players(2)).start_first_game();
        let opening =
            format!("h8 h9 h10 {after_move_3} g9 declare:1 {after_move_4} offer:i8 pick:i8 a1");

        let game = app
            .admin
            .play(&game, &format!("{opening} {FOUL_ENDING}"))
            .expect(200);

        let expected = json!({
            "outcome": outcome,
            "next": null,
            "result": {"first": first_seats_result},
            "result_source": "record",
        });
        assert_contains(&game, &expected);
        let problem = app.admin.play(&game, "a7").refused(422, "game_over");
        assert_eq!(problem["action"], 1);
    }
}

#[test]
fn a_refused_action_names_its_place_and_stores_nothing() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    let game = app.admin.play(&game, "h8 h9").expect(200);

    let problem = app
        .admin
        .play(&game, "h10 g9 declare:2 offer:i8,i10")
        .refused(422, "symmetric_offers");

    // The place is counted within the request.
    assert_eq!(problem["action"], 4);
    assert_eq!(app.anyone.read_game(&game), game);
}

#[test]
fn a_stale_version_is_reported_before_anything_else() {
    let app = TestApp::start();
    let stale = app.round_robin(Players(2)).start_first_game();
    app.admin.play(&stale, "h8").expect(200);
    let both_win = Unusual {
        first: "win",
        second: "win",
    };

    app.admin
        .play(&stale, "nonsense")
        .refused(409, "stale_version");
    app.admin
        .enter_result(&stale, both_win)
        .refused(409, "stale_version");
}

#[test]
fn a_result_needs_no_record_and_a_reason_to_change() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let game = event.start_first_game();

    for (first, second) in [("win", "win"), ("win", "draw"), ("forfeit_win", "loss")] {
        app.admin
            .enter_result(&game, Unusual { first, second })
            .invalid("second", "impossible_result");
    }
    let game = app.admin.enter_result(&game, BothForfeit).expect(200);
    assert_eq!(event.scores(), "P1:0 P2:0");

    let half_a_point_for_p2 = Unusual {
        first: "loss",
        second: "draw",
    };
    app.admin
        .enter_result(&game, half_a_point_for_p2)
        .invalid("reason", "reason_required");
    app.admin
        .correct_result(&game, half_a_point_for_p2, "both came after all")
        .expect(200);
    assert_eq!(event.scores(), "P2:0.5 P1:0");
    assert_contains(
        &event.last_log_entry(),
        &json!({"before": {"result": {"second": "forfeit_loss"}}, "reason": "both came after all"}),
    );
}

#[test]
fn an_outcome_sets_only_a_result_that_nobody_entered() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    let game = app.admin.enter_result(&game, Draw).expect(200);

    let game = app.admin.play(&game, FIVE_GAME).expect(200);
    let still_drawn = json!({
        "outcome": {"reason": "five"},
        "result": {"first": "draw"},
        "result_source": "entered",
    });
    assert_contains(&game, &still_drawn);

    let game = app.admin.clear_result(&game).expect(200);
    assert_contains(
        &game,
        &json!({"result": {"first": "loss", "second": "win"}, "result_source": "record"}),
    );
}

#[test]
fn a_record_that_the_engine_no_longer_follows_stays_readable_with_its_result() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    let game = app.admin.play(&game, FIVE_GAME).expect(200);

    // As if an earlier engine had allowed a third stone in the corner.
    app.database
        .execute("UPDATE games SET actions = 'h8 h9 a1 a2'");

    let expected = json!({
        "record_flagged": true,
        "actions": ["h8", "h9", "a1", "a2"],
        "black": "second",
        "outcome": game["outcome"],
        "result": game["result"],
    });
    assert_contains(&app.anyone.read_game(&game), &expected);
    app.admin
        .play(&game, "a3")
        .refused(409, "record_unreadable");
}
