use serde_json::{Value, json};

use crate::support::*;

#[test]
fn every_kind_of_bad_request_is_a_problem_document() {
    let app = TestApp::start();
    app.admin.get("/nowhere").refused(404, "not_found");
    app.admin.get("/events/seven").refused(404, "not_found");
    app.admin
        .raw("POST", "/api/v1/players", "{\"family_name\":")
        .refused(400, "unreadable");
    app.admin
        .raw("POST", "/api/v1/players", "[\"Tamm\"]")
        .refused(400, "unreadable");
    app.admin
        .post("/players", json!({"family_name": "x".repeat(1 << 20)}))
        .refused(413, "body_too_large");
    app.anyone
        .post("/players", json!({"typo": 1}))
        .refused(401, "sign_in_required");
    let wrong_method = app.admin.put("/players", json!({}));
    wrong_method.refused(405, "method_not_allowed");
    assert_eq!(wrong_method.header("Allow"), "GET, POST");
}

#[test]
fn invalid_fields_are_named() {
    let app = TestApp::start();
    app.admin
        .post("/players", json!({"family_name": "Tamm", "ratign": 1}))
        .invalid("ratign", "unknown_field");
    app.admin
        .post("/players", json!({}))
        .invalid("family_name", "required");
    app.admin
        .post("/players", json!({"family_name": "Tamm", "rating": "high"}))
        .invalid("rating", "invalid");
    app.admin
        .post("/players", json!({"family_name": "\u{200b}"}))
        .invalid("family_name", "required");
    for (field, value, code) in [
        ("birth_date", "2010-02-30", "bad_date"),
        ("birth_date", "2999-01-01", "in_the_future"),
        ("email", "tamm", "bad_email"),
    ] {
        app.admin
            .post("/players", json!({"family_name": "Tamm", field: value}))
            .invalid(field, code);
    }
    assert_eq!(
        app.admin
            .post("/players", json!({"family_name": "Tamm", "rating": 2310.0}))
            .expect(201)["rating"],
        2310
    );
    app.admin
        .get("/players?limt=3")
        .invalid("limt", "unknown_field");
    app.admin
        .get("/players?limit=0")
        .invalid("limit", "out_of_range");
    app.admin
        .get("/players?cursor=zz")
        .invalid("cursor", "bad_cursor");
    app.admin.get("/auth/me?x=1").invalid("x", "unknown_field");
    let problem = app
        .admin
        .post(
            "/players",
            json!({"family_name": "A\0", "rating": -1, "birth_date": "0001-01-01"}),
        )
        .expect(422);
    assert_eq!(
        column(&problem["errors"], "field"),
        ["family_name", "rating", "birth_date"]
    );
}

#[test]
fn a_repeated_request_gets_its_first_answer() {
    let app = TestApp::start();
    let once = app.admin.with("Idempotency-Key", "k1");
    once.post("/players", json!({})).expect(422);
    let answers: Vec<Value> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..6)
            .map(|_| {
                scope.spawn(|| {
                    once.post("/players", json!({"family_name": "Once"}))
                        .expect(201)
                })
            })
            .collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    });
    assert_eq!(
        app.admin.get("/players").expect(200)["items"],
        json!([answers[0]])
    );
    assert!(answers.iter().all(|answer| *answer == answers[0]));
    once.post("/players", json!({"family_name": "Twice"}))
        .refused(422, "idempotency_key_reused");
    app.user("other", "organizer")
        .with("Idempotency-Key", "k1")
        .post("/players", json!({"family_name": "Twice"}))
        .expect(201);

    app.database
        .execute("UPDATE kept_answers SET expires_at = '2020-01-01 00:00:00'");
    assert_ne!(
        once.post("/players", json!({"family_name": "Once"}))
            .expect(201),
        answers[0]
    );
}

#[test]
fn reads_answer_if_none_match_but_only_after_authorizing() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let standings = event.at("/standings");
    let watcher = app
        .anyone
        .with("If-None-Match", app.anyone.get(&standings).header("ETag"));
    watcher.get(&standings).expect(304);
    event.play(1);
    watcher.get(&standings).expect(200);
    assert_eq!(
        app.admin.get(&standings).header("Cache-Control"),
        "private, no-store"
    );
    app.admin
        .patch(&event.path, json!({"visibility": "private"}))
        .expect(200);
    app.anyone
        .with("If-None-Match", "*")
        .get(&standings)
        .refused(404, "not_found");
}

#[test]
fn other_origins_can_read() {
    let app = TestApp::start();
    let page = app.anyone.with("Origin", "https://example.org");
    assert_eq!(
        page.get("/events").header("Access-Control-Allow-Origin"),
        "*"
    );
    assert_eq!(
        page.get("/nowhere").header("Access-Control-Allow-Origin"),
        "*"
    );
}

#[test]
fn every_change_raises_the_revision_by_one_and_is_logged() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    let game = event.first_game();
    app.admin.act(&game, "a1").refused(422, "outside_zone");
    app.admin.act(&game, "h8").expect(200);
    let log = app.admin.get(&event.at("/log")).expect(200);
    let kinds = [
        "event_created",
        "entry_added",
        "entry_added",
        "round_paired",
        "round_published",
        "actions_added",
    ];
    assert_eq!(column(&log["items"], "kind"), kinds);
    assert_eq!(column(&log["items"], "revision"), [1, 2, 3, 4, 5, 6]);
    assert_eq!(app.anyone.get(&event.path).expect(200)["revision"], 6);
    assert!(
        !log.to_string().contains("P1"),
        "the log names people by id only"
    );
}

#[test]
fn of_simultaneous_writers_exactly_one_wins() {
    let app = TestApp::start();
    let event = app.event(4, json!({}));
    let race = |write: &(dyn Fn() -> Reply + Sync)| {
        let mut statuses: Vec<u16> = std::thread::scope(|scope| {
            let threads: Vec<_> = (0..6).map(|_| scope.spawn(|| write().status)).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().unwrap())
                .collect()
        });
        statuses.sort_unstable();
        statuses
    };
    assert_eq!(race(&|| event.pair(1)), [201, 409, 409, 409, 409, 409]);
    let game = event.publish(1).expect(200)["pairings"][0]["games"][0].clone();
    assert_eq!(
        race(&|| app.admin.result(&game, "win loss")),
        [200, 409, 409, 409, 409, 409]
    );
}
