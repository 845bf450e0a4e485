//! What holds for every route: errors, retries, caching, revisions and races.

use serde_json::json;

use crate::support::*;

#[test]
fn every_kind_of_bad_request_is_a_problem_document() {
    let app = TestApp::start();
    let admin = &app.admin;

    admin.get("/nowhere").refused(404, "not_found");
    admin.get("/events/seven").refused(404, "not_found");

    admin
        .upload("/players", r#"{"family_name":"#)
        .refused(400, "unreadable");
    admin
        .upload("/players", r#"["Tamm"]"#)
        .refused(400, "unreadable");

    let megabyte = "x".repeat(1 << 20);
    admin
        .post("/players", json!({"family_name": megabyte}))
        .refused(413, "body_too_large");

    // The sign-in is checked before the body.
    app.anyone
        .post("/players", json!({"typo": 1}))
        .refused(401, "sign_in_required");

    let wrong_method = admin.put("/players", json!({}));
    wrong_method.refused(405, "method_not_allowed");
    assert_eq!(wrong_method.header("Allow"), "GET, POST");
}

#[test]
fn invalid_fields_of_a_body_are_named() {
    let app = TestApp::start();
    let create = |player| app.admin.post("/players", player);
    let create_tamm = |details| create(merged(json!({"family_name": "Tamm"}), details));

    create(json!({})).invalid("family_name", "required");
    // A zero-width space is no name.
    create(json!({"family_name": "\u{200b}"})).invalid("family_name", "required");
    create_tamm(json!({"ratign": 1})).invalid("ratign", "unknown_field");
    create_tamm(json!({"rating": "high"})).invalid("rating", "invalid");
    create_tamm(json!({"birth_date": "2010-02-30"})).invalid("birth_date", "bad_date");
    create_tamm(json!({"birth_date": "2999-01-01"})).invalid("birth_date", "in_the_future");
    create_tamm(json!({"email": "tamm"})).invalid("email", "bad_email");

    // A whole number may be written with a decimal point.
    let player = create_tamm(json!({"rating": 2310.0})).expect(201);
    assert_eq!(player["rating"], 2310);

    let three_faults = json!({"family_name": "A\0", "rating": -1, "birth_date": "0001-01-01"});
    let problem = create(three_faults).expect(422);
    assert_eq!(
        column(&problem["errors"], "field"),
        ["family_name", "rating", "birth_date"]
    );
}

#[test]
fn invalid_parameters_of_a_query_are_named() {
    let app = TestApp::start();
    let get = |path| app.admin.get(path);

    get("/players?limt=3").invalid("limt", "unknown_field");
    get("/players?limit=0").invalid("limit", "out_of_range");
    get("/players?cursor=zz").invalid("cursor", "bad_cursor");
    get("/auth/me?x=1").invalid("x", "unknown_field");
}

#[test]
fn a_repeated_request_gets_its_first_answer() {
    let app = TestApp::start();
    let create_with_key = |client: &Client, player| {
        let client = client.with_header("Idempotency-Key", "k1");
        client.post("/players", player)
    };
    let once = json!({"family_name": "Once"});
    let twice = json!({"family_name": "Twice"});

    // A refused request does not use up the key.
    create_with_key(&app.admin, json!({})).expect(422);

    let answers = simultaneously(6, || create_with_key(&app.admin, once.clone()).expect(201));
    let first_answer = &answers[0];
    assert_eq!(
        column(&app.admin.items("/players"), "id"),
        [first_answer["id"].clone()]
    );
    assert!(answers.iter().all(|answer| answer == first_answer));

    // The key stands for that one request of that one user.
    create_with_key(&app.admin, twice.clone()).refused(422, "idempotency_key_reused");
    create_with_key(&app.new_user("other", "organizer"), twice).expect(201);

    // Once the kept answer has expired, the request is a new one.
    app.database
        .execute("UPDATE kept_answers SET expires_at = '2020-01-01 00:00:00'");
    assert_ne!(&create_with_key(&app.admin, once).expect(201), first_answer);
}

#[test]
fn reads_answer_if_none_match_but_only_after_authorizing() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let standings = event.path_to("/standings");
    let first_read = app.anyone.get(&standings);
    let watcher = app
        .anyone
        .with_header("If-None-Match", first_read.header("ETag"));

    watcher.get(&standings).expect(304);

    event.play_round(1);
    watcher.get(&standings).expect(200);
    assert_eq!(
        app.admin.get(&standings).header("Cache-Control"),
        "private, no-store"
    );

    // A 304 would give away that the private event exists.
    event
        .change_settings(json!({"visibility": "private"}))
        .expect(200);
    let any_version = app.anyone.with_header("If-None-Match", "*");
    any_version.get(&standings).refused(404, "not_found");
}

#[test]
fn other_origins_can_read() {
    let app = TestApp::start();
    let other_site = app.anyone.with_header("Origin", "https://example.org");

    for path in ["/events", "/nowhere"] {
        let reply = other_site.get(path);
        assert_eq!(reply.header("Access-Control-Allow-Origin"), "*", "{path}");
    }
}

#[test]
fn every_change_raises_the_revision_by_one_and_is_logged() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let game = event.start_first_game();

    app.admin.play(&game, "a1").refused(422, "outside_zone");
    app.admin.play(&game, "h8").expect(200);

    let log = event.admin_view("/log");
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
    assert_eq!(app.anyone.read(&event.path)["revision"], 6);
    // The log names people by id only.
    assert_omits(&log.to_string(), "P1");
}

#[test]
fn of_simultaneous_writers_exactly_one_wins() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));

    let mut pairing_statuses = simultaneously(6, || event.pair_round(1).status);
    pairing_statuses.sort_unstable();
    assert_eq!(pairing_statuses, [201, 409, 409, 409, 409, 409]);

    let round = event.publish_round(1).expect(200);
    let game = game_at_table(&round, 1);
    let mut result_statuses = simultaneously(6, || app.admin.enter_result(game, FirstWins).status);
    result_statuses.sort_unstable();
    assert_eq!(result_statuses, [200, 409, 409, 409, 409, 409]);
}
