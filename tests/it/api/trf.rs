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
