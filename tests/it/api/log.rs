use serde_json::json;

use crate::support::*;

#[test]
fn the_log_is_filtered_by_game_entry_and_user_in_either_order() {
    let app = TestApp::start();
    let event = app.event(4, json!({}));
    let (round, scorer) = (event.open(1), event.staff("scorer"));
    let game = scorer.act(board(&round, 1), "h8").expect(200);
    let result = json!({"game_id": game["id"], "version": game["version"], "first": "win", "second": "loss"});
    event
        .post("/results", json!({"results": [result]}))
        .expect(200);
    app.admin.result(board(&round, 2), "draw draw").expect(200);
    let kinds = |query: String| {
        column(
            &app.admin
                .get(&event.at(&format!("/log?{query}")))
                .expect(200)["items"],
            "kind",
        )
    };

    assert_eq!(
        kinds(format!("game_id={}", game["id"])),
        ["actions_added", "results_entered"]
    );
    assert_eq!(
        kinds(format!("entry_id={}&newest_first=true", event.id(2))),
        ["result_entered", "entry_added"]
    );
    assert_eq!(kinds(format!("user_id={}", scorer.id())), ["actions_added"]);
    let first = app
        .admin
        .get(&event.at(&format!("/log?entry_id={}&limit=2", event.id(1))))
        .expect(200);
    assert_eq!(
        kinds(format!(
            "entry_id={}&cursor={}",
            event.id(1),
            first["next_cursor"].as_str().unwrap()
        )),
        ["results_entered"]
    );
}

#[test]
fn verify_lists_the_records_that_no_longer_hold_and_changes_nothing() {
    let app = TestApp::start();
    let event = app.event(6, json!({}));
    let games: Vec<_> = games(&event.open(1))
        .map(|game| {
            app.admin
                .act(game, &format!("{OPENING} {FOUL}"))
                .expect(200)
        })
        .collect();
    let verify = || {
        tengen()
            .args(["verify", "--database", &app.database.location])
            .output()
            .unwrap()
    };
    assert!(verify().status.success());

    app.database.execute(&format!(
        "UPDATE games SET outcome_reason = 'five', outcome_kinds = '' WHERE id = {}",
        games[0]["id"]
    ));
    app.database.execute(&format!(
        "UPDATE games SET actions = 'h8 h8' WHERE id = {}",
        games[2]["id"]
    ));
    let (before, output) = (event.round(1), verify());
    let listed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(
        (output.status.code(), listed.lines().count()),
        (Some(1), 2),
        "{listed}"
    );
    assert!(
        listed.contains(
            "stored: white wins by five; replayed: white wins by forbidden_move double_three"
        ),
        "{listed}"
    );
    assert_eq!(event.round(1), before);
}
