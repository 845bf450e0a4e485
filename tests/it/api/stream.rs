//! The live stream of an event's changes, and the delay of its moves.

use serde_json::json;

use crate::support::*;

#[test]
fn the_public_gets_each_published_change_and_no_draft() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));
    let mut public = app.anyone.follow(&event.path_to("/stream"));
    let mut staff = app.admin.follow(&event.path_to("/stream"));

    let round = event.start_round(1);
    assert_eq!(staff.next_change().data["kind"], "round_paired");
    assert_contains(
        &public.next_change().data,
        &json!({"kind": "round_published", "round": 1}),
    );

    let game = app
        .admin
        .play(game_at_table(&round, 1), "h8 h9")
        .expect(200);
    assert_contains(
        &public.next_change().data,
        &json!({"kind": "actions_added", "games": [{"moves": ["h8", "h9"]}]}),
    );

    let game = app.admin.take_back(&game).expect(200);
    assert_contains(
        &public.next_change().data,
        &json!({"kind": "action_taken_back", "games": [{"moves": ["h8"]}]}),
    );

    let results = [
        Draw.for_game(&game),
        Draw.for_game(game_at_table(&round, 2)),
    ];
    event
        .post("/results", json!({"results": results}))
        .expect(200);
    let drawn = json!({"first": "draw", "second": "draw"});
    assert_eq!(
        column(&public.next_change().data["games"], "result"),
        vec![drawn; 2]
    );
}

#[test]
fn a_stream_resumes_without_a_gap_or_says_reset() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let game = event.start_first_game();
    let stream = event.path_to("/stream");
    let last_seen = app.anyone.follow(&stream).next().unwrap();
    // Two moves are made while the reader is away.
    let after_h8 = app.admin.play(&game, "h8").expect(200);
    app.admin.play(&after_h8, "h9").expect(200);

    let returning = app.anyone.with_header("Last-Event-ID", &last_seen.id);
    let mut resumed = returning.follow(&stream);
    let h8 = resumed.next_change();
    let h9 = resumed.next_change();
    assert_eq!(h8.data["revision"], after_h8["revision"]);

    // `since` takes a frame's id, or the revision from any answer.
    let first_frame_since = |since: &str| {
        let mut frames = app.anyone.follow(&format!("{stream}?since={since}"));
        frames.next().unwrap()
    };
    assert_eq!(first_frame_since(&h8.id).id, h9.id);
    assert_eq!(
        first_frame_since(&after_h8["revision"].to_string()).id,
        h9.id
    );
    for unknown in ["999", "3-1-3", "-1", "x", "0", "99999999999999999999"] {
        assert_eq!(first_frame_since(unknown).event, "reset", "{unknown}");
    }
}

#[test]
fn a_reader_who_loses_access_loses_the_stream() {
    let app = TestApp::start();
    let event = app.round_robin(Players(0));
    let stream = app.anyone.follow(&event.path_to("/stream"));

    event
        .change_settings(json!({"visibility": "private"}))
        .expect(200);

    let frames_until_the_end: Vec<String> = stream.map(|frame| frame.event).collect();
    assert_eq!(frames_until_the_end, ["ready"]);
}

#[test]
fn delayed_moves_are_hidden_everywhere_until_the_game_has_a_result() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"move_delay_seconds": 3600}));
    let game = event.start_first_game();
    let mut stream = app.anyone.follow(&event.path_to("/stream"));

    let game = app.admin.play(&game, OPENING).expect(200);

    // Not even the name of the opening, or who holds Black, reaches the public.
    let hidden = json!({"opening": null, "kind": null, "black": null});
    assert_contains(
        &app.anyone.read_game(&game),
        &json!({"actions": [], "opening": null}),
    );
    assert_contains(game_at_table(&event.public_view("/rounds/1"), 1), &hidden);
    assert_contains(&event.public_view("/games")["items"], &json!([hidden]));
    assert_contains(
        &event.public_view("/rounds/1/games")["items"],
        &json!([{"moves": []}]),
    );
    assert_omits(
        &app.anyone.get(&game_path(&game, "/diagram")).text,
        "data-point",
    );
    assert_omits(
        &app.anyone.get(&game_path(&game, "/explanation")).text,
        "h8",
    );
    assert_omits(&app.anyone.page(&game_path(&game, "")), "h10");

    let player = app.new_account_for(&game["first"]["player_id"]);
    assert_eq!(player.read_game(&game)["actions"], game["actions"]);

    let won = app.admin.play(&game, FIVE_ENDING).expect(200);

    assert_contains(
        &stream.next_change().data,
        &json!({"revision": won["revision"], "games": [{"actions": won["actions"]}]}),
    );
    let boards = event.public_view("/rounds/1/games");
    assert_eq!(boards["items"][0]["actions"], won["actions"]);
}

#[test]
fn a_delayed_move_follows_later_changes_even_across_a_reconnection() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"move_delay_seconds": 3600}));
    let game = event.start_first_game();
    let mut stream = app.anyone.follow(&event.path_to("/stream"));

    // The new name overtakes the move.
    app.admin.play(&game, "h8").expect(200);
    event
        .change_settings(json!({"name": "Renamed"}))
        .expect(200);
    let renamed = stream.next_change();
    assert_eq!(renamed.data["kind"], "event_changed");

    // A shorter delay spares the test the hour's wait.
    event
        .change_settings(json!({"move_delay_seconds": 1}))
        .expect(200);
    let returning = app.anyone.with_header("Last-Event-ID", &renamed.id);
    let mut resumed = returning.follow(&event.path_to("/stream"));

    let moved = resumed
        .find(|frame| frame.data["kind"] == "actions_added")
        .unwrap();
    assert_eq!(moved.data["games"][0]["moves"], json!(["h8"]));
}
