use serde_json::json;

use super::run;
use crate::support::{Database, PASSWORD, Server, TestApp, board, column, eventually};

/// On PostgreSQL this moves an installation to SQLite and back.
#[test]
fn a_backup_of_a_running_service_restores_on_either_database() {
    let (app, folder) = (TestApp::start(), tempfile::tempdir().unwrap());
    let event = app.swiss(5, 3, json!({"start_date": "2027-03-27"}));
    let case = event.dispute(json!({"game_id": board(&event.play(1), 1)["id"]}));
    app.admin
        .upload(
            &format!("/disputes/{}/attachments", case["id"]),
            b"%PDF-\x00\xff",
        )
        .expect(201);
    let deleted = app
        .admin
        .post("/players", json!({"family_name": "Gone"}))
        .expect(201);
    app.admin
        .delete(&format!("/players/{}", deleted["id"]))
        .expect(204);

    let file = folder.path().join("backup.db").display().to_string();
    run(&["backup", &file, "--database", &app.database.location], "").unwrap();
    assert!(
        run(&["backup", &file, "--database", &app.database.location], "")
            .unwrap_err()
            .contains("--overwrite")
    );
    for database in [Database::sqlite(), Database::new()] {
        run(&["restore", &file, "--database", &database.location], "").unwrap();
        assert!(
            run(&["restore", &file, "--database", &database.location], "")
                .unwrap_err()
                .contains("--overwrite")
        );
        run(
            &[
                "restore",
                &file,
                "--overwrite",
                "--database",
                &database.location,
            ],
            "",
        )
        .unwrap();
        let restored = TestApp::on(database);
        assert_eq!(
            restored.admin.download(&event.at("/export/archive")),
            app.admin.download(&event.at("/export/archive"))
        );
        assert!(
            restored
                .admin
                .post("/players", json!({"family_name": "New"}))
                .expect(201)["id"]
                .as_i64()
                > deleted["id"].as_i64()
        );
    }
}

#[test]
fn what_is_not_a_whole_backup_replaces_nothing() {
    let (app, folder) = (TestApp::start(), tempfile::tempdir().unwrap());
    let (backup, file) = (
        app.admin.get("/backup").bytes,
        folder.path().join("backup.db"),
    );
    app.event(2, json!({}));
    for content in [&backup[..backup.len() / 2], b"notes", b""] {
        std::fs::write(&file, content).unwrap();
        let refusal = run(
            &[
                "restore",
                file.to_str().unwrap(),
                "--overwrite",
                "--database",
                &app.database.location,
            ],
            "",
        );
        assert!(refusal.unwrap_err().contains("not a whole backup"));
    }
    assert_eq!(column(&app.admin.items("/events"), "name"), ["Test Cup"]);

    let damaged = Database::sqlite();
    std::fs::write(&damaged.location, &backup[..backup.len() / 2]).unwrap();
    std::fs::write(&file, backup).unwrap();
    run(
        &[
            "restore",
            file.to_str().unwrap(),
            "--overwrite",
            "--database",
            &damaged.location,
        ],
        "",
    )
    .unwrap();
    assert_eq!(TestApp::on(damaged).admin.items("/events"), json!([]));
}

#[test]
fn a_sqlite_file_is_backed_up_by_itself_and_before_a_migration() {
    let database = Database::sqlite();
    let kept = |kind: &str| {
        let files = std::fs::read_dir(format!("{}.backups", database.location))
            .into_iter()
            .flatten();
        files
            .filter(|file| {
                file.as_ref()
                    .unwrap()
                    .file_name()
                    .to_str()
                    .unwrap()
                    .starts_with(kind)
            })
            .count()
    };
    let server = Server::start(&database, PASSWORD);
    eventually(|| kept("regular") == 1);
    drop(server);
    database.execute("UPDATE __diesel_schema_migrations SET version = '1' || version");
    run(
        &["user", "create", "mari", "--database", &database.location],
        "",
    )
    .unwrap_err();
    assert_eq!(kept("before-migration"), 1);
}

#[test]
fn another_programs_database_is_refused_untouched() {
    let database = Database::sqlite();
    database.execute("CREATE TABLE recipes (name TEXT)");
    let before = std::fs::read(&database.location).unwrap();
    assert!(
        run(
            &[
                "serve",
                "--bind",
                "127.0.0.1:0",
                "--database",
                &database.location
            ],
            ""
        )
        .unwrap_err()
        .contains("another program's")
    );
    assert_eq!(std::fs::read(&database.location).unwrap(), before);
}
