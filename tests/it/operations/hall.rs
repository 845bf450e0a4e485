//! Readers share pages, queries and watchers, and still each sees only what is theirs to see.

use serde_json::json;

use crate::support::*;

/// A request with a body is never answered from a shared page.
fn unshared_page(client: &Client, path: &str) -> String {
    let reply = client.send("GET", path, "unshared=yes");
    reply.expect(200);
    reply.text
}

#[test]
fn a_shared_page_is_what_each_reader_would_have_been_drawn_alone() {
    let app = TestApp::start();
    let event = app.event_with(
        Players(4),
        json!({"move_delay_seconds": 3600, "entry_fee": 77}),
    );
    event.play_round(1);
    let running = event.start_round(2);
    app.admin
        .play(game_at_table(&running, 1), "h8 h9")
        .expect(200);
    app.new_user("anna", "member");
    let organizer = app.browser("admin").client;
    let member = app.browser("anna").client;

    for path in [
        event.path_to("/standings"),
        event.path_to("/crosstable"),
        event.entry_path("P1", ""),
    ] {
        for reader in [&organizer, &member, &app.anyone] {
            let alone = unshared_page(reader, &path);
            assert_eq!(reader.page(&path), alone, "{path}");
            assert_eq!(reader.unzipped_page(&path), alone, "{path}");
        }
    }
}

#[test]
fn readers_of_a_shared_page_get_only_their_own_name_and_token() {
    let app = TestApp::start();
    let standings = app.round_robin(Players(4)).path_to("/standings");
    app.new_user("anna", "member");
    app.new_user("boris", "member");
    let anna = app.browser("anna");
    let boris = app.browser("boris");

    let annas_page = anna.client.unzipped_page(&standings);
    assert!(annas_page.contains("anna") && annas_page.contains(&anna.token));

    let boris_page = boris.client.unzipped_page(&standings);
    assert!(boris_page.contains("boris") && boris_page.contains(&boris.token));
    assert!(!boris_page.contains("anna") && !boris_page.contains(&anna.token));

    let public_page = app.anyone.unzipped_page(&standings);
    assert!(!public_page.contains("_csrf"));

    anna.submit("/sign-out", &Form::action("sign-out"));
    assert_eq!(anna.client.unzipped_page(&standings), public_page);
}

#[test]
fn what_the_staff_have_read_is_not_shown_to_the_next_reader() {
    let app = TestApp::start();
    let event = app.event_with(Players(4), json!({"entry_fee": 7531}));
    event.pair_round(1).expect(201);
    app.new_user("anna", "member");
    let organizer = app.browser("admin").client;
    let member = app.browser("anna").client;

    let draft = event.path_to("/rounds/1");
    let check_in_list = event.path_to("/entries?for=check-in");
    organizer.page(&draft);
    assert!(organizer.page(&check_in_list).contains("7,531"));
    for reader in [&member, &app.anyone] {
        assert_eq!(reader.visit(&draft).status, 404);
        assert!(!reader.page(&check_in_list).contains("7,531"));
    }

    let standings = event.path_to("/standings");
    member.page(&standings);
    app.admin
        .patch(&event.path, json!({"visibility": "private"}))
        .expect(200);
    organizer.page(&standings);
    for reader in [&member, &app.anyone] {
        assert_eq!(reader.visit(&standings).status, 404);
    }
}

#[test]
fn a_read_in_a_crowd_is_never_older_than_the_write_before_it() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let path = event.path.as_str();
    let public = &app.anyone;

    std::thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| {
                for _ in 0..100 {
                    public.get(path).expect(200);
                }
            });
        }
        for number in 0..30 {
            let name = format!("Open {number}");
            app.admin.patch(path, json!({"name": name})).expect(200);
            assert_eq!(public.get(path).expect(200)["name"], name);
        }
    });
}

#[test]
fn a_reader_who_has_signed_out_gets_no_further_change() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"visibility": "private"}));
    let scorer = event.new_staff("scorer");
    let scorers_stream = scorer.follow(&event.path_to("/stream"));
    let mut organizers_stream = app.admin.follow(&event.path_to("/stream"));

    scorer.post("/auth/logout", json!(null)).expect(204);
    app.admin
        .patch(&event.path, json!({"name": "Renamed"}))
        .expect(200);

    assert_eq!(
        organizers_stream.next_change().data["kind"],
        "event_changed"
    );
    let heard: Vec<String> = scorers_stream.map(|frame| frame.event).collect();
    assert_eq!(heard, ["ready"]);
}

#[test]
fn a_reader_who_has_signed_out_loses_the_stream_of_a_quiet_event() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"visibility": "private"}));
    let scorer = event.new_staff("scorer");
    let stream = scorer.follow(&event.path_to("/stream"));

    scorer.post("/auth/logout", json!(null)).expect(204);

    let heard: Vec<String> = stream.map(|frame| frame.event).collect();
    assert_eq!(heard, ["ready"]);
    eventually(|| {
        app.anyone
            .page("/metrics")
            .contains("tengen_open_streams 0")
    });
}

#[test]
fn a_delayed_move_reaches_a_stream_without_any_further_write() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"move_delay_seconds": 1}));
    let game = event.start_first_game();
    let mut stream = app.anyone.follow(&event.path_to("/stream"));

    app.admin.play(&game, "h8").expect(200);

    assert_eq!(
        stream.next_change().data["games"][0]["moves"],
        json!(["h8"])
    );
}
