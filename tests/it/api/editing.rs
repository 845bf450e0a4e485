//! Pairing by hand, and repairing a published round.

use serde_json::{Value, json};

use crate::support::*;

/// In the order of the tables.
fn pairing_ids(round: &Value) -> Vec<Value> {
    column(&round["pairings"], "id")
}

#[test]
fn a_rematch_by_hand_needs_a_recorded_override() {
    let app = TestApp::start();
    let event = app.swiss(Players(4), Rounds(3));
    event.play_round(1);
    let draft = event.pair_round(2).expect(201);
    let replacing_all_with = |pairs: &[(&str, &str)]| {
        let tables = event.new_tables(pairs);
        json!({"dissolve": pairing_ids(&draft), "add": tables})
    };

    // No override allows these.
    event
        .edit_round(2, replacing_all_with(&[("P1", "P1")]))
        .invalid("add[0].second", "self_pairing");
    event
        .edit_round(2, replacing_all_with(&[("P1", "P2"), ("P3", "P1")]))
        .refused(409, "already_seated");

    // P1 and P3 met in round 1.
    let mut rematch = replacing_all_with(&[("P3", "P1")]);
    let problem = event
        .edit_round(2, rematch.clone())
        .refused(409, "override_required");
    assert_contains(
        &problem["warnings"],
        &json!([{"code": "rematch", "entry_ids": [event.entry_id("P3"), event.entry_id("P1")]}]),
    );

    rematch["overrides"] = json!(["rematch"]);
    event
        .edit_round(2, rematch.clone())
        .invalid("reason", "reason_required");

    rematch["reason"] = json!("Both asked");
    let edited = event.edit_round(2, rematch).expect(200);
    assert_contains(
        &edited["pairings"],
        &json!([{"reasons": {"by_hand": true, "overridden": ["rematch"]}}]),
    );
    assert_contains(
        &event.last_log_entry(),
        &json!({
            "kind": "draft_edited",
            "after": {"overridden": ["rematch"]},
            "reason": "Both asked",
        }),
    );

    // P2 and P4 are left without a table.
    event.publish_round(2).needs_overrides(&["unpaired"]);
}

#[test]
fn a_second_bye_and_a_third_opening_running_are_named() {
    let app = TestApp::start();
    let event = app.swiss(Players(7), Rounds(5));
    // P1 opens, and P7 has the bye.
    event.play_round(1);

    event.make_empty_draft(2);
    event
        .edit_round(2, json!({"bye": event.entry_id("P7")}))
        .needs_overrides(&["second_bye"]);

    let p1_opens_again = json!({"add": event.new_tables(&[("P1", "P2")]), "pair_rest": true});
    event.edit_round(2, p1_opens_again).expect(200);
    let round_2 = event.publish_round(2).expect(200);
    event.draw_every_game(&round_2);

    event.make_empty_draft(3);
    let p1_opens_a_third_time = json!({"add": event.new_tables(&[("P1", "P5")])});
    let problem = event
        .edit_round(3, p1_opens_a_third_time)
        .refused(409, "override_required");
    assert_contains(
        &problem["warnings"][0],
        &json!({"code": "three_in_a_row", "entry_ids": [event.entry_id("P1")]}),
    );
}

#[test]
fn the_late_entry_meets_the_bye_and_other_tables_stay() {
    let app = TestApp::start();
    let mut event = app.swiss(Players(5), Rounds(3));
    let before = event.start_round(1);
    let begun = app.admin.play(game_at_table(&before, 1), "h8").expect(200);
    assert_eq!(begun["version"], 2);
    event.enter_player();

    let edit = json!({"add": event.new_tables(&[("P5", "P6")])});
    let after = event.edit_round(1, edit).expect(200);

    assert_eq!(seating(&after), "P1-P3 P4-P2 P5-P6");
    assert_eq!(game_at_table(&after, 1)["version"], begun["version"]);
    assert_eq!(after["pairings"][1], before["pairings"][1]);
    let late_entry = app.anyone.read(&event.entry_path("P6", ""));
    assert_eq!(late_entry["first_round"], 1);
    // P5 has given up the point for the bye.
    assert_eq!(event.scores(), "P1:0 P2:0 P3:0 P4:0 P5:0 P6:0");
}

#[test]
fn only_tables_that_have_not_started_are_dissolved_and_paired_again() {
    let app = TestApp::start();
    let event = app.swiss(Players(8), Rounds(3));
    let round = event.start_round(1);
    let [table_1, table_2, table_3, _] = &pairing_ids(&round)[..] else {
        panic!("eight players have four tables")
    };
    app.admin.play(game_at_table(&round, 1), "h8").expect(200);

    event
        .edit_round(1, json!({"dissolve": [table_1], "pair_rest": true}))
        .refused(409, "table_started");
    event
        .edit_round(1, json!({"dissolve": [table_2]}))
        .needs_overrides(&["unpaired"]);

    // One player each of tables 2 and 3 leaves, so their opponents play each other.
    for name in ["P6", "P7"] {
        event
            .withdraw_with(name, json!({"open_games": "keep"}))
            .expect(200);
    }
    let repaired = event
        .edit_round(
            1,
            json!({"dissolve": [table_2, table_3], "pair_rest": true}),
        )
        .expect(200);
    assert_eq!(seating(&repaired), "P1-P5 P3-P2 P8-P4 P6:absent P7:absent");

    let dissolved = app.anyone.read_game(game_at_table(&round, 2));
    assert_eq!(dissolved["status"], "annulled");
    app.admin
        .enter_result(&dissolved, FirstWins)
        .refused(409, "game_annulled");
}

#[test]
fn tables_can_be_renumbered_but_not_share_a_number() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));
    let round = event.start_round(1);
    let renumber_table_1_as = |number: usize| {
        let change = json!({"pairing_id": round["pairings"][0]["id"], "table": number});
        event.edit_round(1, json!({"renumber": [change]}))
    };

    renumber_table_1_as(2).invalid("renumber", "table_taken");

    let renumbered = renumber_table_1_as(9).expect(200);
    assert_eq!(seating(&renumbered), "P2-P3 P1-P4");
}

#[test]
fn a_table_that_departs_from_a_round_robins_schedule_is_named() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));
    let round = event.start_round(1);
    let p2_against_p3 = &round["pairings"][1]["id"];

    let seats_swapped =
        json!({"dissolve": [p2_against_p3], "add": event.new_tables(&[("P3", "P2")])});

    event
        .edit_round(1, seats_swapped)
        .needs_overrides(&["off_schedule"]);
}

/// Drafts round 1, in which P4 has asked for a bye, and seats P4 all the same.
fn draft_and_seat_p4(event: &TestEvent<'_>) {
    let draft = event.pair_round(1).expect(201);
    assert_eq!(seating(&draft), "P1-P2 P3:pairing P4:half");

    let edit = json!({
        "add": event.new_tables(&[("P3", "P4")]),
        "overrides": ["unavailable"],
        "reason": "Came",
    });
    event.edit_round(1, edit).expect(200);
}

#[test]
fn a_requested_bye_is_given_up_only_when_the_draft_is_published() {
    let app = TestApp::start();
    let event = app.swiss(Players(4), Rounds(3));
    event.request_bye("P4", Round(1), "half").expect(200);

    // The bye outlives a draft that is thrown away.
    draft_and_seat_p4(&event);
    event.delete("/rounds/1").expect(204);
    draft_and_seat_p4(&event);

    let anyway = json!({"overrides": ["unavailable"], "reason": "Came after all"});
    let published = event.post("/rounds/1/publish", anyway).expect(200);
    assert_eq!(seating(&published), "P1-P2 P3-P4");
    assert_eq!(event.public_view("/byes")["items"], json!([]));
}

#[test]
fn a_correction_that_makes_a_rematch_is_named_and_pairing_afresh_clears_it() {
    let app = TestApp::start();
    let event = app.swiss(Players(4), Rounds(3));
    let round_1 = event.start_round(1);
    for game in games_of(&round_1) {
        app.admin.enter_result(game, FirstWinsByForfeit).expect(200);
    }
    // Those who met only by forfeit may be paired again.
    event.make_empty_draft(2);
    let same_tables = event.new_tables(&[("P1", "P3"), ("P4", "P2")]);
    let draft = event.edit_round(2, json!({"add": same_tables})).expect(200);

    let forfeited = app.admin.read_game(game_at_table(&round_1, 1));
    app.admin
        .correct_result(&forfeited, FirstWins, "it was played")
        .expect(200);
    event
        .publish_round(2)
        .needs_overrides(&["stale_draft", "rematch"]);

    let afresh = json!({"dissolve": pairing_ids(&draft), "pair_rest": true});
    event.edit_round(2, afresh).expect(200);
    assert_eq!(event.publish_round(2).expect(200)["results_changed"], false);
}
