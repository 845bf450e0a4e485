//! Standings, cards and the crosstable.

use serde_json::json;

use crate::support::*;

#[test]
fn a_card_works_out_each_tiebreak() {
    let app = TestApp::start();
    let tiebreaks = ["buchholz_cut1", "average_opponent_rating", "progressive"];
    let event = app.event_with(Players(4), json!({"tiebreaks": tiebreaks}));

    event.play_rounds(1..=3);

    let buchholz = json!({
        "name": "buchholz_cut1",
        "value": 4,
        "terms": [
            {"opponent": {"name": "P3"}, "value": 1, "cut": false},
            {"opponent": {"name": "P1"}, "value": 3, "cut": false},
            {"opponent": {"name": "P4"}, "value": 0, "cut": true},
        ],
    });
    let card = json!({
        "rank": 2,
        "points": 2,
        "performance": 2594,
        "tiebreaks": [buchholz, {"value": 2473}, {"value": 4}],
    });
    assert_contains(&event.card("P2"), &card);

    // After round 1, P2 led by having beaten the stronger opponent.
    let after_round_1 = event.places_in("/standings?round=1");
    assert!(after_round_1.starts_with("1.P2 2.P1 "), "{after_round_1}");
    app.anyone
        .get(&event.path_to("/standings?round=4"))
        .refused(404, "not_found");
}

#[test]
fn the_crosstable_of_an_odd_field_has_no_phantom_player() {
    let app = TestApp::start();
    let event = app.round_robin(Players(5));
    event.play_rounds(1..=5);

    let rows = &event.public_view("/crosstable")["rows"];

    assert_eq!(column(rows, "points"), [4.0, 3.0, 2.0, 1.0, 0.0]);
    let rest = json!({"opponent": null, "bye": "rest", "points": 0, "games": []});
    let win = json!({
        "opponent": {"name": "P2", "rank": 2},
        "seat": "first",
        "games": [{"result": "win"}],
        "points": 1,
    });
    assert_contains(&rows[0]["rounds"], &json!([rest, win, {}, {}, {}]));
}

#[test]
fn a_place_is_shared_until_a_playoff_is_entered() {
    let app = TestApp::start();
    let settings = json!({"cycles": 2, "tiebreaks": ["direct_encounter", "playoff"]});
    let event = app.event_with(Players(2), settings);
    event.start_round(1);
    event.wins("P1", Round(1));
    event.start_round(2);
    event.wins("P2", Round(2));
    assert_eq!(event.places(), "1.P1 1.P2");

    let arbiter = event.new_staff("arbiter");
    arbiter
        .patch(&event.entry_path("P2", ""), json!({"playoff_score": 1.5}))
        .expect(200);

    assert_eq!(event.places(), "1.P2 2.P1");
}

#[test]
fn categories_rank_their_own_and_show_no_birth_year() {
    let app = TestApp::start();
    let categories = json!([
        {"name": "Girls", "born_from": 2009, "gender": "female"},
        {"name": "Kyu", "ranks": ["1 kyu", "2 kyu"]},
    ]);
    let mut event = app.event_with(Players(0), json!({"categories": categories}));
    event.enter_player_with(json!({"birth_year": 1990, "gender": "female", "rank": "5 dan"}));
    event.enter_player_with(json!({"birth_year": 2011, "gender": "female", "rank": "1 Kyu"}));
    event.enter_player_with(json!({"birth_year": 2012, "gender": "male", "rank": "2 kyu"}));
    event.enter_player_with(json!({"birth_year": 2013, "gender": "female", "rank": "3 kyu"}));
    event
        .change_entry("P3", json!({"labels": ["host"]}))
        .expect(200);

    event.play_rounds(1..=3);

    assert_eq!(event.places_in("/standings?category=Girls"), "1.P2 2.P4");
    assert_eq!(event.places_in("/standings?category=Kyu"), "1.P2 2.P3");
    // A label serves as a category too.
    assert_eq!(event.places_in("/standings?category=host"), "1.P3");
    app.anyone
        .get(&event.path_to("/standings?category=Boys"))
        .refused(404, "not_found");
    let crosstable = event.public_view("/crosstable?category=Girls");
    assert_omits(&crosstable.to_string(), "2011");
}

#[test]
fn a_penalty_outlives_changes_to_the_settings_and_the_finish() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    event.play_round(1);
    let adjustments = event.entry_path("P1", "/adjustments");
    let penalty = json!({"points": -0.5, "reason": "A phone rang"});

    // Of two penalties, the first is taken back.
    let first = app.admin.post(&adjustments, penalty.clone()).expect(201);
    app.admin
        .delete(&format!("{adjustments}/{}", first["id"]))
        .expect(204);
    app.admin.post(&adjustments, penalty).expect(201);

    event
        .change_settings(json!({"name": "Renamed", "tiebreaks": ["wins"]}))
        .expect(200);
    event.finish();

    assert_eq!(event.scores(), "P1:0.5 P2:0");
    assert_eq!(event.card("P1")["adjustments"][0]["reason"], "A phone rang");
}
