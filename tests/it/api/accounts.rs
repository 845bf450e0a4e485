use serde_json::{Value, json};

use crate::support::*;

fn tokens(app: &TestApp, username: &str) -> Value {
    app.anyone
        .post(
            "/auth/login",
            json!({"username": username, "password": PASSWORD}),
        )
        .expect(200)
}

fn refresh(app: &TestApp, tokens: &Value) -> Reply {
    app.anyone.post(
        "/auth/refresh",
        json!({"refresh_token": tokens["refresh_token"]}),
    )
}

#[track_caller]
fn assert_ended(app: &TestApp, tokens: &Value) {
    app.anyone
        .with_token(&tokens["access_token"])
        .get("/auth/me")
        .refused(401, "invalid_token");
    refresh(app, tokens).refused(401, "invalid_token");
}

#[test]
fn a_wrong_password_and_an_unknown_user_get_the_same_answer() {
    let app = TestApp::start();
    let attempt = |username| {
        app.anyone.post(
            "/auth/login",
            json!({"username": username, "password": "not the one"}),
        )
    };
    assert_eq!(
        attempt("admin").refused(401, "invalid_credentials"),
        attempt("no\0body").expect(401)
    );
}

#[test]
fn a_refresh_token_works_once_and_its_reuse_ends_the_sign_in() {
    let app = TestApp::start();
    let first = tokens(&app, " Admin ");
    let second = refresh(&app, &first).expect(200);
    assert_eq!(
        app.anyone
            .with_token(&second["access_token"])
            .get("/auth/me")
            .expect(200)["username"],
        "admin"
    );
    refresh(&app, &first).refused(401, "invalid_token");
    assert_ended(&app, &second);
}

#[test]
fn a_token_of_the_wrong_kind_or_with_another_signature_is_refused() {
    let app = TestApp::start();
    let (ours, other) = (tokens(&app, "admin"), tokens(&app, "admin"));
    let parts = |tokens: &Value| {
        tokens["access_token"]
            .as_str()
            .unwrap()
            .rsplit_once('.')
            .map(|(a, b)| (a.to_owned(), b.to_owned()))
            .unwrap()
    };
    for token in [
        ours["refresh_token"].clone(),
        json!(format!("{}.{}", parts(&ours).0, parts(&other).1)),
        json!("nonsense"),
    ] {
        app.anyone
            .with_token(&token)
            .get("/events")
            .refused(401, "invalid_token");
    }
    refresh(&app, &json!({"refresh_token": ours["access_token"]})).refused(401, "invalid_token");
}

#[test]
fn signing_out_ends_only_that_sign_in() {
    let app = TestApp::start();
    let leaving = tokens(&app, "admin");
    app.anyone
        .with_token(&leaving["access_token"])
        .post("/auth/logout", Value::Null)
        .expect(204);
    assert_ended(&app, &leaving);
    app.admin.get("/auth/me").expect(200);
}

#[test]
fn a_new_password_or_disabling_ends_every_sign_in() {
    let app = TestApp::start();
    let (user, other_device) = (app.user("mari", "member"), tokens(&app, "mari"));
    let change = |current| {
        user.put(
            "/auth/password",
            json!({"current_password": current, "new_password": "sala sõna kaks"}),
        )
    };
    change("a guess").invalid("current_password", "wrong_password");
    change(PASSWORD).expect(204);
    assert_ended(&app, &other_device);

    let user = app.anyone.log_in("mari", "sala so\u{303}na kaks");
    let path = format!("/users/{}", user.id());
    app.admin
        .patch(&path, json!({"disabled": true, "password": PASSWORD}))
        .expect(200);
    app.anyone
        .post(
            "/auth/login",
            json!({"username": "mari", "password": PASSWORD}),
        )
        .refused(401, "invalid_credentials");
    app.admin
        .patch(&path, json!({"disabled": false}))
        .expect(200);
    user.get("/auth/me").refused(401, "invalid_token");
    app.anyone.log_in("mari", PASSWORD);
}

#[test]
fn only_admins_grant_roles_and_the_last_admin_stays() {
    let app = TestApp::start();
    let organizer = app.user("organizer", "organizer");
    organizer
        .post(
            "/users",
            json!({"username": "helper", "password": PASSWORD}),
        )
        .expect(201);
    organizer
        .post(
            "/users",
            json!({"username": "HELPER", "password": PASSWORD}),
        )
        .refused(409, "username_taken");
    organizer
        .post(
            "/users",
            json!({"username": "boss", "password": PASSWORD, "role": "admin"}),
        )
        .refused(403, "forbidden");
    organizer
        .post("/users", json!({"username": "weak", "password": "short"}))
        .invalid("password", "password_length");
    let admin = format!("/users/{}", app.admin.id());
    app.admin
        .patch(&admin, json!({"role": "member"}))
        .refused(409, "last_admin");
    app.admin.delete(&admin).refused(409, "last_admin");
}

#[test]
fn a_user_is_deleted_only_while_no_event_names_them() {
    let app = TestApp::start();
    let (scorer, idle) = (
        app.event(0, json!({})).staff("scorer"),
        app.user("idle", "member"),
    );
    app.admin
        .delete(&format!("/users/{}", scorer.id()))
        .refused(409, "user_in_use");
    app.admin
        .delete(&format!("/users/{}", idle.id()))
        .expect(204);
    idle.get("/auth/me").refused(401, "invalid_token");
}
