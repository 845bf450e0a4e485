//! API tokens, and players who register themselves.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn an_api_token_has_one_role_in_one_event_until_it_is_revoked() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let private_event = app.event_with(Players(2), json!({"visibility": "private"}));
    let made = event
        .post("/tokens", json!({"name": "Boards", "role": "scorer"}))
        .expect(201);
    let program = app.anyone.with_token(&made["token"]);

    program.play(&event.start_first_game(), "h8").expect(200);
    assert_eq!(event.last_log_entry()["user"], "admin (Boards)");

    // The admin made it, but it has none of the admin's other rights.
    program.get(&private_event.path).refused(404, "not_found");
    program
        .post(&event.path_to("/finish"), Value::Null)
        .refused(403, "forbidden");
    program
        .post("/players", json!({"family_name": "X"}))
        .refused(403, "forbidden");
    program
        .patch("/users/1", json!({"password": "a stolen account"}))
        .refused(403, "forbidden");
    program.get("/users").refused(403, "forbidden");

    // The secret is shown only once.
    let listed = app.admin.download(&event.path_to("/tokens"));
    assert_omits(&listed, as_text(&made["token"]));

    event.delete(&format!("/tokens/{}", made["id"])).expect(204);
    program.get(&event.path).refused(401, "invalid_token");
}

#[test]
fn a_token_ends_with_its_makers_role() {
    let app = TestApp::start();
    let event = app.round_robin(Players(0));
    let organizer = event.new_staff("organizer");
    let program = event.new_token_client(&organizer, "chief_arbiter");

    event
        .delete(&format!("/staff/{}", organizer.user_id()))
        .expect(204);

    program.get(&event.path).refused(401, "invalid_token");
}

#[test]
fn a_registration_enters_nobody_until_it_is_approved() {
    let app = TestApp::start();
    let event = app.round_robin(Players(0));
    let known = app.new_player(json!({"family_name": "Mäe"}));
    let registrations = event.path_to("/registrations");
    let request = json!({"player": {"family_name": "mae", "email": "mae@example.org"}});
    let register_anonymously = || app.anyone.post(&registrations, request.clone());

    register_anonymously().refused(409, "registration_closed");
    event
        .change_settings(json!({"registration_open": true}))
        .expect(200);
    let anonymous = register_anonymously().expect(201);
    register_anonymously().refused(409, "already_registered");

    // A player with an account need not say who they are.
    let player = app.new_account_for(&known["id"]);
    let signed_in = player.post(&registrations, Value::Null).expect(201);
    assert_eq!(app.anyone.read(&event.path)["entry_count"], 0);

    // The chief arbiter sees who may be meant, but no private detail.
    let waiting = event.new_staff("chief_arbiter").items(&registrations);
    assert_contains(
        &waiting[0],
        &json!({"player": {"email": null}, "namesakes": [{"name": "Mäe"}]}),
    );

    let approve = format!("/registrations/{}/approve", signed_in["id"]);
    let entry = event.post(&approve, Value::Null).expect(201);
    assert_eq!(entry["player_id"], known["id"]);

    event
        .delete(&format!("/registrations/{}", anonymous["id"]))
        .expect(204);
    assert_eq!(app.admin.items(&registrations), json!([]));
    assert_omits(&app.admin.download(&event.path_to("/log")), "example.org");
}
