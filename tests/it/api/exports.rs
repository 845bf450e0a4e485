//! Games and tables as files, and records read from files.

use serde_json::{Value, json};

use crate::support::*;

/// `options` is the rest of the query, such as `&black=first`.
fn import_record(app: &TestApp, game: &Value, options: &str, file: &str) -> Reply {
    let import = format!("/import?version={}{options}", game["version"]);
    app.admin.upload(&game_path(game, &import), file)
}

#[test]
fn a_record_reads_back_whole_from_sgf_and_from_our_notation() {
    let app = TestApp::start();
    let round = app.round_robin(Players(6)).start_round(1);
    let played = app
        .admin
        .play(game_at_table(&round, 1), FOUL_GAME)
        .expect(200);
    let expected = json!({
        "actions": played["actions"],
        "black": "second",
        "kind": "full",
        "result": played["result"],
    });

    for (format, empty_table) in [("sgf", 2), ("text", 3)] {
        let export = game_path(&played, &format!("/export?format={format}"));
        let file = app.anyone.download(&export);

        let copy = import_record(&app, game_at_table(&round, empty_table), "", &file).expect(200);

        assert_contains(&copy, &expected);
    }
}

#[test]
fn a_file_of_stones_needs_to_say_who_was_black() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    let import = |file| import_record(&app, &game, "", file);
    let import_with_p1_as_black = |file| import_record(&app, &game, "&black=first", file);

    import("h8h9h10").invalid("black", "who_was_black");
    import_with_p1_as_black("h8 h9\nh8 i9").invalid("game", "which_game");
    import_with_p1_as_black("<database/>").refused(422, "unreadable_file");
    import_with_p1_as_black("(;PB[p2]PW[P1];B[hh])").invalid("black", "file_names_the_other");

    // In SGF, PB names the player of Black.
    let stored = import("(;PB[p2]PW[P1];B[hh];W[hg])").expect(200);
    assert_contains(
        &stored,
        &json!({"kind": "stones_only", "black": "second", "moves": ["h8", "h9"]}),
    );
}

#[test]
fn a_file_that_seems_to_be_of_another_game_is_stored_with_warnings() {
    let app = TestApp::start();
    let mut event = app.event_with(Players(0), json!({"opening_rule": "free"}));
    event.enter_player_with(json!({"family_name": "Tamm", "given_name": "Mari"}));
    event.enter_player_with(
        json!({"family_name": "Wang", "given_name": "Xiaoming", "native_name": "王 小明"}),
    );
    let game = event.start_first_game();
    let warnings_about = |file: &str| {
        let game = app.admin.read_game(&game);
        warning_codes(&import_record(&app, &game, "&black=first", file).expect(200))
    };

    for own_game in [
        "(;PB[Mari Tamm]PW[王小明];B[hh])",
        "(;PB[M. Tamm]PW[Xiao Ming Wang];B[hh])",
        "(;PB[Tamm, Mari (EST) 3d]PW[White];B[hh])",
        "Piskvorky 15x15\n8,8,0\nWang\nTamm\n-1",
    ] {
        assert!(warnings_about(own_game).is_empty(), "{own_game}");
    }

    let five = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
    for (file, warning) in [
        ("(;PB[Tamm Jaan]PW[Wang Xiaoming];B[hh])", "other_players"),
        // It sounds the same as the second player's name.
        ("(;PW[王晓明];B[hh])", "other_players"),
        ("# Cup · 1 · Holm Ida (Black) – Wang\nh8", "other_players"),
        ("Piskvorky 15x15\n8,8,0\nrapfi.exe\nTamm", "other_players"),
        ("(;PB[Wang];B[hh])", "other_colour"),
        ("(;RU[Yamaguchi];B[hh])", "other_rule"),
        ("(;B[hh]) and so on", "skipped_text"),
        (&format!("result: white\n{five}"), "other_result"),
    ] {
        assert_eq!(warnings_about(file), [warning], "{file}");
    }
}

#[test]
fn an_events_games_leave_in_each_format_without_drafts_or_delayed_moves() {
    let app = TestApp::start();
    // Each format has to escape some part of this name.
    let settings = json!({"name": "A <b> & ]", "move_delay_seconds": 600});
    let event = app.event_with(Players(4), settings);
    let round = event.start_round(1);
    app.admin
        .play(game_at_table(&round, 1), FIVE_GAME)
        .expect(200);
    let still_on = game_at_table(&round, 2);
    app.admin.play(still_on, "h8 i9 o15").expect(422);
    app.admin.play(still_on, "h8 i9").expect(200);
    let export = |format| {
        let path = event.path_to(&format!("/export/games?format={format}"));
        app.anyone.download(&path)
    };

    for format in ["sgf", "text", "rif"] {
        let summary = run_tengen(&["adjudicate", "-", "--summary"], export(format)).unwrap();
        assert!(
            summary.starts_with("Games: 1. Refused: 0. With a stated result: 1,"),
            "{summary}"
        );
        assert!(summary.ends_with("contradicts: 0\n"), "{summary}");
    }
    assert_mentions(
        &export("rif"),
        "bresult=\"1\" opening=\"1\" alt=\"g8 j9\" swap=\"R-\">\n<move>h8 h9 h10 g9 i8 a1",
    );
    let diagrams = export("svg");
    assert_omits(&diagrams, "<b>");
    assert_mentions(&diagrams, "● P4  1 : 0  P1 ○");

    event.pair_round(2).expect(201);
    app.anyone
        .get(&event.path_to("/export/games?round=2"))
        .refused(404, "not_found");
}

fn first_wins_with_black_at(app: &TestApp, game: &Value, seat: &str) -> Reply {
    let version = &app.admin.read_game(game)["version"];
    let result = json!({"version": version, "first": "win", "second": "loss", "black": seat});
    app.admin.put(&game_path(game, "/result"), result)
}

#[test]
fn a_report_has_only_the_games_whose_colours_are_known() {
    let app = TestApp::start();
    let event = app.round_robin(Players(6));
    let round = event.start_round(1);
    let [noted, unknown, cut_short] = [1, 2, 3].map(|table| game_at_table(&round, table));
    let report = || {
        app.anyone
            .download(&event.path_to("/export/games?format=rif"))
    };

    let mut with_colours = FirstWins.for_game(noted);
    with_colours["black"] = json!("second");
    let before_the_swap = app.admin.play(cut_short, "h8 h9 h10").expect(200);
    let results = [
        with_colours,
        FirstWins.for_game(unknown),
        FirstWins.for_game(&before_the_swap),
    ];
    let entered = event
        .post("/results", json!({"results": results}))
        .expect(200);
    assert_eq!(entered["games"][0]["black"], "second");

    let file = report();
    assert_eq!(file.matches("<game ").count(), 1);
    assert_mentions(&file, r#"<player id="1" disp_id="" name="" surname="P6""#);
    assert_mentions(&file, r#"black="1" white="2" bresult="0""#);
    assert_mentions(&file, "who had Black: 2\nround 1, table 2, game ");
    let sgf = app.anyone.download(&game_path(unknown, "/export"));
    assert_omits(&sgf, "PB[");
    assert_omits(&sgf, "RE[");

    // The colours can be noted once the results are frozen, which they stay.
    event.play_rounds(2..=5);
    event.finish();
    let game = first_wins_with_black_at(&app, unknown, "first").expect(200);
    assert_eq!(game["final_black"], "first");
    first_wins_with_black_at(&app, cut_short, "second").expect(200);
    let draw =
        json!({"version": game["version"], "first": "draw", "second": "draw", "black": "first"});
    app.admin
        .put(&game_path(&game, "/result"), draw)
        .refused(409, "event_finished");
    assert_eq!(report().matches("<game ").count(), 3);

    let other_app = TestApp::start();
    let copy = other_app.import_archive(event.archive()).expect(200);
    let of_copy = other_app
        .existing_event(&copy["event"])
        .path_to("/export/games?format=rif");
    assert_eq!(
        other_app
            .anyone
            .download(&of_copy)
            .matches("<game ")
            .count(),
        3
    );
}

#[test]
fn a_note_of_the_colours_yields_to_the_record_and_the_rule() {
    let app = TestApp::start();
    let recorded = app.round_robin(Players(2)).start_first_game();
    app.admin.play(&recorded, OPENING).expect(200);
    first_wins_with_black_at(&app, &recorded, "first").invalid("black", "black_is_settled");

    let without_swaps = app.event_with(Players(2), json!({"opening_rule": "free"}));
    let game = without_swaps.start_first_game();
    first_wins_with_black_at(&app, &game, "second").invalid("black", "black_is_settled");
    let game = app.admin.enter_result(&game, FirstWins).expect(200);
    assert_eq!(game["final_black"], "first");

    // A file of stones takes the noted colours, which go with the result.
    let game = app.round_robin(Players(2)).start_first_game();
    let game = first_wins_with_black_at(&app, &game, "second").expect(200);
    let game = import_record(&app, &game, "", "h8h9h10").expect(200);
    assert_eq!(game["black"], "second");
    let cleared = app.admin.clear_result(&game).expect(200);
    assert_eq!(cleared["noted_black"], Value::Null);
}

/// One drawn game between players whose details a spreadsheet could take for something else.
fn event_with_awkward_names(app: &TestApp) -> TestEvent<'_> {
    let mut event = app.event_with(Players(0), json!({"tiebreaks": ["wins"]}));
    event.enter_player_with(json!({"family_name": "=1+1", "birth_date": "1988-03-25"}));
    event.enter_player_with(
        json!({"family_name": "Dvořák", "native_name": "蓝秋禾", "external_id": "007"}),
    );
    event.draw_every_game(&event.start_round(1));
    event
}

#[test]
fn tables_open_in_a_spreadsheet_with_formulas_as_text() {
    let app = TestApp::start();
    let event = event_with_awkward_names(&app);
    let export = |query: &str| {
        let path = event.path_to(&format!("/export/table?{query}"));
        app.anyone.download(&path)
    };

    assert_eq!(
        export("table=standings&format=csv_semicolons"),
        "\u{feff}Place;No.;Name;Native name;Country;Rating;Points;Wins;Performance\r\n\
         1;1;'=1+1;;;2490;0,5;0;2480\r\n\
         1;2;Dvořák;蓝秋禾;;2480;0,5;0;2490\r\n"
    );
    assert!(export("table=crosstable").ends_with(",2490,1,,0.5\r\n"));
    assert!(export("table=pairings").ends_with("1,1,1,'=1+1,Dvořák,0.5,0.5,\r\n"));
    // A date of birth is private.
    assert_omits(&export("table=entries"), "1988");
}

fn crosstable_lines(event: &TestEvent<'_>) -> Vec<String> {
    let path = event.path_to("/export/table?table=crosstable");
    let file = event.app.anyone.download(&path);
    file.lines().map(str::to_owned).collect()
}

#[test]
fn a_crosstable_tells_a_forfeit_from_a_result_at_the_board() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    app.admin
        .enter_result(&event.start_first_game(), FirstWinsByForfeit)
        .expect(200);

    let lines = crosstable_lines(&event);

    assert!(
        lines[0].ends_with("Round 1: Points,Round 1: Result"),
        "{lines:?}"
    );
    assert!(lines[1].ends_with(",2,✓,1,'+"), "{lines:?}");
    assert!(lines[2].ends_with(",1,,0,−"), "{lines:?}");
}

#[test]
fn a_crosstable_of_match_points_has_each_matchs_game_points() {
    let app = TestApp::start();
    let teams = json!({"boards": 2, "primary": "match_points"});
    let mut event = app.event_with(Players(0), json!({"teams": teams}));
    event.enter_team("A", Players(2), None);
    event.enter_team("B", Players(2), None);
    let round = event.start_round(1);
    let boards = as_list(&round["pairings"][0]["games"]);
    app.admin.enter_result(&boards[0], FirstWins).expect(200);
    app.admin.enter_result(&boards[1], Draw).expect(200);

    let lines = crosstable_lines(&event);

    assert!(
        lines[0].ends_with("Round 1: Points,Round 1: Game points"),
        "{lines:?}"
    );
    assert!(lines[1].ends_with(",✓,2,1.5"), "{lines:?}");
    assert!(lines[2].ends_with(",,0,0.5"), "{lines:?}");
}

#[test]
fn a_table_of_entries_reads_back_as_a_roster_in_any_language() {
    let app = TestApp::start();
    let event = event_with_awkward_names(&app);
    let both_matched = json!([
        {"action": "match", "player": {"name": "=1+1"}},
        {"action": "match", "player": {"native_name": "蓝秋禾", "external_id": "007"}},
    ]);

    for (language, format) in [
        ("en", "csv"),
        ("zh", "xlsx"),
        ("ru", "csv_semicolons"),
        ("ja", "xlsx"),
    ] {
        let reader = app.anyone.with_header("Accept-Language", language);
        let export = event.path_to(&format!("/export/table?table=entries&format={format}"));
        let file = reader.get(&export).bytes;

        let preview = app
            .admin
            .upload("/players/import?dry_run=true", file)
            .expect(200);

        assert_contains(&preview["rows"], &both_matched);
        // Only the start number means nothing to a roster.
        assert_eq!(as_list(&preview["ignored_columns"]).len(), 1, "{preview}");
    }
}
