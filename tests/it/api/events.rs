use serde_json::{Value, json};

use crate::support::*;

#[test]
fn settings_have_defaults_and_are_checked() {
    let app = TestApp::start();
    let event = app.event(0, json!({"opening_rule": "Soosõrv 8", "wins": null}));
    let defaults = json!({"opening_rule": "soosorv-8", "wins": "automatic", "time_zone": "UTC", "visibility": "public", "status": "upcoming"});
    assert_contains(&app.anyone.get(&event.path).expect(200), &defaults);
    for (patch, field, code) in [
        (
            json!({"time_zone": "Mars/Olympus"}),
            "time_zone",
            "unknown_time_zone",
        ),
        (
            json!({"opening_rule": "soosorv-51"}),
            "opening_rule",
            "invalid",
        ),
        (
            json!({"tiebreaks": ["wins", "luck"]}),
            "tiebreaks[1]",
            "invalid",
        ),
        (
            json!({"tiebreaks": ["wins", "wins"]}),
            "tiebreaks",
            "repeated",
        ),
        (
            json!({"start_date": "2027-03-02", "end_date": "2027-03-01"}),
            "end_date",
            "before_start",
        ),
        (
            json!({"scoring": {"win": 1, "draw": 2, "loss": 0}}),
            "scoring",
            "unsound_scoring",
        ),
        (json!({"scoring": {"win": 1}}), "scoring.draw", "required"),
        (json!({"rounds": 5}), "rounds", "swiss_only"),
        (json!({"format": "swiss"}), "rounds", "required"),
        (json!({"name": " "}), "name", "required"),
    ] {
        app.admin.patch(&event.path, patch).invalid(field, code);
    }
}

#[test]
fn the_opening_rule_is_fixed_by_the_first_action() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let game = event.first_game();
    app.admin
        .patch(&event.path, json!({"opening_rule": "free"}))
        .expect(200);
    assert_eq!(
        app.admin.act(&game, "h8 a1").expect(200)["opening_rule"],
        "free"
    );
    app.admin
        .patch(&event.path, json!({"opening_rule": "soosorv-8"}))
        .refused(409, "setting_fixed");
    app.admin
        .patch(
            &event.path,
            json!({"opening_rule": "free", "name": "Renamed"}),
        )
        .expect(200);
    assert_contains(
        &event.last_logged(),
        &json!({"before": {"name": "Test Cup"}, "after": {"name": "Renamed"}}),
    );
}

#[test]
fn a_private_event_exists_only_for_its_staff_and_players() {
    let app = TestApp::start();
    let event = app.event(2, json!({"visibility": "private"}));
    let game = game_path(&event.first_game(), "");
    let sees = |client: &Client| {
        let listed = client.get("/events").expect(200)["items"]
            .as_array()
            .unwrap()
            .len();
        (
            listed,
            client.get(&event.at("/rounds/1")).status,
            client.get(&game).status,
        )
    };
    for client in [
        &event.staff("committee"),
        &app.account_of(&event.entries[1]["player_id"]),
    ] {
        assert_eq!(sees(client), (1, 200, 200));
    }
    for client in [&app.anyone, &app.user("elsewhere", "organizer")] {
        assert_eq!(sees(client), (0, 404, 404));
    }
}

#[test]
fn a_draft_is_for_staff_only_and_takes_no_results() {
    let app = TestApp::start();
    let event = app.event(3, json!({}));
    let game = event.pair(1).expect(201)["pairings"][0]["games"][0].clone();
    app.anyone
        .get(&event.at("/rounds/1"))
        .refused(404, "not_found");
    app.anyone
        .get(&game_path(&game, ""))
        .refused(404, "not_found");
    for list in ["/rounds", "/games"] {
        assert_eq!(
            app.anyone.get(&event.at(list)).expect(200)["items"],
            json!([])
        );
    }
    app.admin
        .result(&game, "win loss")
        .refused(409, "round_not_published");
    app.admin.delete(&event.at("/rounds/1")).expect(204);
    app.admin.delete(&event.entry(1, "")).expect(204);
    assert_eq!(tables(&event.open(1)), "P2-P3");
}

#[test]
fn deleting_never_takes_a_recorded_game() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    app.admin.act(&event.first_game(), "h8").expect(200);
    app.admin
        .delete(&event.path)
        .refused(409, "event_has_games");
    app.admin
        .delete(&event.at("/rounds/1"))
        .refused(409, "round_published");
    app.admin
        .delete(&event.entry(1, ""))
        .refused(409, "entry_paired");

    let unplayed = app.event(2, json!({}));
    unplayed.open(1);
    app.admin.delete(&unplayed.path).expect(204);
    app.admin.get(&unplayed.path).refused(404, "not_found");
    app.admin
        .delete(&format!("/players/{}", unplayed.entries[0]["player_id"]))
        .expect(204);
}

#[test]
fn start_numbers_follow_rating_then_name() {
    let app = TestApp::start();
    let mut event = app.event(0, json!({}));
    for (name, rating) in [
        ("Unrated", Value::Null),
        ("Berg", json!(2000)),
        ("Top", json!(2400)),
        ("Ärm", json!(2000)),
    ] {
        event.enter(json!({"family_name": name, "rating": rating}));
    }
    let list = || app.anyone.get(&event.at("/entries")).expect(200)["items"].clone();
    assert_eq!(column(&list(), "name"), ["Top", "Ärm", "Berg", "Unrated"]);
    app.admin
        .patch(&event.entry(1, ""), json!({"rating": 2100}))
        .expect(200);
    app.admin.delete(&event.entry(3, "")).expect(204);
    assert_eq!(column(&list(), "name"), ["Unrated", "Ärm", "Berg"]);
    assert_eq!(column(&list(), "start_number"), [1, 2, 3]);
    app.admin
        .post(
            &event.at("/entries"),
            json!({"player_id": event.entries[0]["player_id"]}),
        )
        .refused(409, "already_entered");
}

#[test]
fn the_last_organizer_cannot_leave() {
    let app = TestApp::start();
    let organizer = app.user("organizer", "organizer");
    let event = organizer
        .post(
            "/events",
            json!({"name": "Cup", "format": "round_robin", "opening_rule": "rif"}),
        )
        .expect(201);
    organizer
        .delete(&format!("/events/{}/staff/{}", event["id"], organizer.id()))
        .refused(409, "last_organizer");
}
