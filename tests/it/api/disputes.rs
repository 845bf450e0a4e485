use serde_json::{Value, json};

use crate::support::*;

/// The walk-through of docs/arbiters.md.
#[test]
fn a_contested_double_three_goes_from_the_claim_to_the_committee() {
    let app = TestApp::start();
    let event = app.event(2, json!({"wins": "claimed"}));
    let game = event.first_game();
    let [black, white] = ["first", "second"].map(|seat| app.account_of(&game[seat]["player_id"]));
    let (arbiter, chief) = (event.staff("arbiter"), event.staff("chief_arbiter"));
    let committee = ["a", "b", "c"].map(|name| app.user(name, "member"));
    for member in &committee {
        app.admin
            .put(
                &event.at(&format!("/staff/{}", member.id())),
                json!({"role": "committee"}),
            )
            .expect(200);
    }

    let position = json!({"black": words("f8 i8 h9 h10 g5 g6 g7 h8"), "white": words("e10 j10 k6 e5 i5 j12 f12"), "point": "h8"});
    let claim =
        json!({"summary": "h8 is a double-three", "game_id": game["id"], "position": position});
    let case = white.post(&event.at("/disputes"), claim).expect(201);
    assert_contains(
        &case,
        &json!({"status": "open", "awaits": "arbiter", "verdict": null, "may_rule": false}),
    );
    assert_eq!(arbiter.case(&case)["verdict"]["stone"]["verdict"], "legal");
    black
        .on_case(
            &case,
            "/statements",
            json!({"text": "g8 would be a double-four"}),
        )
        .expect(201);

    arbiter
        .rule(
            &case,
            json!([{"kind": "set_result", "first": "loss", "second": "win"}]),
        )
        .expect(201);
    assert_eq!(
        (
            event.scores(),
            &black.case(&case)["verdict"]["stone"]["verdict"]
        ),
        ("P2:1 P1:0".into(), &json!("legal"))
    );

    let grounds = json!({"grounds": "The row is not a three"});
    assert_eq!(
        black.on_case(&case, "/appeal", grounds.clone()).expect(200)["awaits"],
        "chief_arbiter"
    );
    chief
        .on_case(
            &case,
            "/rulings",
            json!({"reason": "Two threes are there", "decision": "uphold"}),
        )
        .expect(201);
    assert_eq!(event.scores(), "P2:1 P1:0");

    assert_eq!(
        black.on_case(&case, "/appeal", grounds.clone()).expect(200)["awaits"],
        "committee"
    );
    let votes: Value = committee
        .iter()
        .zip([true, true, false])
        .map(|(member, vote)| json!({"user_id": member.id(), "in_favour": vote}))
        .collect();
    let decision = json!({
        "reason": "A three must be able to become a straight four", "articles": ["9.3"], "decision": "overturn",
        "remedies": [{"kind": "replay"}], "votes": votes,
    });
    committee[0]
        .on_case(&case, "/rulings", decision)
        .expect(201);

    let closed = white.case(&case);
    assert_eq!(
        (&closed["status"], column(&closed["rulings"], "overturned")),
        (
            &json!("final"),
            vec![json!(true), json!(true), json!(false)]
        )
    );
    assert_eq!(
        column(&closed["rulings"][2]["votes"], "in_favour"),
        [true, true, false]
    );
    assert_contains(
        board(&event.round(1), 1),
        &json!({"id": closed["rulings"][2]["remedies"][0]["new_game_id"], "result": null, "disputed": false}),
    );
    white
        .on_case(&case, "/appeal", grounds)
        .refused(409, "wrong_case_state");
}

#[test]
fn a_case_freezes_the_record_and_says_whether_the_claim_still_holds() {
    let app = TestApp::start();
    let event = app.event(2, json!({"wins": "claimed"}));
    let game = app
        .admin
        .act(&event.first_game(), &format!("{OPENING} {FOUL}"))
        .expect(200);
    let about = json!({"game_id": game["id"], "action": 15});
    let in_time = event.dispute(about.clone());
    app.admin.act(&game, "a7").expect(200);
    let conclusion = |case: &Value| {
        app.admin.case(case)["verdict"]["sentences"]
            .as_array()
            .unwrap()
            .last()
            .unwrap()["text"]
            .to_string()
    };

    assert_eq!(
        app.admin.case(&in_time)["record"]["actions"],
        game["actions"]
    );
    assert!(
        conclusion(&in_time).contains("can claim")
            && conclusion(&event.dispute(about)).contains("lapsed")
    );
    event
        .post(
            "/disputes",
            json!({"summary": "x", "game_id": game["id"], "action": 17}),
        )
        .invalid("action", "no_such_action");
}

#[test]
fn a_case_is_for_its_parties_and_the_officials_alone() {
    let app = TestApp::start();
    let event = app.event(4, json!({}));
    let round = event.open(1);
    let (player, bystander) = (
        app.account_of(&board(&round, 1)["first"]["player_id"]),
        app.account_of(&board(&round, 2)["first"]["player_id"]),
    );
    let claim = json!({"summary": "A secret", "game_id": board(&round, 1)["id"]});
    bystander
        .post(&event.at("/disputes"), claim.clone())
        .refused(403, "forbidden");
    let case = player.post(&event.at("/disputes"), claim).expect(201);

    let path = format!("/api/v1/disputes/{}/attachments", case["id"]);
    let picture = b"\x89PNG\r\n\x1a\n and the rest";
    let file = format!(
        "{path}/{}",
        player
            .send("POST", &format!("{path}?caption=Board"), picture)
            .expect(201)["id"]
    );
    player
        .send("POST", &path, b"<svg onload=''/>")
        .invalid("file", "not_a_picture");
    let served = event.staff("committee").raw("GET", &file, "");
    assert_eq!(
        (
            served.header("Content-Type"),
            served.header("Cache-Control")
        ),
        ("image/png", "private, no-store")
    );
    assert!(served.text.ends_with("and the rest"));

    let scorer = event.staff("scorer");
    for outsider in [&bystander, &scorer] {
        outsider.raw("GET", &file, "").refused(404, "not_found");
        assert_eq!(
            outsider.get(&event.at("/disputes")).expect(200)["items"],
            json!([])
        );
    }
    assert!(!scorer.get(&event.at("/log")).text.contains("A secret"));
    assert_eq!(app.anyone.raw("GET", &file, "").status, 401);
}

#[test]
fn an_arbiter_who_plays_neither_sees_the_verdict_nor_rules() {
    let app = TestApp::start();
    let event = app.event(4, json!({}));
    let round = event.open(1);
    let game = app.admin.act(board(&round, 1), OPENING).expect(200);
    let playing = app.account_of(&game["first"]["player_id"]);
    app.admin
        .put(
            &event.at(&format!("/staff/{}", playing.id())),
            json!({"role": "organizer"}),
        )
        .expect(200);
    let case = event.dispute(json!({"game_id": game["id"]}));

    assert_eq!(playing.case(&case)["verdict"], Value::Null);
    let token = playing
        .post(
            &event.at("/tokens"),
            json!({"name": "Mine", "role": "arbiter"}),
        )
        .expect(201);
    for client in [&playing, &app.anyone.with_token(&token["token"])] {
        client
            .rule(&case, json!([]))
            .refused(403, "conflict_of_interest");
    }
    playing
        .rule(
            &event.dispute(json!({"game_id": board(&round, 2)["id"]})),
            json!([]),
        )
        .expect(201);
}

#[test]
fn a_pending_case_marks_its_table_and_holds_up_pairing_and_finishing() {
    let app = TestApp::start();
    let event = app.event(2, json!({"cycles": 2}));
    let round = event.play(1);
    let case = event.dispute(json!({"pairing_id": round["pairings"][0]["id"]}));
    assert_eq!(
        board(&app.anyone.get(&event.at("/rounds/1")).expect(200), 1)["disputed"],
        true
    );
    assert_eq!(
        column(
            &app.anyone.get(&event.at("/standings")).expect(200)["rows"],
            "disputed"
        ),
        [true, true]
    );

    assert_eq!(
        warning_codes(&event.pair(2).refused(409, "override_required")),
        ["disputed"]
    );
    event
        .post(
            "/rounds",
            json!({"number": 2, "overrides": ["disputed"], "reason": "It cannot change the pairs"}),
        )
        .expect(201);
    app.admin
        .result(board(&event.publish(2).expect(200), 1), "draw draw")
        .expect(200);
    event
        .post("/finish", Value::Null)
        .refused(409, "disputes_open");

    assert_eq!(
        app.admin
            .on_case(&case, "/withdraw", Value::Null)
            .expect(200)["status"],
        "withdrawn"
    );
    assert_eq!(board(&event.round(1), 1)["disputed"], false);
    event.post("/finish", Value::Null).expect(200);
}

#[test]
fn opening_and_ruling_in_one_step_is_all_or_nothing() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let on_the_spot = |remedy| json!({"summary": "A phone rang", "ruling": {"reason": "I heard it", "remedies": [remedy]}});
    event
        .post("/disputes", on_the_spot(json!({"kind": "replay"})))
        .invalid("remedies[0].kind", "needs_a_game");
    assert_eq!(
        app.admin.get(&event.at("/disputes")).expect(200)["items"],
        json!([])
    );

    let case = event
        .post(
            "/disputes",
            on_the_spot(json!({"kind": "warning", "entry_id": event.id(1)})),
        )
        .expect(201);
    assert_contains(
        &case,
        &json!({"status": "ruled", "parties": [{"name": "P1"}], "rulings": [{"remedies": [{"text": "P1 is warned."}]}]}),
    );
}

#[test]
fn a_case_does_not_show_a_delayed_board_to_a_party_from_another_table() {
    let app = TestApp::start();
    let event = app.event(4, json!({"move_delay_seconds": 600}));
    let game = app.admin.act(&event.first_game(), OPENING).expect(200);
    let case = event.dispute(json!({"game_id": game["id"], "entry_ids": [event.id(2)]}));
    assert_contains(
        &app.account_of(&event.entries[1]["player_id"]).case(&case),
        &json!({"record": null, "diagram": null}),
    );
    assert_eq!(
        app.account_of(&event.entries[0]["player_id"]).case(&case)["record"]["actions"],
        game["actions"]
    );
}
