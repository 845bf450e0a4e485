use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_whole_event_runs_and_survives_a_kill() {
    let app = TestApp::start();
    let event = app.event(4, json!({}));
    // The second seat ends as Black in every game.
    let plan = [
        ("P1-P4 P2-P3", [FOUL, "pass pass"]),
        ("P4-P3 P1-P2", [FIVE, FIVE]),
        ("P2-P4 P3-P1", ["draw", "flag:white"]),
    ];
    for ((wanted, endings), number) in plan.into_iter().zip(1..) {
        let round = event.open(number);
        assert_eq!(tables(&round), wanted);
        for (game, ending) in games(&round).zip(endings) {
            app.admin
                .act(game, &format!("{OPENING} {ending}"))
                .expect(200);
        }
    }
    let path = event.path;
    let app = app.restart();
    let row = |rank, name, points, berger| json!({"rank": rank, "name": name, "points": points, "tiebreaks": {"sonneborn_berger": berger}});
    let rows = json!([
        row(1, "P2", 2.0, 3.0),
        row(2, "P1", 2.0, 2.0),
        row(3, "P3", 1.5, 1.5),
        row(4, "P4", 0.5, 1.0)
    ]);
    assert_contains(
        &app.anyone.get(&format!("{path}/standings")).expect(200)["rows"],
        &rows,
    );
    assert_eq!(
        app.admin
            .post(&format!("{path}/finish"), Value::Null)
            .expect(200)["status"],
        "finished"
    );
}

#[test]
fn an_odd_field_rests_once_each_for_no_points() {
    let app = TestApp::start();
    let event = app.event(3, json!({}));
    let rounds: Vec<String> = (1..=3).map(|number| tables(&event.play(number))).collect();
    assert_eq!(rounds, ["P2-P3 P1:rest", "P1-P2 P3:rest", "P3-P1 P2:rest"]);
    assert_eq!(event.scores(), "P1:2 P2:1 P3:0");
    event.pair(4).refused(409, "all_rounds_paired");
}

#[test]
fn the_schedule_of_a_double_round_robin_is_known_in_advance() {
    let app = TestApp::start();
    let event = app.event(4, json!({"cycles": 2, "time_zone": "Europe/Tallinn"}));
    app.admin
        .put(
            &event.at("/schedule/6"),
            json!({"starts_at": "2027-03-28T10:00:00+03:00"}),
        )
        .expect(200);
    app.admin
        .put(&event.at("/schedule/7"), json!({}))
        .refused(404, "not_found");
    let schedule = app.anyone.get(&event.at("/schedule")).expect(200);
    let announced: Vec<String> = schedule["rounds"]
        .as_array()
        .unwrap()
        .iter()
        .map(tables)
        .collect();
    assert_eq!(
        announced,
        (1..=6)
            .map(|number| tables(&event.play(number)))
            .collect::<Vec<_>>()
    );
    assert_eq!(
        [
            &schedule["rounds"][5]["starts_at"],
            &event.round(6)["starts_at"]
        ],
        ["2027-03-28T07:00:00Z"; 2]
    );
    assert_eq!(event.scores(), "P1:6 P2:4 P3:2 P4:0");
}

#[test]
fn a_postponed_game_holds_up_only_the_finish() {
    let app = TestApp::start();
    let event = app.event(3, json!({}));
    let postponed = event.first_game();
    event.play(2);
    event.play(3);
    assert_eq!(event.scores(), "P1:2 P2:0 P3:0");
    let problem = app
        .admin
        .post(&event.at("/finish"), Value::Null)
        .refused(409, "results_missing");
    assert!(
        problem["detail"]
            .as_str()
            .unwrap()
            .contains("round 1 table 1 (P2 – P3)"),
        "{problem}"
    );
    let game = app.admin.result(&postponed, "draw draw").expect(200);
    app.admin
        .post(&event.at("/finish"), Value::Null)
        .expect(200);
    app.admin
        .result(&game, "win loss too late")
        .refused(409, "event_finished");
}

#[test]
fn rounds_are_paired_in_order_from_a_fixed_field() {
    let app = TestApp::start();
    let mut event = app.event(1, json!({}));
    event.pair(1).refused(409, "too_few_entries");
    (0..3).for_each(|_| event.enter(json!({})));
    event.pair(2).refused(409, "round_out_of_order");
    event.play(1);
    event.pair(1).refused(409, "round_exists");
    let late = app
        .admin
        .post("/players", json!({"family_name": "Late"}))
        .expect(201);
    app.admin
        .post(&event.at("/entries"), json!({"player_id": late["id"]}))
        .refused(409, "schedule_fixed");
    app.admin
        .post(&event.at("/finish"), Value::Null)
        .refused(409, "rounds_remaining");
}
