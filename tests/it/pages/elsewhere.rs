//! An event on other sites: embeds, a folder of static pages, the calendar, and the previews of links.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use serde_json::json;

use crate::support::*;

const MARKUP: &str = r#"<b>"x" href="/y"</b>"#;

fn embeds_of(event: &TestEvent<'_>) -> [String; 4] {
    ["standings", "pairings", "crosstable", "board"]
        .map(|part| format!("/embed{}/{part}", event.path))
}

fn folder_of(event: &TestEvent<'_>, client: &Client) -> BTreeMap<String, String> {
    let reply = client.visit(&event.path_to("/download/site"));
    reply.expect(200);
    let mut zip = zip::ZipArchive::new(Cursor::new(reply.bytes)).unwrap();
    let mut files = BTreeMap::new();
    for index in 0..zip.len() {
        let mut file = zip.by_index(index).unwrap();
        let name = file
            .enclosed_name()
            .unwrap()
            .file_name()
            .unwrap()
            .to_str()
            .unwrap()
            .to_owned();
        let mut content = String::new();
        file.read_to_string(&mut content).unwrap();
        files.insert(name, content);
    }
    files
}

#[test]
fn embeds_can_be_framed_and_have_no_cookie_and_no_form() {
    let app = TestApp::start();
    let event = app.event_with(Players(4), json!({"name": MARKUP}));
    let game = event.start_first_game();
    let of_game = format!("/embed{}", game_path(&game, ""));

    for path in embeds_of(&event).iter().chain([&of_game]) {
        let reply = app.anyone.visit(&format!("{path}?lang=ru"));

        reply.expect(200);
        assert_mentions(reply.header("Content-Security-Policy"), "frame-ancestors *");
        assert_eq!(reply.cookies_set(), [""; 0]);
        assert_mentions(&reply.text, r#"<html lang="ru""#);
        assert_mentions(&reply.text, "P1");
        for absent in ["<form", "_csrf", MARKUP] {
            assert_omits(&reply.text, absent);
        }
    }
    let own_page = app.anyone.visit(&event.path_to("/share"));
    assert_mentions(
        own_page.header("Content-Security-Policy"),
        "frame-ancestors 'none'",
    );
}

#[test]
fn what_is_shown_elsewhere_has_nothing_more_for_the_staff() {
    let app = TestApp::start();
    let event = app.event_with(Players(4), json!({"move_delay_seconds": 3600}));
    let game = event.start_first_game();
    let picture = game_path(&game, "/preview.png");
    let empty_board = app.anyone.visit(&picture).bytes;
    app.admin.play(&game, OPENING).expect(200);
    let draft = event.pair_round(2).expect(201);
    let staff = app.browser("admin").client;

    assert_omits(
        &staff.page(&format!("/embed{}/board", event.path)),
        "data-point",
    );
    assert_omits(
        &staff.page(&format!("/embed{}/pairings?round=2", event.path)),
        "P1",
    );
    staff
        .visit(&format!(
            "/embed{}",
            game_path(game_at_table(&draft, 1), "")
        ))
        .expect(404);
    assert_eq!(staff.visit(&picture).bytes, empty_board);
    let folder = folder_of(&event, &staff);
    assert!(!folder.contains_key("rounds-2.html"));
    assert!(
        folder
            .iter()
            .all(|(name, content)| !name.ends_with("html") || !content.contains("data-point"))
    );

    event
        .change_settings(json!({"visibility": "private"}))
        .expect(200);
    let others =
        ["/calendar.ics", "/preview.png", "/download/site"].map(|rest| event.path_to(rest));
    for path in embeds_of(&event).iter().chain(&others).chain([&picture]) {
        let reply = staff.visit(path);
        reply.expect(404);
        assert_omits(&reply.text, "Test Cup");
    }
    assert_omits(&staff.page(&event.path), "og:title");
}

#[test]
fn a_boards_embed_follows_its_table_and_is_sent_again_only_when_that_changes() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));
    let path = format!("/embed{}/board?table=2", event.path);
    assert_mentions(&app.anyone.page(&path), "will appear here");

    let round = event.start_round(1);
    let shown = app.anyone.visit(&path);
    assert_mentions(&shown.text, "Round 1 · Table 2");
    let watching = app
        .anyone
        .with_header("If-None-Match", shown.header("ETag"));

    app.admin
        .enter_result(game_at_table(&round, 1), Draw)
        .expect(200);
    watching.visit(&path).expect(304);
    app.admin
        .play(game_at_table(&round, 2), FIVE_GAME)
        .expect(200);
    assert_mentions(&watching.page(&path), r#"data-point="l8""#);
    event.start_round(2);
    assert_mentions(&app.anyone.page(&path), "Round 2 · Table 2");
}

#[test]
fn every_link_in_a_folder_leads_to_one_of_its_files_and_every_game_is_there() {
    let app = TestApp::start();
    let categories = json!([{"name": "少年 / U12", "born_from": 2015}]);
    let mut teams = app.event_with(Players(0), json!({"teams": {"boards": 2}}));
    teams.enter_team("North", Players(2), None);
    teams.enter_team("South", Players(2), None);
    let events = [
        app.swiss_with(
            Players(5),
            Rounds(3),
            json!({"name": MARKUP, "categories": categories}),
        ),
        app.event_with(Players(4), json!({"format": "knockout"})),
        app.event_with(
            Players(2),
            json!({"format": "match", "games_per_pairing": 2}),
        ),
        teams,
    ];

    for event in &events {
        let round = event.start_round(1);
        let recorded = games_of(&round)[0];
        app.admin.play(recorded, FIVE_GAME).expect(200);

        let folder = folder_of(event, &app.anyone);

        for game in games_of(&round) {
            assert!(
                folder.contains_key(&format!("game-{}.html", game["id"])),
                "{game}"
            );
        }
        assert_mentions(
            &folder[&format!("game-{}.html", recorded["id"])],
            r#"data-point="l8""#,
        );
        assert_mentions(&folder["games.sgf"], "B[hh]");
        for (name, page) in folder.iter().filter(|(name, _)| name.ends_with(".html")) {
            for after_start in page
                .split(" href=\"")
                .skip(1)
                .chain(page.split(" src=\"").skip(1))
            {
                let file = after_start.split(['"', '#']).next().unwrap();
                assert!(
                    file.is_empty() || folder.contains_key(file),
                    "{name} leads to {file}"
                );
            }
            for absent in ["<form", MARKUP, "type=\"module\""] {
                assert_omits(page, absent);
            }
        }
    }
}

#[test]
fn the_calendar_has_each_timed_round_under_an_id_that_lasts() {
    let app = TestApp::start();
    let settings = json!({"name": "Cup; of, A\\B", "location": "Tallinn", "start_date": "2027-03-27", "end_date": "2027-03-28"});
    let event = app.swiss_with(Players(4), Rounds(3), settings);
    let calendar = || {
        app.anyone
            .page(&event.path_to("/calendar.ics"))
            .replace("\r\n ", "")
    };
    assert_mentions(
        &calendar(),
        "DTSTART;VALUE=DATE:20270327\r\nDTEND;VALUE=DATE:20270329\r\n",
    );

    let schedule = |start: &str| {
        event
            .put(
                "/schedule/2",
                json!({"starts_at": start, "ends_at": "2027-03-27T15:00:00Z"}),
            )
            .expect(200)
    };
    schedule("2027-03-27T12:00:00+02:00");
    let before = calendar();
    schedule("2027-03-27T11:00:00Z");

    assert_mentions(
        &before,
        "DTSTART:20270327T100000Z\r\nDTEND:20270327T150000Z\r\n",
    );
    assert_mentions(&before, r"SUMMARY:Round 2 · Cup\; of\, A\\B");
    assert_eq!(before.matches("BEGIN:VEVENT").count(), 1);
    assert_mentions(&calendar(), "DTSTART:20270327T110000Z");
    assert_eq!(
        text_between(&calendar(), "UID:", "\r"),
        text_between(&before, "UID:", "\r")
    );
}

#[test]
fn a_link_to_a_game_previews_its_players_its_result_and_its_board() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"location": "Tallinn"}));
    let game = app
        .admin
        .play(&event.start_first_game(), FIVE_GAME)
        .expect(200);
    let property = |page: &str, name: &str| {
        text_between(page, &format!(r#"property="og:{name}" content=""#), "\"")
    };

    let of_event = app.anyone.page(&event.path);
    let of_game = app.anyone.page(&game_path(&game, ""));

    assert_eq!(property(&of_event, "title"), "Test Cup");
    assert_mentions(
        &property(&of_event, "description"),
        "Tallinn · Round robin · 2 players",
    );
    assert_eq!(property(&of_game, "title"), "P1 – P2");
    assert_mentions(&property(&of_game, "description"), "P2 w");
    let picture_of = |page: &str| {
        let path = property(page, "image").replace(&app.server.address, "");
        tiny_skia::Pixmap::decode_png(&app.anyone.visit(&path).bytes).unwrap()
    };
    let board = picture_of(&of_game);
    let brightness_at = |x, y| board.pixel(x, y).unwrap().red();
    // These lie within the stones on h8 and h9.
    assert_eq!(
        (brightness_at(608, 323), brightness_at(608, 283)),
        (0x1b, 0xff)
    );
    assert_eq!(picture_of(&of_event).width(), 1200);
}
