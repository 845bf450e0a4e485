use serde_json::{Value, json};

use crate::cli::run;
use crate::support::{TestApp, assert_contains, column, eventually};

fn list(app: &TestApp) -> String {
    let line = |row: &Value| {
        format!(
            "{}:{:.1}",
            row["name"].as_str().unwrap(),
            row["rating"].as_f64().unwrap()
        )
    };
    app.anyone
        .items("/ratings?provisional=true")
        .as_array()
        .unwrap()
        .iter()
        .map(line)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn ratings_follow_a_finish_and_a_correction_also_across_a_crash() {
    let app = TestApp::start();
    for settings in [json!({}), json!({"rated": true, "visibility": "private"})] {
        let unrated = app.event(2, settings);
        unrated.play(1);
        unrated.finish();
    }
    let event = app.event(2, json!({"rated": true, "end_date": "2001-02-03"}));
    event.play(1);
    event.finish();
    eventually(|| list(&app) == "P1:1991.7 P2:1808.3");
    assert_contains(
        &app.anyone.items("/ratings?provisional=true")[0],
        &json!({"rank": null, "games": 1, "inactive": true, "last_played": "2001-02-03"}),
    );
    assert_eq!(app.anyone.items("/ratings"), json!([]));

    event
        .post("/reopen", json!({"reason": "A wrong result"}))
        .expect(200);
    event.score(1, 1, "0");
    event.finish();
    let app = app.restart();
    eventually(|| list(&app) == "P2:1991.7 P1:1808.3");
}

#[test]
fn an_established_player_has_a_rank_a_history_and_opponents_and_seeds_an_event() {
    let app = TestApp::start();
    let event = app.event(
        2,
        json!({"rated": true, "format": "match", "games_per_pairing": 11}),
    );
    event.open(1);
    event.score(1, 1, "========100");
    event.finish();
    eventually(|| app.anyone.items("/ratings")[0]["rank"] == 1);
    let [first, second] = [0, 1].map(|index| event.entries[index]["player_id"].clone());
    assert_contains(
        &app.anyone
            .get(&format!("/players/{second}/rating"))
            .expect(200),
        &json!({"current": {"rank": 1, "games": 11}, "days": [{}]}),
    );
    assert_contains(
        &app.anyone.items(&format!("/players/{first}/opponents")),
        &json!([{"name": "P2", "wins": 1, "draws": 8, "losses": 2}]),
    );

    let next = app.event(1, json!({}));
    [first, second].into_iter().for_each(|player| {
        drop(
            next.post("/entries", json!({"player_id": player}))
                .expect(201),
        )
    });
    assert_eq!(next.post("/seed", json!({})).expect(200)["players"], 2);
    let ratings = column(&app.anyone.items(&next.at("/entries")), "rating");
    assert!(
        ratings[0] == 2490 && ratings[1].as_i64() > Some(1900) && ratings[2].as_i64() < Some(1900),
        "{ratings:?}"
    );
}

#[test]
fn the_command_line_rates_a_list_of_results() {
    let rate = |line: &str| run(&["rate", "-"], format!("date,first,second,score\n{line}"));
    assert!(
        rate("2027-03-27,A,B,1")
            .unwrap()
            .ends_with("A,1991.731,1,2027-03-27\r\nB,1808.269,1,2027-03-27\r\n")
    );
    assert!(
        rate("2027-03-27,A,B,2")
            .unwrap_err()
            .contains("line 2: the first player's score")
    );
}
