//! Clocks that the service runs.

use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn an_announced_clock_never_runs() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), fischer(1, json!({"clocks": "announced"})));
    event.schedule_round(1, &in_seconds(60 * DAY));
    let game = event.start_first_game();

    let game = app.admin.play(&game, "h8").expect(200);

    assert_eq!(game["clock"], Value::Null);
    app.admin
        .post(&game_path(&game, "/clock/pause"), json!({}))
        .refused(409, "no_clock");
}

#[test]
fn players_wait_for_the_rounds_time_and_their_clock_starts_then() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), fischer(600, json!({})));
    event.schedule_round(1, &in_seconds(60 * DAY));
    let game = event.start_first_game();
    let [first, second] = event.players_of(&game);

    first.play(&game, "h8").refused(409, "game_not_started");
    let waiting = second.say_ready(&game).expect(200);
    assert_contains(
        &waiting["clock"],
        &json!({"first_ms": 600_000, "running": null, "state": "waiting", "second": {"ready": true}}),
    );

    event.schedule_round(1, &in_seconds(0));
    eventually(|| ms_left(&app.anyone.read_game(&game), "first") < 600_000);
    // Neither "ready" nor the new time has made the move stale.
    let game = first.play(&game, "h8").expect(200);
    assert_eq!(game["clock"]["running"], "second");
    assert_eq!(
        ms_left(&app.anyone.read_game(&game), "first"),
        ms_left(&game, "first")
    );
}

#[test]
fn a_flag_falls_once_with_two_instances_and_even_where_wins_are_claimed() {
    let app = TestApp::start();
    let _other_instance = Server::start(&app.database, PASSWORD);
    let event = app.event_with(Players(12), fischer(3, json!({"wins": "claimed"})));
    event.schedule_round(1, &in_seconds(DAY));
    let round = event.start_round(1);
    for game in games_of(&round) {
        event.players_of(game)[0].say_ready(game).expect(200);
    }

    event.schedule_round(1, &in_seconds(0));

    for game in games_of(&round) {
        assert_contains(
            &app.anyone.await_result(game),
            &json!({
                "actions": ["flag:black"],
                "result": {"first": "loss", "second": "win"},
                "clock": {"first_ms": 0, "second_ms": 3000, "running": null},
            }),
        );
    }
    assert_eq!(event.logged("actions_added").len(), 6);
}

#[test]
fn an_outage_costs_nobody_time_and_the_flag_still_falls_after_it() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), fischer(600, json!({})));
    let (game, event_id) = (event.start_first_game(), event.id.clone());
    event.players_of(&game)[0].say_ready(&game).expect(200);
    let adjustment = json!({"seat": "first", "seconds": -594});
    let before = app
        .admin
        .post(&game_path(&game, "/clock/adjust"), adjustment)
        .expect(200);

    let database = app.kill();
    thread::sleep(Duration::from_secs(7));
    let app = TestApp::start_on(database);

    let after = app.anyone.read_game(&game);
    assert_eq!(after["result"], Value::Null);
    assert!(
        ms_left(&after, "first") >= ms_left(&before, "first") - 1000,
        "{after}"
    );
    assert_eq!(
        app.anyone.await_result(&game)["actions"],
        json!(["flag:black"])
    );
    let event = app.existing_event(&json!({"id": event_id}));
    assert!(event.logged("clocks_restored")[0]["after"]["seconds"].as_i64() >= Some(6));
}

#[test]
fn an_arbiter_pauses_resumes_and_adjusts_and_all_of_it_is_logged() {
    let app = TestApp::start();
    let event = app.event_with(Players(4), fischer(600, json!({})));
    let arbiter = event.new_staff("arbiter");
    let round = event.start_round(1);
    let (game, other_game) = (game_at_table(&round, 1), game_at_table(&round, 2));
    let [first, _] = event.players_of(game);
    let order = |rest: &str, body: Value| arbiter.post(&game_path(game, rest), body);

    first
        .post(&game_path(game, "/clock/pause"), json!({}))
        .refused(403, "forbidden");
    let paused = order("/clock/pause", json!({"reason": "A power cut"})).expect(200);
    first.play(game, "h8").refused(409, "clock_paused");
    let adjusted = order("/clock/adjust", json!({"seat": "first", "seconds": 120})).expect(200);
    assert_eq!(
        ms_left(&adjusted, "first"),
        ms_left(&paused, "first") + 120_000
    );
    assert_eq!(
        order("/clock/resume", json!({})).expect(200)["clock"]["running"],
        "first"
    );

    arbiter
        .post(&event.path_to("/rounds/1/pause"), json!({}))
        .expect(200);
    assert_eq!(app.anyone.read_game(other_game)["clock"]["state"], "paused");
    arbiter
        .post(&event.path_to("/rounds/1/resume"), json!({}))
        .expect(200);
    first.play(game, "h8").expect(200);

    assert_contains(
        &event.logged("clocks_paused").into(),
        &json!([{"reason": "A power cut", "game_id": game["id"]}, {"round": 1, "game_id": null}]),
    );
    assert_eq!(event.logged("clocks_resumed").len(), 2);
    assert_eq!(
        event.logged("clock_adjusted")[0]["after"],
        json!({"seat": "first", "seconds": 120})
    );
}

#[test]
fn an_open_case_pauses_its_game_and_a_ruling_can_give_time() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), fischer(600, json!({})));
    let game = event.start_first_game();

    let case = event.open_case_about(&game);
    assert_eq!(app.anyone.read_game(&game)["clock"]["state"], "paused");
    let remedies = json!([{"kind": "adjust_clock", "seat": "second", "seconds": 60}]);
    app.admin.rule_on(&case, remedies).expect(201);

    assert_contains(
        &app.anyone.read_game(&game)["clock"],
        &json!({"running": "first", "second_ms": 660_000}),
    );
}

#[test]
fn a_move_delay_delays_the_public_clock_too() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), fischer(600, json!({"move_delay_seconds": 900})));
    let game = event.start_first_game();
    let [first, second] = event.players_of(&game);

    first.play(&game, "h8").expect(200);

    assert_eq!(second.read_game(&game)["clock"]["running"], "second");
    assert_contains(
        &app.anyone.read_game(&game)["clock"],
        &json!({"first_ms": 600_000, "second_ms": 600_000, "to_act": "first"}),
    );
}

#[test]
fn those_who_do_not_show_up_forfeit_and_are_withdrawn() {
    let app = TestApp::start();
    let online = json!({"lateness_seconds": 1, "withdraw_after_no_shows": 1});
    let event = app.swiss_with(
        Players(4),
        Rounds(3),
        fischer(600, json!({"online": online})),
    );
    event.schedule_round(1, &in_seconds(DAY));
    let round = event.start_round(1);
    let (one_came, none_came) = (game_at_table(&round, 1), game_at_table(&round, 2));
    event.players_of(one_came)[1]
        .say_ready(one_came)
        .expect(200);

    event.schedule_round(1, &in_seconds(0));

    assert_eq!(
        app.anyone.await_result(one_came)["result"],
        json!({"first": "forfeit_loss", "second": "forfeit_win"})
    );
    assert_eq!(
        app.anyone.await_result(none_came)["result"],
        json!({"first": "forfeit_loss", "second": "forfeit_loss"})
    );
    let entries = app.anyone.items(&event.path_to("/entries"));
    assert_eq!(
        column(&entries, "status"),
        ["withdrawn", "withdrawn", "active", "withdrawn"]
    );
}

#[test]
fn lifting_a_forfeit_takes_back_in_only_those_whom_the_service_withdrew() {
    let app = TestApp::start();
    let online = json!({"lateness_seconds": 1, "withdraw_after_no_shows": 1});
    let event = app.swiss_with(
        Players(2),
        Rounds(3),
        fischer(600, json!({"online": online})),
    );
    let forfeited = app.anyone.await_result(&event.start_first_game());
    event.readmit("P2").expect(200);
    event.withdraw("P2").expect(200);
    event
        .change_settings(json!({"online": {"lateness_seconds": 600, "withdraw_after_no_shows": 1}}))
        .expect(200);

    app.admin
        .clear_result(&app.admin.read_game(&forfeited))
        .expect(200);

    let entries = app.anyone.items(&event.path_to("/entries"));
    assert_eq!(column(&entries, "status"), ["active", "withdrawn"]);
}

#[test]
fn resuming_a_round_leaves_a_board_paused_that_was_paused_before() {
    let app = TestApp::start();
    let event = app.event_with(Players(4), fischer(600, json!({})));
    let round = event.start_round(1);
    let states = || -> Vec<Value> {
        let games = games_of(&round).into_iter();
        games
            .map(|game| app.anyone.read_game(game)["clock"]["state"].clone())
            .collect()
    };
    app.admin
        .post(
            &game_path(game_at_table(&round, 1), "/clock/pause"),
            json!({}),
        )
        .expect(200);
    event.post("/rounds/1/pause", json!({})).expect(200);

    event.post("/rounds/1/resume", json!({})).expect(200);
    assert_eq!(states(), ["paused", "running"]);
    event.post("/rounds/1/resume", json!({})).expect(200);
    assert_eq!(states(), ["running", "running"]);
}

#[test]
fn an_arbiter_cannot_take_all_of_a_players_time() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), fischer(600, json!({})));
    let adjust = game_path(&event.start_first_game(), "/clock/adjust");

    let refused = app
        .admin
        .post(&adjust, json!({"seat": "second", "seconds": -600}));

    refused.invalid("seconds", "more_than_is_left");
}

#[test]
fn a_pairings_second_game_starts_a_little_after_its_first_has_ended() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), fischer(600, json!({"games_per_pairing": 2})));
    let round = event.start_round(1);
    let games = games_of(&round);
    let [opener, _] = event.players_of(games[1]);

    opener.play(games[1], "h8").refused(409, "game_not_started");
    app.admin.play(games[0], "h8 resign:white").expect(200);

    let second_game = opener.read_game(games[1]);
    assert_contains(&second_game["clock"], &json!({"to_act": "first"}));
    assert!(
        as_text(&second_game["clock"]["starts_at"])
            > as_text(&app.admin.read_game(games[0])["finished_at"])
    );
    eventually(|| opener.read_game(games[1])["clock"]["running"] == "first");
    opener.play(&second_game, "h8").expect(200);
}

#[test]
fn the_arbiter_sees_who_is_connected() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), fischer(600, json!({})));
    let game = event.start_first_game();
    let [first, second] = event.players_of(&game);

    let _stream = second.follow(&event.path_to("/stream"));

    eventually(|| event.admin_view("/clocks")["boards"][0]["second_connected"] == true);
    assert_eq!(
        event.admin_view("/clocks")["boards"][0]["first_connected"],
        false
    );
    first
        .get(&event.path_to("/clocks"))
        .refused(403, "forbidden");
}

#[test]
fn archives_and_sgf_keep_the_time_of_each_action() {
    let app = TestApp::start();
    let event = app.event_with(Players(4), fischer(600, json!({})));
    let round = event.start_round(1);
    let begun = app.admin.play(game_at_table(&round, 1), "h8").expect(200);
    let ended = app.admin.play(&begun, "h9 resign:black").expect(200);
    let sgf = app.anyone.download(&game_path(&ended, "/export"));
    assert_mentions(&sgf, ";B[hh]BL[");

    let elsewhere = TestApp::start();
    let imported = elsewhere.import_archive(event.archive()).expect(200);
    let round_there = elsewhere.existing_event(&imported["event"]).round(1);
    let copy = elsewhere.admin.read_game(game_at_table(&round_there, 1));
    assert_eq!(copy["action_times"], ended["action_times"]);
    assert_eq!(ms_left(&copy, "first"), ms_left(&ended, "first"));
    // Nobody loses on time because the file was long on its way.
    assert_eq!(
        elsewhere.admin.read_game(game_at_table(&round_there, 2))["clock"]["state"],
        "paused"
    );

    let typed_in = app.event_with(Players(4), json!({"opening_rule": "free"}));
    let blank = typed_in.start_first_game();
    app.admin
        .upload(&typed_in.path_to("/rounds/1/import"), &sgf)
        .expect(200);
    assert_eq!(
        app.admin.read_game(&blank)["action_times"],
        ended["action_times"]
    );
}
