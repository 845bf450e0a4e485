//! Runs the table in `tests/data/roles.txt`.

use std::collections::BTreeSet;

use serde_json::json;

use super::spec::operations;
use crate::support::*;

const LADDER: [&str; 8] = [
    "anyone",
    "user",
    "committee",
    "scorer",
    "arbiter",
    "chief_arbiter",
    "organizer",
    "admin",
];

/// Who may, the method, the path and the body.
fn table() -> Vec<[String; 4]> {
    let text = std::fs::read_to_string(project_file("tests/data/roles.txt")).unwrap();
    let row = |line: &str| {
        let words = words(line);
        [
            words[0].to_owned(),
            words[1].to_owned(),
            words[2].to_owned(),
            words[3..].join(" "),
        ]
    };
    text.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(row)
        .collect()
}

#[test]
fn the_table_has_every_route() {
    let listed: BTreeSet<String> = table()
        .iter()
        .map(|[_, method, path, _]| format!("{method} /api/v1{}", path.split('?').next().unwrap()))
        .collect();
    assert_eq!(
        listed,
        operations().into_iter().map(|(name, _)| name).collect()
    );
}

#[test]
fn each_role_may_call_exactly_its_routes() {
    let app = TestApp::start();
    let (event, other) = (app.event(2, json!({})), app.event(0, json!({})));
    let game = event.first_game();
    let stranger = app.user("stranger", "organizer");
    app.admin
        .put(
            &other.at(&format!("/staff/{}", stranger.id())),
            json!({"role": "organizer"}),
        )
        .expect(200);

    let mut callers = vec![
        ("anyone", app.anyone.clone()),
        ("admin+creator", app.admin.clone()),
        ("user+creator", stranger),
    ];
    callers.extend([
        ("user+party", app.account_of(&event.entries[0]["player_id"])),
        ("user", other.staff("arbiter")),
    ]);
    callers.extend(LADDER[2..7].iter().map(|role| (*role, event.staff(role))));
    let ids = [
        ("/events/{event_id}", event.path.clone()),
        (
            "{user_id}",
            app.user("bystander", "member").id().to_string(),
        ),
        ("{player_id}", event.entries[1]["player_id"].to_string()),
        ("{entry_id}", event.id(2).to_string()),
        ("{game_id}", game["id"].to_string()),
        (
            "{series_id}",
            app.admin
                .post("/series", json!({"name": "Cup"}))
                .expect(201)["id"]
                .to_string(),
        ),
        (
            "{dispute_id}",
            event.dispute(json!({"game_id": game["id"]}))["id"].to_string(),
        ),
    ];
    let rung = |role: &str| LADDER.iter().position(|rung| *rung == role);
    for [who, method, path, body] in table() {
        let path = ids
            .iter()
            .fold(path, |path, (name, id)| path.replace(name, id));
        let path = path.split('/').map(|part| {
            if part.starts_with('{') {
                part.replacen(&part[..=part.find('}').unwrap()], "1", 1)
            } else {
                part.to_owned()
            }
        });
        let path = format!("/api/v1{}", path.collect::<Vec<_>>().join("/"));
        for (roles, client) in &callers {
            let suffices = |has: &str, needed: &str| {
                has == needed
                    || needed == "official" && has != "scorer" && rung(has) >= rung("committee")
                    || rung(needed).is_some() && rung(has) >= rung(needed)
            };
            let may = roles
                .split('+')
                .any(|has| who.split('+').any(|needed| suffices(has, needed)));
            let status = client.raw(&method, &path, &body).status;
            match (may, *roles) {
                (true, _) => assert!(
                    ![401, 403, 500].contains(&status),
                    "{roles}: {method} {path} gave {status}"
                ),
                (false, "anyone") => assert_eq!(status, 401, "{method} {path}"),
                // To those who may not see it, a case does not exist.
                (false, _) if path.starts_with("/api/v1/disputes") => {
                    assert!([403, 404].contains(&status), "{roles}: {method} {path}")
                }
                (false, _) => assert_eq!(status, 403, "{roles}: {method} {path}"),
            }
        }
    }
}
