//! Running a round robin.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_whole_event_runs_and_survives_a_kill() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));
    // The second seat ends as Black in every game.
    for (number, expected_seating, endings) in [
        (1, "P1-P4 P2-P3", [FOUL_ENDING, "pass pass"]),
        (2, "P4-P3 P1-P2", [FIVE_ENDING, FIVE_ENDING]),
        (3, "P2-P4 P3-P1", ["draw", "flag:white"]),
    ] {
        let round = event.start_round(number);
        assert_eq!(seating(&round), expected_seating);
        for (game, ending) in games_of(&round).into_iter().zip(endings) {
            app.admin
                .play(game, &format!("{OPENING} {ending}"))
                .expect(200);
        }
    }
    let path = event.path;

    let app = app.kill_and_restart();

    let rows = json!([
        {"rank": 1, "name": "P2", "points": 2.0, "tiebreaks": {"sonneborn_berger": 3.0}},
        {"rank": 2, "name": "P1", "points": 2.0, "tiebreaks": {"sonneborn_berger": 2.0}},
        {"rank": 3, "name": "P3", "points": 1.5, "tiebreaks": {"sonneborn_berger": 1.5}},
        {"rank": 4, "name": "P4", "points": 0.5, "tiebreaks": {"sonneborn_berger": 1.0}},
    ]);
    let standings = app.anyone.read(&format!("{path}/standings"));
    assert_contains(&standings["rows"], &rows);
    let finished = app
        .admin
        .post(&format!("{path}/finish"), Value::Null)
        .expect(200);
    assert_eq!(finished["status"], "finished");
}

#[test]
fn an_odd_field_rests_once_each_for_no_points() {
    let app = TestApp::start();
    let event = app.round_robin(Players(3));

    assert_eq!(seating(&event.play_round(1)), "P2-P3 P1:rest");
    assert_eq!(seating(&event.play_round(2)), "P1-P2 P3:rest");
    assert_eq!(seating(&event.play_round(3)), "P3-P1 P2:rest");

    assert_eq!(event.scores(), "P1:2 P2:1 P3:0");
    event.pair_round(4).refused(409, "all_rounds_paired");
}

#[test]
fn the_schedule_of_a_double_round_robin_is_known_in_advance() {
    let app = TestApp::start();
    let event = app.event_with(
        Players(4),
        json!({"cycles": 2, "time_zone": "Europe/Tallinn"}),
    );
    event
        .put(
            "/schedule/6",
            json!({"starts_at": "2027-03-28T10:00:00+03:00"}),
        )
        .expect(200);
    event
        .put("/schedule/7", json!({}))
        .refused(404, "not_found");

    let schedule = event.public_view("/schedule");
    let announced: Vec<String> = as_list(&schedule["rounds"]).iter().map(seating).collect();
    let played: Vec<String> = (1..=6)
        .map(|number| seating(&event.play_round(number)))
        .collect();

    assert_eq!(announced, played);
    assert_eq!(schedule["rounds"][5]["starts_at"], "2027-03-28T07:00:00Z");
    assert_eq!(event.round(6)["starts_at"], "2027-03-28T07:00:00Z");
    assert_eq!(event.scores(), "P1:6 P2:4 P3:2 P4:0");
}

#[test]
fn a_postponed_game_holds_up_only_the_finish() {
    let app = TestApp::start();
    let event = app.round_robin(Players(3));
    let postponed = event.start_first_game();

    event.play_rounds(2..=3);
    assert_eq!(event.scores(), "P1:2 P2:0 P3:0");

    let problem = event.try_finish().refused(409, "results_missing");
    assert_mentions(as_text(&problem["detail"]), "round 1 table 1 (P2 – P3)");

    let game = app.admin.enter_result(&postponed, Draw).expect(200);
    event.finish();
    app.admin
        .correct_result(&game, FirstWins, "too late")
        .refused(409, "event_finished");
}

#[test]
fn rounds_are_paired_in_order_from_a_fixed_field() {
    let app = TestApp::start();
    let mut event = app.round_robin(Players(1));
    event.pair_round(1).refused(409, "too_few_entries");

    for _ in 0..3 {
        event.enter_player();
    }
    event.pair_round(2).refused(409, "round_out_of_order");

    event.play_round(1);
    event.pair_round(1).refused(409, "round_exists");
    let late = app.new_player(json!({"family_name": "Late"}));
    event
        .enter_from_register(&late["id"])
        .refused(409, "schedule_fixed");
    event.try_finish().refused(409, "rounds_remaining");
}
