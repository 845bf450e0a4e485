//! The log as it is told, and the names that it gives to people.

use serde_json::json;

use crate::support::*;

fn log_page(app: &TestApp, event: &TestEvent<'_>, query: &str) -> String {
    let path = desk_path(&event.path_to(&format!("/log?{query}")));
    let page = app.browser("admin").page(&path);
    text_between(&page, r#"id="log""#, "</main>").replace('\u{a0}', " ")
}

#[test]
fn the_log_can_be_narrowed_to_what_one_link_did() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"players_enter_actions": true}));
    let whole_log = desk_path(&event.path_to("/log"));
    let holder = event.holder_of_link("P1");
    assert_omits(&app.browser("admin").page(&whole_log), "with the link of");

    holder.play(&event.start_first_game(), "h8").expect(200);

    let page = app.browser("admin").page(&whole_log);
    let choices = text_between(&page, r#"name="author_entry_id""#, "</select>");
    assert_mentions(&choices, "P1");
    assert_omits(&choices, "P2");
    let by_link = format!("author_entry_id={}", event.entry_id("P1"));
    let told = log_page(&app, &event, &by_link);
    assert_eq!(told.matches("<time").count(), 1, "{told}");
    let logged = event.admin_view(&format!("/log?{by_link}"));
    assert_eq!(column(&logged["items"], "kind"), ["actions_added"]);
}

#[test]
fn single_moves_fold_into_one_run_for_each_game_until_something_else_happens_to_it() {
    let app = TestApp::start();
    let event = app.event_with(Players(4), json!({"opening_rule": "free"}));
    let round = event.start_round(1);
    let mut games = [1, 2].map(|table| game_at_table(&round, table).clone());
    for point in ["h8", "h9", "h10"] {
        for game in &mut games {
            *game = app.admin.play(game, point).expect(200);
        }
    }
    let game = app.admin.note_time_left(&games[0], "first", 90).expect(200);
    app.admin.play(&game, "g9").expect(200);

    let told = log_page(&app, &event, "topic=moves");

    assert_eq!(told.matches("entered 3 moves").count(), 2, "{told}");
    assert_mentions(
        &told,
        "admin entered a move at table 1 of round 1 (P1 – P4).",
    );
    assert_mentions(&told, "1. h8, 2. h9, 3. h10");
    assert_mentions(&told, "4. g9");
    assert!(!told.contains("published"), "{told}");
}

#[test]
fn a_round_is_found_with_the_results_that_were_entered_in_a_batch() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));
    for number in [1, 2] {
        let round = event.start_round(number);
        let result = Draw.for_game(game_at_table(&round, 1));
        event
            .post("/results", json!({"results": [result]}))
            .expect(200);
    }

    let of_round = event.admin_view("/log?round=1&topic=results");

    assert_eq!(column(&of_round["items"], "kind"), ["results_entered"]);
    let told = log_page(&app, &event, "round=1");
    assert_mentions(&told, "Table 1 of round 1 (P1 – P4)");
    assert!(!told.contains("round 2"), "{told}");
}

#[test]
fn a_removed_entry_keeps_its_name() {
    let app = TestApp::start();
    let event = app.round_robin(Players(3));
    event.remove_entry("P2").expect(204);

    let told = log_page(&app, &event, "");

    assert_mentions(&told, "admin entered P2.");
    assert_mentions(&told, "admin took P2 off the list of entries.");
}

#[test]
fn a_scorer_learns_that_a_case_was_ruled_and_not_what_was_said() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let case = event.open_case_about(&event.start_first_game());
    let warning = json!([{"kind": "warning", "entry_id": event.entry_id("P1")}]);
    app.admin.rule_on(&case, warning).expect(201);
    event.appoint(&app.new_user("sam", "member"), "scorer");

    let told = app.browser("sam").page(&desk_path(&event.path_to("/log")));

    assert_mentions(&told, "admin ruled on the case at table 1");
    for secret in ["A claim", "So it was", "is warned"] {
        assert!(!told.contains(secret), "{secret}");
    }
}

#[test]
fn a_user_goes_by_full_name_then_by_player_and_anonymizing_leaves_neither() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let player = app.new_player(json!({"family_name": "Tamm", "given_name": "Mari"}));
    let arbiter = app.new_account_for(&player["id"]);
    event.appoint(&arbiter, "arbiter");
    let game = event.start_first_game();
    arbiter.enter_result(&game, Draw).expect(200);
    assert_mentions(&log_page(&app, &event, ""), "Tamm Mari entered the result");

    let account = format!("/users/{}", arbiter.user_id());
    let renamed = app
        .admin
        .patch(&account, json!({"full_name": " Dr Mari Tamm "}));
    assert_eq!(renamed.expect(200)["full_name"], "Dr Mari Tamm");
    assert_mentions(&log_page(&app, &event, ""), "Dr Mari Tamm entered");

    let erasure = format!("/players/{}/erase", player["id"]);
    app.admin
        .post(&erasure, json!({"anonymize": true}))
        .expect(200);
    assert_eq!(app.admin.read(&account)["full_name"], json!(null));
    assert!(!log_page(&app, &event, "").contains("Tamm"));
}
