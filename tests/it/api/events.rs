//! An event's settings, who can see it, and what can be deleted.

use serde_json::json;

use crate::support::*;

#[test]
fn settings_have_defaults_and_are_checked() {
    let app = TestApp::start();
    let event = app.event_with(
        Players(0),
        json!({"opening_rule": "Soosõrv 8", "wins": null}),
    );

    let defaults = json!({
        "opening_rule": "soosorv-8",
        "wins": "automatic",
        "time_zone": "UTC",
        "visibility": "public",
        "status": "upcoming",
    });
    assert_contains(&app.anyone.read(&event.path), &defaults);

    let change = |settings| event.change_settings(settings);
    change(json!({"time_zone": "Mars/Olympus"})).invalid("time_zone", "unknown_time_zone");
    change(json!({"opening_rule": "soosorv-51"})).invalid("opening_rule", "invalid");
    change(json!({"tiebreaks": ["wins", "luck"]})).invalid("tiebreaks[1]", "invalid");
    change(json!({"tiebreaks": ["wins", "wins"]})).invalid("tiebreaks", "repeated");
    change(json!({"start_date": "2027-03-02", "end_date": "2027-03-01"}))
        .invalid("end_date", "before_start");
    change(json!({"scoring": {"win": 1, "draw": 2, "loss": 0}}))
        .invalid("scoring", "unsound_scoring");
    change(json!({"scoring": {"win": 1}})).invalid("scoring.draw", "required");
    change(json!({"rounds": 5})).invalid("rounds", "swiss_only");
    change(json!({"format": "swiss"})).invalid("rounds", "required");
    change(json!({"name": " "})).invalid("name", "required");
}

#[test]
fn the_opening_rule_is_fixed_by_the_first_action() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let game = event.start_first_game();

    event
        .change_settings(json!({"opening_rule": "free"}))
        .expect(200);
    let game = app.admin.play(&game, "h8 a1").expect(200);
    assert_eq!(game["opening_rule"], "free");

    event
        .change_settings(json!({"opening_rule": "soosorv-8"}))
        .refused(409, "setting_fixed");

    // Sending the same rule again is no change.
    event
        .change_settings(json!({"opening_rule": "free", "name": "Renamed"}))
        .expect(200);
    assert_contains(
        &event.last_log_entry(),
        &json!({"before": {"name": "Test Cup"}, "after": {"name": "Renamed"}}),
    );
}

#[test]
fn a_private_event_exists_only_for_its_staff_and_players() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"visibility": "private"}));
    let game = game_path(&event.start_first_game(), "");
    let round = event.path_to("/rounds/1");

    let staff = event.new_staff("committee");
    let player = app.new_account_for(event.player_id("P2"));
    for insider in [&staff, &player] {
        assert_eq!(as_list(&insider.items("/events")).len(), 1);
        insider.get(&round).expect(200);
        insider.get(&game).expect(200);
    }

    let other_organizer = app.new_user("elsewhere", "organizer");
    for outsider in [&app.anyone, &other_organizer] {
        assert_eq!(outsider.items("/events"), json!([]));
        outsider.get(&round).expect(404);
        outsider.get(&game).expect(404);
    }
}

#[test]
fn a_draft_is_for_staff_only_and_takes_no_results() {
    let app = TestApp::start();
    let event = app.round_robin(Players(3));

    let draft = event.pair_round(1).expect(201);

    let game = game_at_table(&draft, 1);
    app.anyone
        .get(&event.path_to("/rounds/1"))
        .refused(404, "not_found");
    app.anyone
        .get(&game_path(game, ""))
        .refused(404, "not_found");
    assert_eq!(event.public_view("/rounds")["items"], json!([]));
    assert_eq!(event.public_view("/games")["items"], json!([]));
    app.admin
        .enter_result(game, FirstWins)
        .refused(409, "round_not_published");

    // Once the draft is thrown away, the field can change again.
    event.delete("/rounds/1").expect(204);
    event.remove_entry("P1").expect(204);
    assert_eq!(seating(&event.start_round(1)), "P2-P3");
}

#[test]
fn deleting_never_takes_a_recorded_game() {
    let app = TestApp::start();
    let played = app.round_robin(Players(2));
    app.admin.play(&played.start_first_game(), "h8").expect(200);
    let unplayed = app.round_robin(Players(2));
    unplayed.start_round(1);

    app.admin
        .delete(&played.path)
        .refused(409, "event_has_games");
    played.delete("/rounds/1").refused(409, "round_published");
    played.remove_entry("P1").refused(409, "entry_paired");

    app.admin.delete(&unplayed.path).expect(204);
    app.admin.get(&unplayed.path).refused(404, "not_found");
    let former_entrant = format!("/players/{}", unplayed.player_id("P1"));
    app.admin.delete(&former_entrant).expect(204);
}

#[test]
fn start_numbers_follow_rating_then_name() {
    let app = TestApp::start();
    let mut event = app.round_robin(Players(0));

    event.enter_player_with(json!({"family_name": "Unrated", "rating": null}));
    event.enter_player_with(json!({"family_name": "Berg", "rating": 2000}));
    event.enter_player_with(json!({"family_name": "Top", "rating": 2400}));
    event.enter_player_with(json!({"family_name": "Ärm", "rating": 2000}));
    assert_eq!(event.entry_names(), ["Top", "Ärm", "Berg", "Unrated"]);

    event
        .change_entry("Unrated", json!({"rating": 2100}))
        .expect(200);
    event.remove_entry("Top").expect(204);
    assert_eq!(event.entry_names(), ["Unrated", "Ärm", "Berg"]);
    assert_eq!(
        column(&event.public_view("/entries")["items"], "start_number"),
        [1, 2, 3]
    );
}

#[test]
fn a_player_is_entered_only_once() {
    let app = TestApp::start();
    let event = app.round_robin(Players(3));

    event
        .enter_from_register(event.player_id("P1"))
        .refused(409, "already_entered");
}

#[test]
fn the_last_organizer_cannot_leave() {
    let app = TestApp::start();
    let organizer = app.new_user("organizer", "organizer");
    let settings = json!({"name": "Cup", "format": "round_robin", "opening_rule": "rif"});
    let event = organizer.post("/events", settings).expect(201);

    let own_post = format!("/events/{}/staff/{}", event["id"], organizer.user_id());
    organizer.delete(&own_post).refused(409, "last_organizer");
}
