use serde_json::{Value, json};

use crate::support::{TestApp, TestEvent, assert_contains, board, column, games, tables};

fn statuses(event: &TestEvent<'_>) -> Vec<Value> {
    column(&event.round(1)["pairings"][0]["games"], "status")
}

fn title_match(app: &TestApp) -> TestEvent<'_> {
    let event = app.event(
        2,
        json!({"format": "match", "games_per_pairing": 4, "matches": {"tie": "holder"}}),
    );
    event
        .pair(1)
        .invalid("matches.holder_entry_id", "name_the_holder");
    app.admin
        .patch(
            &event.path,
            json!({"matches": {"tie": "holder", "holder_entry_id": event.id(2)}}),
        )
        .expect(200);
    event
}

#[test]
fn a_title_match_that_ends_in_a_tie_stays_with_the_holder() {
    let app = TestApp::start();
    let event = title_match(&app);
    assert_eq!(
        games(&event.open(1))
            .map(|game| game["first"]["name"].clone())
            .collect::<Vec<_>>(),
        ["P1", "P2", "P1", "P2"]
    );
    event.score(1, 1, "1=");
    assert_eq!(event.places(), "1.P1 2.P2");
    event.score(1, 1, "..=0");
    event.finish();
    assert_eq!(
        (event.scores(), event.places()),
        ("P2:2 P1:2".to_owned(), "1.P2 2.P1".to_owned())
    );
}

#[test]
fn a_decided_match_drops_its_last_games_until_a_correction_needs_them() {
    let app = TestApp::start();
    let event = title_match(&app);
    event.open(1);
    event.score(1, 1, "00");
    assert_eq!(
        statuses(&event),
        ["active", "active", "not_needed", "not_needed"]
    );
    app.admin
        .result(&event.round(1)["pairings"][0]["games"][2], "win loss")
        .refused(409, "game_not_needed");
    event.score(1, 1, "=");
    assert_eq!(statuses(&event), ["active"; 4]);
    event
        .post("/finish", json!({}))
        .refused(409, "results_missing");
}

#[test]
fn a_level_match_gets_play_off_games() {
    let app = TestApp::start();
    let event = app.event(2, json!({"format": "match", "games_per_pairing": 2}));
    event.open(1);
    event.score(1, 1, "10=0");
    assert_eq!(
        (statuses(&event).len(), event.places()),
        (4, "1.P2 2.P1".to_owned())
    );
    event.score(1, 1, ".1");
    assert_eq!(
        (statuses(&event), event.scores()),
        (
            json!(["active", "active", "not_needed", "not_needed"])
                .as_array()
                .unwrap()
                .clone(),
            "P1:2 P2:0".to_owned()
        )
    );
}

#[test]
fn a_knockout_has_byes_an_empty_slot_and_a_match_for_third_place() {
    let app = TestApp::start();
    let event = app.event(
        7,
        json!({"format": "knockout", "matches": {"third_place": true}}),
    );
    assert_eq!(tables(&event.open(1)), "P4-P5 P2-P7 P3-P6 P1-nobody");
    event.pair(2).refused(409, "results_missing");
    [(1, "0"), (2, "1"), (3, "-")]
        .into_iter()
        .for_each(|(table, sign)| event.score(1, table, sign));
    assert_eq!(tables(&event.open(2)), "P1-P5 P2-nobody");
    event.score(2, 1, "1");
    assert_eq!(tables(&event.open(3)), "P1-P2 P5-nobody");
    event.score(3, 1, "0");
    event.finish();
    assert_eq!(event.places(), "1.P2 2.P1 3.P5 4.P3 4.P4 4.P6 4.P7");
    let semi_final = json!({"upper": {"entry": {"name": "P2"}, "won": true}, "lower": {"entry": null, "empty": true}});
    assert_contains(
        &app.anyone.get(&event.at("/bracket")).expect(200)["rounds"][1]["matches"][1],
        &semi_final,
    );
}

#[test]
fn a_correction_reseeds_what_has_not_begun_and_marks_what_has() {
    let app = TestApp::start();
    let event = app.event(
        4,
        json!({"format": "knockout", "matches": {"third_place": true}}),
    );
    event.play(1);
    assert_eq!(tables(&event.open(2)), "P1-P2 P3-P4");
    let state = || {
        (
            tables(&event.round(2)),
            event.round(2)["results_changed"] == true,
        )
    };
    event.score(1, 1, "0");
    assert_eq!(state(), ("P2-P4 P1-P3".to_owned(), false));
    app.admin.act(board(&event.round(2), 2), "h8").expect(200);
    // Neither match changes, since nobody can play in both.
    event.score(1, 1, "1");
    assert_eq!(state(), ("P2-P4 P1-P3".to_owned(), true));
    event.score(1, 1, "0");
    assert_eq!(state(), ("P2-P4 P1-P3".to_owned(), false));
}

#[test]
fn places_follow_the_matches_that_were_played_after_a_late_correction() {
    let app = TestApp::start();
    let event = app.event(
        4,
        json!({"format": "knockout", "matches": {"third_place": true}}),
    );
    (1..=2).for_each(|round| drop(event.play(round)));
    event.score(1, 2, "0");
    assert_eq!(event.places(), "1.P1 2.P2 3.P3 4.P4");
}

#[test]
fn someone_who_has_left_forfeits_the_play_off_games() {
    let app = TestApp::start();
    let event = app.event(2, json!({"format": "knockout", "games_per_pairing": 2}));
    event.open(1);
    event.score(1, 1, "1");
    event
        .withdraw(1, json!({"open_games": "forfeit"}))
        .expect(200);
    event.finish();
    assert_eq!(event.places(), "1.P2 2.P1");
}

#[test]
fn a_match_whose_holder_was_removed_still_travels() {
    let (app, other) = (TestApp::start(), TestApp::start());
    let event = title_match(&app);
    app.admin.delete(&event.entry(2, "")).expect(204);
    let copy = other.admin.upload(
        "/events/import/archive",
        app.admin.download(&event.at("/export/archive")),
    );
    assert_contains(
        &copy.expect(200)["event"]["matches"],
        &json!({"tie": "holder", "holder_entry_id": null}),
    );
}
