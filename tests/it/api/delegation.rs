//! API tokens, and players who register themselves.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn an_api_token_has_one_role_in_one_event_until_it_is_revoked() {
    let app = TestApp::start();
    let (event, other) = (
        app.event(2, json!({})),
        app.event(2, json!({"visibility": "private"})),
    );
    let made = event
        .post("/tokens", json!({"name": "Boards", "role": "scorer"}))
        .expect(201);
    let program = app.anyone.with_token(&made["token"]);
    program.act(&event.first_game(), "h8").expect(200);
    assert_eq!(event.last_logged()["user"], "admin (Boards)");

    program.get(&other.path).refused(404, "not_found");
    program
        .post(&event.at("/finish"), Value::Null)
        .refused(403, "forbidden");
    program
        .post("/players", json!({"family_name": "X"}))
        .refused(403, "forbidden");
    program
        .patch("/users/1", json!({"password": "a stolen account"}))
        .refused(403, "forbidden");
    program.get("/users").refused(403, "forbidden");
    assert!(
        !app.admin
            .get(&event.at("/tokens"))
            .text
            .contains(made["token"].as_str().unwrap())
    );

    app.admin
        .delete(&event.at(&format!("/tokens/{}", made["id"])))
        .expect(204);
    program.get(&event.path).refused(401, "invalid_token");
}

#[test]
fn a_token_ends_with_its_makers_role() {
    let app = TestApp::start();
    let event = app.event(0, json!({}));
    let organizer = event.staff("organizer");
    let made = organizer
        .post(
            &event.at("/tokens"),
            json!({"name": "Mine", "role": "chief_arbiter"}),
        )
        .expect(201);
    app.admin
        .delete(&event.at(&format!("/staff/{}", organizer.id())))
        .expect(204);
    app.anyone
        .with_token(&made["token"])
        .get(&event.path)
        .refused(401, "invalid_token");
}

#[test]
fn a_registration_enters_nobody_until_it_is_approved() {
    let app = TestApp::start();
    let (event, known) = (
        app.event(0, json!({})),
        app.admin
            .post("/players", json!({"family_name": "Mäe"}))
            .expect(201),
    );
    let (path, request) = (
        event.at("/registrations"),
        json!({"player": {"family_name": "mae", "email": "mae@example.org"}}),
    );
    app.anyone
        .post(&path, request.clone())
        .refused(409, "registration_closed");
    app.admin
        .patch(&event.path, json!({"registration_open": true}))
        .expect(200);
    let first = app.anyone.post(&path, request.clone()).expect(201);
    app.anyone
        .post(&path, request)
        .refused(409, "already_registered");
    let own = app
        .account_of(&known["id"])
        .post(&path, Value::Null)
        .expect(201);
    assert_eq!(app.anyone.get(&event.path).expect(200)["entry_count"], 0);

    let waiting = event.staff("chief_arbiter").get(&path).expect(200);
    assert_contains(
        &waiting["items"][0],
        &json!({"player": {"email": null}, "namesakes": [{"name": "Mäe"}]}),
    );
    assert_eq!(
        app.admin
            .post(&format!("{path}/{}/approve", own["id"]), Value::Null)
            .expect(201)["player_id"],
        known["id"]
    );
    app.admin
        .delete(&format!("{path}/{}", first["id"]))
        .expect(204);
    assert_eq!(app.admin.get(&path).expect(200)["items"], json!([]));
    assert!(
        !app.admin
            .get(&event.at("/log"))
            .text
            .contains("example.org")
    );
}
