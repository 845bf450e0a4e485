use serde_json::{Value, json};

use crate::support::{TestApp, TestEvent, board, column, games};

fn join(series: &Value, event: &TestEvent<'_>) {
    event
        .app
        .admin
        .put(
            &format!("/series/{}{}", series["id"], event.path),
            json!(null),
        )
        .expect(200);
}

fn names(event: &TestEvent<'_>) -> Vec<Value> {
    column(&event.app.anyone.items(&event.at("/entries")), "name")
}

#[test]
fn a_world_championship_goes_from_a_swiss_qualifier_to_a_final_of_twelve() {
    let app = TestApp::start();
    let qualifier = app.swiss(8, 3, json!({"preset": "world_championship_qualifier"}));
    let mut last = app.event(0, json!({"preset": "world_championship_final"}));
    (11..=18).for_each(|number| last.enter(json!({"family_name": format!("P{number}")})));
    last.post(
        "/entries",
        json!({"player_id": qualifier.entries[0]["player_id"]}),
    )
    .expect(201);
    let fill = || {
        app.admin.put(
            &last.at("/qualifiers"),
            json!({"from_event_id": qualifier.number(), "places": 3}),
        )
    };
    (1..=3).for_each(|round| drop(qualifier.play(round)));
    fill().refused(409, "event_not_finished");
    qualifier.finish();
    let rows = app.anyone.get(&qualifier.at("/standings")).expect(200)["rows"].take();
    assert_eq!(
        qualifier.scores(),
        "P1:3 P2:2 P3:2 P4:2 P6:1 P5:1 P7:1 P8:0"
    );
    assert_eq!(
        column(&column(&rows, "tiebreaks").into(), "buchholz"),
        [5.0, 6.0, 4.0, 4.0, 5.0, 5.0, 3.0, 4.0]
    );
    assert_eq!(
        column(&fill().expect(200)["entries"], "name"),
        ["P2", "P3", "P4"]
    );

    // P6 in fact beat P4 in the last round.
    qualifier
        .post("/reopen", json!({"reason": "A wrong result"}))
        .expect(200);
    let round = qualifier.round(3);
    let game = games(&round)
        .find(|game| game["first"]["name"] == "P6")
        .unwrap();
    app.admin.result(game, "win loss Misread").expect(200);
    qualifier.finish();
    let outdated = || app.admin.get(&last.at("/agenda")).expect(200)["outdated_qualifiers"].take();
    assert_eq!(outdated(), json!([qualifier.number()]));
    fill().expect(200);
    assert_eq!(outdated(), json!([]));

    (1..=11).for_each(|round| drop(last.play(round)));
    last.finish();
    assert_eq!(
        last.scores(),
        "P1:11 P2:10 P3:9 P6:8 P11:7 P12:6 P13:5 P14:4 P15:3 P16:2 P17:1 P18:0"
    );
    assert_eq!(
        app.anyone.get(&last.at("/standings")).expect(200)["rows"][0]["tiebreaks"]["sonneborn_berger"],
        55.0
    );
}

#[test]
fn a_play_off_settles_the_last_qualifying_place() {
    let app = TestApp::start();
    let (group, last) = (app.event(2, json!({})), app.event(0, json!({})));
    group.open(1);
    group.score(1, 1, "=");
    group.finish();
    let fill = || {
        app.admin.put(
            &last.at("/qualifiers"),
            json!({"from_event_id": group.number(), "places": 1}),
        )
    };
    fill().refused(409, "tie_for_place");
    let chief = group.staff("chief_arbiter");
    let playoff = app.adopt(
        &chief
            .post(&group.at("/playoffs"), json!({"rank": 1}))
            .expect(201),
    );
    assert_eq!(
        column(&app.admin.items(&playoff.at("/staff")), "role"),
        ["organizer", "chief_arbiter"]
    );
    playoff.open(1);
    playoff.score(1, 1, "0");
    playoff.finish();
    fill().expect(200);
    assert_eq!(
        (group.places(), names(&last)),
        ("1.P2 2.P1".to_owned(), vec![json!("P2")])
    );
}

#[test]
fn sections_share_their_staff_and_not_their_tables() {
    let app = TestApp::start();
    let series = app
        .admin
        .post("/series", json!({"name": "Youth Cup"}))
        .expect(201);
    let (older, younger, hidden) = (
        app.event(5, json!({})),
        app.event(4, json!({})),
        app.event(0, json!({"visibility": "private"})),
    );
    let arbiter = app.user("arbiter", "member");
    let post = format!("/series/{}/staff/{}", series["id"], arbiter.id());
    join(&series, &older);
    app.admin.put(&post, json!({"role": "arbiter"})).expect(200);
    [&younger, &hidden]
        .into_iter()
        .for_each(|event| join(&series, event));

    let numbers = |event: &TestEvent<'_>| column(&event.open(1)["pairings"], "table");
    assert_eq!([numbers(&younger), numbers(&older)], [[4, 5], [1, 2]]);
    [&older, &younger].into_iter().for_each(|event| {
        drop(
            arbiter
                .result(board(&event.round(1), 1), "win loss")
                .expect(200),
        )
    });
    app.admin.delete(&post).expect(204);
    arbiter
        .result(board(&younger.round(1), 2), "win loss")
        .refused(403, "forbidden");
    assert_eq!(
        app.anyone.items("/series")[0]["events"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
    app.admin
        .delete(&format!("/series/{}", series["id"]))
        .expect(204);
    assert_eq!(
        app.anyone.get(&older.path).expect(200)["series_id"],
        json!(null)
    );
}

#[test]
fn entries_move_between_sections_that_admit_them_and_small_sections_merge() {
    let app = TestApp::start();
    let mut open = app.event(0, json!({}));
    let girls = app.event(
        0,
        json!({"name": "Girls", "eligibility": {"born_from": 2012, "gender": "female"}}),
    );
    open.enter(json!({"birth_year": 2011, "gender": "female"}));
    open.enter(json!({"birth_year": 2012, "gender": "female"}));
    let send = |number| {
        app.admin.post(
            &open.entry(number, "/move"),
            json!({"to_event_id": girls.number()}),
        )
    };
    send(1).refused(409, "not_eligible");
    send(2).expect(200);
    assert_eq!([names(&open), names(&girls)], [["P1"], ["P2"]]);

    open.post("/merge", json!({"from_event_id": girls.number()}))
        .expect(200);
    assert_eq!((names(&open).len(), names(&girls).len()), (2, 0));
    assert_eq!(
        column(
            &app.anyone
                .get(&open.at("/standings?category=Girls"))
                .expect(200)["rows"],
            "name"
        ),
        ["P2"]
    );
    open.open(1);
    send(1).refused(409, "schedule_fixed");
}

#[test]
fn a_second_play_off_is_for_those_who_are_still_level() {
    let app = TestApp::start();
    let group = app.event(3, json!({}));
    let play = |event: &TestEvent<'_>, winner: &str| {
        for round in 1..=if names(event).len() == 2 { 1 } else { 3 } {
            for game in games(&event.open(round)) {
                let wins = ["first", "second"].map(|seat| game[seat]["name"] == winner);
                let result = if wins[0] {
                    "win loss"
                } else if wins[1] {
                    "loss win"
                } else {
                    "draw draw"
                };
                app.admin.result(game, result).expect(200);
            }
        }
        event.finish();
    };
    play(&group, "nobody");
    let first = app.adopt(&group.post("/playoffs", json!({"rank": 1})).expect(201));
    group
        .post("/playoffs", json!({"rank": 2}))
        .invalid("rank", "playoff_under_way");
    play(&first, "P2");
    assert_eq!(group.places(), "1.P2 2.P1 2.P3");
    let second = app.adopt(&group.post("/playoffs", json!({"rank": 2})).expect(201));
    assert_eq!(names(&second), ["P1", "P3"]);
    play(&second, "P3");
    assert_eq!(group.places(), "1.P2 2.P3 3.P1");

    let other = TestApp::start();
    let [parent, playoff] = [&group, &second].map(|event| {
        other
            .admin
            .upload(
                "/events/import/archive",
                app.admin.download(&event.at("/export/archive")),
            )
            .expect(200)
    });
    assert_eq!(playoff["event"]["playoff_for"], parent["event"]["id"]);
}

#[test]
fn a_merge_checks_eligibility_and_brings_byes_and_fixed_tables_along() {
    let app = TestApp::start();
    let (adults, children) = (
        app.swiss(1, 3, json!({})),
        app.swiss(0, 3, json!({"eligibility": {"born_from": 2014}})),
    );
    app.admin
        .put(&adults.entry(1, "/byes/2"), json!({"kind": "half"}))
        .expect(200);
    app.admin
        .patch(&adults.entry(1, ""), json!({"fixed_table": 7}))
        .expect(200);
    let merge = |despite| {
        children.post(
            "/merge",
            json!({"from_event_id": adults.number(), "despite_eligibility": despite}),
        )
    };
    merge(false).refused(409, "not_eligible");
    merge(true).expect(200);
    assert_eq!(
        column(&app.admin.items(&children.at("/byes")), "round"),
        [2]
    );
    assert_eq!(
        column(&app.admin.items(&children.at("/entries")), "fixed_table"),
        [7]
    );
}
