//! The history of changes to the register.

use serde_json::{Value, json};

use crate::support::*;

fn history_of(app: &TestApp, player: &Value) -> Value {
    let path = format!("/players/history?player_id={}", player["id"]);
    app.admin.items(&path)
}

fn path_of(player: &Value, rest: &str) -> String {
    format!("/players/{}{rest}", player["id"])
}

fn mari_in_full() -> Value {
    json!({
        "family_name": "Tamm",
        "given_name": "Mari",
        "native_name": "Тамм \"Мари\"",
        "external_id": "007",
        "member_number": "E-17",
        "member_until": "2027-12-31",
        "renjunet_id": "4711",
        "online_name": "mari_t",
        "country": "EST",
        "club": "Tartu",
        "rating": 2310,
        "rank": "5 dan",
        "gender": "female",
        "birth_date": "1990-05-23",
        "birth_year": 1990,
        "email": "mari@example.org",
        "phone": "+372 5550 1234",
    })
}

#[test]
fn a_renaming_outlives_the_event_and_the_account_that_made_it_possible() {
    let app = TestApp::start();
    let mari = app.new_player(mari_in_full());
    let organizer = app.new_user("olev", "organizer");
    let organizer_id = organizer.user_id();
    let throw_away = json!({"name": "Nothing", "format": "round_robin", "opening_rule": "free"});
    let event = organizer.post("/events", throw_away).expect(201);
    let event_path = format!("/events/{}", event["id"]);
    let entry = json!({"player_id": mari["id"]});
    organizer
        .post(&format!("{event_path}/entries"), entry)
        .expect(201);

    let renaming = json!({"family_name": "Nobody"});
    organizer
        .patch(&path_of(&mari, ""), renaming.clone())
        .expect(200);
    organizer.get("/players/history").refused(403, "forbidden");
    organizer.delete(&event_path).expect(204);
    app.admin
        .delete(&format!("/users/{organizer_id}"))
        .expect(204);

    let history = history_of(&app, &mari);
    assert_contains(
        &history,
        &json!([
            {"kind": "changed", "user": "olev", "user_id": organizer_id},
            {"kind": "created", "user": "admin", "before": null},
        ]),
    );
    assert_eq!(history[0]["after"], merged(mari_in_full(), renaming));
    assert_eq!(history[0]["before"], mari_in_full());
    assert_eq!(history[1]["after"], mari_in_full());
}

#[test]
fn imports_are_in_the_history_and_dry_runs_are_not() {
    let elsewhere = TestApp::start();
    let event = elsewhere.swiss(Players(4), Rounds(2));
    event.play_round(1);
    let trf = elsewhere.admin.download(&event.path_to("/export/trf"));
    for (path, file) in [
        ("/events/import/archive", event.archive()),
        ("/events/import/trf?opening_rule=free", trf),
        ("/players/import", "name\nAbe\nBerg\nChen\nDuda".to_owned()),
    ] {
        let app = TestApp::start();

        let reply = app.new_user("olev", "organizer").upload(path, file);

        assert!(reply.status < 300, "{}", reply.text);
        let history = app.admin.items("/players/history");
        assert_eq!(column(&history, "kind"), ["created"; 4], "{path}");
        assert_eq!(column(&history, "user"), ["olev"; 4], "{path}");
    }

    let app = TestApp::start();
    let mari = app.new_player(json!({"family_name": "Tamm", "club": "Tartu"}));
    let roster = "name,club\nTamm,Narva\nKask,Narva";
    app.admin
        .upload("/players/import?update=true&dry_run=true", roster)
        .expect(200);
    assert_eq!(
        column(&app.admin.items("/players/history"), "kind"),
        ["created"]
    );
    app.admin
        .upload("/players/import?update=true", roster)
        .expect(200);
    assert_contains(
        &history_of(&app, &mari)[0],
        &json!({"kind": "changed", "before": {"club": "Tartu"}, "after": {"club": "Narva"}}),
    );
}

#[test]
fn erasure_reaches_old_details_and_those_of_merged_duplicates() {
    let app = TestApp::start();
    let first = app.new_player(json!({"family_name": "Tam", "email": "old@example.org"}));
    let second = app.new_player(json!({"family_name": "Tamme"}));
    let mari = app.new_player(mari_in_full());
    let other = app.new_player(json!({"family_name": "Kask", "email": "kask@example.com"}));
    for (kept, duplicate) in [(&second, &first), (&mari, &second)] {
        let merge = json!({"duplicate_id": duplicate["id"]});
        app.admin.post(&path_of(kept, "/merge"), merge).expect(200);
    }
    assert_mentions(&history_of(&app, &mari).to_string(), "old@example.org");

    app.admin
        .post(&path_of(&mari, "/erase"), json!({}))
        .expect(200);

    assert_eq!(
        column(&history_of(&app, &mari), "kind"),
        split_words("erased merged merged_away merged merged_away created created created")
    );
    let everything = app.admin.download("/players/history");
    for private in ["example.org", "1990", "5550"] {
        assert_omits(&everything, private);
    }
    assert_mentions(&everything, "Tamme");

    app.admin
        .post(&path_of(&mari, "/erase"), json!({"anonymize": true}))
        .expect(200);

    let everything = app.admin.download("/players/history");
    for public in ["Tam", "Мари", "Tartu"] {
        assert_omits(&everything, public);
    }
    assert_eq!(
        history_of(&app, &other)[0]["after"]["email"],
        "kask@example.com"
    );
}

#[test]
fn a_deleted_player_leaves_only_a_name_which_can_be_erased_too() {
    let app = TestApp::start();
    let mari = app.new_player(mari_in_full());
    let erase_history = || {
        app.admin
            .post(&path_of(&mari, "/history/erase"), Value::Null)
    };
    erase_history().refused(409, "player_not_deleted");

    app.admin.delete(&path_of(&mari, "")).expect(204);

    let history = history_of(&app, &mari);
    assert_contains(
        &history[0],
        &json!({"kind": "deleted", "before": {"family_name": "Tamm"}, "after": null}),
    );
    assert_omits(&history.to_string(), "example.org");

    erase_history().expect(204);
    assert_omits(&history_of(&app, &mari).to_string(), "Tamm");
}

#[test]
fn pages_cover_the_history_newest_first() {
    let app = TestApp::start();
    let players = ["Abe", "Berg", "Chen"].map(|name| app.new_player(json!({"family_name": name})));

    let first = app.admin.read("/players/history?limit=2");
    let cursor = as_text(&first["next_cursor"]);
    let second = app
        .admin
        .read(&format!("/players/history?limit=2&cursor={cursor}"));

    assert_eq!(
        column(&first["items"], "player_id"),
        [players[2]["id"].clone(), players[1]["id"].clone()]
    );
    assert_contains(
        &second,
        &json!({"items": [{"player_id": players[0]["id"]}], "next_cursor": null}),
    );
}

#[test]
fn the_desk_shows_admins_what_changed_in_their_language() {
    let app = TestApp::start();
    let mari = app.new_player(mari_in_full());
    app.admin
        .patch(&path_of(&mari, ""), json!({"club": "<b>Narva"}))
        .expect(200);
    app.admin.delete(&path_of(&mari, "")).expect(204);
    app.new_user("olev", "organizer");
    let desk = app.browser("admin");
    let path = "/desk/players/history";

    let page = desk.page(path);

    assert_mentions(&page, "Details changed");
    assert_mentions(&page, "<ins>Tartu</ins>");
    assert_omits(&page, "<b>Narva");
    for (language, words) in [
        ("ja", "情報を変更"),
        ("ru", "Данные изменены"),
        ("zh", "已修改信息"),
    ] {
        assert_mentions(&desk.page(&format!("{path}?lang={language}")), words);
    }
    assert_eq!(app.browser("olev").client.visit(path).status, 403);

    let erase = Form::action("anonymize-history").text("_id", &mari["id"]);
    desk.agree(path, &erase);
    assert_omits(&desk.page(path), "Tamm");
}

#[test]
fn erasure_forgets_the_kept_answers_with_that_very_address_and_no_others() {
    let app = TestApp::start();
    let register = |key: &str, email: &str| {
        let details = json!({"family_name": "Tamm", "email": email});
        let client = app.admin.with_header("Idempotency-Key", key);
        client.post("/players", details).expect(201)
    };
    let alike = register("alike", "mari.tamm@example.org");
    let erased = [
        "mari_tamm@example.org",
        "%@example.org",
        r#""m\t"@example.org"#,
    ];
    for (number, email) in erased.into_iter().enumerate() {
        let key = number.to_string();
        let with_the_same_address = register(&key, email);
        let player = app.new_player(json!({"family_name": "Tamm", "email": email}));

        app.admin
            .post(&path_of(&player, "/erase"), json!({}))
            .expect(200);

        assert_ne!(register(&key, email), with_the_same_address, "{email}");
    }

    assert_eq!(register("alike", "mari.tamm@example.org"), alike);
}
