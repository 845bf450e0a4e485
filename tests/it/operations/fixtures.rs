//! Each released format has a folder in `tests/data/released`, which is never changed: a filled
//! database, the archives of its events, and what the API then said of them.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::support::*;

struct Release {
    folder: PathBuf,
    /// What that version answered, by path.
    answers: Value,
}

fn releases() -> Vec<Release> {
    let mut releases = Vec::new();
    for entry in fs::read_dir(project_file("tests/data/released")).unwrap() {
        let folder = entry.unwrap().path();
        let answers = fs::read(folder.join("answers.json")).unwrap();
        let answers = serde_json::from_slice(&answers).unwrap();
        releases.push(Release { folder, answers });
    }
    assert!(!releases.is_empty());
    releases
}

#[test]
fn every_released_database_opens_and_restores() {
    for Release { folder, answers } in releases() {
        let file = folder.join("tengen.db").display().to_string();
        let copied = Database::sqlite();
        fs::copy(&file, &copied.location).unwrap();
        let restored = Database::new();
        run_tengen(&["restore", &file, "--database", &restored.location], "").unwrap();

        for database in [copied, restored] {
            let app = TestApp::start_on(database);

            for (path, answer) in answers.as_object().unwrap() {
                assert_contains(&app.admin.read(path), answer);
            }
            run_tengen(&["verify", "--database", &app.database.location], "").unwrap();
        }
    }
}

#[track_caller]
fn assert_same_columns(actual: &Value, expected: &Value, fields: &[&str]) {
    for field in fields {
        assert_eq!(column(actual, field), column(expected, field), "{field}");
    }
}

#[test]
fn every_released_archive_imports_with_its_standings_and_history() {
    for Release { folder, answers } in releases() {
        let app = TestApp::start();
        let was_released = |number: &usize| answers.get(format!("/events/{number}")).is_some();
        assert!(was_released(&1));

        for number in (1..).take_while(was_released) {
            let archive = fs::read(folder.join(format!("event-{number}.json"))).unwrap();

            let imported = app.import_archive(archive).expect(200);

            let event = app.existing_event(&imported["event"]);
            assert_same_columns(
                &event.admin_view("/standings")["rows"],
                &answers[format!("/events/{number}/standings")]["rows"],
                &["name", "points", "tiebreaks"],
            );
            assert_same_columns(
                &event.admin_view("/log")["items"],
                &answers[format!("/events/{number}/log")]["items"],
                &["at", "user", "kind"],
            );
        }
    }
}
