use serde_json::{Value, json};

use crate::support::{Reply, TestApp, TestEvent, assert_contains, column};

const ROSTER: &str =
    "Name;Fed;Elo;Born;Shirt\nde Vries, Noor;NED;1900;1990;M\nИванов, Пётр;RUS;2300;25.03.1988;L\n";

fn actions(reply: &Reply) -> Vec<Value> {
    column(&reply.expect(200)["rows"], "action")
}

#[test]
fn a_preview_stores_nothing_and_a_second_import_changes_nothing() {
    let app = TestApp::start();
    let event = app.event(1, json!({}));
    let preview = app
        .admin
        .upload(&event.at("/entries/import?dry_run=true"), ROSTER);
    assert_contains(
        &preview.expect(200),
        &json!({"ignored_columns": ["Shirt"], "rows": [{"row": 2, "player": {"id": null, "birth_year": 1990}}, {}]}),
    );
    assert_eq!(column(&app.admin.items("/players"), "name"), ["P1"]);

    assert_eq!(
        actions(&app.admin.upload(&event.at("/entries/import"), ROSTER)),
        ["create", "create"]
    );
    assert_eq!(
        column(&app.admin.items(&event.at("/entries")), "name"),
        ["P1", "Иванов Пётр", "de Vries Noor"]
    );
    let (before, players) = (event.last_logged(), app.admin.items("/players"));
    assert_eq!(
        actions(
            &app.admin
                .upload(&event.at("/entries/import?update=true"), ROSTER)
        ),
        ["match", "match"]
    );
    assert_eq!(
        (event.last_logged(), app.admin.items("/players")),
        (before, players)
    );
}

#[test]
fn one_bad_row_refuses_the_whole_file_and_names_the_row() {
    let app = TestApp::start();
    let file = "name,born\nTamm,03/04/2010\nLan,1990\n";
    app.admin
        .upload("/players/import", file)
        .invalid("rows[2]", "ambiguous_date");
    assert_eq!(
        actions(&app.admin.upload("/players/import?dry_run=true", file)),
        ["error", "create"]
    );
    assert_eq!(app.admin.items("/players"), json!([]));
    app.admin
        .upload("/players/import?date_order=month_first", file)
        .expect(200);
    assert_eq!(
        app.admin.items("/players?q=tamm")[0]["birth_date"],
        "2010-03-04"
    );
    app.admin
        .upload("/players/import", "%PDF-1.7")
        .refused(422, "unreadable_file");
}

#[test]
fn namesakes_are_told_apart_by_id_or_by_an_option() {
    let app = TestApp::start();
    app.admin
        .upload("/players/import", "name,id\nWang Wei,7\nLi Na,7\n")
        .invalid("rows[3]", "repeated");
    let made = app
        .admin
        .upload("/players/import", "name,id\nWang Wei,7\nWang Wei,8\n")
        .expect(200);
    app.admin
        .upload("/players/import", "name,id\nLi Na,7\n")
        .invalid("rows[2]", "id_of_another");
    let file = "name,rating\n\"Wang, Wei\",2100\n";
    app.admin
        .upload("/players/import", file)
        .invalid("rows[2]", "ambiguous_player");
    let second = &made["rows"][1]["player"]["id"];
    assert_eq!(
        actions(&app.admin.upload(
            &format!("/players/import?update=true&rows=2:{second}"),
            file
        )),
        ["match"]
    );
    assert_eq!(
        column(&app.admin.items("/players"), "rating"),
        [json!(null), json!(2100)]
    );
}

#[test]
fn merging_moves_events_and_the_account_and_fills_in_details() {
    let app = TestApp::start();
    let (old, new) = (app.event(2, json!({})), app.event(2, json!({})));
    let player =
        |event: &TestEvent<'_>, number: usize| event.entries[number - 1]["player_id"].clone();
    let merge = |duplicate| {
        app.admin.post(
            &format!("/players/{}/merge", player(&old, 1)),
            json!({"duplicate_id": duplicate}),
        )
    };
    app.admin
        .patch(
            &format!("/players/{}", player(&new, 2)),
            json!({"external_id": "77", "club": "Tartu"}),
        )
        .expect(200);
    let account = app.account_of(&player(&new, 2));

    merge(player(&old, 2)).refused(409, "cannot_merge");
    assert_contains(
        &merge(player(&new, 2)).expect(200),
        &json!({"name": "P1", "external_id": "77", "club": "Tartu"}),
    );
    assert_contains(
        &app.admin.get(&new.entry(2, "")).expect(200),
        &json!({"name": "P1", "player_id": player(&old, 1)}),
    );
    assert_eq!(
        (
            &new.last_logged()["kind"],
            &account.get("/auth/me").expect(200)["player_id"]
        ),
        (&json!("players_merged"), &player(&old, 1))
    );
    app.admin
        .get(&format!("/players/{}", player(&new, 2)))
        .refused(404, "not_found");
}

#[test]
fn erasing_leaves_no_private_detail_and_keeps_the_results() {
    let app = TestApp::start();
    let mut event = app.event(1, json!({}));
    event.enter(json!({"birth_date": "1971-02-03", "email": "p2@example.org"}));
    event.play(1);
    event.post("/finish", json!({})).expect(200);
    let erase = format!("/players/{}/erase", event.entries[1]["player_id"]);
    app.admin.post(&erase, json!({})).expect(200);
    let archive = app.admin.download(&event.at("/export/archive"));
    assert!(
        !archive.contains("example.org")
            && !archive.contains("1971-")
            && !archive.contains("\"birth_year\":1")
    );
    assert_eq!(event.scores(), "P1:1 P2:0");
    app.admin
        .post(&erase, json!({"anonymize": true}))
        .expect(200);
    assert_eq!(event.scores(), "P1:1 Anonymous 2:0");
}
