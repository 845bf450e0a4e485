//! Check-in, lots, late entries, byes and withdrawals.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_swiss_pairs_those_who_have_checked_in() {
    let app = TestApp::start();
    let mut event = app.swiss(2, 3, json!({"check_in": true}));
    event.enter(json!({"native_name": "中村"}));
    let arbiter = event.staff("arbiter");
    assert_eq!(
        column(
            &arbiter
                .get(&event.at("/entries?q=%E4%B8%AD%E6%9D%91&checked_in=false"))
                .expect(200)["items"],
            "name"
        ),
        ["P3"]
    );
    for number in [1, 3] {
        arbiter
            .patch(&event.entry(number, ""), json!({"checked_in": true}))
            .expect(200);
    }
    let draft = event.pair(1).expect(201);
    assert_eq!(
        (tables(&draft).as_str(), warning_codes(&draft)),
        ("P1-P3 P2:absent", vec![json!("not_checked_in")])
    );
    event.publish(1).expect(200);

    let round_robin = app.event(2, json!({"check_in": true}));
    assert_eq!(
        warning_codes(&round_robin.pair(1).refused(409, "override_required")),
        ["not_checked_in"]
    );
}

#[test]
fn lots_are_recorded_and_can_keep_compatriots_out_of_the_last_rounds() {
    let app = TestApp::start();
    let mut event = app.event(0, json!({}));
    for country in [
        "CHN", "CHN", "CHN", "CHN", "JPN", "JPN", "JPN", "EST", "EST", "SWE", "KOR", "TPE",
    ] {
        event.enter(json!({"country": country}));
    }
    let draw = || {
        event
            .post(
                "/lots",
                json!({"seed": "players' meeting", "compatriots_apart_rounds": 3}),
            )
            .expect(200)["entries"]
            .clone()
    };
    let drawn = draw();
    assert_contains(
        &event.last_logged(),
        &json!({"kind": "lots_drawn", "after": {"seed": "players' meeting", "entry_ids": column(&drawn, "entry_id")}}),
    );
    let schedule = app.anyone.get(&event.at("/schedule")).expect(200);
    for pairing in schedule["rounds"].as_array().unwrap()[8..]
        .iter()
        .flat_map(|round| round["pairings"].as_array().unwrap())
    {
        assert_ne!(pairing["first"]["country"], pairing["second"]["country"]);
    }
    assert_eq!(
        app.admin.delete(&event.at("/lots")).expect(200)["entries"][0]["name"],
        "P1"
    );
    assert_eq!(draw(), drawn);
    event.open(1);
    event
        .post("/lots", Value::Null)
        .refused(409, "schedule_fixed");
}

#[test]
fn lots_drawn_by_hand_must_name_everyone() {
    let app = TestApp::start();
    let mut event = app.event(0, json!({}));
    (0..3).for_each(|_| event.enter(json!({"country": "EST"})));
    event
        .post("/lots", json!({"compatriots_apart_rounds": 1}))
        .refused(409, "cannot_keep_apart");
    event
        .post(
            "/lots",
            json!({"entry_ids": [event.id(3), event.id(3), event.id(1)]}),
        )
        .invalid("entry_ids", "not_every_entry");
    event
        .post(
            "/lots",
            json!({"entry_ids": [event.id(3), event.id(1), event.id(2)]}),
        )
        .expect(200);
    event.enter(json!({"rating": 2900}));
    assert_eq!(tables(&event.open(1)), "P3-P4 P1-P2");
}

#[test]
fn a_late_entry_is_slotted_in_by_rating_and_paired() {
    let app = TestApp::start();
    let mut event = app.swiss(6, 5, json!({}));
    event.play(1);
    event.enter(json!({"rating": 2485}));
    assert_contains(
        &event.entries[6],
        &json!({"start_number": 2, "first_round": 2}),
    );
    let round = event.open(2);
    assert_eq!(
        (games(&round).count(), column(&round["byes"], "kind")),
        (3, vec![json!("pairing")])
    );
}

#[test]
fn rounds_before_a_late_entry_show_as_not_entered_with_the_events_points() {
    let app = TestApp::start();
    let mut event = app.swiss(4, 4, json!({"late_entry_bye": "half"}));
    event.play(1);
    event.play(2);
    event.enter(json!({}));
    let card = app.anyone.get(&event.entry(5, "/card")).expect(200);
    let missed = json!({"bye": "not_entered", "points": 0.5});
    assert_contains(&card, &json!({"points": 1.0, "rounds": [missed, missed]}));
    app.admin
        .put(&event.entry(5, "/byes/1"), json!({"kind": "zero"}))
        .expect(200);
    assert_eq!(
        app.anyone.get(&event.entry(5, "/card")).expect(200)["points"],
        0.5
    );
}

#[test]
fn a_round_robin_under_way_takes_no_late_entry_even_in_an_odd_field() {
    let app = TestApp::start();
    let event = app.event(3, json!({}));
    event.open(1);
    let late = app
        .admin
        .post("/players", json!({"family_name": "Late"}))
        .expect(201);
    event
        .post("/entries", json!({"player_id": late["id"]}))
        .refused(409, "schedule_fixed");
}

#[test]
fn a_requested_bye_is_honoured_and_can_be_cancelled() {
    let app = TestApp::start();
    let event = app.swiss(4, 3, json!({}));
    for (number, round, kind) in [(1, 1, "half"), (2, 1, "full"), (3, 2, "zero")] {
        app.admin
            .put(
                &event.entry(number, &format!("/byes/{round}")),
                json!({"kind": kind}),
            )
            .expect(200);
    }
    app.admin
        .put(&event.entry(1, "/byes/4"), json!({"kind": "half"}))
        .refused(404, "not_found");
    app.admin.delete(&event.entry(3, "/byes/2")).expect(204);
    assert_eq!(
        column(
            &app.anyone.get(&event.at("/byes")).expect(200)["items"],
            "kind"
        ),
        ["half", "full"]
    );
    assert_eq!(tables(&event.play(1)), "P3-P4 P1:half P2:full");
    assert_eq!(event.scores(), "P2:1 P3:1 P1:0.5 P4:0");
    app.admin
        .put(&event.entry(3, "/byes/1"), json!({"kind": "half"}))
        .refused(409, "already_seated");
}

#[test]
fn withdrawing_during_a_game_asks_how_it_ends_and_the_player_can_return() {
    let app = TestApp::start();
    let event = app.swiss(6, 4, json!({}));
    let round = event.open(1);
    event.withdraw(4, Value::Null).refused(409, "open_games");
    event.withdraw(4, json!({"open_games": "loss"})).expect(200);
    assert_eq!(
        board(&event.round(1), 1)["result"],
        json!({"first": "win", "second": "loss"})
    );
    event
        .withdraw(4, Value::Null)
        .refused(409, "status_unchanged");
    (2..=3).for_each(|table| {
        drop(
            app.admin
                .result(board(&round, table), "draw draw")
                .expect(200),
        )
    });
    assert!(tables(&event.play(2)).contains("P4:absent"));
    app.admin
        .post(&event.entry(4, "/return"), Value::Null)
        .expect(200);
    assert_eq!(event.open(3)["byes"], json!([]));
}

#[test]
fn after_a_no_show_the_next_draft_asks_whether_to_withdraw_them() {
    let app = TestApp::start();
    let event = app.swiss(4, 3, json!({}));
    let round = event.open(1);
    app.admin
        .result(board(&round, 1), "forfeit_loss forfeit_loss")
        .expect(200);
    app.admin.result(board(&round, 2), "win loss").expect(200);
    assert_eq!(event.scores(), "P4:1 P2:0 P1:0 P3:0");
    let draft = event.pair(2).expect(201);
    assert_contains(
        &draft["warnings"],
        &json!([{"code": "no_show", "entry_ids": [event.id(1), event.id(3)]}]),
    );
    event.withdraw(3, Value::Null).expect(200);
    assert_eq!(
        warning_codes(&event.publish(2).refused(409, "override_required")),
        ["stale_draft", "unavailable"]
    );
}

#[test]
fn who_leaves_a_round_robin_before_half_way_drops_out_unless_the_event_says_otherwise() {
    let app = TestApp::start();
    let scores = |played: usize, rule: &str| {
        let event = app.event(6, json!({"early_leavers": rule}));
        (1..=played).for_each(|number| drop(event.play(number)));
        event.withdraw(1, Value::Null).expect(200);
        (played + 1..=5).for_each(|number| drop(event.play(number)));
        event.post("/finish", Value::Null).expect(200);
        assert_eq!(
            app.anyone.get(&event.at("/games")).expect(200)["items"]
                .as_array()
                .unwrap()
                .len(),
            15
        );
        event.scores()
    };
    assert_eq!(scores(2, "strike_out"), "P2:4 P3:3 P4:2 P5:1 P6:0");
    assert_eq!(scores(3, "strike_out"), "P2:4 P1:3 P3:3 P4:3 P5:2 P6:0");
    assert_eq!(scores(2, "forfeit"), "P2:4 P3:4 P4:3 P1:2 P5:2 P6:0");
}

#[test]
fn a_fixed_table_is_kept() {
    let app = TestApp::start();
    let event = app.swiss(6, 3, json!({}));
    app.admin
        .patch(&event.entry(6, ""), json!({"fixed_table": 1}))
        .expect(200);
    assert_eq!(tables(&event.open(1)), "P3-P6 P1-P4 P5-P2");
}

#[test]
fn unpairing_lets_a_latecomer_in_but_keeps_an_announced_arrival() {
    let app = TestApp::start();
    let mut event = app.swiss(4, 2, json!({}));
    let enter = |name: &str, first_round: Value| {
        let player = app
            .admin
            .post("/players", json!({"family_name": name}))
            .expect(201);
        app.admin.post(
            "/events/1/entries",
            json!({"player_id": player["id"], "first_round": first_round}),
        )
    };
    enter("P9", json!(2)).expect(201);
    event.open(1);
    event.enter(json!({}));
    app.admin
        .patch(&event.path, json!({"late_entry_bye": "full"}))
        .refused(409, "setting_fixed");
    event.post("/rounds/1/unpair", Value::Null).expect(204);
    assert!(tables(&event.play(1)).ends_with("P5:pairing P9:not_entered"));
    event.open(2);
    enter("Too late", Value::Null).invalid("first_round", "out_of_range");
}

#[test]
fn a_bye_lapses_for_someone_who_has_withdrawn_and_can_always_be_cancelled() {
    let app = TestApp::start();
    let event = app.swiss(5, 4, json!({}));
    [1, 4].into_iter().for_each(|round| {
        drop(
            app.admin
                .put(
                    &event.entry(1, &format!("/byes/{round}")),
                    json!({"kind": "full"}),
                )
                .expect(200),
        )
    });
    event.withdraw(1, Value::Null).expect(200);
    assert!(tables(&event.play(1)).ends_with("P1:absent"));
    app.admin
        .patch(&event.path, json!({"rounds": 3}))
        .expect(200);
    app.admin.delete(&event.entry(1, "/byes/4")).expect(204);
}
