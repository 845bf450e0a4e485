//! From an empty installation to a prize list and a new rating list.
//!
//! The figures in `tests/data/season/expected.json` come from `work_out.py` beside it, which was
//! written from the manual alone.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::support::*;

/// A row of `championship.csv`. Only the Swiss has rounds there.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct PlayedGame {
    section: String,
    round: Option<usize>,
    first: String,
    second: String,
    result: String,
}

fn file(name: &str) -> String {
    project_text(&format!("tests/data/season/{name}"))
}

#[test]
fn a_federation_goes_from_its_spreadsheets_to_its_prizes_and_its_new_list() {
    let expected: Value = serde_json::from_str(&file("expected.json")).unwrap();
    let app = TestApp::start();
    let import = |path: &str, name| app.admin.upload(path, file(name)).expect(200);

    import("/players/import?rating_date=2024-01-01", "members.csv");
    let past = import(
        "/events/import/results?opening_rule=soosorv-8",
        "results.csv",
    );
    assert_contains(&past["events"], &expected["past_events"]);
    let new_year = json!({"date": "2026-01-01"});
    app.admin.post("/rating-lists", new_year).expect(201);

    let series = app
        .admin
        .post("/series", json!({"name": "Championship"}))
        .expect(201);
    let series = format!("/series/{}", series["id"]);
    let sections = section_settings().map(|settings| add_section(&app, &series, settings));
    import(&format!("{series}/entries/import"), "entries.csv");
    for section in &sections {
        let seeding = json!({"list_date": "2026-01-01", "provisional": true});
        assert_eq!(
            section.post("/seed", seeding).expect(200)["warning"],
            Value::Null
        );
        play(section);
        let name = section.public_view("")["name"].clone();
        assert_section(section, &expected["sections"][as_text(&name)]);
    }

    let clubs = app.anyone.read(&format!("{series}/standings/clubs"));
    assert_contains(&clubs["rows"], &expected["clubs"]);
    eventually(|| has_ratings(&app, "", &expected["new_list"]));
    assert!(has_ratings(
        &app,
        "&date=2026-01-01",
        &expected["list_of_2026"]
    ));
}

fn section_settings() -> [Value; 3] {
    let money = |amounts: &[f64]| -> Value {
        amounts
            .iter()
            .map(|amount| json!({"amount": amount}))
            .collect()
    };
    [
        json!({
            "name": "Open", "eligibility": {"born_to": 2007}, "tiebreaks": ["sonneborn_berger"],
            "prizes": {"places": money(&[200.0, 100.0, 50.5, 20.5]), "ties": "shared", "one_each": true},
            "categories": [{"name": "Women", "gender": "female", "fee": 12.5, "prizes": money(&[60.0, 30.0])}]
        }),
        json!({
            "name": "Under 18", "eligibility": {"born_from": 2008, "born_to": 2013}, "tiebreaks": [],
            "prizes": {"places": money(&[40.0, 25.25, 10.0])}
        }),
        json!({
            "name": "Under 12", "eligibility": {"born_from": 2014}, "tiebreaks": ["buchholz_cuts"],
            "format": "swiss", "rounds": 4, "fee": 7.5,
            "prizes": {"places": [{"amount": 15, "item": "Cup"}, {"amount": 10, "item": "Medal"}, {"item": "Book"}]}
        }),
    ]
}

fn add_section<'a>(app: &'a TestApp, series: &str, settings: Value) -> TestEvent<'a> {
    let common = json!({
        "start_date": "2026-06-06", "end_date": "2026-06-07", "rated": true, "currency": "EUR", "fee": 20
    });
    let event = app.event_with(Players(0), merged(common, settings));
    app.admin
        .put(&format!("{series}/events/{}", event.id), Value::Null)
        .expect(200);
    event
}

fn play(section: &TestEvent<'_>) {
    let event = section.public_view("");
    let table = file("championship.csv");
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let mut games: Vec<PlayedGame> = reader.deserialize().map(Result::unwrap).collect();
    games.retain(|game| event["name"] == game.section);

    for number in 1..=event["total_rounds"].as_u64().unwrap() as usize {
        let round = match event["format"].as_str() {
            Some("swiss") => start_with_tables_of(section, number, &games),
            _ => section.start_round(number),
        };
        for game in games_of(&round) {
            section
                .app
                .admin
                .enter_result(game, result_of(game, &games))
                .expect(200);
        }
    }
    section.finish();
}

fn start_with_tables_of(section: &TestEvent<'_>, number: usize, games: &[PlayedGame]) -> Value {
    let ids = by_name(&section.admin_view("/entries")["items"], "id");
    let of_round = games.iter().filter(|game| game.round == Some(number));
    let tables: Value = of_round
        .map(|game| json!({"first": ids[&game.first], "second": ids[&game.second]}))
        .collect();
    section.make_empty_draft(number);
    section
        .edit_round(number, json!({"add": tables}))
        .expect(200);
    section.publish_round(number).expect(200)
}

fn result_of(game: &Value, games: &[PlayedGame]) -> GameResult {
    let seated = ["first", "second"].map(|seat| as_text(&game[seat]["name"]));
    let played = games
        .iter()
        .find(|played| {
            seated.contains(&played.first.as_str()) && seated.contains(&played.second.as_str())
        })
        .unwrap();
    match (played.result.as_str(), played.first == seated[0]) {
        ("½-½", _) => Draw,
        ("1-0", true) | ("0-1", false) => FirstWins,
        _ => SecondWins,
    }
}

fn assert_section(section: &TestEvent<'_>, expected: &Value) {
    let standings = section.public_view("/standings");
    for field in ["rank", "points"] {
        let wanted = json!(by_name(&expected["standings"], field));
        assert_contains(&json!(by_name(&standings["rows"], field)), &wanted);
    }

    let entries = &section.admin_view("/entries")["items"];
    assert_eq!(json!(by_name(entries, "fee")), expected["fees"]);
    assert_eq!(json!(by_name(entries, "amount_paid")), expected["paid"]);

    let prizes = section.public_view("/prizes");
    for field in ["awards", "fund", "awarded", "unawarded"] {
        assert_contains(&prizes[field], &expected[field]);
    }
}

fn by_name(rows: &Value, field: &str) -> HashMap<String, Value> {
    let pair = |row: &Value| (as_text(&row["name"]).to_owned(), row[field].clone());
    as_list(rows).iter().map(pair).collect()
}

/// The list gives one decimal, and the expected figures two.
fn has_ratings(app: &TestApp, query: &str, expected: &Value) -> bool {
    let list = by_name(
        &app.anyone
            .items(&format!("/ratings?provisional=true{query}")),
        "rating",
    );
    let is_right = |(name, rating): (&String, &Value)| {
        (rating.as_f64().unwrap() - expected[name].as_f64().unwrap()).abs() < 0.056
    };
    list.len() == expected.as_object().unwrap().len() && list.iter().all(is_right)
}
