use serde_json::{Value, json};

use crate::support::*;

fn ranks(event: &TestEvent<'_>, query: &str) -> Vec<String> {
    let rows = event
        .app
        .anyone
        .get(&event.at(&format!("/standings{query}")))
        .expect(200)["rows"]
        .clone();
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| format!("{} {}", row["rank"], row["name"].as_str().unwrap()))
        .collect()
}

#[test]
fn a_card_works_out_each_tiebreak() {
    let app = TestApp::start();
    let event = app.event(
        4,
        json!({"tiebreaks": ["buchholz_cut1", "average_opponent_rating", "progressive"]}),
    );
    (1..=3).for_each(|number| drop(event.play(number)));
    let term = |name, value, cut| json!({"opponent": {"name": name}, "value": value, "cut": cut});
    let buchholz = json!({"name": "buchholz_cut1", "value": 4, "terms": [term("P3", 1, false), term("P1", 3, false), term("P4", 0, true)]});
    let card = json!({"rank": 2, "points": 2, "performance": 2594, "tiebreaks": [buchholz, {"value": 2473}, {"value": 4}]});
    assert_contains(&app.anyone.get(&event.entry(2, "/card")).expect(200), &card);
    assert_eq!(ranks(&event, "?round=1")[..2], ["1 P2", "2 P1"]);
    app.anyone
        .get(&event.at("/standings?round=4"))
        .refused(404, "not_found");
}

#[test]
fn the_crosstable_of_an_odd_field_has_no_phantom_player() {
    let app = TestApp::start();
    let event = app.event(5, json!({}));
    (1..=5).for_each(|number| drop(event.play(number)));
    let rows = app.anyone.get(&event.at("/crosstable")).expect(200)["rows"].clone();
    assert_eq!(column(&rows, "points"), [4.0, 3.0, 2.0, 1.0, 0.0]);
    let rest = json!({"opponent": null, "bye": "rest", "points": 0, "games": []});
    let game = json!({"opponent": {"name": "P2", "rank": 2}, "seat": "first", "games": [{"result": "win"}], "points": 1});
    assert_contains(&rows[0]["rounds"], &json!([rest, game, {}, {}, {}]));
}

#[test]
fn a_place_is_shared_until_a_playoff_is_entered() {
    let app = TestApp::start();
    let event = app.event(
        2,
        json!({"cycles": 2, "tiebreaks": ["direct_encounter", "playoff"]}),
    );
    (1..=2).for_each(|number| {
        drop(
            app.admin
                .result(board(&event.open(number), 1), "win loss")
                .expect(200),
        )
    });
    assert_eq!(ranks(&event, ""), ["1 P1", "1 P2"]);
    event
        .staff("arbiter")
        .patch(&event.entry(2, ""), json!({"playoff_score": 1.5}))
        .expect(200);
    assert_eq!(ranks(&event, ""), ["1 P2", "2 P1"]);
}

#[test]
fn categories_rank_their_own_and_show_no_birth_year() {
    let app = TestApp::start();
    let categories = json!([{"name": "Girls", "born_from": 2009, "gender": "female"}, {"name": "Kyu", "ranks": ["1 kyu", "2 kyu"]}]);
    let mut event = app.event(0, json!({"categories": categories}));
    for (year, gender, rank) in [
        (1990, "female", "5 dan"),
        (2011, "female", "1 Kyu"),
        (2012, "male", "2 kyu"),
        (2013, "female", "3 kyu"),
    ] {
        event.enter(json!({"birth_year": year, "gender": gender, "rank": rank}));
    }
    app.admin
        .patch(&event.entry(3, ""), json!({"labels": ["host"]}))
        .expect(200);
    (1..=3).for_each(|number| drop(event.play(number)));
    assert_eq!(
        [
            ranks(&event, "?category=Girls"),
            ranks(&event, "?category=Kyu")
        ],
        [["1 P2", "2 P4"], ["1 P2", "2 P3"]]
    );
    assert_eq!(ranks(&event, "?category=host"), ["1 P3"]);
    app.anyone
        .get(&event.at("/standings?category=Boys"))
        .refused(404, "not_found");
    assert!(
        !app.anyone
            .get(&event.at("/crosstable?category=Girls"))
            .text
            .contains("2011")
    );
}

#[test]
fn a_penalty_outlives_changes_to_the_settings_and_the_finish() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    event.play(1);
    let penalize = || {
        app.admin
            .post(
                &event.entry(1, "/adjustments"),
                json!({"points": -0.5, "reason": "A phone rang"}),
            )
            .expect(201)
    };
    app.admin
        .delete(&event.entry(1, &format!("/adjustments/{}", penalize()["id"])))
        .expect(204);
    penalize();
    app.admin
        .patch(
            &event.path,
            json!({"name": "Renamed", "tiebreaks": ["wins"]}),
        )
        .expect(200);
    event.post("/finish", Value::Null).expect(200);
    assert_eq!(event.scores(), "P1:0.5 P2:0");
    assert_eq!(
        app.anyone.get(&event.entry(1, "/card")).expect(200)["adjustments"][0]["reason"],
        "A phone rang"
    );
}
