//! Correspondence leagues, from opening one to filling the next season's.

use serde_json::{Value, json};

use crate::support::*;

fn open_league(app: &TestApp, players: usize, online: Value) -> TestEvent<'_> {
    let event = app.event_with(
        Players(players),
        correspondence(21 * DAY, json!({"online": online})),
    );
    event.post("/open-league", json!({})).expect(200);
    event
}

#[test]
fn all_rounds_open_at_once_and_a_player_sees_first_where_they_are_to_act() {
    let app = TestApp::start();
    let event = open_league(&app, 6, json!({}));
    let player = event.holder_of_link("P1");

    let games = player.items("/me/games");

    let is_own_turn = |game: &Value| game[as_text(&game["clock"]["running"])]["name"] == "P1";
    let own_turns: Vec<bool> = as_list(&games).iter().map(is_own_turn).collect();
    assert_eq!(own_turns, [true, true, true, false, false]);
    assert!(
        ms_left(&games[0], "second") == 135 * DAY * 1000
            && games[0]["clock"]["deadline"].is_string()
    );
    event
        .post("/open-league", json!({}))
        .refused(409, "all_rounds_paired");
}

#[test]
fn a_swiss_cannot_be_opened_as_a_league() {
    let app = TestApp::start();
    let event = app.swiss(Players(4), Rounds(3));

    event
        .post("/open-league", json!({}))
        .invalid("format", "round_robin_only");
}

#[test]
fn the_limit_for_one_move_loses_a_game_with_months_on_the_clock() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), correspondence(2, json!({})));
    event.schedule_round(1, &in_seconds(DAY));
    let game = event.start_first_game();
    event.players_of(&game)[0].say_ready(&game).expect(200);

    event.schedule_round(1, &in_seconds(0));

    let ended = app.anyone.await_result(&game);
    assert_eq!(ended["actions"], json!(["flag:black"]));
    assert_eq!(ms_left(&ended, "first"), 135 * DAY * 1000 - 2000);
}

#[test]
fn a_game_is_drawn_at_the_set_move_and_a_player_can_contest_that() {
    let app = TestApp::start();
    let event = open_league(&app, 2, json!({"draw_after_move": 6}));
    let game = app
        .admin
        .play(game_at_table(&event.round(1), 1), "h8 a1 h9 a3 h10")
        .expect(200);
    let [first, second] = event.players_of(&game);

    let drawn = second.play(&game, "a5").expect(200);
    assert_eq!(drawn["result"], json!({"first": "draw", "second": "draw"}));

    let claim = json!({"game_id": game["id"], "summary": "h11 makes an open four"});
    let case = first.post(&event.path_to("/disputes"), claim).expect(201);
    let win = json!([{"kind": "set_result", "first": "win", "second": "loss"}]);
    app.admin.rule_on(&case, win).expect(201);
    assert_eq!(
        app.anyone.read_game(&game)["result"],
        json!({"first": "win", "second": "loss"})
    );
}

#[test]
fn leave_stops_its_takers_clocks_for_no_more_days_than_the_event_grants() {
    let app = TestApp::start();
    let event = open_league(&app, 4, json!({"leave_days": 10}));
    let player = event.holder_of_link("P1");
    let take = |days: i32| player.post(&event.path_to("/own-leave"), json!({"days": days}));

    let leave = take(7).expect(200);

    assert_eq!(leave["days_left"], 3);
    take(4).invalid("days", "days_of_leave");
    for game in as_list(&player.items("/me/games")) {
        let is_own_turn = game["first"]["name"] == "P1";
        let expected = if is_own_turn {
            json!({"running": null, "runs_from": leave["until"]})
        } else {
            json!({"running": "first"})
        };
        assert_contains(&game["clock"], &expected);
    }
}

#[test]
fn next_season_is_filled_by_promotion_and_a_declined_place_passes_down() {
    let app = TestApp::start();
    let series = app
        .admin
        .post("/series", json!({"name": "League 2027"}))
        .expect(201);
    let leagues = [("A", 1..=3), ("B", 4..=6)].map(|(league, players)| {
        let mut event =
            app.event_with(Players(0), json!({"name": format!("League 2027 {league}")}));
        for number in players {
            event.enter_player_with(json!({"family_name": format!("P{number}")}));
        }
        app.admin
            .put(
                &format!("/series/{}/events/{}", series["id"], event.id),
                Value::Null,
            )
            .expect(200);
        event.play_rounds(1..=3);
        event
    });
    let request = json!({
        "leagues": [[leagues[0].id], [leagues[1].id]],
        "relegated": 1,
        "declined_entry_ids": [leagues[1].entry_id("P4")],
        "name": "League 2028",
    });
    let next_season = || {
        app.admin.post(
            &format!("/series/{}/next-season", series["id"]),
            request.clone(),
        )
    };

    next_season().refused(409, "event_not_finished");
    leagues.iter().for_each(TestEvent::finish);
    let season = next_season().expect(200);

    let new_league =
        |index: usize| app.existing_event(&json!({"id": season["groups"][index]["event_id"]}));
    assert_eq!(new_league(0).public_view("")["name"], "League 2028 A");
    assert_eq!(new_league(0).entry_names(), ["P1", "P2", "P5"]);
    assert_eq!(new_league(1).entry_names(), ["P3", "P6"]);

    // When another declines later, the desk's form still has the first.
    let form = app
        .browser("admin")
        .page(&format!("/desk/series/{}/next-season", series["id"]));
    let ticked = |name: &str| {
        let tick = format!(r#"[declined]" value="{}""#, leagues[1].entry_id(name));
        text_between(&form, &tick, ">").contains("checked")
    };
    assert_eq!([ticked("P4"), ticked("P5")], [true, false]);
}
