//! An import is written in many transactions, and is still all or nothing.

use serde_json::json;

use crate::support::*;

const IMPORT: &str = "/events/import/trf?opening_rule=free&name=Cup";

/// It has more games than one statement inserts.
fn swiss_file() -> String {
    project_text("tests/data/swiss/p165-medium-p105-r5.trf")
}

/// The last transaction of an import is the one that gives the event its staff.
fn break_the_last_step(app: &TestApp) {
    app.database.execute(
        "CREATE TRIGGER no_staff BEFORE INSERT ON staff BEGIN SELECT RAISE(ABORT, 'broken'); END",
    );
}

fn rows_of_events(app: &TestApp) -> String {
    app.database.select_text(
        "SELECT CAST((SELECT COUNT(*) FROM events) + (SELECT COUNT(*) FROM games) \
         + (SELECT COUNT(*) FROM players) + (SELECT COUNT(*) FROM arrivals) AS TEXT)",
    )
}

#[test]
fn an_import_that_fails_at_its_end_leaves_nothing() {
    let app = TestApp::start_on(Database::sqlite());
    break_the_last_step(&app);

    app.admin.upload(IMPORT, swiss_file()).expect(500);

    assert_eq!(rows_of_events(&app), "0");
}

#[test]
fn what_a_cut_off_import_leaves_is_hidden_and_later_deleted() {
    let app = TestApp::start_on(Database::sqlite());
    break_the_last_step(&app);
    app.database.execute(
        "CREATE TRIGGER no_cleaning BEFORE DELETE ON games BEGIN SELECT RAISE(ABORT, 'broken'); END",
    );

    app.admin.upload(IMPORT, swiss_file()).expect(500);

    assert_ne!(rows_of_events(&app), "0");
    for list in ["/events", "/players", "/games"] {
        assert_eq!(app.admin.items(list), json!([]), "{list}");
    }
    for path in ["/events/1", "/events/1/entries", "/games/1", "/players/-1"] {
        app.admin.get(path).refused(404, "not_found");
    }
    app.admin
        .patch("/events/1", json!({"name": "Mine"}))
        .refused(404, "not_found");

    app.database.execute(
        "DROP TRIGGER no_staff; DROP TRIGGER no_cleaning; \
         UPDATE arrivals SET last_written_at = '2020-01-01 00:00:00'",
    );
    let app = app.kill_and_restart();
    eventually(|| rows_of_events(&app) == "0");
    app.admin.upload(IMPORT, swiss_file()).expect(201);
}

#[test]
fn simultaneous_imports_of_one_file_register_its_players_once() {
    let app = TestApp::start_on(Database::sqlite());

    let events = simultaneously(2, || app.admin.upload(IMPORT, swiss_file()).expect(201));

    assert_ne!(events[0]["id"], events[1]["id"]);
    let players = "SELECT CAST(COUNT(*) AS TEXT) FROM players";
    assert_eq!(app.database.select_text(players), "105");
}
