//! Signing in and out, tokens, and managing users.

use serde_json::{Value, json};

use crate::support::*;

/// Returns the access token and the refresh token.
fn sign_in(app: &TestApp, username: &str) -> Value {
    app.anyone.try_log_in(username, PASSWORD).expect(200)
}

fn refresh(app: &TestApp, token: &Value) -> Reply {
    app.anyone
        .post("/auth/refresh", json!({"refresh_token": token}))
}

#[track_caller]
fn assert_sign_in_has_ended(app: &TestApp, tokens: &Value) {
    let client = app.anyone.with_token(&tokens["access_token"]);
    client.get("/auth/me").refused(401, "invalid_token");
    refresh(app, &tokens["refresh_token"]).refused(401, "invalid_token");
}

#[test]
fn a_wrong_password_and_an_unknown_user_get_the_same_answer() {
    let app = TestApp::start();

    let wrong_password = app.anyone.try_log_in("admin", "not the one");
    let unknown_user = app.anyone.try_log_in("no\0body", "not the one");

    assert_eq!(
        wrong_password.refused(401, "invalid_credentials"),
        unknown_user.expect(401)
    );
}

#[test]
fn a_refresh_token_works_once_and_its_reuse_ends_the_sign_in() {
    let app = TestApp::start();
    // Case and surrounding spaces do not matter in a username.
    let first = sign_in(&app, " Admin ");

    let second = refresh(&app, &first["refresh_token"]).expect(200);
    let client = app.anyone.with_token(&second["access_token"]);
    assert_eq!(client.read("/auth/me")["username"], "admin");

    refresh(&app, &first["refresh_token"]).refused(401, "invalid_token");
    assert_sign_in_has_ended(&app, &second);
}

#[test]
fn a_token_of_the_wrong_kind_or_with_another_signature_is_refused() {
    let app = TestApp::start();
    let ours = sign_in(&app, "admin");
    let other = sign_in(&app, "admin");
    let (our_claims, _) = as_text(&ours["access_token"]).rsplit_once('.').unwrap();
    let (_, other_signature) = as_text(&other["access_token"]).rsplit_once('.').unwrap();
    let spliced = json!(format!("{our_claims}.{other_signature}"));

    for token in [&ours["refresh_token"], &spliced, &json!("nonsense")] {
        let client = app.anyone.with_token(token);
        client.get("/events").refused(401, "invalid_token");
    }
    refresh(&app, &ours["access_token"]).refused(401, "invalid_token");
}

#[test]
fn signing_out_ends_only_that_sign_in() {
    let app = TestApp::start();
    let tokens = sign_in(&app, "admin");
    let leaving = app.anyone.with_token(&tokens["access_token"]);

    leaving.post("/auth/logout", Value::Null).expect(204);

    assert_sign_in_has_ended(&app, &tokens);
    app.admin.get("/auth/me").expect(200);
}

#[test]
fn a_new_password_or_disabling_ends_every_sign_in() {
    let app = TestApp::start();
    let mari = app.new_user("mari", "member");
    let other_device = sign_in(&app, "mari");
    let change_password = |current: &str| {
        let change = json!({"current_password": current, "new_password": "sala sõna kaks"});
        mari.put("/auth/password", change)
    };

    change_password("a guess").invalid("current_password", "wrong_password");
    change_password(PASSWORD).expect(204);
    assert_sign_in_has_ended(&app, &other_device);

    // Some keyboards type õ as an o and a combining tilde.
    let mari = app.anyone.log_in("mari", "sala so\u{303}na kaks");
    let account = format!("/users/{}", mari.user_id());
    app.admin
        .patch(&account, json!({"disabled": true, "password": PASSWORD}))
        .expect(200);
    app.anyone
        .try_log_in("mari", PASSWORD)
        .refused(401, "invalid_credentials");

    // Enabling the account again allows new sign-ins, and does not revive the old one.
    app.admin
        .patch(&account, json!({"disabled": false}))
        .expect(200);
    mari.get("/auth/me").refused(401, "invalid_token");
    app.anyone.try_log_in("mari", PASSWORD).expect(200);
}

#[test]
fn an_organizer_creates_users_but_grants_no_role() {
    let app = TestApp::start();
    let organizer = app.new_user("organizer", "organizer");
    let create = |user| organizer.post("/users", user);

    create(json!({"username": "helper", "password": PASSWORD})).expect(201);

    create(json!({"username": "HELPER", "password": PASSWORD})).refused(409, "username_taken");
    create(json!({"username": "boss", "password": PASSWORD, "role": "admin"}))
        .refused(403, "forbidden");
    create(json!({"username": "weak", "password": "short"})).invalid("password", "password_length");
}

#[test]
fn the_last_admin_stays() {
    let app = TestApp::start();
    app.new_user("organizer", "organizer");
    let account = format!("/users/{}", app.admin.user_id());

    app.admin
        .patch(&account, json!({"role": "member"}))
        .refused(409, "last_admin");
    app.admin.delete(&account).refused(409, "last_admin");
}

#[test]
fn a_user_is_deleted_only_while_no_event_names_them() {
    let app = TestApp::start();
    let scorer = app.round_robin(Players(0)).new_staff("scorer");
    let idle = app.new_user("idle", "member");
    let delete = |user: &Client| app.admin.delete(&format!("/users/{}", user.user_id()));

    delete(&scorer).refused(409, "user_in_use");

    delete(&idle).expect(204);
    idle.get("/auth/me").refused(401, "invalid_token");
}
