//! The pages that anyone can read.

use serde_json::{Value, json};

use crate::support::*;

/// The first sentence of the verdict on a game's page.
fn verdict_on(page: &str) -> String {
    text_between(page, r#"class="depth-0">"#, "<")
}

#[test]
fn the_language_follows_the_browser_and_reaches_verdicts_and_refusals() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    app.admin.play(&game, FOUL_GAME).expect(200);
    // There is no German, so Japanese is this reader's best language.
    let reader = app
        .anyone
        .with_header("Accept-Language", "de, ja-JP;q=0.8, en;q=0.5");

    let verdict = verdict_on(&reader.page(&game_path(&game, "")));
    assert!(
        verdict.contains("三三") || verdict.contains("三々"),
        "{verdict}"
    );
    let problem = reader.get("/events/99").refused(404, "not_found");
    assert!(!as_text(&problem["detail"]).is_ascii());

    // A language that the reader chooses comes first, and is remembered.
    let in_english = reader.page(&game_path(&game, "?lang=en"));
    assert_mentions(&verdict_on(&in_english), "double-three");
    let in_russian = reader.visit("/?lang=ru");
    let cookies = in_russian.cookies_set();
    assert!(
        cookies
            .iter()
            .any(|cookie| cookie.starts_with("tengen_language=ru")),
        "{cookies:?}"
    );
}

#[test]
fn times_are_the_venues_and_labelled_across_a_clock_change() {
    let app = TestApp::start();
    let event = app.swiss_with(
        Players(4),
        Rounds(2),
        json!({"time_zone": "Europe/Tallinn"}),
    );
    // Summer time begins in the night between the two rounds.
    let times = Form::action("times")
        .text("time_zone", "Europe/Tallinn")
        .text("rounds[1][starts_at]", "2027-03-27T10:00")
        .text("rounds[2][starts_at]", "2027-03-28T10:00");

    app.browser("admin")
        .submit(&desk_path(&event.path_to("/settings")), &times);

    let starts = column(&event.public_view("/schedule")["rounds"], "starts_at");
    assert_eq!(starts, ["2027-03-27T08:00:00Z", "2027-03-28T07:00:00Z"]);
    let page = app.anyone.page(&event.path);
    assert_mentions(&page, "27 Mar 2027, 10:00 UTC+2");
    assert_mentions(&page, "28 Mar 2027, 10:00 UTC+3");
}

#[test]
fn the_desk_marks_an_entry_that_has_paid_too_much() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"entry_fee": 20}));

    event.change_entry("P1", json!({"paid": 20})).expect(200);
    event.change_entry("P2", json!({"paid": 25})).expect(200);

    let entries = desk_path(&event.path_to("/entries"));
    let page = app.browser("admin").page(&entries);
    assert_eq!(page.matches("Overpaid").count(), 1);
    assert_mentions(&page, "Overpaid 5");
}

#[test]
fn only_the_staffs_check_in_list_has_what_is_paid_and_owed() {
    let app = TestApp::start();
    let event = app.event_with(Players(3), json!({"entry_fee": 20}));
    let check_in_list = event.path_to("/entries?for=check-in");

    event.change_entry("P1", json!({"paid": 20})).expect(200);
    event.change_entry("P2", json!({"paid": 5})).expect(200);

    assert_mentions(
        &app.browser("admin").page(&check_in_list),
        "Paid: 25 · Owed: 35",
    );
    assert_omits(&app.anyone.page(&check_in_list), "Paid");
    assert_eq!(
        app.anyone.read(&event.entry_path("P1", ""))["paid"],
        Value::Null
    );
}

#[test]
fn an_unknown_address_is_a_page_only_to_a_browser() {
    let app = TestApp::start();
    let browser = app.anyone.with_header("Accept", "text/html,*/*");

    let page = browser.visit("/nowhere");
    page.expect(404);
    assert_eq!(page.header("Content-Type"), "text/html; charset=utf-8");

    app.anyone.visit("/nowhere").refused(404, "not_found");
}

#[test]
fn the_demo_has_a_swiss_in_progress_a_season_behind_it_and_games_that_go_on() {
    let folder = tempfile::tempdir().unwrap();
    let real_database = folder.path().join("real.db");

    let flags = ["--demo", "--database", real_database.to_str().unwrap()];
    let server = Server::with_flags(&flags, PASSWORD);

    let anyone = Client::new(&server.address);
    assert_contains(
        &anyone.read("/events/1"),
        &json!({"format": "swiss", "status": "running"}),
    );
    let games = anyone.download("/events/1/games");
    assert_mentions(&games, "forbidden_move");
    assert_mentions(&games, "pass_pass");
    assert_mentions(&anyone.page("/series/1"), "Champion ·");
    eventually(|| anyone.page("/ratings").contains("Lan Qiuhe"));
    eventually(|| anyone.page("/openings").contains("Taraguchi-10"));

    let blitz = || anyone.items("/events?q=blitz")[0]["revision"].clone();
    let at_first = blitz();
    eventually(|| blitz() != at_first);
    // The demo keeps away from the database that was named.
    assert!(!real_database.exists());
}
