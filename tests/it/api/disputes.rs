//! Cases: opening one, who sees it, and what it holds up.

use serde_json::{Value, json};

use crate::support::*;

/// What the rules engine says of the disputed stone, as that reader is told.
fn verdict_on_stone(reader: &Client, case: &Value) -> Value {
    reader.read_case(case)["verdict"]["stone"]["verdict"].take()
}

/// The walk-through of docs/arbiters.md.
#[test]
fn a_contested_double_three_goes_from_the_claim_to_the_committee() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"wins": "claimed"}));
    let game = event.start_first_game();
    let black = app.new_account_for(&game["first"]["player_id"]);
    let white = app.new_account_for(&game["second"]["player_id"]);
    let arbiter = event.new_staff("arbiter");
    let chief = event.new_staff("chief_arbiter");
    let committee = ["a", "b", "c"].map(|name| app.new_user(name, "member"));
    for member in &committee {
        event.appoint(member, "committee");
    }

    // White claims a foul. Until there is a ruling, only officials see the engine's verdict.
    let position = json!({
        "black": split_words("f8 i8 h9 h10 g5 g6 g7 h8"),
        "white": split_words("e10 j10 k6 e5 i5 j12 f12"),
        "point": "h8",
    });
    let claim =
        json!({"summary": "h8 is a double-three", "game_id": game["id"], "position": position});
    let case = white.post(&event.path_to("/disputes"), claim).expect(201);
    assert_contains(
        &case,
        &json!({"status": "open", "awaits": "arbiter", "verdict": null, "may_rule": false}),
    );
    assert_eq!(verdict_on_stone(&arbiter, &case), "legal");
    let statement = json!({"text": "g8 would be a double-four"});
    black
        .post_to_case(&case, "/statements", statement)
        .expect(201);

    // The arbiter wrongly rules for White.
    let white_wins = json!({"kind": "set_result", "first": "loss", "second": "win"});
    arbiter.rule_on(&case, json!([white_wins])).expect(201);
    assert_eq!(event.scores(), "P2:1 P1:0");
    assert_eq!(verdict_on_stone(&black, &case), "legal");

    // Black appeals, and the chief arbiter agrees with the arbiter.
    assert_eq!(black.appeal(&case).expect(200)["awaits"], "chief_arbiter");
    chief.uphold(&case).expect(201);
    assert_eq!(event.scores(), "P2:1 P1:0");

    // Black appeals again, and the committee orders a replay by two votes to one.
    assert_eq!(black.appeal(&case).expect(200)["awaits"], "committee");
    let decision = json!({
        "reason": "A three must be able to become a straight four",
        "articles": ["9.3"],
        "decision": "overturn",
        "remedies": [{"kind": "replay"}],
        "votes": [
            {"user_id": committee[0].user_id(), "in_favour": true},
            {"user_id": committee[1].user_id(), "in_favour": true},
            {"user_id": committee[2].user_id(), "in_favour": false},
        ],
    });
    committee[0]
        .post_to_case(&case, "/rulings", decision)
        .expect(201);

    let closed = white.read_case(&case);
    assert_eq!(closed["status"], "final");
    assert_eq!(
        column(&closed["rulings"], "overturned"),
        [true, true, false]
    );
    let last_ruling = &closed["rulings"][2];
    assert_eq!(
        column(&last_ruling["votes"], "in_favour"),
        [true, true, false]
    );
    let replay_id = &last_ruling["remedies"][0]["new_game_id"];
    assert_contains(
        game_at_table(&event.round(1), 1),
        &json!({"id": replay_id, "result": null, "disputed": false}),
    );
    white.appeal(&case).refused(409, "wrong_case_state");
}

/// The last sentence of the engine's verdict.
fn conclusion(reader: &Client, case: &Value) -> String {
    let case = reader.read_case(case);
    let last = as_list(&case["verdict"]["sentences"]).last().unwrap();
    as_text(&last["text"]).to_owned()
}

#[test]
fn a_case_freezes_the_record_and_says_whether_the_claim_still_holds() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"wins": "claimed"}));
    let game = app
        .admin
        .play(&event.start_first_game(), FOUL_GAME)
        .expect(200);
    let about_the_foul = json!({"game_id": game["id"], "action": 15});

    // White plays on between the two claims.
    let in_time = event.open_case(about_the_foul.clone());
    app.admin.play(&game, "a7").expect(200);
    let too_late = event.open_case(about_the_foul);

    assert_eq!(
        app.admin.read_case(&in_time)["record"]["actions"],
        game["actions"]
    );
    assert_mentions(&conclusion(&app.admin, &in_time), "can claim");
    assert_mentions(&conclusion(&app.admin, &too_late), "lapsed");

    let past_the_end = json!({"summary": "x", "game_id": game["id"], "action": 17});
    event
        .post("/disputes", past_the_end)
        .invalid("action", "no_such_action");
}

#[test]
fn a_case_is_for_its_parties_and_the_officials_alone() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));
    let game = event.start_first_game();
    let party = app.new_account_for(event.player_id("P1"));
    let bystander = app.new_account_for(event.player_id("P2"));
    let juror = event.new_staff("committee");
    let scorer = event.new_staff("scorer");
    let cases = event.path_to("/disputes");

    let claim = json!({"summary": "A secret", "game_id": game["id"]});
    bystander
        .post(&cases, claim.clone())
        .refused(403, "forbidden");
    let case = party.post(&cases, claim).expect(201);

    // A party attaches a photograph. An SVG could carry script, so it is refused.
    let attachments = format!("/disputes/{}/attachments", case["id"]);
    let png = b"\x89PNG\r\n\x1a\n and the rest";
    let attached = party
        .upload(&format!("{attachments}?caption=Board"), png)
        .expect(201);
    party
        .attach(&case, b"<svg onload=''/>")
        .invalid("file", "not_a_picture");

    let photograph = format!("{attachments}/{}", attached["id"]);
    let served = juror.get(&photograph);
    assert_eq!(served.header("Content-Type"), "image/png");
    assert_eq!(served.header("Cache-Control"), "private, no-store");
    assert_eq!(served.bytes, png);

    for outsider in [&bystander, &scorer] {
        outsider.get(&photograph).refused(404, "not_found");
        assert_eq!(outsider.items(&cases), json!([]));
    }
    assert_omits(&scorer.get(&event.path_to("/log")).text, "A secret");
    app.anyone.get(&photograph).expect(401);
}

#[test]
fn an_arbiter_who_plays_neither_sees_the_verdict_nor_rules() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));
    let round = event.start_round(1);
    let own_game = app
        .admin
        .play(game_at_table(&round, 1), OPENING)
        .expect(200);
    let playing_official = app.new_account_for(&own_game["first"]["player_id"]);
    event.appoint(&playing_official, "organizer");
    let their_token = event.new_token_client(&playing_official, "arbiter");

    let own_case = event.open_case_about(&own_game);
    assert_eq!(
        playing_official.read_case(&own_case)["verdict"],
        Value::Null
    );
    for client in [&playing_official, &their_token] {
        client
            .rule_on(&own_case, json!([]))
            .refused(403, "conflict_of_interest");
    }

    let other_case = event.open_case_about(game_at_table(&round, 2));
    playing_official.rule_on(&other_case, json!([])).expect(201);
}

#[test]
fn a_pending_case_marks_its_table_and_holds_up_pairing_and_finishing() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"cycles": 2}));
    let round_1 = event.play_round(1);

    let case = event.open_case(json!({"pairing_id": round_1["pairings"][0]["id"]}));

    assert_eq!(
        game_at_table(&event.public_view("/rounds/1"), 1)["disputed"],
        true
    );
    assert_eq!(
        column(&event.public_view("/standings")["rows"], "disputed"),
        [true, true]
    );

    // Pairing can be forced, but finishing cannot.
    event.pair_round(2).needs_overrides(&["disputed"]);
    let anyway =
        json!({"number": 2, "overrides": ["disputed"], "reason": "It cannot change the pairs"});
    event.post("/rounds", anyway).expect(201);
    let round_2 = event.publish_round(2).expect(200);
    event.draw_every_game(&round_2);
    event.try_finish().refused(409, "disputes_open");

    let withdrawn = app
        .admin
        .post_to_case(&case, "/withdraw", Value::Null)
        .expect(200);

    assert_eq!(withdrawn["status"], "withdrawn");
    assert_eq!(game_at_table(&event.round(1), 1)["disputed"], false);
    event.try_finish().expect(200);
}

#[test]
fn opening_and_ruling_in_one_step_is_all_or_nothing() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let rule_on_the_spot = |remedy| {
        let ruling = json!({"reason": "I heard it", "remedies": [remedy]});
        event.post(
            "/disputes",
            json!({"summary": "A phone rang", "ruling": ruling}),
        )
    };

    rule_on_the_spot(json!({"kind": "replay"})).invalid("remedies[0].kind", "needs_a_game");
    assert_eq!(event.admin_view("/disputes")["items"], json!([]));

    let warning = json!({"kind": "warning", "entry_id": event.entry_id("P1")});
    let case = rule_on_the_spot(warning).expect(201);
    let expected = json!({
        "status": "ruled",
        "parties": [{"name": "P1"}],
        "rulings": [{"remedies": [{"text": "P1 is warned."}]}],
    });
    assert_contains(&case, &expected);
}

#[test]
fn a_case_does_not_show_a_delayed_board_to_a_party_from_another_table() {
    let app = TestApp::start();
    let event = app.event_with(Players(4), json!({"move_delay_seconds": 600}));
    let p1_against_p4 = app
        .admin
        .play(&event.start_first_game(), OPENING)
        .expect(200);
    let p1 = app.new_account_for(event.player_id("P1"));
    let p2 = app.new_account_for(event.player_id("P2"));

    let case = event
        .open_case(json!({"game_id": p1_against_p4["id"], "entry_ids": [event.entry_id("P2")]}));

    assert_contains(
        &p2.read_case(&case),
        &json!({"record": null, "diagram": null}),
    );
    assert_eq!(
        p1.read_case(&case)["record"]["actions"],
        p1_against_p4["actions"]
    );
}
