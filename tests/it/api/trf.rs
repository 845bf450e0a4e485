//! Exporting and importing events as TRF, the exchange format of pairing programs.

use serde_json::{Value, json};

use crate::support::*;

/// A round's tables as `tengen pair` prints them, sorted: start numbers, and 0 for the bye.
fn as_printed(round: &Value) -> Vec<String> {
    let mut lines = Vec::new();
    for pairing in as_list(&round["pairings"]) {
        let first = &pairing["first"]["start_number"];
        let second = &pairing["second"]["start_number"];
        lines.push(format!("{first} {second}"));
    }
    for bye in as_list(&round["byes"]) {
        if bye["kind"] == "pairing" {
            lines.push(format!("{} 0", bye["start_number"]));
        }
    }
    lines.sort();
    lines
}

/// The tables that `tengen pair` prints for the file's next round, sorted.
fn paired_offline(file: &str) -> Vec<String> {
    let output = run_tengen(&["pair", "-"], file).unwrap();
    // The first line counts the tables.
    let mut lines: Vec<String> = output.lines().skip(1).map(str::to_owned).collect();
    lines.sort();
    lines
}

fn export_trf(event: &TestEvent<'_>) -> String {
    event.app.anyone.download(&event.path_to("/export/trf"))
}

fn import_trf<'a>(app: &'a TestApp, query: &str, file: &str) -> TestEvent<'a> {
    let created = app
        .admin
        .upload(&format!("/events/import/trf{query}"), file)
        .expect(201);
    app.existing_event(&created)
}

#[test]
fn an_event_moves_half_way_with_every_kind_of_bye() {
    let app = TestApp::start();
    let settings = json!({
        "acceleration": "baku",
        "late_entry_bye": "half",
        "scoring": {"win": 2, "draw": 1, "loss": 0},
        "keep_apart": [{"by": "club"}],
    });
    let mut event = app.swiss_with(Players(12), Rounds(7), settings);
    event.enter_player_with(json!({"club": "Tartu"}));
    event.enter_player_with(json!({"club": "Tartu"}));
    event.request_bye("P2", Round(1), "full").expect(200);
    event.request_bye("P3", Round(2), "half").expect(200);
    event.request_bye("P4", Round(2), "zero").expect(200);
    // These two are still to come when the event moves.
    event.request_bye("P5", Round(4), "half").expect(200);
    event.request_bye("P6", Round(6), "full").expect(200);
    event.play_round(1);
    event.enter_player();
    event.withdraw("P7").expect(200);
    event.play_rounds(2..=3);

    let file = export_trf(&event);
    let other_app = TestApp::start();
    let copy = import_trf(&other_app, "", &file);

    assert_eq!(export_trf(&copy), file);
    assert_eq!(copy.scores(), event.scores());
    assert_eq!(
        as_list(&copy.round(2)["byes"]).len(),
        as_list(&event.round(2)["byes"]).len()
    );

    // The original, the copy and the command line all go on alike.
    let round_4 = paired_offline(&file);
    assert_eq!(as_printed(&event.play_round(4)), round_4);
    assert_eq!(as_printed(&copy.play_round(4)), round_4);
    for number in 5..=7 {
        assert_eq!(
            seating(&copy.play_round(number)),
            seating(&event.play_round(number))
        );
    }
}

#[test]
fn another_programs_files_give_the_same_standings() {
    let app = TestApp::start();

    for name in ["p203-churn-p10-r4", "p282-baku-p35-r7"] {
        let file = project_text(&format!("tests/data/swiss/{name}.trf"));
        // A chess program's file names no opening rule.
        app.admin
            .upload("/events/import/trf", &file)
            .invalid("opening_rule", "required");

        let event = import_trf(&app, "?opening_rule=rif&name=Cup", &file);

        let served = event.public_view("/standings");
        let printed = run_tengen(&["standings", "-", "--json"], &file).unwrap();
        let printed: Value = serde_json::from_str(&printed).unwrap();
        for field in ["start_number", "points", "tiebreaks"] {
            assert_eq!(
                column(&served["rows"], field),
                column(&printed["rows"], field)
            );
        }
    }
}

#[test]
fn a_round_robin_goes_on_after_an_import() {
    let app = TestApp::start();
    let event = app.round_robin(Players(5));
    event.play_round(1);

    let copy = import_trf(&app, "", &export_trf(&event));

    assert!(seating(&copy.round(1)).ends_with("P1:rest"));
    assert_eq!(seating(&copy.play_round(2)), seating(&event.play_round(2)));
}

#[test]
fn two_games_a_round_do_not_fit() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"games_per_pairing": 2}));

    app.anyone
        .get(&event.path_to("/export/trf"))
        .refused(409, "not_exportable");
}

#[test]
fn an_imported_round_knows_the_results_that_it_was_paired_on() {
    let app = TestApp::start();
    let event = app.swiss(Players(5), Rounds(4));
    event.play_rounds(1..=3);
    let copy = import_trf(&app, "", &export_trf(&event));
    let game = game_at_table(&copy.round(2), 1).clone();
    let marks = || [2, 3].map(|number| copy.round(number)["results_changed"].clone());

    let corrected = app.admin.correct_result(&game, Draw, "Misread").expect(200);
    assert_eq!(marks(), [false, true]);

    let as_before = if game["result"]["first"] == "win" {
        FirstWins
    } else {
        SecondWins
    };
    app.admin
        .correct_result(&corrected, as_before, "It was right")
        .expect(200);
    assert_eq!(marks(), [false, false]);
}

/// Imports a file of another program, under the free opening rule.
fn upload(app: &TestApp, options: &str, file: &str) -> Reply {
    let path = format!("/events/import/trf?opening_rule=free&name=Cup{options}");
    app.admin.upload(&path, file)
}

fn file_warnings(import: &Value) -> Vec<Value> {
    column(&import["file_warnings"], "code")
}

#[test]
fn an_events_days_are_read_in_any_spelling_that_has_one_reading() {
    let app = TestApp::start();
    let import = |days: &str, options| {
        upload(
            &app,
            options,
            &trf_file(&format!("142 1\n{days}"), &["", ""]),
        )
    };
    let in_august =
        json!({"start_date": "2022-08-03", "end_date": "2022-08-27", "file_warnings": []});

    for days in [
        "042 Aug 3, 2022\n052 Aug 27, 2022",
        "042 03/08/2022\n052 27/08/2022",
        "042 2022. 08. 03\n052 27.08.2022",
    ] {
        assert_contains(&import(days, "").expect(201), &in_august);
    }

    let unsettled = import("042 03/08/2022", "").expect(201);
    assert_eq!(unsettled["start_date"], json!(null));
    assert_eq!(file_warnings(&unsettled), ["ambiguous_day"]);
    let settled = import("042 03/08/2022", "&date_order=month_first").expect(201);
    assert_eq!(settled["start_date"], "2022-03-08");

    let doubtful = import("042 27/08/22\n052 in autumn", "").expect(201);
    assert_eq!(doubtful["start_date"], "2022-08-27");
    assert_eq!(file_warnings(&doubtful), ["short_year", "unreadable_value"]);
}

#[test]
fn a_birth_is_read_in_any_spelling_and_gives_its_year_when_in_doubt() {
    let app = TestApp::start();
    let mut file = "142 3\n".to_owned();
    for (born, number) in ["1990.05.23", "1991/00/00", "03/04/1992"].iter().zip(1..) {
        file += &format!("001 {number:>4}      P{number:<54}{born}\n");
    }

    let import = upload(&app, "", &file).expect(201);

    let births = json!([
        {"birth_date": "1990-05-23"},
        {"birth_date": null, "birth_year": 1991},
        {"birth_date": null, "birth_year": 1992},
    ]);
    assert_contains(&app.admin.items("/players"), &births);
    assert_eq!(file_warnings(&import), ["ambiguous_birth"]);
}

#[test]
fn unrated_results_count_for_no_rating_and_leave_as_they_came() {
    let app = TestApp::start();
    let players = [
        "2 w W, 3 b D",
        "1 b L, 4 w 1",
        "4 w =, 1 w D",
        "3 b =, 2 b 0",
    ];
    let event = app.existing_event(&upload(&app, "", &trf_file("142 2", &players)).expect(201));

    let other_app = TestApp::start();
    let copy = other_app.import_archive(event.archive()).expect(200);
    let exported = export_trf(&other_app.existing_event(&copy["event"]));
    for rounds in ["2 w W     3 b D", "1 b L     4 w 1", "4 w =     1 w D"] {
        assert_mentions(&exported, rounds);
    }

    event.change_settings(json!({"rated": true})).expect(200);
    event.finish();
    let list = || app.anyone.items("/ratings?provisional=true");
    eventually(|| list() != json!([]));
    let mut rated_players = column(&list(), "name");
    rated_players.sort_by_key(Value::to_string);
    assert_eq!(rated_players, ["Mäe 2", "Mäe 3", "Mäe 4"]);
}

#[test]
fn the_pairings_bye_given_in_advance_becomes_a_full_point_one() {
    let app = TestApp::start();
    let players = ["", "0 - U", ""];

    let import = upload(&app, "", &trf_file("142 3\n152 W", &players)).expect(201);

    assert_eq!(import["published_rounds"], 0);
    assert_eq!(file_warnings(&import), ["bye_in_advance"]);
    let round = app.existing_event(&import).start_round(1);
    assert_eq!(as_printed(&round), ["1 3"]);
    assert_contains(
        &round["byes"],
        &json!([{"start_number": 2, "kind": "full"}]),
    );

    upload(&app, "", &trf_file("142 3\n162  P 0.5", &players)).refused(422, "unreadable_file");
}

#[test]
fn whatever_an_import_leaves_out_is_told() {
    let app = TestApp::start();
    let played = ["2 w 1", "1 b 0"];

    for (headers, warning) in [
        ("122 90 min + 30 s", "records_not_kept"),
        ("XYZ 1", "unknown_record"),
        ("082 2", "teams_not_listed"),
        ("192 CUSTOM_KNOCKOUT", "other_system"),
        ("092 Individual: Knock-out", "other_system"),
        ("240 H   2    1", "bye_left_out"),
        ("XXA    1  3.0", "not_baku"),
    ] {
        let import = upload(&app, "", &trf_file(&format!("142 1\n{headers}"), &played));
        assert_eq!(file_warnings(&import.expect(201)), [warning], "{headers}");
    }

    let with_a_gap = trf_file("142 1", &["", ""]).replace("001    2", "001    7");
    let import = upload(&app, "", &with_a_gap).expect(201);
    assert_eq!(file_warnings(&import), ["renumbered"]);

    let one_game_in_advance = trf_file("142 3", &["2 w  ", "1 b  ", "", "", ""]);
    let import = upload(&app, "", &one_game_in_advance).expect(201);
    assert_eq!(file_warnings(&import), ["round_left_blank"]);

    upload(&app, "", &trf_file("142 1\n013 North    1    2", &played))
        .refused(422, "unreadable_file");
}

#[test]
fn a_round_robin_has_the_cycles_that_its_name_promises() {
    let app = TestApp::start();

    let import = upload(&app, "", &trf_file("192 FIDE_DOUBLEROUNDROBIN", &[""; 4])).expect(201);

    assert_eq!(import["total_rounds"], 6);
}

#[test]
fn details_that_other_programs_refuse_leave_their_columns_and_still_come_back() {
    let app = TestApp::start();
    let settings =
        json!({"acceleration": "baku", "scoring": {"win": 10.5, "draw": 5.25, "loss": 0}});
    let mut event = app.swiss_with(Players(7), Rounds(3), settings);
    let awkward = json!({
        "family_name": "Featherstonehaugh-Cholmondeley",
        "given_name": "Maximiliane",
        "external_id": "EST-001",
        "rank": "1-k",
        "country": "Estonia",
    });
    event.enter_player_with(awkward.clone());
    // Three draws have more digits than the column of points holds.
    for number in 1..=3 {
        event.draw_every_game(&event.start_round(number));
    }

    let file = export_trf(&event);

    assert_mentions(&file, "\r\n192 FIDE_DUTCH_BAKU\r\n");
    let own_line = file
        .lines()
        .find(|line| line.starts_with("001    8"))
        .unwrap();
    for left_out in ["EST", "1-k", "Est"] {
        assert_omits(own_line, left_out);
    }
    let other_app = TestApp::start();
    let copy = import_trf(&other_app, "", &file);
    assert_contains(
        &other_app.admin.items("/players?q=EST-001"),
        &json!([awkward]),
    );
    assert_eq!(copy.scores(), event.scores());
}

#[test]
fn a_last_round_that_nobody_came_to_comes_back_with_its_byes() {
    let app = TestApp::start();
    let event = app.swiss(Players(2), Rounds(3));
    event.play_round(1);
    event.make_empty_draft(2);
    for name in ["P1", "P2"] {
        event.request_bye(name, Round(2), "half").expect(200);
    }
    let despite = json!({"overrides": ["stale_draft"], "reason": "Both are away"});
    event.post("/rounds/2/publish", despite).expect(200);

    let other_app = TestApp::start();
    let copy = import_trf(&other_app, "", &export_trf(&event));

    assert_eq!(copy.scores(), "P1:1.5 P2:0.5");
}
