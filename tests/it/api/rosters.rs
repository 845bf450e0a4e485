//! Importing lists of players, and merging and erasing players.

use diesel::connection::SimpleConnection;
use diesel::{Connection, SqliteConnection};
use serde_json::{Value, json};

use crate::support::*;

const ROSTER: &str = "\
Name;Fed;Elo;Born;Shirt
de Vries, Noor;NED;1900;1990;M
Иванов, Пётр;RUS;2300;25.03.1988;L
";

/// What an import did, or would do, with each row.
#[track_caller]
fn row_actions(reply: Reply) -> Vec<Value> {
    column(&reply.expect(200)["rows"], "action")
}

fn import_players(app: &TestApp, query: &str, file: &str) -> Reply {
    app.admin.upload(&format!("/players/import{query}"), file)
}

#[test]
fn a_preview_stores_nothing_and_a_second_import_changes_nothing() {
    let app = TestApp::start();
    let event = app.round_robin(Players(1));
    let import = |query: &str| {
        let path = event.path_to(&format!("/entries/import{query}"));
        app.admin.upload(&path, ROSTER)
    };

    let preview = import("?dry_run=true").expect(200);
    let expected = json!({
        "ignored_columns": ["Shirt"],
        "rows": [{"row": 2, "player": {"id": null, "birth_year": 1990}}, {}],
    });
    assert_contains(&preview, &expected);
    assert_eq!(column(&app.admin.items("/players"), "name"), ["P1"]);

    assert_eq!(row_actions(import("")), ["create", "create"]);
    assert_eq!(event.entry_names(), ["P1", "Иванов Пётр", "de Vries Noor"]);

    let last_logged = event.last_log_entry();
    let players = app.admin.items("/players");
    assert_eq!(row_actions(import("?update=true")), ["match", "match"]);
    assert_eq!(event.last_log_entry(), last_logged);
    assert_eq!(app.admin.items("/players"), players);
}

#[test]
fn one_bad_row_refuses_the_whole_file_and_names_the_row() {
    let app = TestApp::start();
    // Tamm was born in March or in April. The heading is row 1.
    let file = "name,born\nTamm,03/04/2010\nLan,1990\n";

    import_players(&app, "", file).invalid("rows[2]", "ambiguous_date");
    assert_eq!(
        row_actions(import_players(&app, "?dry_run=true", file)),
        ["error", "create"]
    );
    assert_eq!(app.admin.items("/players"), json!([]));

    import_players(&app, "?date_order=month_first", file).expect(200);
    assert_eq!(
        app.admin.items("/players?q=tamm")[0]["birth_date"],
        "2010-03-04"
    );

    import_players(&app, "", "%PDF-1.7").refused(422, "unreadable_file");
}

#[test]
fn a_rating_of_zero_enters_a_player_as_unrated() {
    let app = TestApp::start();
    let event = app.round_robin(Players(0));

    app.admin
        .upload(&event.path_to("/entries/import"), "Name,Rtg\nNovak,0")
        .expect(200);

    assert_eq!(
        event.public_view("/entries")["items"][0]["rating"],
        Value::Null
    );
}

/// More players than an import writes in one turn, of whom the last was born in that year.
fn long_roster(last_born: i32) -> String {
    let rows: String = (1..3000)
        .map(|number| format!("Player {number},2010\n"))
        .collect();
    format!("name,born\n{rows}Last,{last_born}")
}

#[test]
fn a_long_roster_that_the_event_refuses_stores_nothing() {
    let app = TestApp::start();
    let for_juniors = json!({"eligibility": {"born_from": 2005}});
    let event = app.swiss_with(Players(0), Rounds(5), for_juniors);

    app.admin
        .upload(&event.path_to("/entries/import"), long_roster(1970))
        .refused(409, "not_eligible");

    assert_eq!(app.admin.items("/players"), json!([]));
}

#[test]
fn a_long_roster_that_is_sent_twice_at_once_makes_everyone_once() {
    let app = TestApp::start();
    let event = app.swiss(Players(0), Rounds(5));
    let path = event.path_to("/entries/import");

    let actions = simultaneously(2, || {
        row_actions(app.admin.upload(&path, long_roster(2010)))
    });

    let created = actions
        .iter()
        .flatten()
        .filter(|action| *action == "create");
    assert_eq!(created.count(), 3000);
    assert_eq!(app.admin.read(&event.path)["entry_count"], 3000);
    let count = app
        .database
        .select_text("SELECT CAST(COUNT(*) AS TEXT) FROM players");
    assert_eq!(count, "3000");
}

#[test]
fn a_dry_run_does_not_wait_for_the_writer() {
    let app = TestApp::start_on(Database::sqlite());
    let mut other_writer = SqliteConnection::establish(&app.database.location).unwrap();
    other_writer
        .batch_execute("PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE")
        .unwrap();

    assert_eq!(
        row_actions(import_players(&app, "?dry_run=true", ROSTER)),
        ["create", "create"]
    );
}

#[test]
fn namesakes_are_told_apart_by_id_or_by_an_option() {
    let app = TestApp::start();
    let import = |file| import_players(&app, "", file);

    import("name,id\nWang Wei,7\nLi Na,7\n").invalid("rows[3]", "repeated");
    let two_wangs = import("name,id\nWang Wei,7\nWang Wei,8\n").expect(200);
    import("name,id\nLi Na,7\n").invalid("rows[2]", "id_of_another");

    let without_id = "name,rating\n\"Wang, Wei\",2100\n";
    import(without_id).invalid("rows[2]", "ambiguous_player");

    let second_wang = &two_wangs["rows"][1]["player"]["id"];
    let row_2_is_the_second = format!("?update=true&rows=2:{second_wang}");
    assert_eq!(
        row_actions(import_players(&app, &row_2_is_the_second, without_id)),
        ["match"]
    );
    assert_eq!(
        column(&app.admin.items("/players"), "rating"),
        [json!(null), json!(2100)]
    );
}

#[test]
fn merging_moves_events_and_the_account_and_fills_in_details() {
    let app = TestApp::start();
    let old_event = app.round_robin(Players(2));
    let new_event = app.round_robin(Players(2));
    let kept = old_event.player_id("P1");
    let duplicate = new_event.player_id("P2");
    let duplicate_path = format!("/players/{duplicate}");
    app.admin
        .patch(
            &duplicate_path,
            json!({"external_id": "77", "club": "Tartu"}),
        )
        .expect(200);
    let account = app.new_account_for(duplicate);
    let merge_into_kept = |other: &Value| {
        let path = format!("/players/{kept}/merge");
        app.admin.post(&path, json!({"duplicate_id": other}))
    };

    // Two entries of one event cannot be the same person.
    merge_into_kept(old_event.player_id("P2")).refused(409, "cannot_merge");
    let player = merge_into_kept(duplicate).expect(200);

    assert_contains(
        &player,
        &json!({"name": "P1", "external_id": "77", "club": "Tartu"}),
    );
    let entry = app.admin.read(&new_event.entry_path("P2", ""));
    assert_contains(&entry, &json!({"name": "P1", "player_id": kept}));
    assert_eq!(new_event.last_log_entry()["kind"], "players_merged");
    assert_eq!(&account.read("/auth/me")["player_id"], kept);
    app.admin.get(&duplicate_path).refused(404, "not_found");
}

#[test]
fn erasing_leaves_no_private_detail_and_keeps_the_results() {
    let app = TestApp::start();
    let mut event = app.round_robin(Players(1));
    event.enter_player_with(json!({"birth_date": "1971-02-03", "email": "p2@example.org"}));
    event.play_round(1);
    event.finish();
    let erase_p2 = format!("/players/{}/erase", event.player_id("P2"));

    app.admin.post(&erase_p2, json!({})).expect(200);
    let archive = event.archive();
    for private_detail in ["example.org", "1971-", r#""birth_year":1"#] {
        assert_omits(&archive, private_detail);
    }
    assert_eq!(event.scores(), "P1:1 P2:0");

    app.admin
        .post(&erase_p2, json!({"anonymize": true}))
        .expect(200);
    assert_eq!(event.scores(), "P1:1 Anonymous 2:0");
}

#[test]
fn null_is_a_surname_and_rows_can_be_chosen_with_wide_punctuation() {
    let app = TestApp::start();
    let rows: String = form_urlencoded::byte_serialize("3：skip，4：skip".as_bytes()).collect();
    let roster = "Family name,Club\nNull,NULL\nTamm,\nKask,\n";

    app.admin
        .upload(&format!("/players/import?rows={rows}"), roster)
        .expect(200);

    assert_contains(
        &app.admin.items("/players"),
        &json!([{"name": "Null", "club": null}]),
    );
}
