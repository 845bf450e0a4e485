//! Carrying an event as an archive between a laptop in the hall and a server.

use serde_json::{Value, json};

use crate::support::*;

/// Imports the event's archive into another installation, and returns the copy there.
#[track_caller]
fn carry<'a>(event: &TestEvent<'_>, to: &'a TestApp, expected_outcome: &str) -> TestEvent<'a> {
    let answer = to.import_archive(event.archive()).expect(200);
    assert_eq!(answer["outcome"], expected_outcome);
    to.existing_event(&answer["event"])
}

#[track_caller]
fn assert_same_scores_and_log(copy: &TestEvent<'_>, original: &TestEvent<'_>) {
    assert_eq!(copy.scores(), original.scores());

    let copied_log = copy.admin_view("/log");
    let original_log = original.admin_view("/log");
    for field in ["at", "user", "kind", "reason"] {
        assert_eq!(
            column(&copied_log["items"], field),
            column(&original_log["items"], field),
            "{field}"
        );
    }
}

#[test]
fn an_event_run_in_a_hall_reaches_the_server_and_is_updated_there() {
    const ATTACHMENT: &[u8] = b"%PDF-\x00\xff";

    // The server has an event of its own, so its ids differ from the hall's.
    let server = TestApp::start();
    server.swiss(Players(3), Rounds(2)).play_round(1);
    let known = server.new_player(json!({"family_name": "Known", "external_id": "41"}));

    let hall = TestApp::start();
    let mut event = hall.swiss(Players(4), Rounds(3));
    event.enter_player_with(json!({"external_id": "41"}));
    let scorer = event.new_staff("scorer");
    let game = scorer
        .play(&event.start_first_game(), FOUL_GAME)
        .expect(200);
    let case = event.open_case_about(&game);
    hall.admin.attach(&case, ATTACHMENT).expect(201);
    let deduction =
        json!({"kind": "deduct_points", "entry_id": event.entry_id("P1"), "points": 0.5});
    hall.admin.rule_on(&case, json!([deduction])).expect(201);

    // The first import brings no users, and finds a player by their external id.
    let copy = carry(&event, &server, "created");
    assert_same_scores_and_log(&copy, &event);
    assert_eq!(column(&server.admin.items("/users"), "username"), ["admin"]);
    assert_eq!(
        copy.admin_view("/entries")["items"][4]["player_id"],
        known["id"]
    );

    // The case comes along, with its attachment.
    let copied_game = game_at_table(&copy.round(1), 1).clone();
    let copied_case = server
        .admin
        .read_case(&copy.admin_view("/disputes")["items"][0]);
    assert_contains(
        &copied_case,
        &json!({"game_id": copied_game["id"], "opened": {"user_id": null, "name": "admin"}}),
    );
    let attachment = format!(
        "/disputes/{}/attachments/{}",
        copied_case["id"], copied_case["attachments"][0]["id"]
    );
    assert_eq!(server.admin.get(&attachment).bytes, ATTACHMENT);
    carry(&event, &server, "unchanged");

    // Play goes on in the hall. The update keeps the copy's ids.
    hall.admin
        .enter_result(game_at_table(&event.round(1), 2), Draw)
        .expect(200);
    event.pair_round(2).expect(201);
    carry(&event, &server, "updated");
    assert_same_scores_and_log(&copy, &event);
    assert_eq!(
        server.admin.read_game(&copied_game)["actions"],
        game["actions"]
    );

    // The server takes over, and the hall can catch up from it.
    copy.publish_round(2).expect(200);
    server
        .import_archive(event.archive())
        .refused(409, "archive_diverges");
    assert_eq!(carry(&copy, &hall, "updated").path, event.path);
    assert_eq!(event.round(2)["status"], "published");
}

#[test]
fn mending_the_servers_register_does_not_block_a_later_archive() {
    let hall = TestApp::start();
    let server = TestApp::start();
    let known = server.new_player(json!({"family_name": "Known"}));
    let event = hall.round_robin(Players(2));
    let copy = carry(&event, &server, "created");

    let entries = copy.admin_view("/entries");
    let p1_is_a_duplicate = json!({"duplicate_id": entries["items"][0]["player_id"]});
    let merge = format!("/players/{}/merge", known["id"]);
    server.admin.post(&merge, p1_is_a_duplicate).expect(200);
    event.play_round(1);

    assert_eq!(carry(&event, &server, "updated").scores(), "Known:1 P2:0");
    carry(&event, &server, "unchanged");
}

#[test]
fn a_damaged_or_newer_archive_stores_nothing_and_a_stranger_cannot_update_a_copy() {
    let hall = TestApp::start();
    let server = TestApp::start();
    let event = hall.round_robin(Players(2));
    event.play_round(1);
    let archive = event.archive();

    let first_half = &archive[..archive.len() / 2];
    server
        .import_archive(first_half)
        .refused(422, "unreadable_file");
    for (pointer, wrong_value) in [
        ("/version", json!(3)),
        ("/rows/games/0/first_member_id", json!(99)),
        ("/rows/rounds/0/number", json!(5)),
        ("/rows/members/0/club", json!("\0")),
        ("/rows/entries/1/id", json!(1)),
        ("/rows/games/0/version", json!(i32::MAX)),
        ("/log/1/revision", json!(9)),
    ] {
        let mut damaged: Value = serde_json::from_str(&archive).unwrap();
        *damaged.pointer_mut(pointer).unwrap() = wrong_value;
        server
            .import_archive(damaged.to_string())
            .refused(422, "unreadable_file");
    }
    assert_eq!(server.admin.items("/events"), json!([]));
    assert_eq!(server.admin.items("/players"), json!([]));

    carry(&event, &server, "created");
    let stranger = server.new_user("stranger", "organizer");
    stranger
        .upload("/events/import/archive", archive)
        .refused(403, "forbidden");
}

#[test]
fn settings_beside_play_can_differ_and_the_later_change_wins() {
    let hall = TestApp::start();
    let server = TestApp::start();
    let event = hall.round_robin(Players(4));
    let copy = carry(&event, &server, "created");

    let on_the_server = json!({"rated": true, "location": "Tartu", "registration_open": true});
    copy.change_settings(on_the_server).expect(200);
    let request = json!({"player": {"family_name": "Latecomer", "email": "late@example.org"}});
    server
        .anyone
        .post(&copy.path_to("/registrations"), request)
        .expect(201);
    carry(&event, &server, "unchanged");

    event
        .change_settings(json!({"location": "Tallinn"}))
        .expect(200);
    for round in 1..=2 {
        event.play_round(round);
        carry(&event, &server, "updated");
        assert_eq!(copy.scores(), event.scores());
        assert_contains(
            &copy.admin_view(""),
            &json!({"rated": true, "location": "Tallinn"}),
        );
    }

    // Tie-breaks decide places, so they do touch play.
    copy.change_settings(json!({"tiebreaks": ["wins"]}))
        .expect(200);
    server
        .import_archive(event.archive())
        .refused(409, "archive_diverges");
}

#[test]
fn a_divergence_shows_both_sides_and_a_replacement_keeps_the_stored_copy() {
    let hall = TestApp::start();
    let server = TestApp::start();
    let mut event = hall.swiss(Players(4), Rounds(3));
    event.start_round(1);
    let copy = carry(&event, &server, "created");
    copy.change_settings(json!({"rated": true})).expect(200);
    copy.draw_every_game(&copy.round(1));
    copy.start_round(2);
    let stored_scores = copy.scores();
    event.wins("P1", Round(1));
    event.enter_player();

    let refusal = server.import_archive(event.archive()).expect(409);
    let sides = &refusal["divergence"];
    assert_eq!(
        column(&sides["stored"]["changes"], "kind"),
        [
            "result_entered",
            "result_entered",
            "round_paired",
            "round_published"
        ]
    );
    assert_eq!(
        column(&sides["archive"]["changes"], "kind"),
        ["result_entered", "entry_added"]
    );
    assert!(
        as_text(&refusal["detail"]).contains("(round 1, table 1, ½ : ½, admin, "),
        "{refusal}"
    );

    let replaced = server
        .admin
        .upload("/events/import/archive?replace=true", event.archive())
        .expect(200);
    assert_contains(
        &replaced,
        &json!({"outcome": "replaced", "event": {"id": copy.id, "rated": true}}),
    );
    assert_eq!(copy.scores(), event.scores());

    let kept = format!("/events/{}", replaced["kept_event_id"]);
    assert_contains(
        &server.admin.read(&kept),
        &json!({"visibility": "private", "rated": false, "published_rounds": 2}),
    );
    let kept = server.existing_event(&server.admin.read(&kept));
    kept.change_settings(json!({"visibility": "public"}))
        .expect(200);
    assert_eq!(kept.scores(), stored_scores);

    // The two copies continue each other again, in either direction.
    event.wins("P2", Round(1));
    carry(&event, &server, "updated");
    copy.start_round(2);
    carry(&copy, &hall, "updated");
    event.draw_every_game(&event.round(2));
    carry(&event, &server, "updated");
    assert_eq!(copy.scores(), event.scores());
    run_tengen(&["verify", "--database", &server.database.location], "").unwrap();
}

#[test]
fn an_archive_that_could_not_come_back_is_refused_and_travels_without_its_attachments() {
    let hall = TestApp::start();
    let server = TestApp::start();
    let event = hall.round_robin(Players(2));
    let case = event.open_case_about(&event.start_first_game());
    hall.admin.attach(&case, b"%PDF-first").expect(201);
    let copy = carry(&event, &server, "created");

    let mut photograph = b"\xff\xd8\xff".to_vec();
    photograph.resize(10 << 20, 0);
    for _ in 0..10 {
        hall.admin.attach(&case, &photograph).expect(201);
    }
    hall.admin
        .get(&event.path_to("/export/archive"))
        .refused(409, "archive_too_large");

    let lean = hall
        .admin
        .download(&event.path_to("/export/archive?without_attachments=true"));
    assert_eq!(
        server.import_archive(lean).expect(200)["outcome"],
        "updated"
    );
    let copied_case = server
        .admin
        .read_case(&copy.admin_view("/disputes")["items"][0]);
    assert_eq!(column(&copied_case["attachments"], "size"), [10]);
}

#[test]
fn a_small_archive_that_would_take_much_memory_is_refused() {
    let app = TestApp::start();
    let mut archive: Value = serde_json::from_str(&app.round_robin(Players(2)).archive()).unwrap();
    archive["log"][0]["new_value"] = json!("here");
    let nested = format!("{}0{}", r#"{"a":"#.repeat(100), "}".repeat(100));
    let many = format!("[{}]", vec![nested; 4000].join(","));

    let refusal = app
        .import_archive(archive.to_string().replace(r#""here""#, &many))
        .expect(422);

    assert!(
        as_text(&refusal["detail"]).contains("a record holds more than"),
        "{refusal}"
    );
}
