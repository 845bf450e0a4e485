//! A round's records from one file.

use serde_json::{Value, json};

use crate::support::*;

fn import(event: &TestEvent<'_>, query: &str, file: impl AsRef<[u8]>) -> Reply {
    event
        .app
        .admin
        .upload(&event.path_to(&format!("/rounds/1/import?{query}")), file)
}

fn records(event: &TestEvent<'_>) -> Vec<Value> {
    let games = event.admin_view("/rounds/1/games");
    let record =
        |game: &Value| json!([game["actions"], game["kind"], game["black"], game["result"]]);
    as_list(&games["items"]).iter().map(record).collect()
}

/// Each fault, such as `games[2] no_such_table`.
fn faults(reply: &Reply) -> Vec<String> {
    let problem = reply.refused(422, "invalid");
    let told = |fault: &Value| format!("{} {}", as_text(&fault["field"]), as_text(&fault["code"]));
    as_list(&problem["errors"]).iter().map(told).collect()
}

/// Tamm Mari meets Holm Ida at table 1, and Shen Yulan meets Kask Jaan at table 2.
fn named_event(app: &TestApp) -> TestEvent<'_> {
    let event = app.round_robin(Players(0));
    let players = [
        ("Tamm", "Mari", None),
        ("Shen", "Yulan", Some("沈玉兰")),
        ("Kask", "Jaan", None),
        ("Holm", "Ida", None),
    ];
    for ((family, given, native), rating) in players.into_iter().zip([2300, 2200, 2100, 2000]) {
        let player = app.new_player(json!({"family_name": family, "given_name": given, "native_name": native, "rating": rating}));
        event.enter_from_register(&player["id"]).expect(201);
    }
    event.start_round(1);
    event
}

#[test]
fn our_own_export_of_a_round_comes_back_in_every_kind_of_event() {
    let app = TestApp::start();
    let kinds_of_event = [
        (6, json!({})),
        (4, json!({"games_per_pairing": 2})),
        (2, json!({"format": "match", "games_per_pairing": 6})),
    ];
    for (players, settings) in kinds_of_event {
        let played = app.event_with(Players(players), settings.clone());
        let round = played.start_round(1);
        // The first game has no record, so that no game can be found by counting.
        for (game, actions) in games_of(&round)
            .into_iter()
            .skip(1)
            .zip([FOUL_GAME, OPENING, FIVE_GAME, "h8"])
        {
            app.admin
                .play(&app.admin.read_game(game), actions)
                .expect(200);
        }

        for format in ["sgf", "text"] {
            let file = app
                .anyone
                .download(&played.path_to(&format!("/export/games?round=1&format={format}")));
            let blank = app.event_with(Players(players), settings.clone());
            blank.start_round(1);

            import(&blank, "", &file).expect(200);

            assert_eq!(records(&blank), records(&played), "{settings} {format}");
            let revision = played.admin_view("")["revision"].take();
            let again = import(&played, "", &file).expect(200);
            assert!(
                column(&again["records"], "outcome")
                    .iter()
                    .all(|outcome| outcome == "unchanged")
            );
            assert_eq!(played.admin_view("")["revision"], revision);
        }
    }
}

#[test]
fn games_are_matched_by_names_as_people_write_them_or_by_table() {
    let app = TestApp::start();
    let event = named_event(&app);
    let stones = ";B[hh];W[hg];B[hf];W[gg])";
    let by_names = format!(
        "(;GM[4]PB[J. Kask]PW[沈玉兰]{stones}(;GM[4]PB[MARI TAMM (EST)]PW[Ida Holm]{stones}(;GM[4]PB[Nobody])"
    );

    let answer = import(&event, "dry_run=true", by_names).expect(200);
    let expected = json!([
        {"number": 1, "outcome": "added", "game": {"table": 2, "black": "second", "kind": "stones_only"}},
        {"number": 2, "outcome": "added", "game": {"table": 1, "black": "first"}},
    ]);
    assert_contains(&answer["records"], &expected);
    assert_eq!(column(&answer["warnings"], "code"), ["game_without_moves"]);
    assert_eq!(records(&event)[0][0], json!([]));

    let by_table = format!("table: 2\n{FIVE_GAME}\n\ntable: 1\n{OPENING}\n");
    let answer = import(&event, "", by_table).expect(200);
    assert_contains(
        &answer["records"],
        &json!([{"game": {"table": 2, "result": {"second": "win"}}}, {"game": {"table": 1}}]),
    );
    assert_eq!(records(&event)[1][0], json!(split_words(FIVE_GAME)));
}

#[test]
fn one_bad_game_stores_nothing_and_every_fault_names_its_game() {
    let app = TestApp::start();
    let event = named_event(&app);
    let file = format!(
        "table: 1\n{FIVE_GAME}\n\ntable: 9\nh8\n\nh8 h9\n\ntable: 1\nh8\n\n# Berg Ola (Black) – Tamm Mari\nh8\n\n\
         # Tamm Mari (Black) – Holm Ida\ntable: 2\nh8\n\ntable: 2\nh8 h9 h10 swap g9 g9\n"
    );

    let reply = import(&event, "", &file);

    let expected = [
        "games[2] no_such_table",
        "games[3] unplaced",
        "games[4] same_game",
        "games[5] no_such_players",
        "games[6] players_elsewhere",
        "games[7] refused",
    ];
    assert_eq!(faults(&reply), expected);
    assert_mentions(
        &reply.text,
        "Game 5 of the file (Berg Ola – Tamm Mari), at line 13",
    );
    assert_eq!(faults(&import(&event, "dry_run=true", &file)), expected);
    assert_eq!(records(&event)[0][0], json!([]));

    assert_eq!(
        faults(&import(&event, "", "(;GM[4]RO[2]GN[Table 1];B[hh])")),
        ["games[1] other_round"]
    );
    assert_eq!(
        faults(&import(&event, "", "(;GM[4]GN[Table 1];B[hh];W[hg])")),
        ["games[1] colours_unclear"]
    );
}

#[test]
fn a_stored_record_is_extended_freely_and_replaced_only_when_asked() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    app.admin
        .play(&event.start_first_game(), OPENING)
        .expect(200);
    let outcome = |query, actions| {
        import(&event, query, format!("table: 1\n{actions}")).expect(200)["records"][0]["outcome"]
            .take()
    };

    assert_eq!(outcome("", FIVE_GAME), "extended");
    assert_eq!(outcome("", OPENING), "unchanged");
    assert_eq!(
        faults(&import(&event, "", format!("table: 1\n{FOUL_GAME}"))),
        ["games[1] other_record"]
    );
    assert_eq!(outcome("replace=true", FOUL_GAME), "replaced");
    assert_eq!(records(&event)[0][3]["first"], "win");
}

#[test]
fn a_game_that_a_record_makes_needless_undoes_the_whole_import() {
    let app = TestApp::start();
    let event = app.event_with(
        Players(2),
        json!({"format": "match", "games_per_pairing": 3}),
    );
    event.start_round(1);
    // The seats change with each game, so one player wins both of the first two.
    let file =
        format!("table: 1.1\n{FOUL_GAME}\n\ntable: 1.2\n{FIVE_GAME}\n\ntable: 1.3\n{FIVE_GAME}\n");

    import(&event, "", file).refused(409, "game_not_needed");

    assert_eq!(records(&event)[0][0], json!([]));
}

#[test]
fn the_desk_stores_a_file_without_script() {
    let app = TestApp::start();
    let event = named_event(&app);
    let form = Form::action("records").text("round", 1).text("store", true);

    app.browser("admin").upload(
        &desk_path(&event.path_to("/records/import")),
        &form,
        &format!("table: 2\n{FIVE_GAME}"),
    );

    assert_eq!(records(&event)[1][0], json!(split_words(FIVE_GAME)));
}

#[test]
fn a_typed_file_is_told_of_a_misspelt_name_and_of_a_result_that_is_not_stored() {
    let app = TestApp::start();
    let event = named_event(&app);

    let misspelt = import(&event, "", "# Tamm Mari (Black) - Hulme Aida\nh8 h9");
    assert_mentions(&misspelt.text, "Is it table 1, Tamm Mari – Holm Ida?");

    let resigned = "# Tamm Mari (black) - Holm Ida\nresult: white\nh8 h9";
    let record = import(&event, "", resigned).expect(200)["records"][0].take();
    assert_eq!(column(&record["warnings"], "code"), ["result_not_stored"]);
    assert_eq!(record["game"]["result"], Value::Null);
}
