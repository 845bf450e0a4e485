//! Records as they come from the board: late, partial, mistyped or irregular.

use serde_json::{Value, json};

use crate::support::*;

fn put(client: &Client, game: &Value, black: &str, actions: &str, options: Value) -> Reply {
    let mut body = json!({"version": game["version"], "black": black, "actions": words(actions)});
    body.as_object_mut()
        .unwrap()
        .extend(options.as_object().unwrap().clone());
    client.put(&game_path(game, "/record"), body)
}

#[test]
fn every_opening_rule_is_enforced_in_stored_games() {
    let app = TestApp::start();
    let mut seen = std::collections::BTreeSet::new();
    for case in data_lines("openings.jsonl") {
        let (request, is_legal) = (&case["request"], case["expect"]["code"].is_null());
        if seen.insert((request["opening_rule"].to_string(), is_legal)) {
            let game = app
                .event(2, json!({"opening_rule": request["opening_rule"]}))
                .first_game();
            let reply = app.admin.post(
                &game_path(&game, "/actions"),
                json!({"version": 1, "actions": request["actions"]}),
            );
            assert_contains(
                &reply.expect(if is_legal { 200 } else { 422 }),
                &case["expect"],
            );
        }
    }
    assert!(seen.len() >= 24);
}

#[test]
fn under_the_rejection_system_the_rule_in_force_belongs_to_the_game() {
    let app = TestApp::start();
    let game = app
        .event(
            2,
            json!({"opening_rule": "rejection:rif,sakata,tarannikov"}),
        )
        .first_game();
    let game = app.admin.act(&game, "strike:sakata").expect(200);
    assert_contains(
        &game["next"],
        &json!({"seat": "second", "rules": ["rif", "tarannikov"]}),
    );
    app.admin.act(&game, "strike:rif h8").expect(200);
    assert_contains(
        &app.anyone.get(&game_path(&game, "")).expect(200),
        &json!({"opening_rule": "tarannikov", "next": {"expects": ["swap", "stay"]}}),
    );
}

#[test]
fn a_forgotten_swap_is_caught() {
    let app = TestApp::start();
    let game = app.event(2, json!({})).first_game();
    let actions = format!("{OPENING} {FIVE}");
    put(
        &app.admin,
        &game,
        "second",
        &actions.replace("swap ", ""),
        json!({}),
    )
    .refused(422, "colour_mismatch");
    assert_eq!(
        put(&app.admin, &game, "second", &actions, json!({})).expect(200)["result"]["second"],
        "win"
    );
}

#[test]
fn a_complete_record_implies_the_claim_and_keeps_its_way_of_winning() {
    let app = TestApp::start();
    let event = app.event(4, json!({"wins": "claimed"}));
    let round = event.open(1);
    let [game, other] = games(&round).collect::<Vec<_>>()[..] else {
        panic!("two games")
    };
    let actions = format!("{OPENING} {FOUL}");
    let game = put(&app.admin, game, "second", &actions, json!({})).expect(200);
    assert_eq!(game["outcome"], Value::Null);

    event
        .staff("chief_arbiter")
        .patch(&event.path, json!({"wins": "automatic"}))
        .expect(200);
    assert_eq!(
        app.anyone.get(&game_path(other, "")).expect(200)["wins"],
        "automatic"
    );
    let lapsed = put(
        &app.admin,
        &game,
        "second",
        &format!("{actions} a7"),
        json!({"complete": true}),
    )
    .expect(200);
    assert_contains(&lapsed, &json!({"wins": "claimed", "outcome": null}));
    let claimed = put(
        &app.admin,
        &lapsed,
        "second",
        &actions,
        json!({"complete": true}),
    )
    .expect(200);
    assert_eq!(
        (
            claimed["actions"].as_array().unwrap().last().unwrap(),
            &claimed["result"]["first"]
        ),
        (&json!("claim:white"), &json!("win"))
    );
}

#[test]
fn a_record_of_stones_alone_is_held_to_the_zones() {
    let app = TestApp::start();
    let (game, kind) = (
        app.event(2, json!({})).first_game(),
        json!({"kind": "stones_only"}),
    );
    assert_eq!(
        put(&app.admin, &game, "second", "h8 h9 h11", kind.clone()).refused(422, "outside_zone")["action"],
        3
    );
    put(&app.admin, &game, "second", "h8 h9 h10 swap", kind.clone())
        .refused(422, "unexpected_action");
    let stored = put(
        &app.admin,
        &game,
        "second",
        &format!("h8 h9 h10 g9 i8 a1 {FIVE}"),
        kind.clone(),
    )
    .expect(200);
    assert_contains(
        &stored,
        &json!({"kind": "stones_only", "opening": "D1", "black": "second", "result": {"second": "win"}}),
    );

    let rejection = app
        .event(2, json!({"opening_rule": "rejection:rif,sakata,free"}))
        .first_game();
    put(
        &app.admin,
        &rejection,
        "first",
        "strike:rif strike:free h8 h9 h10 a1",
        kind.clone(),
    )
    .refused(422, "outside_zone");
    put(
        &app.admin,
        &rejection,
        "first",
        "h8 h9 h10 a1",
        kind.clone(),
    )
    .expect(200);

    let swapless = app.event(2, json!({"opening_rule": "free"})).first_game();
    put(&app.admin, &swapless, "second", "h8", kind).refused(422, "colour_mismatch");
}

#[test]
fn what_went_wrong_and_stood_is_stored_by_an_arbiter_and_marked() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let (game, arbiter) = (event.first_game(), event.staff("arbiter"));
    // Off the centre, with symmetric offers, and on past a double-three to a five.
    let actions = "g8 a1 h8 a3 offer:f7,f7 pick:f7 a5 f6 a7 f8 a9 e8 a11 i8";
    put(
        &arbiter,
        &game,
        "first",
        actions,
        json!({"kind": "irregular"}),
    )
    .invalid("reason", "reason_required");
    let stored = put(
        &arbiter,
        &game,
        "first",
        actions,
        json!({"kind": "irregular", "reason": "Both played on"}),
    )
    .expect(200);
    let marked = json!({"kind": "irregular", "irregularity": "Both played on", "outcome": {"reason": "five"}, "result": {"first": "win"}});
    assert_contains(&app.anyone.get(&game_path(&game, "")).expect(200), &marked);
    put(&event.staff("scorer"), &stored, "first", "", json!({})).refused(403, "forbidden");
    assert_eq!(
        put(
            &arbiter,
            &stored,
            "first",
            "h8",
            json!({"reason": "Wrong sheet"})
        )
        .expect(200)["irregularity"],
        Value::Null
    );
}

#[test]
fn the_log_keeps_what_was_replaced_or_taken_back() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let game = event.first_game();
    let take_back = |game: &Value| {
        app.admin.post(
            &game_path(game, "/take-back"),
            json!({"version": game["version"]}),
        )
    };
    take_back(&game).refused(409, "nothing_to_take_back");
    let actions = format!("{OPENING} {FOUL}");
    let game = take_back(&app.admin.act(&game, &actions).expect(200)).expect(200);
    assert_contains(
        &game,
        &json!({"outcome": null, "result": null, "next": {"colour": "black"}}),
    );
    assert_contains(
        &event.last_logged()["before"],
        &json!({"actions": words(&actions), "result": {"first": "win"}}),
    );
    put(&app.admin, &game, "first", "", json!({})).expect(200);
    assert_eq!(event.last_logged()["before"]["actions"], game["actions"]);
    app.admin
        .delete(&event.path)
        .refused(409, "event_has_games");
}

#[test]
fn records_come_after_the_finish_and_change_no_result() {
    let app = TestApp::start();
    let event = app.event(3, json!({}));
    let entered = app
        .admin
        .result(&event.first_game(), "win loss")
        .expect(200);
    let recorded = app
        .admin
        .act(
            &event.open(2)["pairings"][0]["games"][0],
            &format!("{OPENING} {FIVE}"),
        )
        .expect(200);
    app.admin
        .result(
            &event.open(3)["pairings"][0]["games"][0],
            "forfeit_win forfeit_loss",
        )
        .expect(200);
    app.admin
        .post(&event.at("/finish"), Value::Null)
        .expect(200);
    let listed = |filter| {
        column(
            &app.anyone
                .get(&event.at(&format!("/games?record={filter}")))
                .expect(200)["items"],
            "round",
        )
    };
    assert_eq!(
        (listed("missing"), listed("disagrees")),
        (vec![json!(1)], vec![])
    );

    let scores = event.scores();
    put(
        &app.admin,
        &entered,
        "second",
        &format!("{OPENING} {FIVE}"),
        json!({}),
    )
    .expect(200);
    put(
        &app.admin,
        &recorded,
        "second",
        &format!("{OPENING} {FOUL}"),
        json!({}),
    )
    .expect(200);
    assert_eq!(event.scores(), scores);
    assert_eq!(
        (listed("missing"), listed("disagrees")),
        (vec![], vec![json!(1), json!(2)])
    );
}

#[test]
fn time_controls_are_typed_and_a_game_notes_the_time_left() {
    let app = TestApp::start();
    let clock = json!({"kind": "periods", "main_seconds": 7200, "main_moves": 40, "period_seconds": 1800, "period_moves": 30});
    let event = app.event(2, json!({"time_control": clock}));
    assert_eq!(
        app.anyone.get(&event.path).expect(200)["time_control"],
        clock
    );
    let change = |clock| app.admin.patch(&event.path, json!({"time_control": clock}));
    change(json!({"kind": "byo_yomi", "main_seconds": 0, "period_seconds": 30, "periods": 0}))
        .invalid("time_control.periods", "out_of_range");
    change(json!({"kind": "fischer", "main_seconds": 60}))
        .invalid("time_control.increment_seconds", "required");
    let noted = app
        .admin
        .put(
            &game_path(&event.first_game(), "/time-left"),
            json!({"version": 1, "first": 754}),
        )
        .expect(200);
    assert_eq!(noted["time_left"], json!({"first": 754, "second": null}));
}
