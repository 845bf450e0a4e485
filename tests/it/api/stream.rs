use serde_json::{Value, json};

use crate::support::*;

#[test]
fn the_public_gets_each_published_change_and_no_draft() {
    let app = TestApp::start();
    let event = app.event(4, json!({}));
    let (mut public, mut staff) = (
        app.anyone.follow(&event.at("/stream")),
        app.admin.follow(&event.at("/stream")),
    );
    let round = event.open(1);
    assert_eq!(staff.change().data["kind"], "round_paired");
    assert_contains(
        &public.change().data,
        &json!({"kind": "round_published", "round": 1}),
    );

    let game = app.admin.act(board(&round, 1), "h8 h9").expect(200);
    assert_contains(
        &public.change().data,
        &json!({"kind": "actions_added", "games": [{"moves": ["h8", "h9"]}]}),
    );
    let game = app
        .admin
        .post(
            &game_path(&game, "/take-back"),
            json!({"version": game["version"]}),
        )
        .expect(200);
    assert_contains(
        &public.change().data,
        &json!({"kind": "action_taken_back", "games": [{"moves": ["h8"]}]}),
    );

    let drawn = |game: &Value| json!({"game_id": game["id"], "version": game["version"], "first": "draw", "second": "draw"});
    event
        .post(
            "/results",
            json!({"results": [drawn(&game), drawn(board(&round, 2))]}),
        )
        .expect(200);
    assert_eq!(
        column(&public.change().data["games"], "result"),
        vec![json!({"first": "draw", "second": "draw"}); 2]
    );
}

#[test]
fn a_stream_resumes_without_a_gap_or_says_reset() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let (game, path) = (event.first_game(), event.at("/stream"));
    let ready = app.anyone.follow(&path).next().unwrap();
    let game = app.admin.act(&game, "h8").expect(200);
    app.admin.act(&game, "h9").expect(200);

    let mut resumed = app.anyone.with("Last-Event-ID", &ready.id).follow(&path);
    let (first, second) = (resumed.change(), resumed.change());
    assert_eq!(first.data["revision"], game["revision"]);
    for since in [first.id, game["revision"].to_string()] {
        assert_eq!(
            app.anyone
                .follow(&format!("{path}?since={since}"))
                .next()
                .unwrap()
                .id,
            second.id
        );
    }
    for unknown in ["999", "3-1-3", "-1", "x", "0", "99999999999999999999"] {
        assert_eq!(
            app.anyone
                .follow(&format!("{path}?since={unknown}"))
                .next()
                .unwrap()
                .event,
            "reset",
            "{unknown}"
        );
    }
}

#[test]
fn a_reader_who_loses_access_loses_the_stream() {
    let app = TestApp::start();
    let event = app.event(0, json!({}));
    let stream = app.anyone.follow(&event.at("/stream"));
    app.admin
        .patch(&event.path, json!({"visibility": "private"}))
        .expect(200);
    assert_eq!(
        stream.map(|frame| frame.event).collect::<Vec<_>>(),
        ["ready"]
    );
}

#[test]
fn delayed_moves_are_hidden_everywhere_until_the_game_has_a_result() {
    let app = TestApp::start();
    let event = app.event(2, json!({"move_delay_seconds": 3600}));
    let game = event.first_game();
    let mut stream = app.anyone.follow(&event.at("/stream"));
    let game = app.admin.act(&game, OPENING).expect(200);

    let hidden = json!({"opening": null, "kind": null, "black": null});
    assert_contains(
        &app.anyone.get(&game_path(&game, "")).expect(200),
        &json!({"actions": [], "opening": null}),
    );
    assert_contains(
        board(&app.anyone.get(&event.at("/rounds/1")).expect(200), 1),
        &hidden,
    );
    assert_contains(
        &app.anyone.get(&event.at("/games")).expect(200)["items"],
        &json!([hidden]),
    );
    assert_contains(
        &app.anyone.get(&event.at("/rounds/1/games")).expect(200)["items"],
        &json!([{"moves": []}]),
    );
    assert!(
        !app.anyone
            .get(&game_path(&game, "/diagram"))
            .text
            .contains("data-point")
    );
    assert!(
        !app.anyone
            .get(&game_path(&game, "/explanation"))
            .text
            .contains("h8")
    );
    assert!(!app.anyone.page(&game_path(&game, "")).contains("h10"));
    let player = app.account_of(&game["first"]["player_id"]);
    assert_eq!(
        player.get(&game_path(&game, "")).expect(200)["actions"],
        game["actions"]
    );

    let game = app.admin.act(&game, FIVE).expect(200);
    assert_contains(
        &stream.change().data,
        &json!({"revision": game["revision"], "games": [{"actions": game["actions"]}]}),
    );
    assert_eq!(
        app.anyone.get(&event.at("/rounds/1/games")).expect(200)["items"][0]["actions"],
        game["actions"]
    );
}

#[test]
fn a_delayed_move_follows_later_changes_even_across_a_reconnection() {
    let app = TestApp::start();
    let event = app.event(2, json!({"move_delay_seconds": 3600}));
    let game = event.first_game();
    let mut stream = app.anyone.follow(&event.at("/stream"));
    app.admin.act(&game, "h8").expect(200);
    app.admin
        .patch(&event.path, json!({"name": "Renamed"}))
        .expect(200);
    let renamed = stream.change();
    assert_eq!(renamed.data["kind"], "event_changed");

    app.admin
        .patch(&event.path, json!({"move_delay_seconds": 1}))
        .expect(200);
    let mut resumed = app
        .anyone
        .with("Last-Event-ID", &renamed.id)
        .follow(&event.at("/stream"));
    let moved = resumed
        .find(|frame| frame.data["kind"] == "actions_added")
        .unwrap();
    assert_eq!(moved.data["games"][0]["moves"], json!(["h8"]));
}
