use serde_json::{Value, json};

use crate::support::*;

/// A ruling by an arbiter on the event's first game, appealed by the admin.
fn appealed(event: &TestEvent<'_>, game: &Value, remedies: Value) -> Value {
    let case = event.dispute(json!({"game_id": game["id"]}));
    event.staff("arbiter").rule(&case, remedies).expect(201);
    event
        .app
        .admin
        .on_case(&case, "/appeal", json!({"grounds": "It was otherwise"}))
        .expect(200)
}

fn overturn(app: &TestApp, case: &Value, despite_later_play: bool) -> Reply {
    app.admin.on_case(
        case,
        "/rulings",
        json!({"reason": "It was", "decision": "overturn", "despite_later_play": despite_later_play}),
    )
}

#[test]
fn overturning_undoes_every_kind_of_remedy() {
    let app = TestApp::start();
    let kinds = [
        json!({"kind": "set_result", "first": "loss", "second": "loss"}),
        json!({"kind": "rewind", "keep": 0}),
        json!({"kind": "replay"}),
        json!({"kind": "adjust_clock", "seat": "second", "seconds": -900}),
        json!({"kind": "deduct_points", "entry_id": 0, "points": 2}),
        json!({"kind": "disqualify", "entry_id": 0}),
    ];
    for mut remedy in kinds {
        let event = app.event(2, json!({}));
        remedy
            .get_mut("entry_id")
            .into_iter()
            .for_each(|entry| *entry = event.id(1).clone());
        let game = app
            .admin
            .act(&event.first_game(), &format!("{OPENING} {FOUL}"))
            .expect(200);
        app.admin
            .put(
                &game_path(&game, "/time-left"),
                json!({"version": game["version"], "second": 60}),
            )
            .expect(200);
        let state = || {
            let game = app.admin.reread(&game);
            json!([
                event.scores(),
                game["status"],
                game["actions"],
                game["result_source"],
                game["time_left"],
                board(&event.round(1), 1)["id"]
            ])
        };
        let before = state();
        let case = appealed(&event, &game, json!([remedy]));
        assert_ne!(state(), before, "{remedy}");
        overturn(&app, &case, false).expect(201);
        assert_eq!(state(), before, "{remedy}");
    }
}

#[test]
fn later_play_is_named_and_never_thrown_away() {
    let app = TestApp::start();
    for (remedy, cause) in [
        (json!({"kind": "rewind", "keep": 0}), "played on"),
        (json!({"kind": "replay"}), "replay has begun"),
    ] {
        let event = app.event(2, json!({}));
        let case = appealed(
            &event,
            &app.admin.act(&event.first_game(), OPENING).expect(200),
            json!([remedy]),
        );
        let later = app
            .admin
            .act(board(&event.round(1), 1), "h8 i9")
            .expect(200);
        assert_eq!(later["disputed"], true);
        assert!(
            overturn(&app, &case, false).refused(409, "cannot_undo")["detail"]
                .to_string()
                .contains(cause)
        );

        overturn(&app, &case, true).expect(201);
        assert_contains(
            &app.admin.case(&case)["rulings"][0],
            &json!({"overturned": true, "remedies": [{"lasting": true}]}),
        );
        assert_contains(
            &app.admin.reread(&later),
            &json!({"status": "active", "moves": ["h8", "i9"]}),
        );
    }
}

#[test]
fn nobody_hears_an_appeal_against_their_own_ruling_and_the_committee_needs_a_majority() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let (chief, member, case) = (
        event.staff("chief_arbiter"),
        event.staff("committee"),
        event.dispute(json!({})),
    );
    let (grounds, uphold) = (
        json!({"grounds": "No"}),
        json!({"reason": "Yes", "decision": "uphold"}),
    );
    app.admin.rule(&case, json!([])).expect(201);
    app.admin
        .on_case(&case, "/appeal", grounds.clone())
        .expect(200);
    app.admin
        .on_case(&case, "/rulings", uphold.clone())
        .refused(403, "conflict_of_interest");
    event
        .staff("arbiter")
        .on_case(&case, "/rulings", uphold.clone())
        .refused(403, "forbidden");
    chief.rule(&case, json!([])).invalid("decision", "required");
    chief.on_case(&case, "/rulings", uphold.clone()).expect(201);

    app.admin.on_case(&case, "/appeal", grounds).expect(200);
    chief
        .on_case(&case, "/rulings", uphold)
        .refused(403, "forbidden");
    let voted = |by: &Client, in_favour| {
        member.on_case(
            &case,
            "/rulings",
            json!({"reason": "Yes", "decision": "uphold", "votes": [{"user_id": by.id(), "in_favour": in_favour}]}),
        )
    };
    voted(&chief, true).invalid("votes", "not_a_juror");
    voted(&member, false).invalid("votes", "no_majority");
    assert_eq!(voted(&member, true).expect(201)["level"], "committee");
}

#[test]
fn the_time_for_an_appeal_runs_from_the_rounds_end_and_then_the_ruling_is_final() {
    let app = TestApp::start();
    let event = app.event(2, json!({"appeal_minutes": 30}));
    let case = event.dispute(json!({"game_id": event.first_game()["id"]}));
    app.admin
        .put(
            &event.at("/schedule/1"),
            json!({"ends_at": "2999-01-01T12:00:00Z"}),
        )
        .expect(200);
    app.admin.rule(&case, json!([])).expect(201);
    assert_eq!(
        app.admin.case(&case)["appeal_until"],
        "2999-01-01T12:30:00Z"
    );

    app.database
        .execute("UPDATE disputes SET appeal_until = '2020-01-01 00:00:00'");
    assert_eq!(
        column(
            &app.admin
                .get(&event.at("/disputes?status=final"))
                .expect(200)["items"],
            "id"
        ),
        [case["id"].clone()]
    );
    app.admin
        .on_case(&case, "/appeal", json!({"grounds": "Late"}))
        .refused(409, "wrong_case_state");
}

/// Two rulings by one arbiter on the event's first game, each appealed.
fn two_cases(event: &TestEvent<'_>, game: &Value, remedies: [Value; 2]) -> [Value; 2] {
    let arbiter = event.staff("arbiter");
    remedies.map(|remedy| {
        let case = event.dispute(json!({"game_id": game["id"]}));
        arbiter.rule(&case, json!([remedy])).expect(201);
        event
            .app
            .admin
            .on_case(&case, "/appeal", json!({"grounds": "No"}))
            .expect(200)
    })
}

#[test]
fn an_overturned_result_does_not_return_with_a_later_one() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let set = |first, second| json!({"kind": "set_result", "first": first, "second": second});
    let [earlier, later] = two_cases(
        &event,
        board(&event.play(1), 1),
        [set("draw", "draw"), set("loss", "win")],
    );
    overturn(&app, &earlier, true).expect(201);
    assert_eq!(event.scores(), "P2:1 P1:0");
    overturn(&app, &later, false).expect(201);
    assert_eq!(event.scores(), "P1:1 P2:0");
}

#[test]
fn overturning_the_first_warning_lifts_the_loss_for_the_second() {
    let app = TestApp::start();
    let event = app.event(2, json!({"second_warning_loses": true}));
    let (game, warning) = (
        event.first_game(),
        json!({"kind": "warning", "entry_id": event.id(1)}),
    );
    let [first, _] = two_cases(&event, &game, [warning.clone(), warning]);
    overturn(&app, &first, false).expect(201);
    assert_eq!(app.admin.reread(&game)["result"], Value::Null);
}

#[test]
fn a_take_back_clears_a_ruled_result_and_overturning_it_restores_both() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let game = app.admin.act(&event.first_game(), OPENING).expect(200);
    let [_, rewind] = two_cases(
        &event,
        &game,
        [
            json!({"kind": "set_result", "first": "win", "second": "loss"}),
            json!({"kind": "rewind", "keep": 2}),
        ],
    );
    assert_eq!(app.admin.reread(&game)["result"], Value::Null);
    overturn(&app, &rewind, false).expect(201);
    assert_contains(
        &app.admin.reread(&game),
        &json!({"actions": game["actions"], "result_source": "ruling"}),
    );
}

#[test]
fn an_arbiter_cannot_replace_what_a_higher_instance_ruled_and_finishing_ends_no_appeal() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let (about, drawn) = (
        json!({"game_id": event.first_game()["id"]}),
        json!([{"kind": "set_result", "first": "draw", "second": "draw"}]),
    );
    let (case, later) = (event.dispute(about.clone()), event.dispute(about));
    event
        .post("/rounds/1/unpair", Value::Null)
        .refused(409, "disputes_open");
    event
        .staff("chief_arbiter")
        .rule(&case, drawn.clone())
        .expect(201);
    event
        .staff("arbiter")
        .rule(&later, drawn)
        .refused(409, "ruled_higher");

    app.admin.rule(&later, json!([])).expect(201);
    event.post("/finish", Value::Null).expect(200);
    app.admin
        .on_case(&case, "/appeal", json!({"grounds": "In time"}))
        .expect(200);
}
