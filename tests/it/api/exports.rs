use serde_json::{Value, json};

use crate::cli::run;
use crate::support::{FIVE, FOUL, OPENING, Reply, TestApp, assert_contains, board, game_path};

fn store(app: &TestApp, game: &Value, query: &str, file: &str) -> Reply {
    app.admin.raw(
        "POST",
        &format!(
            "/api/v1{}?version={}{query}",
            game_path(game, "/import"),
            game["version"]
        ),
        file,
    )
}

#[test]
fn a_record_reads_back_whole_from_sgf_and_from_our_notation() {
    let app = TestApp::start();
    let round = app.event(6, json!({})).open(1);
    let played = app
        .admin
        .act(board(&round, 1), &format!("{OPENING} {FOUL}"))
        .expect(200);
    for (table, format) in [(2, "sgf"), (3, "text")] {
        let file = app
            .anyone
            .download(&game_path(&played, &format!("/export?format={format}")));
        let copy = store(&app, board(&round, table), "", &file).expect(200);
        assert_contains(
            &copy,
            &json!({"actions": played["actions"], "black": "second", "kind": "full", "result": played["result"]}),
        );
    }
}

#[test]
fn a_file_of_stones_needs_to_say_who_was_black() {
    let app = TestApp::start();
    let game = app.event(2, json!({})).first_game();
    store(&app, &game, "", "h8h9h10").invalid("black", "who_was_black");
    store(&app, &game, "&black=first", "h8 h9\nh8 i9").invalid("game", "which_game");
    store(&app, &game, "&black=first", "<database/>").refused(422, "unreadable_file");
    store(&app, &game, "&black=first", "(;PB[p2]PW[P1];B[hh])")
        .invalid("black", "file_names_the_other");
    let stored = store(&app, &game, "", "(;PB[p2]PW[P1];B[hh];W[hg])").expect(200);
    assert_contains(
        &stored,
        &json!({"kind": "stones_only", "black": "second", "moves": ["h8", "h9"]}),
    );
}

#[test]
fn an_events_games_leave_in_each_format_without_drafts_or_delayed_moves() {
    let app = TestApp::start();
    let event = app.event(4, json!({"name": "A <b> & ]", "move_delay_seconds": 600}));
    let round = event.open(1);
    app.admin
        .act(board(&round, 1), &format!("{OPENING} {FIVE}"))
        .expect(200);
    app.admin.act(board(&round, 2), "h8 i9 o15").expect(422);
    app.admin.act(board(&round, 2), "h8 i9").expect(200);
    let export = |format| {
        app.anyone
            .download(&event.at(&format!("/export/games?format={format}")))
    };
    for format in ["sgf", "text", "rif"] {
        let summary = run(&["adjudicate", "-", "--summary"], export(format)).unwrap();
        assert!(
            summary.starts_with("Games: 1. Refused: 0. With a stated result: 1,")
                && summary.ends_with("contradicts: 0\n"),
            "{summary}"
        );
    }
    assert!(
        export("rif")
            .contains(r#"bresult="1" opening="1" alt="g8 j9" swap="R-"><move>h8 h9 h10 g9 i8 a1"#),
        "{}",
        export("rif")
    );
    assert!(!export("svg").contains("<b>") && export("svg").contains("● P4  1 : 0  P1 ○"));
    event.pair(2).expect(201);
    app.anyone
        .get(&event.at("/export/games?round=2"))
        .refused(404, "not_found");
}

#[test]
fn tables_open_in_a_spreadsheet_with_formulas_as_text() {
    let app = TestApp::start();
    let mut event = app.event(0, json!({"tiebreaks": ["wins"]}));
    event.enter(json!({"family_name": "=1+1", "birth_date": "1988-03-25"}));
    event.enter(json!({"family_name": "Dvořák", "native_name": "蓝秋禾", "external_id": "007"}));
    app.admin
        .result(&event.first_game(), "draw draw")
        .expect(200);
    let table = |query: &str| {
        app.anyone
            .download(&event.at(&format!("/export/table?table={query}")))
    };
    assert_eq!(
        table("standings&format=csv_semicolons"),
        "\u{feff}Place;No.;Name;Native name;Country;Rating;Points;Wins;Performance\r\n1;1;'=1+1;;;2490;0,5;0;2480\r\n1;2;Dvořák;蓝秋禾;;2480;0,5;0;2490\r\n"
    );
    assert!(
        table("crosstable").ends_with(",2490,1,,0.5\r\n")
            && table("pairings").ends_with("1,1,1,'=1+1,Dvořák,0.5,0.5,\r\n")
    );
    assert!(!table("entries").contains("1988"));

    for (language, format) in [
        ("en", "csv"),
        ("zh", "xlsx"),
        ("ru", "csv_semicolons"),
        ("ja", "xlsx"),
    ] {
        let file = app
            .anyone
            .with("Accept-Language", language)
            .get(&event.at(&format!("/export/table?table=entries&format={format}")));
        let again = app
            .admin
            .upload("/players/import?dry_run=true", file.bytes)
            .expect(200);
        let rows = json!([{"action": "match", "player": {"name": "=1+1"}}, {"action": "match", "player": {"native_name": "蓝秋禾", "external_id": "007"}}]);
        assert_contains(&again["rows"], &rows);
        assert_eq!(
            again["ignored_columns"].as_array().unwrap().len(),
            1,
            "{again}"
        );
    }
}
