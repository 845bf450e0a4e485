//! Tables of past results, and TRF files that arrive finished.

use serde_json::{Value, json};

use crate::support::*;

const HEADINGS: &str = "event;date;round;first;second;result";

/// Four players, of whom Tamm wins both games.
const CUP: [&str; 4] = [
    "Cup;2024-04-06;1;Tamm Mari;Holm Ida;1-0",
    "Cup;2024-04-06;1;Kask Jaan;Berg Nils;½-½",
    "Cup;2024-04-07;2;Kask Jaan;Tamm Mari;0:1",
    "Cup;2024-04-07;2;Berg Nils;Holm Ida;+/-",
];

fn import(app: &TestApp, options: &str, rows: &[&str]) -> Reply {
    let path = format!("/events/import/results?opening_rule=free{options}");
    let table = format!("{HEADINGS}\n{}\n", rows.join("\n"));
    app.admin.upload(&path, table)
}

/// The only event of a table.
fn imported<'a>(app: &'a TestApp, options: &str, rows: &[&str]) -> TestEvent<'a> {
    let answer = import(app, options, rows).expect(200);
    assert_eq!(as_list(&answer["events"]).len(), 1);
    app.existing_event(&answer["events"][0])
}

/// Each refused row as `field:code`.
fn refusals(answer: &Value) -> Vec<String> {
    let errors = as_list(&answer["errors"]).iter();
    errors
        .map(|error| format!("{}:{}", as_text(&error["field"]), as_text(&error["code"])))
        .collect()
}

fn count(app: &TestApp, path: &str) -> usize {
    as_list(&app.admin.items(path)).len()
}

#[test]
fn a_table_becomes_a_finished_rated_event_once() {
    let app = TestApp::start();
    let known = app.new_player(json!({"family_name": "Tamm", "given_name": "Mari"}));

    let preview = import(&app, "&dry_run=true", &CUP).expect(200);
    assert_eq!(preview["games"], 4);
    assert_eq!(
        column(&preview["players"], "action"),
        ["match", "create", "create", "create"]
    );
    assert_eq!(preview["players"][0]["id"], known["id"]);
    assert_eq!((count(&app, "/events"), count(&app, "/players")), (0, 1));

    let event = imported(&app, "", &CUP);
    assert_contains(
        &event.public_view(""),
        &json!({"status": "finished", "rated": true, "start_date": "2024-04-06", "end_date": "2024-04-07"}),
    );
    assert_eq!(
        event.scores(),
        "Tamm Mari:2 Berg Nils:1.5 Kask Jaan:0.5 Holm Ida:0"
    );

    // Neither another order of the rows nor a new name for the event makes it new.
    event
        .change_settings(json!({"name": "Spring Cup"}))
        .expect(200);
    let revision = event.public_view("")["revision"].clone();
    let again = import(&app, "", &[CUP[3], CUP[2], CUP[1], CUP[0]]).expect(200);
    assert_contains(
        &again,
        &json!({"games": 0, "events": [{"id": event.id, "action": "unchanged"}]}),
    );
    assert_eq!(event.public_view("")["revision"], revision);
    assert_eq!((count(&app, "/events"), count(&app, "/players")), (1, 4));

    // The forfeit is not rated.
    eventually(|| {
        let games = column(&app.anyone.items("/ratings?provisional=true"), "games");
        games.iter().filter_map(Value::as_u64).sum::<u64>() == 6
    });
}

#[test]
fn one_bad_row_stores_nothing_and_every_bad_row_is_named() {
    let app = TestApp::start();
    let mut rows = CUP.to_vec();
    rows.extend([
        "Open;2024-05-01;1;Tamm Mari;Holm Ida;2-0",
        "Open;2024-05-01;2;Tamm Mari;Tamm Mari;1-0",
        "Open;2024-05-01;3;Tamm Mari;Holm Ida;1-0",
        "Open;2024-05-01;3;Tamm Mari;Berg Nils;1-0",
        "Open;2024-05-01;3;Holm Ida;Tamm Mari;0-1",
        "Open;2024-05-01;final;Kask Jaan;Berg Nils;1-0",
        "Open;2024-05-01;4;Kask Jaan;Berg Nils;1-0",
    ]);
    let expected = [
        "rows[6]:bad_score",
        "rows[7]:not_two_players",
        "rows[9]:twice_in_round",
        "rows[10]:repeated",
        "rows[11]:bad_round",
    ];

    let preview = import(&app, "&dry_run=true", &rows).expect(200);
    let refused = import(&app, "", &rows).refused(422, "invalid");

    assert_eq!(refusals(&preview), expected);
    assert_eq!(refusals(&refused), expected);
    assert_eq!((count(&app, "/events"), count(&app, "/players")), (0, 0));

    let without_them = "&rows=6:skip,7:skip,9:skip,10:skip,11:skip";
    assert_eq!(import(&app, without_them, &rows).expect(200)["games"], 6);
}

#[test]
fn a_name_in_doubt_is_asked_about_once_for_all_its_rows() {
    let app = TestApp::start();
    let namesakes = [1980, 2010].map(|year| {
        app.new_player(json!({"family_name": "Tamm", "given_name": "Mari", "birth_year": year}))
    });
    let mut rows = CUP.to_vec();
    rows.push("Cup;2024-04-07;3;Ida Holm;Kask Jaan;1");

    let refused = import(&app, "", &rows).refused(422, "invalid");
    assert_eq!(
        refusals(&refused),
        ["rows[2]:ambiguous_player", "rows[6]:ambiguous_player"]
    );

    let answers = format!("&rows=2:{},6.1:same", namesakes[1]["id"]);
    let event = imported(&app, &answers, &rows);
    assert_eq!(
        event.scores(),
        "Tamm Mari:2 Berg Nils:1.5 Holm Ida:1 Kask Jaan:0.5"
    );
    assert_eq!(count(&app, "/players"), 5);
    let entries = app.anyone.items(&event.path_to("/entries"));
    assert_eq!(entries[0]["player_id"], namesakes[1]["id"]);

    // The same table needs no answers the second time.
    assert_eq!(import(&app, "", &rows).expect(200)["games"], 0);
}

#[test]
fn neither_rounds_nor_openers_are_invented() {
    let app = TestApp::start();
    let rows = [
        "League;2024-04-06;1;Tamm Mari;Holm Ida;1",
        "League;2024-04-06;3;Kask Jaan;Tamm Mari;0,5",
        "League;2024-04-06;;Berg Nils;Tamm Mari;0",
    ];
    let answer = import(&app, "", &rows).expect(200);
    assert_contains(
        &answer["events"][0],
        &json!({"rounds": 3, "missing_rounds": [2], "games_without_round": 1}),
    );

    let event = app.existing_event(&answer["events"][0]);
    assert_contains(
        &event.public_view("")["unknown"],
        &json!({"openers": true, "rounds_from": 4}),
    );
    assert_eq!(event.round(2)["pairings"], json!([]));
    let export = app.admin.get(&event.path_to("/export/trf"));
    export.refused(409, "not_exportable");
    let group = app.anyone.page(&event.path_to("/rounds/4"));
    assert_mentions(&group, "It is not known who opened");
    for invented in ["Round 4", "Absent"] {
        assert_omits(&text_between(&group, "<main", "</main>"), invented);
    }

    let known = imported(&app, "&first_opened=true", &CUP);
    assert_eq!(
        seating(&known.round(2))
            .matches("Kask Jaan-Tamm Mari")
            .count(),
        1
    );
    app.admin.get(&known.path_to("/export/trf")).expect(200);
}

#[test]
fn one_name_is_another_event_each_year_and_each_time_round_one_is_played() {
    let app = TestApp::start();
    let rows = [
        "Cup;2023-04-06;;Tamm Mari;Holm Ida;1-0",
        ";2024-04-06;;Tamm Mari;Holm Ida;0-1",
        "Blitz;2024-05-01;1;Tamm Mari;Holm Ida;1-0",
        ";2024-05-08;1;Tamm Mari;Holm Ida;1-0",
        ";2024-05-15;2;Holm Ida;Tamm Mari;1-0",
    ];

    let events = import(&app, "", &rows).expect(200)["events"].clone();

    assert_eq!(column(&events, "name"), ["Cup", "Cup", "Blitz", "Blitz"]);
    assert_eq!(column(&events, "games"), [1, 1, 1, 2]);
}

#[test]
fn a_longer_table_adds_its_new_events_and_a_changed_one_is_refused() {
    let app = TestApp::start();
    let event = imported(&app, "", &CUP);
    let mut rows = CUP.to_vec();
    rows[1] = "Cup;2024-04-06;1;Kask Jaan;Berg Nils;1-0";
    rows.push("Open;2024-05-01;1;Tamm Mari;Holm Ida;1-0");

    import(&app, "", &rows).invalid("rows[3]", "event_differs");
    let kept = import(&app, "&keep_stored=true", &rows).expect(200);
    assert_eq!(column(&kept["events"], "action"), ["differs", "create"]);

    event.delete("").expect(204);
    let anew = import(&app, "", &rows).expect(200);
    assert_eq!(column(&anew["events"], "action"), ["create", "unchanged"]);
}

#[test]
fn an_imported_event_goes_through_an_archive_whole() {
    let hall = TestApp::start();
    let event = imported(&hall, "", &CUP);
    let server = TestApp::start();

    let copy = server.import_archive(event.archive()).expect(200);

    let copy = server.existing_event(&copy["event"]);
    assert_eq!(copy.scores(), event.scores());
    assert_eq!(copy.public_view("")["unknown"]["openers"], true);
}

#[test]
fn the_same_table_sent_twice_at_once_is_stored_once() {
    let app = TestApp::start();

    let statuses = simultaneously(4, || import(&app, "", &CUP).status);

    assert!(statuses.contains(&200), "{statuses:?}");
    assert!(
        statuses.iter().all(|status| [200, 409].contains(status)),
        "{statuses:?}"
    );
    assert_eq!((count(&app, "/events"), count(&app, "/players")), (1, 4));
}

#[test]
fn a_trf_file_arrives_finished_and_rated_once() {
    let app = TestApp::start();
    let path = "/events/import/trf?opening_rule=free&finished=true";
    let headers = "012 Cup\n052 2024/04/07\n142 1";

    let unfinished = trf_file(headers, &["2 w ?", "1 b ?"]);
    assert!(app.admin.upload(path, unfinished).status >= 400);
    assert_eq!(count(&app, "/events"), 0);

    let file = trf_file(headers, &["2 w 1", "1 b 0"]);
    let event = app.admin.upload(path, &file).expect(201);
    assert_contains(&event, &json!({"status": "finished", "rated": true}));
    eventually(|| count(&app, "/ratings?provisional=true") == 2);

    let again = app.admin.upload(path, &file);
    assert_mentions(&again.text, "imported before");
    assert_eq!(count(&app, "/events"), 1);
}

#[test]
fn a_new_name_that_is_one_slip_from_another_is_pointed_out_and_refuses_nothing() {
    let app = TestApp::start();
    let member = app.new_player(json!({"family_name": "Lepik", "given_name": "Andres"}));
    let rows = [
        "Cup;2024-04-06;1;Lepik Anders;Lindqvist Ida;1-0",
        "Cup;2024-04-06;2;Lindquist Ida;Lepik Andres;0-1",
    ];

    let preview = import(&app, "&dry_run=true", &rows).expect(200);
    assert_eq!(preview["errors"], json!([]));
    let resembles = column(&preview["players"], "resembles");
    assert_mentions(
        as_text(&resembles[0][0]),
        &format!("(2.1:{})", member["id"]),
    );
    assert_eq!(resembles[2], json!(["Lindqvist Ida (3.1:same)"]));

    let event = imported(&app, &format!("&rows=2.1:{},3.1:same", member["id"]), &rows);
    assert_eq!(event.scores(), "Lepik Andres:2 Lindqvist Ida:0");
}

#[test]
fn a_table_without_opponents_has_no_games() {
    let app = TestApp::start();

    let refused = import(&app, "", &["Cup;2024-04-06;1;Tamm Mari;;1-0"]);

    assert_mentions(
        &refused.refused(422, "unreadable_file").to_string(),
        "no games",
    );
}
