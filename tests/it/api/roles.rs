//! Runs the table in `tests/data/roles.txt`, whose head explains the roles.

use std::collections::BTreeSet;

use serde_json::json;

use super::spec::operations;
use crate::support::*;

/// Each of these may do all that those before it may.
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

/// One line of the table.
struct Route {
    /// Any one of them is enough.
    allowed_roles: Vec<String>,
    method: String,
    /// With placeholders, such as `{game_id}`.
    path: String,
    body: String,
}

fn routes() -> Vec<Route> {
    let mut routes = Vec::new();
    for line in project_text("tests/data/roles.txt").lines() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let [roles, method, path, ref body @ ..] = split_words(line)[..] else {
            panic!("too few columns: {line}")
        };
        routes.push(Route {
            allowed_roles: roles.split('+').map(str::to_owned).collect(),
            method: method.to_owned(),
            path: path.to_owned(),
            body: body.join(" "),
        });
    }
    routes
}

struct Caller {
    roles: Vec<&'static str>,
    client: Client,
}

impl Caller {
    fn new(roles: &[&'static str], client: Client) -> Self {
        Self {
            roles: roles.to_vec(),
            client,
        }
    }

    fn may_call(&self, route: &Route) -> bool {
        route
            .allowed_roles
            .iter()
            .any(|needed| self.roles.iter().any(|held| suffices(held, needed)))
    }
}

fn suffices(held: &str, needed: &str) -> bool {
    if needed == "official" {
        return held != "scorer" && suffices(held, "committee");
    }
    let rung_of = |role| LADDER.iter().position(|rung| *rung == role);
    match (rung_of(held), rung_of(needed)) {
        (Some(held), Some(needed)) => held >= needed,
        _ => held == needed,
    }
}

/// Someone for each role in the event, and outsiders who have roles only in another event.
fn callers(app: &TestApp, event: &TestEvent<'_>) -> Vec<Caller> {
    let other_event = app.round_robin(Players(0));
    let other_organizer = app.new_user("stranger", "organizer");
    other_event.appoint(&other_organizer, "organizer");
    let player = app.new_account_for(event.player_id("P1"));

    let mut callers = vec![
        Caller::new(&["anyone"], app.anyone.clone()),
        Caller::new(&["admin", "creator"], app.admin.clone()),
        Caller::new(&["user", "creator"], other_organizer),
        Caller::new(&["user", "party"], player),
        Caller::new(&["anyone", "link", "party"], event.holder_of_link("P1")),
        Caller::new(&["user"], other_event.new_staff("arbiter")),
        Caller::new(
            &["anyone", "program"],
            event.new_token_client(&app.admin, "viewer"),
        ),
        Caller::new(
            &["anyone", "program", "mirror"],
            event.new_token_client(&app.admin, "mirror"),
        ),
    ];
    for role in [
        "committee",
        "scorer",
        "arbiter",
        "chief_arbiter",
        "organizer",
    ] {
        callers.push(Caller::new(&[role], event.new_staff(role)));
    }
    callers
}

/// Puts in the ids that are given, and any value for another placeholder.
fn fill_placeholders(path: &str, ids: &serde_json::Value) -> String {
    let mut filled = path.to_owned();
    while filled.contains('{') {
        let name = text_between(&filled, "{", "}");
        let id = match ids.get(&name) {
            Some(id) => id.to_string(),
            None if name == "date" => "2001-01-01".to_owned(),
            None => "1".to_owned(),
        };
        filled = filled.replace(&format!("{{{name}}}"), &id);
    }
    filled
}

#[test]
fn the_table_has_every_route() {
    let mut in_table = BTreeSet::new();
    for route in routes() {
        let without_query = route.path.split('?').next().unwrap();
        in_table.insert(format!("{} /api/v1{without_query}", route.method));
    }

    let in_spec: BTreeSet<String> = operations().into_keys().collect();

    assert_eq!(in_table, in_spec);
}

#[test]
fn each_role_may_call_exactly_its_routes() {
    let app = TestApp::start();
    let everything =
        json!({"check_in": true, "absences": true, "results": true, "scoresheets": true});
    let event = app.event_with(Players(2), json!({"self_service": everything}));
    let game = event.start_first_game();
    let callers = callers(&app, &event);
    let series = app
        .admin
        .post("/series", json!({"name": "Cup"}))
        .expect(201);
    let section = format!("/series/{}{}", series["id"], event.path);
    app.admin.put(&section, json!(null)).expect(200);
    let ids = json!({
        "event_id": event.id,
        "user_id": app.new_user("bystander", "member").user_id(),
        "player_id": event.player_id("P2"),
        "entry_id": event.entry_id("P2"),
        "game_id": game["id"],
        "series_id": series["id"],
        // The callers' own tokens must outlast the table.
        "token_id": 99,
        "dispute_id": event.open_case_about(&game)["id"],
    });

    for route in routes() {
        let path = format!("/api/v1{}", fill_placeholders(&route.path, &ids));
        for caller in &callers {
            let status = caller.client.send(&route.method, &path, &route.body).status;

            let call = format!("{:?}: {} {path} gave {status}", caller.roles, route.method);
            if caller.may_call(&route) {
                assert!(![401, 403, 500].contains(&status), "{call}");
            } else if caller.roles == ["anyone"] {
                assert_eq!(status, 401, "{call}");
            } else if route.path.starts_with("/disputes") {
                // To those who may not see it, a case does not exist.
                assert!([403, 404].contains(&status), "{call}");
            } else {
                assert_eq!(status, 403, "{call}");
            }
        }
    }
}
