//! What bots, overlays and importers read: times, filters, and their own token.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_game_tells_when_each_action_and_its_result_were_entered() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let game = event.start_first_game();
    assert_contains(&game, &json!({"started_at": null, "finished_at": null}));

    let game = app.admin.play(&game, "h8 h9").expect(200);
    let first_time = game["action_times"][0].clone();
    assert_contains(
        &game,
        &json!({"started_at": first_time, "action_times": [first_time, first_time]}),
    );

    let game = app.admin.take_back(&game).expect(200);
    let game = app.admin.play(&game, "resign:white").expect(200);
    let last_time = game["finished_at"].clone();
    assert_eq!(game["action_times"], json!([first_time, last_time]));
    assert!(as_text(&last_time) > as_text(&first_time));

    let corrected = app.admin.correct_result(&game, Draw, "A slip").expect(200);
    assert_eq!(corrected["finished_at"], last_time);

    // An archive carries the times to another installation.
    let elsewhere = TestApp::start();
    let copy =
        elsewhere.existing_event(&elsewhere.import_archive(event.archive()).expect(200)["event"]);
    assert_eq!(
        copy.public_view("/rounds/1/games")["items"][0]["action_times"],
        game["action_times"]
    );
}

#[test]
fn a_scoresheet_typed_after_the_result_gives_no_start_and_a_forfeit_has_its_time() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));
    let round = event.start_round(1);

    let game = app
        .admin
        .enter_result(game_at_table(&round, 1), SecondWins)
        .expect(200);
    let game = app.admin.play(&game, FIVE_GAME).expect(200);
    event
        .withdraw_with("P2", json!({"open_games": "forfeit"}))
        .expect(200);

    assert_eq!(game["started_at"], Value::Null);
    assert!(game_at_table(&event.round(1), 2)["finished_at"].is_string());
}

#[test]
fn a_viewer_reads_undelayed_moves_and_nothing_else_that_is_kept_from_the_public() {
    let app = TestApp::start();
    let event = app.event_with(Players(4), json!({"move_delay_seconds": 3600}));
    let other_event = app.event_with(Players(2), json!({"move_delay_seconds": 3600}));
    let viewer = event.new_token_client(&app.admin, "viewer");
    let game = event.start_first_game();
    let mut stream = viewer.follow(&event.path_to("/stream"));

    event.pair_round(2).expect(201);
    let game = app.admin.play(&game, "h8 h9").expect(200);
    let other_game = app
        .admin
        .play(&other_event.start_first_game(), "h8")
        .expect(200);
    let case = event.open_case_about(&game);

    assert_eq!(
        stream.next_change().data["games"][0]["moves"],
        json!(["h8", "h9"])
    );
    assert_eq!(viewer.read_game(&game)["moves"], json!(["h8", "h9"]));
    assert_eq!(
        viewer.items(&event.path_to("/rounds/1/games"))[0]["moves"],
        json!(["h8", "h9"])
    );
    assert_contains(
        &app.anyone.read_game(&game),
        &json!({"action_times": [], "started_at": null}),
    );
    assert_eq!(viewer.read_game(&other_game)["moves"], json!([]));
    viewer
        .get(&event.path_to("/rounds/2"))
        .refused(404, "not_found");
    viewer
        .get(&format!("/disputes/{}", case["id"]))
        .refused(404, "not_found");
    assert_eq!(viewer.items(&event.path_to("/disputes")), json!([]));

    let user = app.new_user("anna", "member").user_id();
    event
        .put(&format!("/staff/{user}"), json!({"role": "viewer"}))
        .invalid("role", "only_for_tokens");
}

#[test]
fn a_token_learns_what_it_is_good_for() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));

    let of_program = event
        .new_token_client(&app.admin, "viewer")
        .read("/auth/token");
    let of_link = event.holder_of_link("P1").read("/auth/token");

    assert_contains(
        &of_program,
        &json!({"kind": "api_token", "event_id": event.id, "role": "viewer", "name": "Mine"}),
    );
    assert_contains(
        &of_link,
        &json!({"kind": "link", "event_id": event.id, "entry_id": event.entry_id("P1")}),
    );
    assert_contains(
        &app.admin.read("/auth/token"),
        &json!({"kind": "sign_in", "event_id": null}),
    );
}

#[test]
fn events_are_found_by_player_and_by_day_and_entries_by_player() {
    let app = TestApp::start();
    let spring = app.event_with(
        Players(2),
        json!({"name": "Spring", "start_date": "2027-03-27", "end_date": "2027-03-29"}),
    );
    app.event_with(
        Players(0),
        json!({"name": "Summer", "start_date": "2027-07-01"}),
    );
    let secret = app.event_with(
        Players(0),
        json!({"name": "Secret", "visibility": "private"}),
    );
    let player = spring.player_id("P2");
    secret.enter_from_register(player).expect(201);
    let names = |query: &str| column(&app.anyone.items(&format!("/events?{query}")), "name");

    assert_eq!(names(&format!("player_id={player}")), ["Spring"]);
    assert_eq!(names("from=2027-03-29"), ["Summer", "Spring"]);
    assert_eq!(names("from=2027-03-30&to=2027-07-01"), ["Summer"]);
    assert_eq!(names("from=2027-03-28&to=2027-03-28"), ["Spring"]);
    assert_eq!(names("to=2027-03-26"), [""; 0]);
    assert_eq!(
        column(
            &spring.public_view(&format!("/entries?player_id={player}"))["items"],
            "name"
        ),
        ["P2"]
    );
}

#[test]
fn games_are_found_by_table_and_while_they_run() {
    let app = TestApp::start();
    let event = app.event_with(Players(4), json!({"move_delay_seconds": 3600}));
    event.play_round(1);
    let running = game_at_table(&event.start_round(2), 2).clone();
    event.pair_round(3).expect(201);
    app.admin.play(&running, OPENING).expect(200);
    let in_event = |query: &str| event.public_view(&format!("/games?{query}"))["items"].take();

    assert_contains(
        &in_event("table=2"),
        &json!([{"round": 1, "table": 2}, {"round": 2, "table": 2}]),
    );
    assert_contains(
        &in_event("table=2&running=true"),
        &json!([{"id": running["id"]}]),
    );
    assert_eq!(column(&in_event("running=false"), "round"), [1, 1]);

    // The search across events shows neither the draft nor the delayed opening.
    let found = app.anyone.items("/games?running=true");
    assert_contains(
        &found,
        &json!([{"round": 2, "opening": null}, {"round": 2, "opening": null}]),
    );
    app.anyone
        .get("/games?running=true&opening=D1")
        .invalid("running", "not_by_moves");
}

#[test]
fn a_games_players_have_their_country_and_ratings_are_listed_by_it() {
    let app = TestApp::start();
    let event = app.event_with(Players(0), json!({"rated": true}));
    for (name, country, rating) in [
        ("Tamm", "EST", 2300),
        ("Shen", "CHN", 2200),
        ("Kask", "Estonia", 2100),
        ("Holm", "SWE", 2000),
    ] {
        let player =
            app.new_player(json!({"family_name": name, "country": country, "rating": rating}));
        event.enter_from_register(&player["id"]).expect(201);
    }
    for number in 1..=3 {
        event.draw_every_game(&event.start_round(number));
    }
    event.finish();

    assert_contains(
        &game_at_table(&event.round(1), 1)["first"],
        &json!({"name": "Tamm", "country": "EST", "rating": 2300}),
    );
    let estonians = "/ratings?provisional=true&country=eesti&limit=1";
    eventually(|| app.anyone.items(estonians) != json!([]));
    let first = app.anyone.read(estonians);
    let second = app.anyone.read(&format!(
        "{estonians}&cursor={}",
        as_text(&first["next_cursor"])
    ));
    let mut names = [&first, &second].map(|page| as_text(&page["items"][0]["name"]));
    names.sort_unstable();
    assert_eq!(names, ["Kask", "Tamm"]);
    assert_eq!(second["next_cursor"], Value::Null);
}
