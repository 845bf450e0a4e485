use serde_json::json;

use crate::support::*;

#[test]
fn the_language_follows_the_browser_and_reaches_verdicts_and_refusals() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let game = app
        .admin
        .act(&event.first_game(), &format!("{OPENING} {FOUL}"))
        .expect(200);
    let verdict = |client: &Client, query| {
        between(
            &client.page(&game_path(&game, query)),
            r#"class="depth-0">"#,
            "<",
        )
    };
    let japanese = app
        .anyone
        .with("Accept-Language", "de, ja-JP;q=0.8, en;q=0.5");
    assert!(verdict(&japanese, "").contains("三三") || verdict(&japanese, "").contains("三々"));
    assert!(verdict(&japanese, "?lang=en").contains("double-three"));
    assert!(
        japanese
            .raw("GET", "/?lang=ru", "")
            .headers
            .get_all("Set-Cookie")
            .iter()
            .any(|cookie| cookie.as_bytes().starts_with(b"tengen_language=ru"))
    );
    assert!(
        !japanese.get("/events/99").refused(404, "not_found")["detail"]
            .as_str()
            .unwrap()
            .is_ascii()
    );
}

#[test]
fn times_are_the_venues_and_labelled_across_a_clock_change() {
    let app = TestApp::start();
    let event = app.swiss(4, 2, json!({"time_zone": "Europe/Tallinn"}));
    let times = "_action=times&_starts.1=2027-03-27T10:00&_starts.2=2027-03-28T10:00";
    app.browser("admin")
        .submit(&format!("/desk{}", event.at("/settings")), times);
    let starts = column(
        &app.anyone.get(&event.at("/schedule")).expect(200)["rounds"],
        "starts_at",
    );
    assert_eq!(starts, ["2027-03-27T08:00:00Z", "2027-03-28T07:00:00Z"]);
    let page = app.anyone.page(&event.path);
    assert!(page.contains("2027-03-27 10:00 EET") && page.contains("2027-03-28 10:00 EEST"));
}

#[test]
fn only_the_staffs_check_in_list_has_what_is_paid_and_owed() {
    let app = TestApp::start();
    let event = app.event(3, json!({"entry_fee": 20}));
    app.admin
        .patch(&event.entry(1, ""), json!({"paid": 20}))
        .expect(200);
    app.admin
        .patch(&event.entry(2, ""), json!({"paid": 5}))
        .expect(200);
    let list = event.at("/entries?for=check-in");
    assert!(
        app.browser("admin")
            .page(&list)
            .contains("Paid: 25 · Owed: 35")
    );
    assert!(!app.anyone.page(&list).contains("Paid"));
    assert_eq!(
        app.anyone.get(&event.entry(1, "")).expect(200)["paid"],
        json!(null)
    );
}

#[test]
fn an_unknown_address_is_a_page_only_to_a_browser() {
    let app = TestApp::start();
    let reply = app
        .anyone
        .with("Accept", "text/html,*/*")
        .raw("GET", "/nowhere", "");
    assert_eq!(
        (reply.status, reply.header("Content-Type")),
        (404, "text/html; charset=utf-8")
    );
    app.anyone
        .raw("GET", "/nowhere", "")
        .refused(404, "not_found");
}

#[test]
fn the_demo_is_a_swiss_in_progress_with_a_foul_and_a_draw_by_passes() {
    let folder = tempfile::tempdir().unwrap();
    let untouched = folder.path().join("real.db");
    let server = Server::with_flags(
        &["--demo", "--database", untouched.to_str().unwrap()],
        PASSWORD,
    );
    let anyone = Client::new(&server.address);
    assert_contains(
        &anyone.get("/events/1").expect(200),
        &json!({"format": "swiss", "status": "running"}),
    );
    let games = anyone.get("/events/1/games").text;
    assert!(games.contains("forbidden_move") && games.contains("pass_pass"));
    assert!(!untouched.exists());
}
