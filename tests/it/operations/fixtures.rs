//! Each released format has a folder in `tests/data/released`, which is never changed: a filled database,
//! the archives of its events, and what the API then said of them.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::cli::run;
use crate::support::{Database, TestApp, assert_contains, column, project_file};

fn releases() -> Vec<(PathBuf, Value)> {
    let answers = |folder: &Path| {
        serde_json::from_slice(&std::fs::read(folder.join("answers.json")).unwrap()).unwrap()
    };
    let folders = std::fs::read_dir(project_file("tests/data/released"))
        .unwrap()
        .map(|folder| folder.unwrap().path());
    let releases: Vec<_> = folders
        .map(|folder| (folder.clone(), answers(&folder)))
        .collect();
    assert!(!releases.is_empty());
    releases
}

#[test]
fn every_released_database_opens_and_restores() {
    for (folder, answers) in releases() {
        let (in_place, restored, file) = (
            Database::sqlite(),
            Database::new(),
            folder.join("tengen.db"),
        );
        std::fs::copy(&file, &in_place.location).unwrap();
        run(
            &[
                "restore",
                file.to_str().unwrap(),
                "--database",
                &restored.location,
            ],
            "",
        )
        .unwrap();
        for app in [in_place, restored].map(TestApp::on) {
            for (path, wanted) in answers.as_object().unwrap() {
                assert_contains(&app.admin.get(path).expect(200), wanted);
            }
            run(&["verify", "--database", &app.database.location], "").unwrap();
        }
    }
}

#[test]
fn every_released_archive_imports_with_its_standings_and_history() {
    for (folder, answers) in releases() {
        let app = TestApp::start();
        for number in (1..).take_while(|number| answers.get(format!("/events/{number}")).is_some())
        {
            let archive = std::fs::read(folder.join(format!("event-{number}.json"))).unwrap();
            let event = app.adopt(
                &app.admin
                    .upload("/events/import/archive", archive)
                    .expect(200)["event"],
            );
            for (path, list, fields) in [
                ("/standings", "rows", ["name", "points", "tiebreaks"]),
                ("/log", "items", ["at", "user", "kind"]),
            ] {
                let (got, wanted) = (
                    app.admin.get(&event.at(path)).expect(200),
                    &answers[format!("/events/{number}{path}")],
                );
                fields.iter().for_each(|field| {
                    assert_eq!(column(&got[list], field), column(&wanted[list], field))
                });
            }
        }
    }
}
