//! What protects a server on the open internet: limits, checks of tokens, and discreet logs.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};

use crate::support::*;

/// A visitor whose request says that a proxy passed it on from those addresses.
fn forwarded_for(app: &TestApp, addresses: &str) -> Client {
    app.anyone.with_header("X-Forwarded-For", addresses)
}

/// Guesses the admin's password, with the client that is given for each attempt.
#[track_caller]
fn assert_guessing_is_stopped(client_for_attempt: impl Fn(usize) -> Client) {
    for attempt in 0..60 {
        let reply = client_for_attempt(attempt).try_log_in("Admin", "a guess");
        if reply.status != 401 {
            reply.refused(429, "rate_limited");
            assert!(reply.header("Retry-After").parse::<u32>().unwrap() > 0);
            return;
        }
    }
    panic!("60 guesses were let through");
}

#[test]
fn guessing_a_password_locks_out_neither_the_account_nor_the_address() {
    let app = TestApp::start_with_flags(&["--trusted-proxies", "127.0.0.0/8"]);
    app.new_user("mari", "member");

    // Only the last address is the proxy's word. The guesser makes up the first.
    assert_guessing_is_stopped(|attempt| {
        forwarded_for(&app, &format!("198.51.100.{attempt}, 203.0.113.7"))
    });

    forwarded_for(&app, "203.0.113.8")
        .try_log_in("admin", PASSWORD)
        .expect(200);
    forwarded_for(&app, "203.0.113.7")
        .try_log_in("mari", PASSWORD)
        .expect(200);
}

#[test]
fn forwarded_addresses_count_only_from_a_configured_proxy() {
    let app = TestApp::start();

    assert_guessing_is_stopped(|attempt| forwarded_for(&app, &format!("203.0.113.{attempt}")));
}

#[test]
fn the_rate_limit_can_be_turned_off() {
    let app = TestApp::start_with_flags(&["--rate-limit", "off"]);

    for _ in 0..25 {
        app.anyone.try_log_in("admin", "a guess").expect(401);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_crowd_signing_in_shares_the_memory_of_one_hash() {
    let app = TestApp::start_with_flags(&["--rate-limit", "off"]);
    let before = app.server.peak_megabytes();

    simultaneously(40, || app.anyone.try_log_in("admin", "a guess").expect(401));

    let growth = app.server.peak_megabytes() - before;
    assert!(growth < 19, "it grew by {growth} MB");
}

fn sign(claims: &Value, key: &str) -> Value {
    let header = BASE64.encode(r#"{"alg":"HS256","typ":"JWT"}"#);
    let message = format!("{header}.{}", BASE64.encode(claims.to_string()));
    let signer = Hmac::<sha2::Sha256>::new_from_slice(key.as_bytes()).unwrap();
    let signature = signer.chain_update(&message).finalize().into_bytes();
    json!(format!("{message}.{}", BASE64.encode(signature)))
}

#[test]
fn only_a_live_token_of_the_right_kind_with_our_signature_is_taken() {
    const OUR_KEY: &str = "a signing key that this test knows";
    const OTHER_KEY: &str = "somebody else's key, just as long as ours";
    let app = TestApp::start();
    app.database
        .execute(&format!("UPDATE secrets SET value = '{OUR_KEY}'"));
    let app = app.kill_and_restart();

    let tokens = app.anyone.try_log_in("admin", PASSWORD).expect(200);
    let payload = text_between(as_text(&tokens["access_token"]), ".", ".");
    let claims: Value = serde_json::from_slice(&BASE64.decode(&payload).unwrap()).unwrap();
    let claims_with = |changes| merged(claims.clone(), changes);
    let use_token = |token: &Value| app.anyone.with_token(token).get("/auth/me");

    // A harmless change shows that the test signs as the service does.
    let harmless = claims_with(json!({"jti": "any"}));
    use_token(&sign(&harmless, OUR_KEY)).expect(200);

    let expired = sign(&claims_with(json!({"exp": 1_000_000_000})), OUR_KEY);
    let of_a_browser = sign(&claims_with(json!({"kind": "session"})), OUR_KEY);
    let of_no_sign_in = sign(&claims_with(json!({"sid": "made up"})), OUR_KEY);
    let forged = sign(&harmless, OTHER_KEY);
    let no_algorithm = BASE64.encode(r#"{"alg":"none","typ":"JWT"}"#);
    let unsigned = json!(format!("{no_algorithm}.{payload}."));
    let for_refreshing = tokens["refresh_token"].clone();
    for token in [
        expired,
        of_a_browser,
        of_no_sign_in,
        forged,
        unsigned,
        for_refreshing,
    ] {
        use_token(&token).refused(401, "invalid_token");
    }
}

#[test]
fn open_streams_have_a_limit() {
    let app = TestApp::start_with_flags(&["--max-streams", "1"]);
    let stream = app.round_robin(Players(0)).path_to("/stream");

    let _kept_open = app.anyone.follow(&stream);

    app.anyone.get(&stream).refused(503, "too_many_streams");
    assert_mentions(&app.anyone.page("/metrics"), "tengen_open_streams 1\n");
}

#[test]
fn a_stalled_body_times_out() {
    let app = TestApp::start();
    let mut socket = TcpStream::connect(app.server.address.trim_start_matches("http://")).unwrap();

    let one_byte_of_fifty = "POST /api/v1/auth/login HTTP/1.1\r\n\
        Host: localhost\r\n\
        Connection: close\r\n\
        Content-Length: 50\r\n\r\n{";
    socket.write_all(one_byte_of_fifty.as_bytes()).unwrap();

    let status_line = BufReader::new(socket).lines().next().unwrap().unwrap();
    assert_mentions(&status_line, " 408 ");
}

#[test]
fn logs_and_metrics_name_routes_and_request_ids_and_nothing_private() {
    let database = Database::new();
    let log_file = tempfile::NamedTempFile::new().unwrap();
    let mut command = tengen();
    command.stderr(log_file.reopen().unwrap());
    let flags = [
        "--database",
        &database.location,
        "--log",
        "debug",
        "--log-format",
        "json",
    ];
    let app = TestApp::connect_to(Server::launch(command, &flags, PASSWORD), database);

    app.new_player(json!({"family_name": "Tamm", "email": "mari@example.org"}));
    let refused = app.admin.get("/players/1?q=Tamm");

    let log = std::fs::read_to_string(log_file).unwrap();
    let request_id = refused.header("X-Request-Id");
    let line = log.lines().find(|line| line.contains(request_id)).unwrap();
    let expected = json!({
        "method": "GET",
        "route": "/api/v1/players/{player_id}",
        "status": 422,
        "span": {"id": request_id},
    });
    assert_contains(&serde_json::from_str(line).unwrap(), &expected);

    let metrics = app.anyone.page("/metrics");
    assert_mentions(
        &metrics,
        r#"tengen_requests_total{status="201",method="POST",route="/api/v1/players"} 1"#,
    );

    // Every token starts with eyJ.
    for secret in [PASSWORD, "eyJ", "example.org", "Tamm"] {
        assert_omits(&log, secret);
        assert_omits(&metrics, secret);
    }
}
