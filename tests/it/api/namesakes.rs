//! Recognizing people, wherever they come from, and the order of their names.

use serde_json::{Value, json};

use crate::support::*;

/// Registers Wang Xiaoming, Tamm Mari and Müller Jörg, with the ids 1, 2 and 3.
fn with_three_players() -> TestApp {
    let app = TestApp::start();
    let file =
        "name;native name;country\nWang, Xiaoming;王 小明;CHN\nTamm, Mari;;EST\nMüller, Jörg;;GER";
    import(&app, "", file).expect(200);
    app
}

fn import(app: &TestApp, query: &str, file: &str) -> Reply {
    app.admin.upload(&format!("/players/import{query}"), file)
}

/// What a dry run says of the file's last row.
fn last_row(app: &TestApp, file: &str) -> Value {
    let preview = import(app, "?dry_run=true", file).expect(200);
    as_list(&preview["rows"]).last().unwrap().clone()
}

/// Each value of the option `rows` that a refusal names, such as `3:new`.
fn cures_in(detail: &Value) -> Vec<String> {
    let words = detail.as_str().unwrap().split([' ', ',', '.']);
    words
        .filter(|word| word.starts_with(|letter: char| letter.is_ascii_digit()))
        .filter(|word| word.trim_end_matches(':').contains(':'))
        .map(str::to_owned)
        .collect()
}

#[test]
fn a_native_name_alone_finds_its_player_and_leaves_the_latin_one() {
    let app = with_three_players();

    for file in ["姓名,等级分\n王小明,2100", "姓,名,国家\n王,小明,中国"] {
        let imported = import(&app, "?update=true", file).expect(200);
        let expected = json!([{"action": "match", "player": {"id": 1}}]);
        assert_contains(&imported["rows"], &expected);
    }
    let expected = json!({"name": "Wang Xiaoming", "rating": 2100});
    assert_contains(&app.admin.read("/players/1"), &expected);
}

#[test]
fn a_roster_asks_about_another_order_spelling_or_country() {
    let app = with_three_players();

    for (row, candidate) in [
        ("Mari Tamm,EST", "(#2)"),
        ("Mueller Joerg,", "(#3)"),
        ("Tamm Mari,Sweden", "(#2)"),
        ("王小明,TPE", "(#1)"),
    ] {
        let error = &last_row(&app, &format!("name,country\n{row}"))["error"];
        assert_eq!(error["code"], "ambiguous_player", "{row}");
        assert_mentions(error["detail"].as_str().unwrap(), candidate);
    }
    assert_eq!(
        last_row(&app, "name,country\nTamm Mari,Eesti")["action"],
        "match"
    );
    assert_eq!(last_row(&app, "name\nTamm Maria")["action"], "create");
}

#[test]
fn every_cure_that_a_refusal_of_a_row_names_works() {
    let app = with_three_players();
    app.new_player(json!({"family_name": "Holm", "external_id": "7"}));

    for (file, expected) in [
        ("name\nMari Tamm", vec!["2:2", "2:new"]),
        ("name\nTamm Mari\nMari Tamm", vec!["3:new"]),
        ("name\nTamm Mari\nTamm Mari", vec!["3:skip", "3:new"]),
        ("name\nLind Per\nPer Lind", vec!["3:skip", "3:new"]),
        ("name\n李娜\n李 娜", vec!["3:skip", "3:new"]),
        ("name,id\nLind,8\nBerg,8", vec!["3:skip", "3:new"]),
        ("name,id\nHolm,7\nHolm,7", vec!["3:skip", "3:new"]),
        ("name,id\nBerg,7", vec!["2:4"]),
        ("name,id\nHolm,\nBerg,7", vec!["3:new"]),
    ] {
        let cures = cures_in(&last_row(&app, file)["error"]["detail"]);
        assert_eq!(cures, expected, "{file}");
        for cure in cures {
            let query = format!("?dry_run=true&update=true&rows={cure}");
            let actions = column(&import(&app, &query, file).expect(200)["rows"], "action");
            assert!(!actions.contains(&json!("error")), "{file} with {cure}");
        }
    }

    let imported = import(&app, "?rows=3:new", "name,id\nLind,8\nBerg,8").expect(200);
    let expected = json!([{"player": {"external_id": "8"}}, {"player": {"external_id": null}}]);
    assert_contains(&imported["rows"], &expected);
}

#[test]
fn a_trf_file_is_asked_about_and_never_advised_to_skip_a_line() {
    let app = with_three_players();
    let line = |number: usize, name: &str, id: &str| {
        format!("001 {number:4}      {name:33} 2000     {id:>11}             0.0\n")
    };
    let lines = [
        line(1, "Holm, Ida", "7"),
        line(2, "Lind, Per", "7"),
        line(3, "Joerg Mueller", ""),
    ];
    let file = format!("012 Cup\nXXR 1\n{}", lines.concat());
    let send = |rows: &str| {
        let path = format!("/events/import/trf?opening_rule=rif&rows={rows}");
        app.admin.upload(&path, &file)
    };

    assert_eq!(
        cures_in(&send("").expect(422)["detail"]),
        ["4:new", "5:3", "5:new"]
    );

    let event = app.existing_event(&send("4:new,5:3").expect(201));
    assert_eq!(event.entry_names(), ["Holm Ida", "Lind Per", "Müller Jörg"]);
}

#[test]
fn registering_a_player_reports_their_namesakes() {
    let app = with_three_players();

    let mari = app.new_player(json!({"family_name": "Mari Tamm"}));
    assert_eq!(column(&mari["namesakes"], "id"), [2]);
    assert_eq!(
        app.new_player(json!({"family_name": "Holm"}))["namesakes"],
        json!([])
    );
}

#[test]
fn an_archive_reports_the_namesakes_of_the_players_that_it_adds() {
    let server = with_three_players();
    let hall = TestApp::start();
    let mut event = hall.round_robin(Players(1));
    event.enter_player_with(json!({"family_name": "王小明"}));

    let imported = server.import_archive(event.archive()).expect(200);

    assert_eq!(
        imported["namesakes"],
        json!(["王小明 → Wang Xiaoming · CHN (#1)"])
    );
}

#[test]
fn a_registration_preselects_no_namesake_of_another_country() {
    let app = with_three_players();
    let event = app.event_with(Players(0), json!({"registration_open": true}));
    let registrations = event.path_to("/registrations");
    for (name, country) in [("Tamm Mari", "FIN"), ("王小明", "CHN")] {
        let request = json!({"player": {"family_name": name, "country": country}});
        let answer = app.anyone.post(&registrations, request).expect(201);
        assert_eq!(answer["suggested_player_id"], Value::Null);
    }

    let expected = json!([
        {"namesakes": [{"id": 2}], "suggested_player_id": null},
        {"namesakes": [{"id": 1}], "suggested_player_id": 1},
    ]);
    assert_contains(&app.admin.items(&registrations), &expected);

    let page = app
        .browser("admin")
        .page(&desk_path(&event.path_to("/entries")));
    assert_mentions(&page, r#"<option value="" selected>–</option>"#);
    assert_mentions(&page, r#"<option value="2">"#);
    assert_mentions(&page, r#"<option value="1" selected>"#);

    let approved_as_new = event
        .post("/registrations/1/approve", json!({}))
        .expect(201);
    assert_eq!(column(&approved_as_new["namesakes"], "id"), [2]);
}

#[test]
fn the_desk_asks_who_a_walk_in_is() {
    let app = with_three_players();
    let event = app.round_robin(Players(0));
    let browser = app.browser("admin");
    let entries = desk_path(&event.path_to("/entries"));
    let walk_in = Form::action("walk-in")
        .text("player[family_name]", "Mueller")
        .text("player[given_name]", "Joerg");

    let question = browser.send(&entries, &walk_in).text;
    assert_mentions(&question, "Müller Jörg");
    assert_mentions(&question, r#"name="who" value="3""#);
    assert_eq!(as_list(&app.admin.items("/players")).len(), 3);

    browser.submit(&entries, &walk_in.text("who", "new"));
    assert_eq!(event.entry_names(), ["Mueller Joerg"]);
}

#[test]
fn a_walk_in_who_cannot_be_entered_is_not_registered() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    event.play_round(1);
    let walk_in = Form::action("walk-in").text("player[family_name]", "Late");

    let refusal = app
        .browser("admin")
        .send(&desk_path(&event.path_to("/entries")), &walk_in);

    assert_eq!(refusal.status, 409);
    assert_eq!(column(&app.admin.items("/players"), "name"), ["P1", "P2"]);
}

#[test]
fn search_takes_any_spacing_order_and_spelling_of_umlauts() {
    let app = TestApp::start();
    let event = app.round_robin(Players(0));
    let file = "name\n\"王, 小明\"\n\"Müller, Jörg\"\n\"Schroeder, Ute\"";
    app.admin
        .upload(&event.path_to("/entries/import"), file)
        .expect(200);

    for (query, name) in [
        ("王小明", "王 小明"),
        ("Xiaoming Wang", "王 小明"),
        ("joerg mueller", "Müller Jörg"),
        ("Schröder", "Schroeder Ute"),
    ] {
        let escaped: String = form_urlencoded::byte_serialize(query.as_bytes()).collect();
        for list in ["/players".to_owned(), event.path_to("/entries")] {
            let found = app.anyone.items(&format!("{list}?q={escaped}"));
            assert_eq!(column(&found, "name"), [name], "{list} for {query}");
        }
    }
}

#[test]
fn keys_that_another_version_stored_are_made_anew() {
    let app = with_three_players();
    app.database.execute(
        "UPDATE players SET search_key = '', sort_key = 'x', name_key = '', native_key = NULL;
         UPDATE derived SET basis = 'older' WHERE name = 'player_keys'",
    );

    let app = app.kill_and_restart();

    let names = column(&app.admin.items("/players"), "name");
    assert_eq!(names, ["Müller Jörg", "Tamm Mari", "Wang Xiaoming"]);
    assert_eq!(column(&app.admin.items("/players?q=mueller"), "id"), [3]);
    assert_eq!(last_row(&app, "name\n王小明")["action"], "match");
}

const IN_ORDER: [&str; 8] = [
    "Ärm",
    "Zorn",
    "Волин",
    "Гаев",
    "Яров",
    "あべ",
    "カトウ",
    "さとう",
];

#[test]
fn start_numbers_and_the_register_follow_one_order_of_names() {
    let app = TestApp::start();
    let event = app.round_robin(Players(0));
    for name in IN_ORDER.iter().rev() {
        let player = app.new_player(json!({"family_name": name}));
        event.enter_from_register(&player["id"]).expect(201);
    }

    assert_eq!(event.entry_names(), IN_ORDER);
    assert_eq!(column(&app.admin.items("/players"), "name"), IN_ORDER);
}

#[test]
fn entries_that_were_numbered_in_another_order_of_names_keep_it() {
    let app = TestApp::start();
    let mut event = app.round_robin(Players(1));
    for name in ["Волин", "Гаев"] {
        event.enter_player_with(json!({"family_name": name, "rating": 2000}));
    }
    // The first release put Gaev before Volin.
    app.database.execute(
        "UPDATE entries SET start_number = 5 - start_number WHERE start_number > 1;
         UPDATE events SET revision = revision + 1",
    );

    event
        .change_entry("P1", json!({"rating": 1500}))
        .expect(200);
    event.enter_player_with(json!({"family_name": "Яров", "rating": 2000}));

    assert_eq!(event.entry_names(), ["Гаев", "Волин", "Яров", "P1"]);
}
