//! Who may send a large body, and what many of them cost.

use crate::support::*;

const MEGABYTE: usize = 1 << 20;

/// Every address that takes a file, with the status for a member who has no part in the event.
fn addresses_for_files(app: &TestApp) -> Vec<(String, u16)> {
    let event = app.round_robin(Players(2));
    let game = event.start_first_game();
    let case = event.open_case_about(&game);
    let event = event.path_to("");
    vec![
        ("/api/v1/players/import".to_owned(), 403),
        ("/api/v1/events/import/trf".to_owned(), 403),
        ("/api/v1/events/import/archive".to_owned(), 403),
        (format!("/api/v1{event}/entries/import"), 403),
        (format!("/api/v1/games/{}/import", game["id"]), 403),
        (format!("/api/v1/disputes/{}/attachments", case["id"]), 404),
        ("/desk/events/import".to_owned(), 403),
        ("/desk/players/import".to_owned(), 403),
        (format!("/desk{event}/import"), 403),
        (format!("/desk/games/{}", game["id"]), 403),
        (format!("/desk/disputes/{}", case["id"]), 404),
    ]
}

/// With both a token for the API and a session for the pages.
fn signed_in_everywhere(app: &TestApp, username: &str) -> Client {
    let tokens = app.anyone.try_log_in(username, PASSWORD).expect(200);
    app.browser(username)
        .client
        .with_token(&tokens["access_token"])
}

#[test]
fn a_role_is_checked_before_any_of_a_large_file_is_read() {
    let app = TestApp::start();
    app.new_user("mari", "member");
    let member = signed_in_everywhere(&app, "mari");

    for (path, status) in addresses_for_files(&app) {
        assert_eq!(
            member.announce_upload(&path, 2 * MEGABYTE),
            status,
            "{path}"
        );
    }
    let archives = "/api/v1/events/import/archive";
    assert_eq!(app.anyone.announce_upload(archives, 2 * MEGABYTE), 401);
}

#[test]
fn a_body_over_its_limit_is_refused_unread() {
    let app = TestApp::start();
    let admin = signed_in_everywhere(&app, "admin");

    for (path, _) in addresses_for_files(&app) {
        assert_eq!(admin.announce_upload(&path, 4000 * MEGABYTE), 413, "{path}");
    }
    assert_eq!(admin.announce_upload("/desk/users", 5 * MEGABYTE), 413);
}

#[test]
fn a_party_attaches_a_large_photograph() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let case = event.open_case_about(&event.start_first_game());
    let party = app.new_account_for(event.player_id("P1"));
    let mut scan = b"%PDF-".to_vec();
    scan.resize(3 * MEGABYTE, b' ');

    let attachment = party.attach(&case, &scan).expect(201);

    assert_eq!(attachment["size"], scan.len());
}

#[cfg(target_os = "linux")]
#[test]
fn a_refused_file_is_not_kept_and_its_sender_hears_why() {
    let app = TestApp::start();
    let member = app.new_user("mari", "member");
    let before = app.server.peak_megabytes();

    let reply = member.upload("/events/import/archive", vec![b' '; 60 * MEGABYTE]);

    reply.refused(403, "forbidden");
    let growth = app.server.peak_megabytes() - before;
    assert!(growth < 20, "it grew by {growth} MB");
}

#[cfg(target_os = "linux")]
#[test]
fn uploads_take_turns() {
    let app = TestApp::start();
    let file = vec![0; 60 * MEGABYTE];
    let before = app.server.peak_megabytes();

    let statuses = simultaneously(10, || app.import_archive(&file).status);

    assert_eq!(statuses, [422; 10]);
    let growth = app.server.peak_megabytes() - before;
    assert!(growth < 300, "it grew by {growth} MB");
}
