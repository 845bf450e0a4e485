//! `tengen backup` and `tengen restore`, and the backups that the service makes by itself.

use std::fs;

use serde_json::json;

use crate::support::*;

fn run_on(database: &Database, arguments: &[&str]) -> Result<String, String> {
    let mut arguments = arguments.to_vec();
    arguments.extend(["--database", &database.location]);
    run_tengen(&arguments, "")
}

/// On PostgreSQL this moves an installation to SQLite and back.
#[test]
fn a_backup_of_a_running_service_restores_on_either_database() {
    let app = TestApp::start();
    let event = app.swiss_with(Players(5), Rounds(3), json!({"start_date": "2027-03-27"}));
    let case = event.open_case_about(game_at_table(&event.play_round(1), 1));
    app.admin.attach(&case, b"%PDF-\x00\xff").expect(201);
    let deleted_id = app.new_player(json!({"family_name": "Gone"}))["id"]
        .as_i64()
        .unwrap();
    app.admin
        .delete(&format!("/players/{deleted_id}"))
        .expect(204);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("backup.db").display().to_string();

    run_on(&app.database, &["backup", &file]).unwrap();
    let second_time = run_on(&app.database, &["backup", &file]).unwrap_err();
    assert_mentions(&second_time, "--overwrite");

    for database in [Database::sqlite(), Database::new()] {
        run_on(&database, &["restore", &file]).unwrap();
        let second_time = run_on(&database, &["restore", &file]).unwrap_err();
        assert_mentions(&second_time, "--overwrite");
        run_on(&database, &["restore", &file, "--overwrite"]).unwrap();

        let restored = TestApp::start_on(database);
        let archive = restored.admin.download(&event.path_to("/export/archive"));
        assert_eq!(archive, event.archive());
        assert_eq!(
            restored.admin.read("/players/history"),
            app.admin.read("/players/history")
        );
        // No id is used twice, not even that of a deleted row.
        let newcomer = restored.new_player(json!({"family_name": "New"}));
        assert!(newcomer["id"].as_i64().unwrap() > deleted_id);
    }
}

#[test]
#[ignore = "needs TENGEN_TEST_POSTGRES"]
fn postgres_is_backed_up_before_it_is_migrated() {
    let older = Database::new();
    older.execute(&project_text(
        "migrations/postgres/2026-12-25-000000_initial/up.sql",
    ));
    older.execute(
        "CREATE TABLE __diesel_schema_migrations (version TEXT);
         INSERT INTO __diesel_schema_migrations VALUES ('20261225000000');
         INSERT INTO players (uid, version, family_name, search_key) VALUES ('1', 1, 'Tamm', 'tamm')",
    );
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("backup.db").display().to_string();

    run_on(&older, &["backup", &file]).unwrap();

    let restored = Database::new();
    run_on(&restored, &["restore", &file]).unwrap();
    let players = TestApp::start_on(restored).admin.items("/players");
    assert_eq!(column(&players, "name"), ["Tamm"]);
}

#[test]
fn what_is_not_a_whole_backup_replaces_nothing() {
    let app = TestApp::start();
    let backup = app.admin.get("/backup").bytes;
    app.round_robin(Players(2));
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("backup.db").display().to_string();

    for content in [&backup[..backup.len() / 2], b"notes", b""] {
        fs::write(&file, content).unwrap();
        let error = run_on(&app.database, &["restore", &file, "--overwrite"]).unwrap_err();
        assert_mentions(&error, "not a whole backup");
    }

    assert_eq!(column(&app.admin.items("/events"), "name"), ["Test Cup"]);
}

#[test]
fn a_damaged_database_is_replaced_by_a_backup() {
    let backup = TestApp::start().admin.get("/backup").bytes;
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("backup.db").display().to_string();
    fs::write(&file, &backup).unwrap();
    let damaged = Database::sqlite();
    fs::write(&damaged.location, &backup[..backup.len() / 2]).unwrap();

    run_on(&damaged, &["restore", &file, "--overwrite"]).unwrap();

    assert_eq!(TestApp::start_on(damaged).admin.items("/events"), json!([]));
}

/// How many backups of that kind lie beside a SQLite file.
fn count_backups(database: &Database, kind: &str) -> usize {
    let Ok(files) = fs::read_dir(format!("{}.backups", database.location)) else {
        return 0;
    };
    files
        .map(|file| file.unwrap().file_name())
        .filter(|name| name.to_string_lossy().starts_with(kind))
        .count()
}

#[test]
fn a_sqlite_file_is_backed_up_by_itself_and_before_a_migration() {
    let database = Database::sqlite();

    let server = Server::start(&database, PASSWORD);
    eventually(|| count_backups(&database, "regular") == 1);
    drop(server);

    // The migrations then seem not to have run. Running them again fails, after the backup.
    database.execute("UPDATE __diesel_schema_migrations SET version = '1' || version");
    run_on(&database, &["user", "create", "mari"]).unwrap_err();
    assert_eq!(count_backups(&database, "before-migration"), 1);
}

#[test]
fn another_programs_database_is_refused_untouched() {
    let database = Database::sqlite();
    database.execute("CREATE TABLE recipes (name TEXT)");
    let before = fs::read(&database.location).unwrap();

    let error = run_on(&database, &["serve", "--bind", "127.0.0.1:0"]).unwrap_err();

    assert_mentions(&error, "another program's");
    assert_eq!(fs::read(&database.location).unwrap(), before);
}
