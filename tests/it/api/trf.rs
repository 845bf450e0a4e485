use serde_json::{Value, json};

use crate::cli::run;
use crate::support::{TestApp, TestEvent, column, project_file, tables};

/// As `tengen pair` prints a round, in any order.
fn lines(round: &Value) -> Vec<String> {
    let table = |pairing: &Value| {
        format!(
            "{} {}",
            pairing["first"]["start_number"], pairing["second"]["start_number"]
        )
    };
    let byes = round["byes"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|bye| bye["kind"] == "pairing");
    let mut lines: Vec<_> = round["pairings"]
        .as_array()
        .unwrap()
        .iter()
        .map(table)
        .chain(byes.map(|bye| format!("{} 0", bye["start_number"])))
        .collect();
    lines.sort();
    lines
}

fn offline(file: &str) -> Vec<String> {
    let mut lines: Vec<_> = run(&["pair", "-"], file)
        .unwrap()
        .lines()
        .skip(1)
        .map(str::to_owned)
        .collect();
    lines.sort();
    lines
}

fn imported<'a>(app: &'a TestApp, query: &str, file: &str) -> TestEvent<'a> {
    app.adopt(
        &app.admin
            .upload(&format!("/events/import/trf{query}"), file)
            .expect(201),
    )
}

#[test]
fn an_event_moves_half_way_with_every_kind_of_bye() {
    let (app, other) = (TestApp::start(), TestApp::start());
    let settings = json!({"acceleration": "baku", "late_entry_bye": "half", "scoring": {"win": 2, "draw": 1, "loss": 0}, "keep_apart": [{"by": "club"}]});
    let mut event = app.swiss(12, 7, settings);
    event.enter(json!({"club": "Tartu"}));
    event.enter(json!({"club": "Tartu"}));
    for (player, round, kind) in [
        (2, 1, "full"),
        (3, 2, "half"),
        (4, 2, "zero"),
        (5, 4, "half"),
        (6, 6, "full"),
    ] {
        app.admin
            .put(
                &event.entry(player, &format!("/byes/{round}")),
                json!({"kind": kind}),
            )
            .expect(200);
    }
    event.play(1);
    event.enter(json!({}));
    event.withdraw(7, json!({})).expect(200);
    event.play(2);
    event.play(3);

    let file = app.anyone.download(&event.at("/export/trf"));
    let copy = imported(&other, "", &file);
    assert_eq!(
        (
            other.anyone.download(&copy.at("/export/trf")),
            copy.scores()
        ),
        (file.clone(), event.scores())
    );
    assert_eq!(
        tables(&copy.round(2)).matches(':').count(),
        tables(&event.round(2)).matches(':').count()
    );
    assert_eq!(offline(&file), lines(&event.play(4)));
    assert_eq!(offline(&file), lines(&copy.play(4)));
    (5..=7).for_each(|round| assert_eq!(tables(&copy.play(round)), tables(&event.play(round))));
}

#[test]
fn another_programs_files_give_the_same_standings() {
    let app = TestApp::start();
    for name in ["p203-churn-p10-r4", "p282-baku-p35-r7"] {
        let file =
            std::fs::read_to_string(project_file(&format!("tests/data/swiss/{name}.trf"))).unwrap();
        app.admin
            .upload("/events/import/trf", &file)
            .invalid("opening_rule", "required");
        let event = imported(&app, "?opening_rule=rif&name=Cup", &file);
        let wanted: Value =
            serde_json::from_str(&run(&["standings", "-", "--json"], &file).unwrap()).unwrap();
        let got = app.anyone.get(&event.at("/standings")).expect(200);
        ["start_number", "points", "tiebreaks"]
            .iter()
            .for_each(|field| {
                assert_eq!(column(&got["rows"], field), column(&wanted["rows"], field))
            });
    }
}

#[test]
fn a_round_robin_goes_on_and_two_games_a_round_do_not_fit() {
    let app = TestApp::start();
    let event = app.event(5, json!({}));
    event.play(1);
    let copy = imported(&app, "", &app.anyone.download(&event.at("/export/trf")));
    assert_eq!(
        (
            tables(&copy.round(1)).ends_with("P1:rest"),
            tables(&copy.play(2))
        ),
        (true, tables(&event.play(2)))
    );
    app.anyone
        .get(
            &app.event(2, json!({"games_per_pairing": 2}))
                .at("/export/trf"),
        )
        .refused(409, "not_exportable");
}
