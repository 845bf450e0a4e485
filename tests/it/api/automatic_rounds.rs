//! Events that pair and publish their own rounds.

use serde_json::{Value, json};

use crate::support::*;

fn automatic_swiss(app: &TestApp, players: usize) -> TestEvent<'_> {
    let settings =
        json!({"appeal_minutes": 0, "online": {"automatic_rounds": true, "notice_seconds": 0}});
    app.swiss_with(Players(players), Rounds(2), fischer(600, settings))
}

/// The round, once the public can see it.
fn await_round(event: &TestEvent<'_>, number: usize) -> Value {
    let path = event.path_to(&format!("/rounds/{number}"));
    eventually(|| event.app.anyone.get(&path).status == 200);
    event.round(number)
}

fn automation(event: &TestEvent<'_>) -> Value {
    event.admin_view("/agenda")["automation"].clone()
}

#[test]
fn two_instances_publish_each_round_once_at_its_time_and_finish_the_event() {
    let app = TestApp::start();
    let _other_instance = Server::start(&app.database, PASSWORD);
    let event = automatic_swiss(&app, 4);
    event.schedule_round(2, &in_seconds(DAY));
    event.schedule_round(1, &in_seconds(1));

    event.draw_every_game(&await_round(&event, 1));
    assert_contains(
        &automation(&event),
        &json!({"step": "pair", "stopped_because": null}),
    );
    app.admin.get(&event.path_to("/rounds/2")).expect(404);

    event.schedule_round(2, &in_seconds(0));
    event.draw_every_game(&await_round(&event, 2));

    eventually(|| event.public_view("")["status"] == "finished");
    assert_eq!(event.logged("round_paired").len(), 2);
    assert_eq!(event.logged("round_published").len(), 2);
}

#[test]
fn a_case_stops_it_with_the_reason_until_it_is_ruled_on() {
    let app = TestApp::start();
    let event = automatic_swiss(&app, 4);
    event.schedule_round(1, &in_seconds(0));
    let round = await_round(&event, 1);
    let case = event.open_case(json!({"pairing_id": round["pairings"][0]["id"]}));

    event.draw_every_game(&event.round(1));

    eventually(|| automation(&event)["stopped_because"].is_string());
    assert_mentions(as_text(&automation(&event)["stopped_because"]), "case");
    app.admin.get(&event.path_to("/rounds/2")).expect(404);

    app.admin.rule_on(&case, json!([])).expect(201);
    await_round(&event, 2);
    assert_eq!(event.logged("automation_stopped").len(), 1);
}

#[test]
fn it_stops_where_no_legal_pairing_is_left() {
    let app = TestApp::start();
    let event = automatic_swiss(&app, 2);
    event.schedule_round(1, &in_seconds(0));

    event.draw_every_game(&await_round(&event, 1));

    eventually(|| automation(&event)["stopped_because"].is_string());
    app.admin.get(&event.path_to("/rounds/2")).expect(404);
}

#[test]
fn a_round_that_a_person_has_unpaired_is_left_to_them() {
    let app = TestApp::start();
    let event = automatic_swiss(&app, 4);
    event.schedule_round(1, &in_seconds(0));
    await_round(&event, 1);

    event.schedule_round(1, &in_seconds(DAY));

    event.unpair_round(1).expect(204);

    assert_mentions(
        as_text(&automation(&event)["stopped_because"]),
        "taken back",
    );
    event.schedule_round(1, &in_seconds(0));
    eventually(|| !event.logged("automation_stopped").is_empty());
    assert_eq!(event.logged("round_published").len(), 1);
}
