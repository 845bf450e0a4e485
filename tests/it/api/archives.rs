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
        ("/version", json!(2)),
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
