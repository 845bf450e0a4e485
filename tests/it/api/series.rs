//! The sections of a series.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn sections_share_their_staff_and_not_their_tables() {
    let app = TestApp::start();
    let series = app
        .admin
        .post("/series", json!({"name": "Youth Cup"}))
        .expect(201);
    let series_path = format!("/series/{}", series["id"]);
    let add_to_series = |event: &TestEvent<'_>| {
        let path = format!("{series_path}/events/{}", event.id);
        app.admin.put(&path, Value::Null).expect(200);
    };
    let older = app.round_robin(Players(5));
    let younger = app.round_robin(Players(4));
    let private = app.event_with(Players(0), json!({"visibility": "private"}));
    let arbiter = app.new_user("arbiter", "member");
    let arbiters_post = format!("{series_path}/staff/{}", arbiter.user_id());

    // One section joins before the arbiter is appointed, and the others after.
    add_to_series(&older);
    app.admin
        .put(&arbiters_post, json!({"role": "arbiter"}))
        .expect(200);
    add_to_series(&younger);
    add_to_series(&private);

    // Three tables are kept for the five older players, whichever section is paired first.
    let younger_round = younger.start_round(1);
    let older_round = older.start_round(1);
    assert_eq!(column(&younger_round["pairings"], "table"), [4, 5]);
    assert_eq!(column(&older_round["pairings"], "table"), [1, 2]);

    for round in [&older_round, &younger_round] {
        arbiter
            .enter_result(game_at_table(round, 1), FirstWins)
            .expect(200);
    }
    app.admin.delete(&arbiters_post).expect(204);
    arbiter
        .enter_result(game_at_table(&younger_round, 2), FirstWins)
        .refused(403, "forbidden");

    // The public does not see the private section.
    let listed = app.anyone.items("/series");
    assert_eq!(as_list(&listed[0]["events"]).len(), 2);

    // The events outlive their series.
    app.admin.delete(&series_path).expect(204);
    assert_eq!(app.anyone.read(&older.path)["series_id"], Value::Null);
}

#[test]
fn entries_move_between_sections_that_admit_them_and_small_sections_merge() {
    let app = TestApp::start();
    let mut open = app.round_robin(Players(0));
    open.enter_player_with(json!({"birth_year": 2011, "gender": "female"}));
    open.enter_player_with(json!({"birth_year": 2012, "gender": "female"}));
    let eligibility = json!({"born_from": 2012, "gender": "female"});
    let girls = app.event_with(
        Players(0),
        json!({"name": "Girls", "eligibility": eligibility}),
    );
    let move_to_girls = |name| {
        let path = open.entry_path(name, "/move");
        app.admin.post(&path, json!({"to_event_id": girls.id}))
    };

    move_to_girls("P1").refused(409, "not_eligible");
    move_to_girls("P2").expect(200);
    assert_eq!(open.entry_names(), ["P1"]);
    assert_eq!(girls.entry_names(), ["P2"]);

    // The merged section lives on as a category.
    open.post("/merge", json!({"from_event_id": girls.id}))
        .expect(200);
    assert_eq!(open.entry_names().len(), 2);
    assert_eq!(girls.entry_names().len(), 0);
    let category = open.public_view("/standings?category=Girls");
    assert_eq!(column(&category["rows"], "name"), ["P2"]);

    open.start_round(1);
    move_to_girls("P1").refused(409, "schedule_fixed");
}

#[test]
fn a_merge_checks_eligibility_and_brings_byes_and_fixed_tables_along() {
    let app = TestApp::start();
    let adults = app.swiss(Players(1), Rounds(3));
    adults.request_bye("P1", Round(2), "half").expect(200);
    adults
        .change_entry("P1", json!({"fixed_table": 7}))
        .expect(200);
    let children = app.swiss_with(
        Players(0),
        Rounds(3),
        json!({"eligibility": {"born_from": 2014}}),
    );

    let checked = json!({"from_event_id": adults.id, "despite_eligibility": false});
    children
        .post("/merge", checked)
        .refused(409, "not_eligible");
    let anyway = json!({"from_event_id": adults.id, "despite_eligibility": true});
    children.post("/merge", anyway).expect(200);

    assert_eq!(column(&children.admin_view("/byes")["items"], "round"), [2]);
    assert_eq!(
        column(&children.admin_view("/entries")["items"], "fixed_table"),
        [7]
    );
}
