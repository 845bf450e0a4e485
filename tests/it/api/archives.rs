use serde_json::{Value, json};

use crate::support::{FOUL, OPENING, TestApp, TestEvent, assert_contains, board, column};

fn carry<'a>(event: &TestEvent<'_>, to: &'a TestApp, outcome: &str) -> TestEvent<'a> {
    let answer = to
        .admin
        .upload(
            "/events/import/archive",
            event.app.admin.download(&event.at("/export/archive")),
        )
        .expect(200);
    assert_eq!(answer["outcome"], outcome);
    to.adopt(&answer["event"])
}

fn history(event: &TestEvent<'_>) -> [Vec<Value>; 4] {
    ["at", "user", "kind", "reason"]
        .map(|field| column(&event.app.admin.items(&event.at("/log")), field))
}

#[test]
fn an_event_run_in_a_hall_reaches_the_server_and_is_updated_there() {
    let (hall, server) = (TestApp::start(), TestApp::start());
    server.swiss(3, 2, json!({})).play(1);
    let known = server
        .admin
        .post(
            "/players",
            json!({"family_name": "Known", "external_id": "41"}),
        )
        .expect(201);
    let mut event = hall.swiss(4, 3, json!({}));
    event.enter(json!({"external_id": "41"}));
    let game = event
        .staff("scorer")
        .act(board(&event.open(1), 1), &format!("{OPENING} {FOUL}"))
        .expect(200);
    let case = event.dispute(json!({"game_id": game["id"]}));
    hall.admin
        .upload(
            &format!("/disputes/{}/attachments", case["id"]),
            b"%PDF-\x00\xff",
        )
        .expect(201);
    hall.admin
        .rule(
            &case,
            json!([{"kind": "deduct_points", "entry_id": event.id(1), "points": 0.5}]),
        )
        .expect(201);

    let copy = carry(&event, &server, "created");
    assert_eq!(
        (copy.scores(), history(&copy)),
        (event.scores(), history(&event))
    );
    assert_eq!(column(&server.admin.items("/users"), "username"), ["admin"]);
    assert_eq!(
        server.admin.items(&copy.at("/entries"))[4]["player_id"],
        known["id"]
    );
    let (copied_game, copied_case) = (
        board(&copy.round(1), 1).clone(),
        server
            .admin
            .case(&server.admin.items(&copy.at("/disputes"))[0]),
    );
    assert_contains(
        &copied_case,
        &json!({"game_id": copied_game["id"], "opened": {"user_id": null, "name": "admin"}}),
    );
    assert_eq!(
        server
            .admin
            .get(&format!(
                "/disputes/{}/attachments/{}",
                copied_case["id"], copied_case["attachments"][0]["id"]
            ))
            .bytes,
        b"%PDF-\x00\xff"
    );
    carry(&event, &server, "unchanged");

    hall.admin
        .result(board(&event.round(1), 2), "draw draw")
        .expect(200);
    event.pair(2).expect(201);
    carry(&event, &server, "updated");
    assert_eq!(
        (copy.scores(), history(&copy)),
        (event.scores(), history(&event))
    );
    assert_eq!(
        server.admin.reread(&copied_game)["actions"],
        game["actions"]
    );

    // The server takes over, and the hall can catch up from it.
    copy.publish(2).expect(200);
    let older = hall.admin.download(&event.at("/export/archive"));
    server
        .admin
        .upload("/events/import/archive", older)
        .refused(409, "archive_diverges");
    assert_eq!(carry(&copy, &hall, "updated").path, event.path);
    assert_eq!(event.round(2)["status"], "published");
}

#[test]
fn mending_the_servers_register_does_not_block_a_later_archive() {
    let (hall, server) = (TestApp::start(), TestApp::start());
    let known = server
        .admin
        .post("/players", json!({"family_name": "Known"}))
        .expect(201);
    let event = hall.event(2, json!({}));
    let copy = carry(&event, &server, "created");
    let duplicate = &server.admin.items(&copy.at("/entries"))[0]["player_id"];
    server
        .admin
        .post(
            &format!("/players/{}/merge", known["id"]),
            json!({"duplicate_id": duplicate}),
        )
        .expect(200);
    event.play(1);
    assert_eq!(carry(&event, &server, "updated").scores(), "Known:1 P2:0");
    carry(&event, &server, "unchanged");
}

#[test]
fn a_damaged_or_newer_archive_stores_nothing() {
    let (hall, server) = (TestApp::start(), TestApp::start());
    let event = hall.event(2, json!({}));
    event.play(1);
    let text = hall.admin.download(&event.at("/export/archive"));
    server
        .admin
        .upload("/events/import/archive", &text[..text.len() / 2])
        .refused(422, "unreadable_file");
    for (pointer, value) in [
        ("/version", json!(2)),
        ("/rows/games/0/first_member_id", json!(99)),
        ("/rows/rounds/0/number", json!(5)),
        ("/rows/members/0/club", json!("\0")),
        ("/rows/entries/1/id", json!(1)),
        ("/rows/games/0/version", json!(i32::MAX)),
        ("/log/1/revision", json!(9)),
    ] {
        let mut archive: Value = serde_json::from_str(&text).unwrap();
        *archive.pointer_mut(pointer).unwrap() = value;
        server
            .admin
            .upload("/events/import/archive", archive.to_string())
            .refused(422, "unreadable_file");
    }
    assert_eq!(
        (
            server.admin.items("/events"),
            server.admin.items("/players")
        ),
        (json!([]), json!([]))
    );

    carry(&event, &server, "created");
    server
        .user("stranger", "organizer")
        .upload("/events/import/archive", text)
        .refused(403, "forbidden");
}
