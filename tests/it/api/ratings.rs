//! Ratings, which the service works out in the background from finished events.

use serde_json::json;

use crate::support::*;

/// Everyone who has a rating, best first: such as `P1:1991.7 P2:1808.3`.
fn rating_list(app: &TestApp) -> String {
    let rows = app.anyone.items("/ratings?provisional=true");
    let mut parts = Vec::new();
    for row in as_list(&rows) {
        let rating = row["rating"].as_f64().unwrap();
        parts.push(format!("{}:{rating:.1}", as_text(&row["name"])));
    }
    parts.join(" ")
}

#[test]
fn ratings_follow_a_finish_and_a_correction_also_across_a_crash() {
    let app = TestApp::start();
    let unrated = app.round_robin(Players(2));
    let private = app.event_with(Players(2), json!({"rated": true, "visibility": "private"}));
    let rated = app.event_with(Players(2), json!({"rated": true, "end_date": "2001-02-03"}));

    for event in [&unrated, &private, &rated] {
        event.play_round(1);
        event.finish();
    }

    // Only the rated, public event counts, and one game gives only a provisional rating.
    eventually(|| rating_list(&app) == "P1:1991.7 P2:1808.3");
    assert_contains(
        &app.anyone.items("/ratings?provisional=true")[0],
        &json!({"rank": null, "games": 1, "inactive": true, "last_played": "2001-02-03"}),
    );
    assert_eq!(app.anyone.items("/ratings"), json!([]));

    rated.reopen();
    rated.wins("P2", Round(1));
    rated.finish();
    let app = app.kill_and_restart();

    eventually(|| rating_list(&app) == "P2:1991.7 P1:1808.3");
}

#[test]
fn an_established_player_has_a_rank_a_history_and_opponents_and_seeds_an_event() {
    let app = TestApp::start();
    let settings = json!({"rated": true, "format": "match", "games_per_pairing": 11});
    let event = app.event_with(Players(2), settings);
    let loser = event.player_id("P1");
    let winner = event.player_id("P2");
    event.start_round(1);
    let the_match = event.match_of("P1", Round(1));
    the_match.set_results(&[Drawn; 8]);
    the_match.set_result(Game(9), WonBy("P1"));
    the_match.set_result(Game(10), WonBy("P2"));
    the_match.set_result(Game(11), WonBy("P2"));

    event.finish();

    eventually(|| app.anyone.items("/ratings")[0]["rank"] == 1);
    assert_contains(
        &app.anyone.read(&format!("/players/{winner}/rating")),
        &json!({"current": {"rank": 1, "games": 11}, "days": [{}]}),
    );
    assert_contains(
        &app.anyone.items(&format!("/players/{loser}/opponents")),
        &json!([{"name": "P2", "wins": 1, "draws": 8, "losses": 2}]),
    );

    // They join a newcomer, who keeps the 2490 of the register. The two lie around 1900.
    let next_event = app.round_robin(Players(1));
    next_event.enter_from_register(loser).expect(201);
    next_event.enter_from_register(winner).expect(201);
    let seeded = next_event.post("/seed", json!({})).expect(200);

    assert_eq!(seeded["players"], 2);
    let ratings = column(&next_event.public_view("/entries")["items"], "rating");
    assert_eq!(ratings[0], 2490);
    assert!(ratings[1].as_i64().unwrap() > 1900, "{ratings:?}");
    assert!(ratings[2].as_i64().unwrap() < 1900, "{ratings:?}");
}

#[test]
fn the_command_line_rates_a_list_of_results() {
    let rate = |line: &str| run_tengen(&["rate", "-"], format!("date,first,second,score\n{line}"));

    let ratings = rate("2027-03-27,A,B,1").unwrap();
    assert!(
        ratings.ends_with("A,1991.731,1,2027-03-27\r\nB,1808.269,1,2027-03-27\r\n"),
        "{ratings}"
    );

    let error = rate("2027-03-27,A,B,2").unwrap_err();
    assert_mentions(&error, "At line 2: “2” is not a result");
}
