//! Pairing by hand, and repairing a published round.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_rematch_by_hand_needs_a_recorded_override() {
    let app = TestApp::start();
    let event = app.swiss(4, 3, json!({}));
    event.play(1);
    let all = column(&event.pair(2).expect(201)["pairings"], "id");
    let edit = |tables, overrides: Value, reason: Value| {
        event.post(
            "/rounds/2/edit",
            json!({"dissolve": all, "add": event.seats(tables), "overrides": overrides, "reason": reason}),
        )
    };
    edit("1-1", json!([]), Value::Null).invalid("add[0].second", "self_pairing");
    edit("1-2 3-1", json!([]), Value::Null).refused(409, "already_seated");
    let asked = edit("3-1", json!([]), Value::Null).refused(409, "override_required");
    assert_contains(
        &asked["warnings"],
        &json!([{"code": "rematch", "entry_ids": [event.id(3), event.id(1)]}]),
    );
    edit("3-1", json!(["rematch"]), Value::Null).invalid("reason", "reason_required");
    let draft = edit("3-1", json!(["rematch"]), json!("Both asked")).expect(200);
    assert_contains(
        &draft["pairings"],
        &json!([{"reasons": {"by_hand": true, "overridden": ["rematch"]}}]),
    );
    assert_contains(
        &event.last_logged(),
        &json!({"kind": "draft_edited", "after": {"overridden": ["rematch"]}, "reason": "Both asked"}),
    );
    assert_eq!(
        warning_codes(&event.publish(2).refused(409, "override_required")),
        ["unpaired"]
    );
}

#[test]
fn a_second_bye_and_a_third_opening_running_are_named() {
    let app = TestApp::start();
    let event = app.swiss(7, 5, json!({}));
    event.play(1);
    event
        .post("/rounds", json!({"number": 2, "by_hand": true}))
        .expect(201);
    assert_eq!(
        warning_codes(
            &event
                .post("/rounds/2/edit", json!({"bye": event.id(7)}))
                .refused(409, "override_required")
        ),
        ["second_bye"]
    );
    event
        .post(
            "/rounds/2/edit",
            json!({"add": event.seats("1-2"), "pair_rest": true}),
        )
        .expect(200);
    games(&event.publish(2).expect(200))
        .for_each(|game| drop(app.admin.result(game, "draw draw").expect(200)));
    event
        .post("/rounds", json!({"number": 3, "by_hand": true}))
        .expect(201);
    let asked = event
        .post("/rounds/3/edit", json!({"add": event.seats("1-5")}))
        .refused(409, "override_required");
    assert_contains(
        &asked["warnings"][0],
        &json!({"code": "three_in_a_row", "entry_ids": [event.id(1)]}),
    );
}

#[test]
fn the_late_entry_meets_the_bye_and_other_tables_stay() {
    let app = TestApp::start();
    let mut event = app.swiss(5, 3, json!({}));
    let before = event.open(1);
    app.admin.act(board(&before, 1), "h8").expect(200);
    event.enter(json!({}));
    let after = event
        .post("/rounds/1/edit", json!({"add": event.seats("5-6")}))
        .expect(200);
    assert_eq!(tables(&after), "P1-P3 P4-P2 P5-P6");
    assert_eq!(
        (&after["pairings"][1], &board(&after, 1)["version"]),
        (&before["pairings"][1], &json!(2))
    );
    assert_eq!(
        app.anyone.get(&event.entry(6, "")).expect(200)["first_round"],
        1
    );
    assert_eq!(event.scores(), "P1:0 P2:0 P3:0 P4:0 P5:0 P6:0");
}

#[test]
fn only_tables_that_have_not_started_are_dissolved_and_paired_again() {
    let app = TestApp::start();
    let event = app.swiss(8, 3, json!({}));
    let round = event.open(1);
    let ids = column(&round["pairings"], "id");
    app.admin.act(board(&round, 1), "h8").expect(200);
    event
        .post(
            "/rounds/1/edit",
            json!({"dissolve": [ids[0]], "pair_rest": true}),
        )
        .refused(409, "table_started");
    assert_eq!(
        warning_codes(
            &event
                .post("/rounds/1/edit", json!({"dissolve": [ids[1]]}))
                .refused(409, "override_required")
        ),
        ["unpaired"]
    );

    [6, 7].into_iter().for_each(|number| {
        drop(
            event
                .withdraw(number, json!({"open_games": "keep"}))
                .expect(200),
        )
    });
    let repaired = event
        .post(
            "/rounds/1/edit",
            json!({"dissolve": [ids[1], ids[2]], "pair_rest": true}),
        )
        .expect(200);
    assert_eq!(tables(&repaired), "P1-P5 P3-P2 P8-P4 P6:absent P7:absent");
    let dissolved = app.anyone.get(&game_path(board(&round, 2), "")).expect(200);
    assert_eq!(dissolved["status"], "annulled");
    app.admin
        .result(&dissolved, "win loss")
        .refused(409, "game_annulled");
}

#[test]
fn tables_can_be_renumbered_but_not_share_a_number() {
    let app = TestApp::start();
    let event = app.event(4, json!({}));
    let ids = column(&event.open(1)["pairings"], "id");
    event
        .post(
            "/rounds/1/edit",
            json!({"renumber": [{"pairing_id": ids[0], "table": 2}]}),
        )
        .invalid("renumber", "table_taken");
    assert_eq!(
        tables(
            &event
                .post(
                    "/rounds/1/edit",
                    json!({"renumber": [{"pairing_id": ids[0], "table": 9}]})
                )
                .expect(200)
        ),
        "P2-P3 P1-P4"
    );
    let off = event.post(
        "/rounds/1/edit",
        json!({"dissolve": [ids[1]], "add": event.seats("3-2")}),
    );
    assert_eq!(
        warning_codes(&off.refused(409, "override_required")),
        ["off_schedule"]
    );
}

#[test]
fn a_requested_bye_is_given_up_only_when_the_draft_is_published() {
    let app = TestApp::start();
    let event = app.swiss(4, 3, json!({}));
    app.admin
        .put(&event.entry(4, "/byes/1"), json!({"kind": "half"}))
        .expect(200);
    let overriding = json!({"overrides": ["unavailable"], "reason": "Came after all"});
    let seat_them = || {
        assert_eq!(
            tables(&event.pair(1).expect(201)),
            "P1-P2 P3:pairing P4:half"
        );
        event
            .post(
                "/rounds/1/edit",
                json!({"add": event.seats("3-4"), "overrides": ["unavailable"], "reason": "Came"}),
            )
            .expect(200);
    };
    seat_them();
    app.admin.delete(&event.at("/rounds/1")).expect(204);
    seat_them();
    assert_eq!(
        tables(&event.post("/rounds/1/publish", overriding).expect(200)),
        "P1-P2 P3-P4"
    );
    assert_eq!(
        app.anyone.get(&event.at("/byes")).expect(200)["items"],
        json!([])
    );
}

#[test]
fn a_correction_that_makes_a_rematch_is_named_and_pairing_afresh_clears_it() {
    let app = TestApp::start();
    let event = app.swiss(4, 3, json!({}));
    let forfeited: Vec<Value> = games(&event.open(1))
        .map(|game| {
            app.admin
                .result(game, "forfeit_win forfeit_loss")
                .expect(200)
        })
        .collect();
    event
        .post("/rounds", json!({"number": 2, "by_hand": true}))
        .expect(201);
    let draft = event
        .post("/rounds/2/edit", json!({"add": event.seats("1-3 4-2")}))
        .expect(200);
    app.admin
        .result(&forfeited[0], "win loss it was played")
        .expect(200);
    assert_eq!(
        warning_codes(&event.publish(2).refused(409, "override_required")),
        ["stale_draft", "rematch"]
    );
    event
        .post(
            "/rounds/2/edit",
            json!({"dissolve": column(&draft["pairings"], "id"), "pair_rest": true}),
        )
        .expect(200);
    assert_eq!(event.publish(2).expect(200)["results_changed"], false);
}
