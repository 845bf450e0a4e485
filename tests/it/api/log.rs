//! Auditing an event: its log, and `tengen verify`.

use serde_json::json;

use crate::support::*;

#[test]
fn the_log_is_filtered_by_game_entry_and_user_in_either_order() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));
    let round = event.start_round(1);
    let scorer = event.new_staff("scorer");
    // P1 plays at table 1, and P2 at table 2.
    let game = scorer.play(game_at_table(&round, 1), "h8").expect(200);
    event
        .post("/results", json!({"results": [FirstWins.for_game(&game)]}))
        .expect(200);
    app.admin
        .enter_result(game_at_table(&round, 2), Draw)
        .expect(200);
    let kinds_logged = |query: String| {
        let log = event.admin_view(&format!("/log?{query}"));
        column(&log["items"], "kind")
    };

    let of_game = kinds_logged(format!("game_id={}", game["id"]));
    assert_eq!(of_game, ["actions_added", "results_entered"]);

    let p2 = event.entry_id("P2");
    let of_p2 = kinds_logged(format!("entry_id={p2}&newest_first=true"));
    assert_eq!(of_p2, ["result_entered", "entry_added"]);

    let by_scorer = kinds_logged(format!("user_id={}", scorer.user_id()));
    assert_eq!(by_scorer, ["actions_added"]);

    let p1 = event.entry_id("P1");
    let first_page = event.admin_view(&format!("/log?entry_id={p1}&limit=2"));
    let cursor = as_text(&first_page["next_cursor"]);
    let second_page = kinds_logged(format!("entry_id={p1}&cursor={cursor}"));
    assert_eq!(second_page, ["results_entered"]);
}

#[test]
fn verify_lists_the_records_that_no_longer_hold_and_changes_nothing() {
    let app = TestApp::start();
    let event = app.round_robin(Players(6));
    let round = event.start_round(1);
    for game in games_of(&round) {
        app.admin.play(game, FOUL_GAME).expect(200);
    }
    let verify = || {
        let arguments = ["verify", "--database", &app.database.location];
        tengen().args(arguments).output().unwrap()
    };
    assert!(verify().status.success());

    let wrong_outcome = &game_at_table(&round, 1)["id"];
    let illegal_record = &game_at_table(&round, 3)["id"];
    app.database.execute(&format!(
        "UPDATE games SET outcome_reason = 'five', outcome_kinds = '' WHERE id = {wrong_outcome}"
    ));
    app.database.execute(&format!(
        "UPDATE games SET actions = 'h8 h8' WHERE id = {illegal_record}"
    ));
    let before = event.round(1);

    let output = verify();

    let listed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1), "{listed}");
    assert_eq!(listed.lines().count(), 2, "{listed}");
    assert_mentions(
        &listed,
        "stored: white wins by five; replayed: white wins by forbidden_move double_three",
    );
    assert_eq!(event.round(1), before);
}
