//! Check-in, lots, late entries, byes and withdrawals.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_swiss_pairs_those_who_have_checked_in() {
    let app = TestApp::start();
    let mut event = app.swiss_with(Players(2), Rounds(3), json!({"check_in": true}));
    event.enter_player_with(json!({"native_name": "中村"}));
    let arbiter = event.new_staff("arbiter");

    // The query is 中村.
    let search = event.path_to("/entries?q=%E4%B8%AD%E6%9D%91&checked_in=false");
    assert_eq!(column(&arbiter.items(&search), "name"), ["P3"]);
    for name in ["P1", "P3"] {
        arbiter
            .patch(&event.entry_path(name, ""), json!({"checked_in": true}))
            .expect(200);
    }

    let draft = event.pair_round(1).expect(201);
    assert_eq!(seating(&draft), "P1-P3 P2:absent");
    assert_eq!(warning_codes(&draft), ["not_checked_in"]);
    event.publish_round(1).expect(200);
}

#[test]
fn a_round_robin_waits_for_everyone_to_check_in() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"check_in": true}));

    event.pair_round(1).needs_overrides(&["not_checked_in"]);
}

#[test]
fn lots_are_recorded_and_can_keep_compatriots_out_of_the_last_rounds() {
    let app = TestApp::start();
    let mut event = app.round_robin(Players(0));
    for country in split_words("CHN CHN CHN CHN JPN JPN JPN EST EST SWE KOR TPE") {
        event.enter_player_with(json!({"country": country}));
    }
    let request = json!({"seed": "players' meeting", "compatriots_apart_rounds": 3});
    let draw_lots = || event.post("/lots", request.clone()).expect(200)["entries"].take();

    let drawn = draw_lots();

    let logged = json!({"seed": "players' meeting", "entry_ids": column(&drawn, "entry_id")});
    assert_contains(
        &event.last_log_entry(),
        &json!({"kind": "lots_drawn", "after": logged}),
    );
    let schedule = event.public_view("/schedule");
    let last_three_of_eleven = &as_list(&schedule["rounds"])[8..];
    for round in last_three_of_eleven {
        for pairing in as_list(&round["pairings"]) {
            assert_ne!(pairing["first"]["country"], pairing["second"]["country"]);
        }
    }

    // Without lots the order is by rating again, and the same seed draws the same lots.
    let undone = event.delete("/lots").expect(200);
    assert_eq!(undone["entries"][0]["name"], "P1");
    assert_eq!(draw_lots(), drawn);

    event.start_round(1);
    event
        .post("/lots", Value::Null)
        .refused(409, "schedule_fixed");
}

#[test]
fn lots_drawn_by_hand_must_name_everyone() {
    let app = TestApp::start();
    let mut event = app.round_robin(Players(0));
    for _ in 0..3 {
        event.enter_player_with(json!({"country": "EST"}));
    }
    event
        .post("/lots", json!({"compatriots_apart_rounds": 1}))
        .refused(409, "cannot_keep_apart");
    let draw_by_hand = |order: [&str; 3]| {
        let entry_ids = order.map(|name| event.entry_id(name));
        event.post("/lots", json!({"entry_ids": entry_ids}))
    };

    draw_by_hand(["P3", "P3", "P1"]).invalid("entry_ids", "not_every_entry");
    draw_by_hand(["P3", "P1", "P2"]).expect(200);

    // Whoever comes after the lots takes the last number, however strong.
    event.enter_player_with(json!({"rating": 2900}));
    assert_eq!(seating(&event.start_round(1)), "P3-P4 P1-P2");
}

#[test]
fn a_late_entry_is_slotted_in_by_rating_and_paired() {
    let app = TestApp::start();
    let mut event = app.swiss(Players(6), Rounds(5));
    event.play_round(1);

    // P1 has 2490, and P2 has 2480.
    let late_entry = event.enter_player_with(json!({"rating": 2485}));

    assert_contains(&late_entry, &json!({"start_number": 2, "first_round": 2}));
    let round_2 = event.start_round(2);
    assert_eq!(games_of(&round_2).len(), 3);
    assert_eq!(column(&round_2["byes"], "kind"), ["pairing"]);
}

#[test]
fn rounds_before_a_late_entry_show_as_not_entered_with_the_events_points() {
    let app = TestApp::start();
    let mut event = app.swiss_with(Players(4), Rounds(4), json!({"late_entry_bye": "half"}));
    event.play_rounds(1..=2);

    event.enter_player();
    let missed = json!({"bye": "not_entered", "points": 0.5});
    assert_contains(
        &event.card("P5"),
        &json!({"points": 1.0, "rounds": [missed, missed]}),
    );

    event.request_bye("P5", Round(1), "zero").expect(200);
    assert_eq!(event.card("P5")["points"], 0.5);
}

#[test]
fn a_round_robin_under_way_takes_no_late_entry_even_in_an_odd_field() {
    let app = TestApp::start();
    let event = app.round_robin(Players(3));
    event.start_round(1);
    let late = app.new_player(json!({"family_name": "Late"}));

    event
        .enter_from_register(&late["id"])
        .refused(409, "schedule_fixed");
}

#[test]
fn a_requested_bye_is_honoured_and_can_be_cancelled() {
    let app = TestApp::start();
    let event = app.swiss(Players(4), Rounds(3));

    event.request_bye("P1", Round(1), "half").expect(200);
    event.request_bye("P2", Round(1), "full").expect(200);
    event.request_bye("P3", Round(2), "zero").expect(200);
    event
        .request_bye("P1", Round(4), "half")
        .refused(404, "not_found");
    event.cancel_bye("P3", Round(2)).expect(204);
    assert_eq!(
        column(&event.public_view("/byes")["items"], "kind"),
        ["half", "full"]
    );

    assert_eq!(seating(&event.play_round(1)), "P3-P4 P1:half P2:full");
    assert_eq!(event.scores(), "P2:1 P3:1 P1:0.5 P4:0");
    event
        .request_bye("P3", Round(1), "half")
        .refused(409, "already_seated");
}

#[test]
fn withdrawing_during_a_game_asks_how_it_ends_and_the_player_can_return() {
    let app = TestApp::start();
    let event = app.swiss(Players(6), Rounds(4));
    let round_1 = event.start_round(1);

    event.withdraw("P4").refused(409, "open_games");
    event
        .withdraw_with("P4", json!({"open_games": "loss"}))
        .expect(200);

    let p1_against_p4 = event.match_of("P4", Round(1)).game(1);
    assert_eq!(
        p1_against_p4["result"],
        json!({"first": "win", "second": "loss"})
    );
    event.withdraw("P4").refused(409, "status_unchanged");

    for table in [2, 3] {
        app.admin
            .enter_result(game_at_table(&round_1, table), Draw)
            .expect(200);
    }
    assert_mentions(&seating(&event.play_round(2)), "P4:absent");

    event.readmit("P4").expect(200);
    assert_eq!(event.start_round(3)["byes"], json!([]));
}

#[test]
fn after_a_no_show_the_next_draft_asks_whether_to_withdraw_them() {
    let app = TestApp::start();
    let event = app.swiss(Players(4), Rounds(3));
    event.start_round(1);
    event
        .match_of("P1", Round(1))
        .set_results(&[ForfeitedByBoth]);
    event.wins("P4", Round(1));
    assert_eq!(event.scores(), "P4:1 P2:0 P1:0 P3:0");

    let draft = event.pair_round(2).expect(201);
    let no_shows = [event.entry_id("P1"), event.entry_id("P3")];
    assert_contains(
        &draft["warnings"],
        &json!([{"code": "no_show", "entry_ids": no_shows}]),
    );

    event.withdraw("P3").expect(200);
    event
        .publish_round(2)
        .needs_overrides(&["stale_draft", "unavailable"]);
}

/// The final scores of a round robin of six, which P1 leaves after that round.
fn scores_if_p1_leaves(app: &TestApp, Round(last_played): Round, early_leavers: &str) -> String {
    let event = app.event_with(Players(6), json!({"early_leavers": early_leavers}));
    event.play_rounds(1..=last_played);
    event.withdraw("P1").expect(200);
    event.play_rounds(last_played + 1..=5);
    event.finish();

    // Whether or not P1's games count, they are all listed.
    assert_eq!(as_list(&event.public_view("/games")["items"]).len(), 15);
    event.scores()
}

#[test]
fn who_leaves_a_round_robin_before_half_way_drops_out_unless_the_event_says_otherwise() {
    let app = TestApp::start();

    assert_eq!(
        scores_if_p1_leaves(&app, Round(2), "strike_out"),
        "P2:4 P3:3 P4:2 P5:1 P6:0"
    );
    assert_eq!(
        scores_if_p1_leaves(&app, Round(3), "strike_out"),
        "P2:4 P1:3 P3:3 P4:3 P5:2 P6:0"
    );
    assert_eq!(
        scores_if_p1_leaves(&app, Round(2), "forfeit"),
        "P2:4 P3:4 P4:3 P1:2 P5:2 P6:0"
    );
}

#[test]
fn a_fixed_table_is_kept() {
    let app = TestApp::start();
    let event = app.swiss(Players(6), Rounds(3));

    event
        .change_entry("P6", json!({"fixed_table": 1}))
        .expect(200);

    assert_eq!(seating(&event.start_round(1)), "P3-P6 P1-P4 P5-P2");
}

#[test]
fn unpairing_lets_a_latecomer_in_but_keeps_an_announced_arrival() {
    let app = TestApp::start();
    let mut event = app.swiss(Players(4), Rounds(2));
    let announced = app.new_player(json!({"family_name": "P9"}));
    event
        .post(
            "/entries",
            json!({"player_id": announced["id"], "first_round": 2}),
        )
        .expect(201);
    event.start_round(1);

    // P5 comes just too late for round 1, which settles what a missed round is worth.
    event.enter_player();
    event
        .change_settings(json!({"late_entry_bye": "full"}))
        .refused(409, "setting_fixed");

    event.unpair_round(1).expect(204);
    let round_1 = seating(&event.play_round(1));
    assert!(round_1.ends_with("P5:pairing P9:not_entered"), "{round_1}");

    // Once the last round has begun, no round is left to start in.
    event.start_round(2);
    let too_late = app.new_player(json!({"family_name": "Too late"}));
    event
        .post(
            "/entries",
            json!({"player_id": too_late["id"], "first_round": null}),
        )
        .invalid("first_round", "out_of_range");
}

#[test]
fn a_bye_lapses_for_someone_who_has_withdrawn_and_can_always_be_cancelled() {
    let app = TestApp::start();
    let event = app.swiss(Players(5), Rounds(4));
    event.request_bye("P1", Round(1), "full").expect(200);
    event.request_bye("P1", Round(4), "full").expect(200);

    event.withdraw("P1").expect(200);
    let round_1 = seating(&event.play_round(1));
    assert!(round_1.ends_with("P1:absent"), "{round_1}");

    event.change_settings(json!({"rounds": 3})).expect(200);
    event.cancel_bye("P1", Round(4)).expect(204);
}

#[test]
fn everyone_who_has_not_withdrawn_is_checked_in_by_one_change() {
    let app = TestApp::start();
    let event = app.swiss(Players(3), Rounds(2));
    app.admin
        .post(&event.entry_path("P3", "/withdraw"), json!({}))
        .expect(200);
    let revision_before = app.admin.read(&event.path)["revision"].as_i64().unwrap();
    let check_in = event.path_to("/check-in");
    let present = || column(&app.admin.items(&event.path_to("/entries")), "checked_in");

    let answer = app.admin.put(&check_in, json!({"checked_in": true}));

    let expected = json!({
        "revision": revision_before + 1,
        "entry_ids": [event.entry_id("P1"), event.entry_id("P2")],
    });
    assert_eq!(answer.expect(200), expected);
    assert_eq!(present(), [true, true, false]);

    let cleared = json!({"checked_in": false});
    app.anyone.put(&check_in, cleared.clone()).expect(401);
    app.admin.put(&check_in, cleared).expect(200);
    assert_eq!(present(), [false, false, false]);
}
