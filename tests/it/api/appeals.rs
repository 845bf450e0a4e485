//! Appeals: who hears them, until when, and what overturning a ruling undoes.

use serde_json::{Value, json};

use crate::support::*;

/// A case about the game, on which the arbiter has ruled and which the admin has appealed.
fn appealed_case(event: &TestEvent<'_>, arbiter: &Client, game: &Value, remedy: &Value) -> Value {
    let case = event.open_case_about(game);
    arbiter.rule_on(&case, json!([remedy])).expect(201);
    event.app.admin.appeal(&case).expect(200)
}

fn overturn(app: &TestApp, case: &Value) -> Reply {
    let ruling = json!({"reason": "It was", "decision": "overturn", "despite_later_play": false});
    app.admin.post_to_case(case, "/rulings", ruling)
}

fn overturn_despite_later_play(app: &TestApp, case: &Value) -> Reply {
    let ruling = json!({"reason": "It was", "decision": "overturn", "despite_later_play": true});
    app.admin.post_to_case(case, "/rulings", ruling)
}

/// Everything that some remedy changes.
fn snapshot(event: &TestEvent<'_>, game: &Value) -> Value {
    let game = event.app.admin.read_game(game);
    json!({
        "scores": event.scores(),
        "status": game["status"],
        "actions": game["actions"],
        "result_source": game["result_source"],
        "time_left": game["time_left"],
        "game_at_the_table": game_at_table(&event.round(1), 1)["id"],
    })
}

#[test]
fn overturning_undoes_every_kind_of_remedy() {
    let app = TestApp::start();
    let remedies = [
        json!({"kind": "set_result", "first": "loss", "second": "loss"}),
        json!({"kind": "rewind", "keep": 0}),
        json!({"kind": "replay"}),
        json!({"kind": "adjust_clock", "seat": "second", "seconds": -900}),
        json!({"kind": "deduct_points", "entry_id": null, "points": 2}),
        json!({"kind": "disqualify", "entry_id": null}),
    ];

    for mut remedy in remedies {
        let event = app.round_robin(Players(2));
        if let Some(entry_id) = remedy.get_mut("entry_id") {
            *entry_id = event.entry_id("P1").clone();
        }
        let game = app
            .admin
            .play(&event.start_first_game(), FOUL_GAME)
            .expect(200);
        app.admin.note_time_left(&game, "second", 60).expect(200);
        let before = snapshot(&event, &game);

        let case = appealed_case(&event, &event.new_staff("arbiter"), &game, &remedy);
        assert_ne!(snapshot(&event, &game), before, "{remedy}");

        overturn(&app, &case).expect(201);
        assert_eq!(snapshot(&event, &game), before, "{remedy}");
    }
}

#[test]
fn later_play_is_named_and_never_thrown_away() {
    let app = TestApp::start();
    for (remedy, cause) in [
        (json!({"kind": "rewind", "keep": 0}), "played on"),
        (json!({"kind": "replay"}), "replay has begun"),
    ] {
        let event = app.round_robin(Players(2));
        let game = app
            .admin
            .play(&event.start_first_game(), OPENING)
            .expect(200);
        let case = appealed_case(&event, &event.new_staff("arbiter"), &game, &remedy);

        let round = event.round(1);
        let played_since = app
            .admin
            .play(game_at_table(&round, 1), "h8 i9")
            .expect(200);
        assert_eq!(played_since["disputed"], true);

        let problem = overturn(&app, &case).refused(409, "cannot_undo");
        assert_mentions(as_text(&problem["detail"]), cause);

        overturn_despite_later_play(&app, &case).expect(201);
        assert_contains(
            &app.admin.read_case(&case)["rulings"][0],
            &json!({"overturned": true, "remedies": [{"lasting": true}]}),
        );
        assert_contains(
            &app.admin.read_game(&played_since),
            &json!({"status": "active", "moves": ["h8", "i9"]}),
        );
    }
}

#[test]
fn nobody_hears_an_appeal_against_their_own_ruling_and_the_committee_needs_a_majority() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let arbiter = event.new_staff("arbiter");
    let chief = event.new_staff("chief_arbiter");
    let juror = event.new_staff("committee");
    let case = event.open_case(json!({}));
    app.admin.rule_on(&case, json!([])).expect(201);

    // The first appeal goes to the chief arbiter.
    app.admin.appeal(&case).expect(200);
    app.admin.uphold(&case).refused(403, "conflict_of_interest");
    arbiter.uphold(&case).refused(403, "forbidden");
    chief
        .rule_on(&case, json!([]))
        .invalid("decision", "required");
    chief.uphold(&case).expect(201);

    // The second goes to the committee.
    app.admin.appeal(&case).expect(200);
    chief.uphold(&case).refused(403, "forbidden");
    let uphold_by_vote = |vote: Value| {
        let ruling = json!({"reason": "Yes", "decision": "uphold", "votes": [vote]});
        juror.post_to_case(&case, "/rulings", ruling)
    };
    uphold_by_vote(json!({"user_id": chief.user_id(), "in_favour": true}))
        .invalid("votes", "not_a_juror");
    uphold_by_vote(json!({"user_id": juror.user_id(), "in_favour": false}))
        .invalid("votes", "no_majority");
    let ruling = uphold_by_vote(json!({"user_id": juror.user_id(), "in_favour": true})).expect(201);
    assert_eq!(ruling["level"], "committee");
}

#[test]
fn the_time_for_an_appeal_runs_from_the_rounds_end_and_then_the_ruling_is_final() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"appeal_minutes": 30}));
    let case = event.open_case_about(&event.start_first_game());
    event
        .put("/schedule/1", json!({"ends_at": "2999-01-01T12:00:00Z"}))
        .expect(200);

    app.admin.rule_on(&case, json!([])).expect(201);
    assert_eq!(
        app.admin.read_case(&case)["appeal_until"],
        "2999-01-01T12:30:00Z"
    );

    // As if it had all happened long ago. The service reads the event anew when its log has changed.
    app.database.execute(
        "UPDATE disputes SET appeal_until = '2020-01-01 00:30:00';
         UPDATE event_log SET logged_at = '2020-01-01 00:00:00'",
    );
    let final_cases = event.admin_view("/disputes?status=final");
    assert_eq!(column(&final_cases["items"], "id"), [case["id"].clone()]);
    app.admin.appeal(&case).refused(409, "wrong_case_state");
}

#[test]
fn an_overturned_result_does_not_return_with_a_later_one() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let arbiter = event.new_staff("arbiter");
    let round = event.play_round(1);
    let game = game_at_table(&round, 1);
    let drawn = json!({"kind": "set_result", "first": "draw", "second": "draw"});
    let p2_wins = json!({"kind": "set_result", "first": "loss", "second": "win"});
    let earlier = appealed_case(&event, &arbiter, game, &drawn);
    let later = appealed_case(&event, &arbiter, game, &p2_wins);

    overturn_despite_later_play(&app, &earlier).expect(201);
    assert_eq!(event.scores(), "P2:1 P1:0");

    // What returns is the result from the board, not the overturned draw.
    overturn(&app, &later).expect(201);
    assert_eq!(event.scores(), "P1:1 P2:0");
}

#[test]
fn overturning_the_first_warning_lifts_the_loss_for_the_second() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"second_warning_loses": true}));
    let arbiter = event.new_staff("arbiter");
    let game = event.start_first_game();
    let warning = json!({"kind": "warning", "entry_id": event.entry_id("P1")});
    let first_warning = appealed_case(&event, &arbiter, &game, &warning);
    appealed_case(&event, &arbiter, &game, &warning);

    overturn(&app, &first_warning).expect(201);

    assert_eq!(app.admin.read_game(&game)["result"], Value::Null);
}

#[test]
fn a_take_back_clears_a_ruled_result_and_overturning_it_restores_both() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let arbiter = event.new_staff("arbiter");
    let game = app
        .admin
        .play(&event.start_first_game(), OPENING)
        .expect(200);
    let p1_wins = json!({"kind": "set_result", "first": "win", "second": "loss"});
    appealed_case(&event, &arbiter, &game, &p1_wins);

    let rewind = json!({"kind": "rewind", "keep": 2});
    let rewound = appealed_case(&event, &arbiter, &game, &rewind);
    assert_eq!(app.admin.read_game(&game)["result"], Value::Null);

    overturn(&app, &rewound).expect(201);
    assert_contains(
        &app.admin.read_game(&game),
        &json!({"actions": game["actions"], "result_source": "ruling"}),
    );
}

#[test]
fn an_arbiter_cannot_replace_what_a_higher_instance_ruled_and_finishing_ends_no_appeal() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let chief = event.new_staff("chief_arbiter");
    let arbiter = event.new_staff("arbiter");
    let game = event.start_first_game();
    let first_case = event.open_case_about(&game);
    let second_case = event.open_case_about(&game);
    event.unpair_round(1).refused(409, "disputes_open");

    let drawn = json!({"kind": "set_result", "first": "draw", "second": "draw"});
    chief.rule_on(&first_case, json!([drawn])).expect(201);
    arbiter
        .rule_on(&second_case, json!([drawn]))
        .refused(409, "ruled_higher");

    app.admin.rule_on(&second_case, json!([])).expect(201);
    event.finish();
    app.admin.appeal(&first_case).expect(200);
}
