//! Starting ratings, dated lists, seeding from them, and results that count for only one thing.

use serde_json::{Value, json};

use crate::support::*;

/// Best first, to the nearest point: such as `P1:2010 P2:1990`.
fn list(app: &TestApp, query: &str) -> String {
    let rows = app
        .anyone
        .items(&format!("/ratings?provisional=true{query}"));
    let lines = as_list(&rows).iter().map(|row| {
        format!(
            "{}:{:.0}",
            as_text(&row["name"]),
            row["rating"].as_f64().unwrap()
        )
    });
    lines.collect::<Vec<_>>().join(" ")
}

fn starting_rating_path(event: &TestEvent<'_>, name: &str) -> String {
    format!("/players/{}/starting-rating", event.player_id(name))
}

/// P1 has beaten P2, on 1 June 2025.
fn one_rated_game(app: &TestApp) -> TestEvent<'_> {
    let event = app.event_with(Players(2), json!({"rated": true, "end_date": "2025-06-01"}));
    event.play_round(1);
    event.finish();
    eventually(|| list(app, "") == "P1:1992 P2:1808");
    event
}

/// Sends a result for the event's only game.
fn send_result(event: &TestEvent<'_>, first: &str, second: &str, counts_for: &str) -> Reply {
    let round = event.round(1);
    let game = game_at_table(&round, 1);
    let result = json!({
        "version": game["version"], "first": first, "second": second,
        "counts_for": counts_for, "reason": "The scoresheet says so"
    });
    event.app.admin.put(&game_path(game, "/result"), result)
}

#[test]
fn the_pairings_mark_a_game_that_is_rated_with_another_result() {
    let app = TestApp::start();
    let event = one_rated_game(&app);
    let round = event.path_to("/rounds/1");
    assert_omits(&app.anyone.page(&round), "Rated differently");

    send_result(&event, "loss", "win", "rating").expect(200);

    assert_mentions(&app.anyone.page(&round), "Rated differently");
    assert_mentions(
        &app.browser("admin").page(&desk_path(&round)),
        "Rated differently",
    );
}

#[test]
fn starting_ratings_set_the_scale_and_without_them_the_list_is_as_before() {
    let app = TestApp::start();
    let event = one_rated_game(&app);

    for name in ["P1", "P2"] {
        let start = json!({"rating": 2400, "date": "2025-06-01"});
        app.admin
            .put(&starting_rating_path(&event, name), start)
            .expect(200);
    }
    eventually(|| list(&app, "") == "P1:2410 P2:2390");
    assert_eq!(column(&app.anyone.items("/ratings"), "rank"), [1, 2]);

    for name in ["P1", "P2"] {
        app.admin
            .delete(&starting_rating_path(&event, name))
            .expect(204);
    }
    eventually(|| list(&app, "") == "P1:1992 P2:1808");
}

#[test]
fn a_dated_list_stays_what_it_was() {
    let app = TestApp::start();
    let event = one_rated_game(&app);
    let keep = |date| app.admin.post("/rating-lists", json!({"date": date}));
    keep("2025-05-31").invalid("date", "nobody_rated_by_then");
    keep("2026-01-01").expect(201);

    event.reopen();
    event.wins("P2", Round(1));
    event.finish();

    eventually(|| list(&app, "") == "P2:1992 P1:1808");
    assert_eq!(list(&app, "&date=2026-01-01"), "P1:1992 P2:1808");
    keep("2026-01-01").refused(409, "rating_list_exists");

    let next = app.round_robin(Players(0));
    next.enter_from_register(event.player_id("P1")).expect(201);
    let seeding = json!({"provisional": true, "list_date": "2026-01-01"});
    assert_eq!(
        next.post("/seed", seeding).expect(200)["changes"][0]["after"],
        1992
    );

    app.admin.delete("/rating-lists/2026-01-01").expect(204);
    app.anyone
        .get("/ratings?date=2026-01-01")
        .refused(404, "not_found");
}

#[test]
fn seeding_warns_before_it_puts_a_champion_below_an_unlisted_guest() {
    let app = TestApp::start();
    let past = one_rated_game(&app);
    let event = app.round_robin(Players(0));
    let guest = app.new_player(json!({"family_name": "Guest", "rating": 2000}));
    for player in [past.player_id("P1"), &guest["id"]] {
        event.enter_from_register(player).expect(201);
    }
    let rehearse = |options: Value| {
        let seeding = merged(json!({"provisional": true, "dry_run": true}), options);
        event.post("/seed", seeding).expect(200)
    };

    let mixed = rehearse(json!({}));
    assert_mentions(as_text(&mixed["warning"]), "498 points below");
    assert_mentions(as_text(&mixed["warning"]), "Guest (2000)");
    assert_eq!(event.entry_names(), ["P1", "Guest"]);
    assert_eq!(
        rehearse(json!({"clear_unlisted": true}))["warning"],
        Value::Null
    );

    let roster = "Name,Rating\nP1,2493\n";
    app.admin
        .upload("/players/import?rating_date=2026-01-01", roster)
        .expect(200);
    eventually(|| list(&app, "").starts_with("P1:2493"));
    assert_contains(
        &rehearse(json!({})),
        &json!({"warning": null, "changes": [{"after": 2493}]}),
    );
}

#[test]
fn a_late_correction_can_count_for_the_rating_alone() {
    let app = TestApp::start();
    let event = one_rated_game(&app);
    send_result(&event, "loss", "win", "both").refused(409, "event_finished");

    let game = send_result(&event, "loss", "win", "rating").expect(200);

    assert_contains(
        &game,
        &json!({"result": {"first": "win"}, "rated_result": {"first": "loss"}}),
    );
    assert_eq!(event.scores(), "P1:1 P2:0");
    assert_eq!(event.last_log_entry()["kind"], "rated_result_changed");
    eventually(|| list(&app, "") == "P2:1992 P1:1808");

    let elsewhere = TestApp::start();
    elsewhere.import_archive(event.archive()).expect(200);
    eventually(|| list(&elsewhere, "") == "P2:1992 P1:1808");
}

#[test]
fn a_game_or_a_correction_can_count_for_the_standings_alone() {
    let app = TestApp::start();
    let event = one_rated_game(&app);

    event.reopen();
    send_result(&event, "draw", "draw", "standings").expect(200);
    event.finish();
    assert_eq!(event.scores(), "P1:0.5 P2:0.5");

    let friendly = app.event_with(Players(2), json!({"rated": true}));
    friendly.start_round(1);
    let game = send_result(&friendly, "win", "loss", "standings").expect(200);
    friendly.finish();
    assert_eq!(game["unrated"], true);

    // A dated list is worked out at once, from all that is stored.
    let today = chrono::Utc::now().date_naive();
    app.admin
        .post("/rating-lists", json!({"date": today}))
        .expect(201);
    assert_eq!(list(&app, &format!("&date={today}")), "P1:1992 P2:1808");
}

#[test]
fn a_game_for_the_rating_alone_scores_nothing() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"rated": true}));
    event.start_round(1);

    send_result(&event, "loss", "win", "rating").expect(200);
    event.finish();

    assert_eq!(event.scores(), "P1:0 P2:0");
    eventually(|| list(&app, "") == "P2:1992 P1:1808");
}
