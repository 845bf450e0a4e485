//! A hall and its federation's server: two real processes, with a link between them that can be cut.

use serde_json::{Value, json};

use crate::support::*;

/// The server, and the link to it.
struct Federation {
    app: TestApp,
    link: Relay,
}

impl Federation {
    fn start() -> Self {
        let app = TestApp::start();
        // So that no id is the same in the hall and on the server.
        app.round_robin(Players(3)).play_round(1);
        let link = Relay::to(app.server.address.trim_start_matches("http://").to_owned());
        Self { app, link }
    }

    fn empty_event(&self) -> TestEvent<'_> {
        self.app.event_with(
            Players(0),
            json!({"name": "To come", "visibility": "private"}),
        )
    }

    fn pair(&self, hall: &TestEvent<'_>, copy: &TestEvent<'_>) -> Reply {
        let token = copy
            .post("/tokens", json!({"name": "Hall", "role": "mirror"}))
            .expect(201);
        hall.put(
            "/mirror",
            json!({"url": format!("http://{}", self.link.address), "token": token["token"]}),
        )
    }

    /// Pairs the hall's event with a new one here, and waits until that has it all.
    fn mirror(&self, hall: &TestEvent<'_>) -> TestEvent<'_> {
        let copy = self.empty_event();
        self.pair(hall, &copy).expect(200);
        assert_follows(&copy, hall);
        copy
    }
}

fn start_hall() -> TestApp {
    TestApp::start_reaching_loopback(Database::new())
}

fn status(hall: &TestEvent<'_>) -> Value {
    hall.admin_view("/mirror")
}

/// Without what each installation numbers for itself.
fn without_ids(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            let is_own = |name: &str| {
                ["id", "revision", "version", "mirrored"].contains(&name) || name.contains("_id")
            };
            fields.retain(|name, _| !is_own(name));
            fields.values_mut().for_each(without_ids);
        }
        Value::Array(items) => items.iter_mut().for_each(without_ids),
        _ => {}
    }
}

fn as_the_public_sees(event: &TestEvent<'_>) -> Value {
    let mut parts: Vec<Value> = ["", "/entries", "/rounds", "/standings", "/schedule"]
        .map(|part| event.public_view(part))
        .into();
    for number in 1..=parts[0]["published_rounds"].as_i64().unwrap() {
        parts.push(event.public_view(&format!("/rounds/{number}/games")));
    }
    let mut all = Value::Array(parts);
    without_ids(&mut all);
    all
}

#[track_caller]
fn assert_follows(copy: &TestEvent<'_>, hall: &TestEvent<'_>) {
    eventually(|| {
        status(hall)["changes_behind"] == 0 || status(hall)["failure"]["code"] == "refused"
    });
    assert_eq!(status(hall)["failure"], Value::Null);
    assert_eq!(as_the_public_sees(copy), as_the_public_sees(hall));
}

#[test]
fn the_copy_follows_a_whole_event_and_its_spectators_get_live_boards() {
    let (hall_app, federation) = (start_hall(), Federation::start());
    let mut hall = hall_app.swiss(Players(6), Rounds(2));
    let copy = federation.mirror(&hall);
    assert_eq!(
        status(&hall)["url"],
        format!("http://{}{}", federation.link.address, copy.path)
    );
    let mut spectator = federation
        .app
        .anyone
        .follow(&copy.path_to("/stream?touching=pairings,moves"));

    hall.enter_player();
    hall.remove_entry("P3").expect(204);
    hall.pair_round(1).expect(201);
    assert_follows(&copy, &hall);
    hall.delete("/rounds/1").expect(204);
    let round = hall.start_round(1);
    let published = spectator.next_change().data;
    assert_eq!(column(&published["games"], "table"), [1, 2, 3]);

    let game = hall_app
        .admin
        .play(game_at_table(&round, 1), OPENING)
        .expect(200);
    let moved = spectator.next_change().data;
    assert_contains(
        &moved["games"],
        &json!([{"id": published["games"][0]["id"], "actions": game["actions"]}]),
    );

    let case = hall.open_case_about(&game);
    hall_app
        .admin
        .rule_on(&case, json!([{"kind": "replay"}]))
        .expect(201);
    hall.withdraw_with("P7", json!({"open_games": "forfeit"}))
        .expect(200);
    assert_follows(&copy, &hall);

    hall.post(
        "/rounds/1/unpair",
        json!({"give_up_games": true, "reason": "Again"}),
    )
    .expect(204);
    hall.play_rounds(1..=2);
    hall.finish();
    assert_follows(&copy, &hall);
    assert_eq!(copy.public_view("")["status"], "finished");
}

#[test]
fn the_hall_goes_on_while_the_link_is_cut_and_the_copy_catches_up_by_itself() {
    let (hall_app, federation) = (start_hall(), Federation::start());
    let hall = hall_app.round_robin(Players(6));
    let copy = federation.mirror(&hall);

    federation.link.cut();
    hall.play_rounds(1..=2);

    eventually(|| status(&hall)["failure"]["code"] == "no_connection");
    assert_eq!(status(&hall)["changes_behind"], 10);
    assert_eq!(copy.public_view("")["published_rounds"], 0);
    let desk = hall_app.browser("admin");
    assert_mentions(
        &desk.page(&desk_path(&hall.path_to("/rounds/2"))),
        "Server: 10 changes behind",
    );
    assert_mentions(
        &desk.page(&desk_path(&hall.path_to("/publishing"))),
        "It is 10 changes behind",
    );

    // The laptop is restarted meanwhile, and so remembers nothing of the server.
    let id = json!({"id": hall.id});
    let hall_app = TestApp::start_reaching_loopback(hall_app.kill());
    let hall = hall_app.existing_event(&id);
    hall.play_round(3);
    federation.link.mend();
    assert_follows(&copy, &hall);
}

#[test]
fn an_answer_that_is_lost_on_the_way_applies_nothing_twice() {
    let (hall_app, federation) = (start_hall(), Federation::start());
    let hall = hall_app.round_robin(Players(2));
    let game = hall.start_first_game();
    let copy = federation.mirror(&hall);

    federation
        .link
        .lose_the_connection_that_carries("received_at");
    let game = hall_app.admin.play(&game, "h8").expect(200);
    eventually(|| copy.last_log_entry()["kind"] == "actions_added");
    hall_app.admin.play(&game, "h9").expect(200);

    assert_follows(&copy, &hall);
    assert_eq!(
        as_list(&copy.admin_view("/log?topic=moves")["items"]).len(),
        2
    );
}

#[test]
fn a_move_in_a_large_event_sends_only_itself() {
    let (hall_app, federation) = (start_hall(), Federation::start());
    let hall = hall_app.swiss(Players(40), Rounds(5));
    hall.play_rounds(1..=2);
    let game = game_at_table(&hall.start_round(3), 1).clone();
    let copy = federation.mirror(&hall);
    let for_the_whole_event = federation.link.bytes_carried();

    hall_app.admin.play(&game, "h8").expect(200);
    assert_follows(&copy, &hall);

    let for_the_move = federation.link.bytes_carried() - for_the_whole_event;
    assert!(for_the_move < 2500, "{for_the_move} bytes");
    assert!(for_the_whole_event > 8000, "{for_the_whole_event} bytes");
}

#[test]
fn the_copy_is_read_only_until_its_organizer_ends_the_mirror() {
    let (hall_app, federation) = (start_hall(), Federation::start());
    let hall = hall_app.event_with(Players(4), json!({"registration_open": true}));
    hall.start_round(1);
    let copy = federation.mirror(&hall);
    let server = &federation.app;
    let game = game_at_table(&copy.round(1), 1).clone();
    let registration = json!({"player": {"family_name": "Late"}});

    for reply in [
        server.admin.enter_result(&game, Draw),
        server.admin.play(&game, "h8"),
        server
            .admin
            .upload(&copy.path_to("/rounds/1/import"), "table: 1\nh8"),
        server
            .anyone
            .post(&copy.path_to("/registrations"), registration),
        server.import_archive(hall.archive()),
        copy.post(
            "/disputes",
            json!({"summary": "Noise", "game_id": game["id"]}),
        ),
        copy.change_settings(json!({"name": "Mine"})),
        copy.pair_round(2),
        copy.delete(""),
    ] {
        reply.refused(409, "event_mirrored");
    }
    assert_contains(
        &copy.admin_view("/agenda"),
        &json!({"may_direct": false, "may_appoint": true}),
    );
    assert_mentions(
        &server.browser("admin").page(&desk_path(&copy.path)),
        "This is a read-only copy",
    );

    // Its staff and its register are still the server's own, and the hall does not undo them.
    copy.new_staff("arbiter");
    server
        .admin
        .patch(
            &format!("/players/{}", game["first"]["player_id"]),
            json!({"family_name": "Corrected"}),
        )
        .expect(200);
    hall.draw_every_game(&hall.round(1));
    eventually(|| status(&hall)["changes_behind"] == 0);
    assert_contains(
        game_at_table(&copy.round(1), 1),
        &json!({"first": {"name": "Corrected"}, "result": {"first": "draw"}}),
    );

    copy.delete("/mirror").expect(204);
    copy.start_round(2);
    hall.start_round(2);
    eventually(|| status(&hall)["failure"]["code"] == "token_refused");
}

#[test]
fn a_copy_with_changes_of_its_own_is_replaced_only_when_the_hall_says_so_and_is_kept() {
    let (hall_app, federation) = (start_hall(), Federation::start());
    let copy = federation.app.round_robin(Players(4));
    copy.start_round(1);
    let hall =
        hall_app.existing_event(&hall_app.import_archive(copy.archive()).expect(200)["event"]);
    federation
        .app
        .admin
        .enter_result(game_at_table(&copy.round(1), 1), FirstWins)
        .expect(200);
    hall.draw_every_game(&hall.round(1));

    federation.pair(&hall, &copy).expect(200);
    eventually(|| status(&hall)["failure"]["code"] == "copy_diverges");
    assert_eq!(copy.public_view("")["mirrored"], false);

    hall.post("/mirror/replace", Value::Null).expect(200);
    assert_follows(&copy, &hall);
    let kept = federation
        .app
        .existing_event(&federation.app.admin.items("/events")[0]);
    assert_eq!(kept.admin_view("")["visibility"], "private");
    assert_eq!(game_at_table(&kept.round(1), 1)["result"]["first"], "win");
}

#[test]
fn an_event_that_began_on_the_server_keeps_its_addresses_there_and_can_go_back_to_the_hall() {
    let (hall_app, federation) = (start_hall(), Federation::start());
    let copy = federation.app.round_robin(Players(4));
    let game = copy.start_first_game();
    let hall =
        hall_app.existing_event(&hall_app.import_archive(copy.archive()).expect(200)["event"]);
    hall.draw_every_game(&hall.round(1));

    federation.pair(&hall, &copy).expect(200);
    assert_follows(&copy, &hall);
    assert_eq!(
        federation.app.anyone.read_game(&game)["result"]["first"],
        "draw"
    );

    hall.delete("/mirror").expect(204);
    copy.delete("/mirror").expect(204);
    copy.play_round(2);
    assert_eq!(
        hall_app.import_archive(copy.archive()).expect(200)["outcome"],
        "updated"
    );
}

#[test]
fn delayed_moves_and_private_details_stay_hidden() {
    let (hall_app, federation) = (start_hall(), Federation::start());
    let mut hall = hall_app.event_with(Players(1), json!({"move_delay_seconds": 3600}));
    hall.enter_player_with(json!({"email": "p2@example.org"}));
    let game = hall.start_first_game();
    let copy = federation.mirror(&hall);

    hall_app.admin.play(&game, OPENING).expect(200);
    assert_follows(&copy, &hall);

    assert_eq!(
        copy.public_view("/rounds/1/games")["items"][0]["moves"],
        json!([])
    );
    assert_eq!(
        copy.admin_view("/rounds/1/games")["items"][0]["moves"][0],
        "h8"
    );
    assert_mentions(&hall.archive(), "p2@example.org");
    assert_omits(&copy.archive(), "p2@example.org");
}

#[test]
fn a_slip_in_pairing_is_named() {
    let (hall_app, federation) = (start_hall(), Federation::start());
    let hall = hall_app.round_robin(Players(2));
    let copy = federation.empty_event();
    let token_for = |role| {
        copy.post("/tokens", json!({"name": "Hall", "role": role}))
            .expect(201)["token"]
            .take()
    };
    let pair = |url: &str, token: &Value| hall.put("/mirror", json!({"url": url, "token": token}));
    let server = &federation.app.server.address;
    let stranger = Receiver::start();

    pair(server, &json!("tengen_mistyped")).invalid("token", "token_refused");
    pair(server, &token_for("chief_arbiter")).invalid("token", "token_refused");
    pair(&stranger.url, &token_for("mirror")).invalid("url", "not_tengen");
    pair("renju.example.org", &token_for("mirror")).invalid("url", "no_web_address");
    copy.put(
        "/mirror",
        json!({"url": hall_app.server.address, "token": "x"}),
    )
    .invalid("url", "not_public");
    hall_app
        .admin
        .get(&hall.path_to("/mirror"))
        .refused(404, "not_found");

    // The token is for an event with entries of its own.
    let unfit = federation.pair(&hall, &federation.app.round_robin(Players(2)));
    unfit.refused(422, "invalid");
    assert_mentions(&unfit.text, "The token is for another event");

    // The address of the desk's page is as good as the server's.
    pair(
        &format!("{server}/desk{}/publishing", copy.path),
        &token_for("mirror"),
    )
    .expect(200);
    assert_follows(&copy, &hall);
}

#[test]
fn what_is_no_parcel_is_refused_and_changes_nothing() {
    let app = TestApp::start();
    let event = app.round_robin(Players(0));
    let hall = event.new_token_client(&app.admin, "mirror");
    let packed = |parcel: Value| {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        serde_json::to_writer(
            &mut packer,
            &merged(
                json!({"version": 1, "may_replace": true, "records": {}, "log": []}),
                parcel,
            ),
        )
        .unwrap();
        packer.finish().unwrap()
    };

    hall.upload("/mirror", "plain text")
        .refused(422, "unreadable_file");
    hall.upload("/mirror", packed(json!({})))
        .refused(422, "unreadable_file");
    hall.upload("/mirror", packed(json!({"records": {"a\u{0}": 1}})))
        .refused(422, "unreadable_file");
    let later =
        json!({"base": {"revision": i64::MAX, "changed_at": "2027-01-01T00:00:00"}, "log": [{}]});
    hall.upload("/mirror", packed(later))
        .refused(409, "mirror_out_of_step");
    assert_eq!(event.public_view("")["mirrored"], false);
}
