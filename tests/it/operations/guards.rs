use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use jsonwebtoken::{EncodingKey, Header};
use serde_json::{Value, json};

use crate::support::{Client, Database, PASSWORD, Reply, Server, TestApp, assert_contains, tengen};

fn sign_in(client: &Client, from: &str, username: &str, password: &str) -> Reply {
    client.with("X-Forwarded-For", from).post(
        "/auth/login",
        json!({"username": username, "password": password}),
    )
}

/// Guesses the admin's password until it is stopped.
fn guess(app: &TestApp, from: impl Fn(usize) -> String) {
    let stopped = (0..60)
        .map(|attempt| sign_in(&app.anyone, &from(attempt), "Admin", "a guess"))
        .find(|reply| reply.status != 401)
        .unwrap();
    stopped.refused(429, "rate_limited");
    assert!(stopped.header("Retry-After").parse::<u32>().unwrap() > 0);
}

#[test]
fn guessing_a_password_locks_out_neither_the_account_nor_the_address() {
    let app = TestApp::with_flags(&["--trusted-proxies", "127.0.0.0/8"]);
    app.user("mari", "member");
    // Only the last hop is the proxy's word.
    guess(&app, |attempt| format!("198.51.100.{attempt}, 203.0.113.7"));
    sign_in(&app.anyone, "203.0.113.8", "admin", PASSWORD).expect(200);
    sign_in(&app.anyone, "203.0.113.7", "mari", PASSWORD).expect(200);
}

#[test]
fn forwarded_addresses_count_only_from_a_configured_proxy() {
    guess(&TestApp::start(), |attempt| format!("203.0.113.{attempt}"));
    let unlimited = TestApp::with_flags(&["--rate-limit", "off"]);
    (0..25).for_each(|_| drop(sign_in(&unlimited.anyone, "", "admin", "a guess").expect(401)));
}

#[test]
fn only_a_live_token_of_the_right_kind_with_our_signature_is_taken() {
    let app = TestApp::start();
    app.database
        .execute("UPDATE secrets SET value = 'a signing key that this test knows'");
    let app = app.restart();
    let tokens = sign_in(&app.anyone, "", "admin", PASSWORD).expect(200);
    let payload = tokens["access_token"]
        .as_str()
        .unwrap()
        .split('.')
        .nth(1)
        .unwrap();
    let claims: Value = serde_json::from_slice(&BASE64.decode(payload).unwrap()).unwrap();
    let signed = |key: &str, field: &str, value: Value| {
        let mut claims = claims.clone();
        claims[field] = value;
        json!(
            jsonwebtoken::encode(
                &Header::default(),
                &claims,
                &EncodingKey::from_secret(key.as_bytes()).unwrap()
            )
            .unwrap()
        )
    };
    let ours = "a signing key that this test knows";
    app.anyone
        .with_token(&signed(ours, "jti", json!("any")))
        .get("/auth/me")
        .expect(200);
    for token in [
        signed(ours, "exp", json!(1_000_000_000)),
        signed(ours, "kind", json!("session")),
        signed(ours, "sid", json!("made up")),
        signed(
            "somebody else's key, just as long as ours",
            "jti",
            json!("any"),
        ),
        json!(format!(
            "{}.{payload}.",
            BASE64.encode(r#"{"alg":"none","typ":"JWT"}"#)
        )),
        tokens["refresh_token"].clone(),
    ] {
        app.anyone
            .with_token(&token)
            .get("/auth/me")
            .refused(401, "invalid_token");
    }
}

#[test]
fn streams_and_stalled_bodies_have_limits() {
    let app = TestApp::with_flags(&["--max-streams", "1"]);
    let path = app.event(0, json!({})).at("/stream");
    let _first = app.anyone.follow(&path);
    app.anyone.get(&path).refused(503, "too_many_streams");
    assert!(
        app.anyone
            .page("/metrics")
            .contains("tengen_open_streams 1\n")
    );

    let mut stalled =
        std::net::TcpStream::connect(app.server.address.trim_start_matches("http://")).unwrap();
    stalled
        .write_all(
            b"POST /api/v1/auth/login HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length: 50\r\n\r\n{",
        )
        .unwrap();
    let status = std::io::BufRead::lines(std::io::BufReader::new(stalled))
        .next()
        .unwrap()
        .unwrap();
    assert!(status.contains(" 408 "), "{status}");
}

#[test]
fn logs_and_metrics_name_routes_and_request_ids_and_nothing_private() {
    let (database, log, mut command) = (
        Database::new(),
        tempfile::NamedTempFile::new().unwrap(),
        tengen(),
    );
    command.stderr(log.reopen().unwrap());
    let flags = [
        "--database",
        &database.location,
        "--log",
        "debug",
        "--log-format",
        "json",
    ];
    let app = TestApp::around(Server::launch(command, &flags, PASSWORD), database);
    app.admin
        .post(
            "/players",
            json!({"family_name": "Tamm", "email": "mari@example.org"}),
        )
        .expect(201);
    let id = app
        .admin
        .get("/players/1?q=Tamm")
        .header("X-Request-Id")
        .to_owned();

    let (log, metrics) = (
        std::fs::read_to_string(log).unwrap(),
        app.anyone.page("/metrics"),
    );
    let line: Value =
        serde_json::from_str(log.lines().find(|line| line.contains(&id)).unwrap()).unwrap();
    assert_contains(
        &line,
        &json!({"method": "GET", "route": "/api/v1/players/{player_id}", "status": 422, "span": {"id": id}}),
    );
    assert!(
        metrics.contains(
            r#"tengen_requests_total{status="201",method="POST",route="/api/v1/players"} 1"#
        ),
        "{metrics}"
    );
    for secret in [PASSWORD, "eyJ", "example.org", "Tamm"] {
        assert!(
            !log.contains(secret) && !metrics.contains(secret),
            "{secret}"
        );
    }
}
