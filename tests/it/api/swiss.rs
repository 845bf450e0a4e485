//! Pairing a Swiss through the service.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn each_table_and_the_bye_say_why() {
    let app = TestApp::start();
    let event = app.swiss(7, 5, json!({}));
    let round = event.play(1);
    assert_eq!(tables(&round), "P1-P4 P5-P2 P3-P6 P7:pairing");
    assert_eq!(round["pairings"][0]["reasons"]["opener"], "lot");
    assert_eq!(
        round["byes"][0]["reason"],
        "The bye goes to the lowest score that leaves the others pairable, here 0."
    );

    let event = app.swiss(6, 3, json!({}));
    event.play(1);
    let round = event.open(2);
    let floated = column(&round["pairings"], "reasons")
        .into_iter()
        .find(|reasons| reasons["first"]["float"].is_string())
        .unwrap();
    assert_ne!(
        floated["first"]["score_group"],
        floated["second"]["score_group"]
    );
    assert!(
        floated["sentences"][0]
            .as_str()
            .unwrap()
            .contains("floats down from the score group of"),
        "{floated}"
    );
}

#[test]
fn five_players_have_three_different_byes_in_three_rounds() {
    let app = TestApp::start();
    let event = app.swiss(5, 3, json!({}));
    let holders: std::collections::BTreeSet<String> = (1..=3)
        .map(|number| event.play(number)["byes"][0]["name"].to_string())
        .collect();
    assert_eq!(holders.len(), 3);
}

#[test]
fn with_no_legal_pairing_there_are_three_ways_out() {
    let app = TestApp::start();
    let event = app.swiss(6, 6, json!({}));
    for (tables, number) in ["1-4 5-2 3-6", "5-1 6-2 4-3", "1-6 2-4 3-5"]
        .into_iter()
        .zip(1..)
    {
        event.draw_by_hand(number, tables);
    }
    let detail = event.pair(4).refused(409, "no_legal_pairing")["detail"].to_string();
    assert!(
        ["by_hand", "allow_rematches", "early"]
            .iter()
            .all(|way| detail.contains(way)),
        "{detail}"
    );

    let asked = event
        .post("/rounds", json!({"number": 4, "allow_rematches": true}))
        .refused(409, "override_required");
    assert_eq!(warning_codes(&asked), ["rematch"]);
    let round = event
        .post(
            "/rounds",
            json!({"number": 4, "allow_rematches": true, "overrides": ["rematch"], "reason": "No other way"}),
        )
        .expect(201);
    assert_eq!(
        column(&round["pairings"], "reasons")
            .iter()
            .filter(|reasons| reasons["overridden"] == json!(["rematch"]))
            .count(),
        1
    );

    event
        .post("/finish", json!({"early": true, "reason": "Stuck"}))
        .refused(409, "rounds_remaining");
    app.admin.delete(&event.at("/rounds/4")).expect(204);
    event
        .post("/finish", json!({"early": true}))
        .invalid("reason", "reason_required");
    assert_eq!(
        event
            .post("/finish", json!({"early": true, "reason": "Stuck"}))
            .expect(200)["status"],
        "finished"
    );
}

#[test]
fn too_many_rounds_are_warned_of_and_the_format_can_change_until_round_1() {
    let app = TestApp::start();
    let event = app.swiss(4, 5, json!({"acceleration": "baku"}));
    assert_eq!(
        warning_codes(&app.admin.get(&event.path).expect(200)),
        ["too_many_rounds"]
    );
    let changed = app
        .admin
        .patch(&event.path, json!({"format": "round_robin"}))
        .expect(200);
    assert_contains(
        &changed,
        &json!({"warnings": [], "total_rounds": 3, "acceleration": "none", "tiebreaks": ["sonneborn_berger", "direct_encounter", "wins"]}),
    );
    event.open(1);
    app.admin
        .patch(&event.path, json!({"format": "swiss", "rounds": 3}))
        .refused(409, "setting_fixed");
}

#[test]
fn a_round_needs_two_active_players() {
    let app = TestApp::start();
    let event = app.swiss(2, 1, json!({}));
    for number in [1, 2] {
        event.withdraw(number, Value::Null).expect(200);
        event.pair(1).refused(409, "too_few_entries");
    }
}

#[test]
fn relatives_and_clubs_are_kept_apart_in_the_chosen_rounds() {
    let app = TestApp::start();
    let mut event = app.swiss(0, 3, json!({}));
    for club in ["Tartu", "Tallinn", "Pärnu", "TARTU", "Võru", "Narva"] {
        event.enter(json!({"club": club}));
    }
    let draft = |keep_apart: Value| {
        app.admin
            .patch(&event.path, json!({"keep_apart": keep_apart}))
            .expect(200);
        let round = event.pair(1).expect(201);
        app.admin.delete(&event.at("/rounds/1")).expect(204);
        tables(&round)
    };
    assert_eq!(
        draft(json!([{"by": "club", "to_round": 2}])),
        "P1-P5 P4-P2 P3-P6"
    );
    assert_eq!(
        draft(json!([{"by": "club", "from_round": 2}])),
        "P1-P4 P5-P2 P3-P6"
    );
    assert_eq!(
        draft(json!([{"by": "entries", "entry_ids": [event.id(3), event.id(6)]}])),
        "P1-P4 P6-P2 P3-P5"
    );
    app.admin
        .patch(
            &event.path,
            json!({"keep_apart": [{"by": "entries", "entry_ids": [0, 1]}]}),
        )
        .invalid("keep_apart[0].entry_ids", "no_such_entry");
}

#[test]
fn baku_acceleration_pairs_the_halves_apart_and_never_counts() {
    let app = TestApp::start();
    let event = app.swiss(8, 5, json!({"acceleration": "baku"}));
    assert_eq!(tables(&event.play(1)), "P1-P3 P4-P2 P5-P7 P8-P6");
    assert_eq!(event.scores(), "P1:1 P2:1 P5:1 P6:1 P3:0 P4:0 P7:0 P8:0");
}

#[test]
fn with_two_games_a_round_each_player_opens_once() {
    let app = TestApp::start();
    let event = app.swiss(3, 3, json!({"games_per_pairing": 2}));
    let round = event.open(1);
    let [one, two] = games(&round).collect::<Vec<_>>()[..] else {
        panic!("two games")
    };
    assert_eq!([&one["first"]["name"], &two["first"]["name"]], ["P1", "P2"]);
    app.admin.result(one, "draw draw").expect(200);
    app.admin.result(two, "loss win").expect(200);
    assert_eq!(event.scores(), "P3:2 P1:1.5 P2:0.5");
    assert_eq!(tables(&event.open(2)), "P3-P1 P2:pairing");
}

#[test]
fn every_preset_makes_an_event_played_over_the_board() {
    let app = TestApp::start();
    let presets = app.anyone.get("/presets").expect(200)["items"].clone();
    assert_eq!(presets.as_array().unwrap().len(), 10);
    for preset in presets.as_array().unwrap() {
        let mut body = json!({"name": "From a preset", "preset": preset["name"], "opening_rule": "taraguchi-10"});
        if preset["settings"]["format"] == "swiss" && preset["settings"]["rounds"].is_null() {
            body["rounds"] = json!(7);
        }
        let event = app.admin.post("/events", body).expect(201);
        assert_contains(&event, &preset["settings"]);
        assert_eq!(event["wins"], "claimed");
    }
    app.admin
        .post("/events", json!({"name": "Cup", "preset": "olympics"}))
        .invalid("preset", "unknown_preset");
}

#[test]
fn another_point_system_pays_games_and_byes() {
    let app = TestApp::start();
    let event = app.swiss(5, 5, json!({"preset": "taiwan_swiss"}));
    let round = event.open(1);
    app.admin.result(board(&round, 1), "win loss").expect(200);
    app.admin.result(board(&round, 2), "draw draw").expect(200);
    assert_eq!(event.scores(), "P1:2 P5:2 P2:1 P4:1 P3:0");
}

#[test]
fn an_unfinished_game_is_paired_as_drawn_only_on_the_record() {
    let app = TestApp::start();
    let event = app.swiss(4, 3, json!({}));
    let round = event.open(1);
    app.admin.result(board(&round, 1), "win loss").expect(200);
    assert_eq!(
        warning_codes(&event.pair(2).refused(409, "override_required")),
        ["results_missing"]
    );
    event
        .post(
            "/rounds",
            json!({"number": 2, "overrides": ["results_missing"], "reason": "Adjourned"}),
        )
        .expect(201);
    event.pair(3).refused(409, "round_not_published");
    app.admin.result(board(&round, 2), "draw draw").expect(200);
    assert_eq!(event.publish(2).expect(200)["results_changed"], false);
}

#[test]
fn simultaneous_calls_pair_one_round() {
    let app = TestApp::start();
    let event = app.swiss(20, 5, json!({}));
    let created = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..6).map(|_| scope.spawn(|| event.pair(1))).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .filter(|reply| reply.status == 201 || !reply.text.contains("round_exists"))
            .count()
    });
    assert_eq!((created, games(&event.round(1)).count()), (1, 10));
}

#[test]
fn a_kill_while_pairing_leaves_all_of_the_round_or_none() {
    let mut app = TestApp::start();
    let path = app.swiss(40, 5, json!({})).path;
    for milliseconds in [2, 8, 20] {
        let (admin, rounds) = (app.admin.clone(), format!("{path}/rounds"));
        let pairing = std::thread::spawn(move || admin.post(&rounds, json!({"number": 1})).status);
        std::thread::sleep(std::time::Duration::from_millis(milliseconds));
        app = app.restart();
        let (was_acknowledged, round) = (
            pairing.join().is_ok(),
            app.admin.get(&format!("{path}/rounds/1")),
        );
        if was_acknowledged || round.status != 404 {
            assert_eq!(games(&round.expect(200)).count(), 20);
            app.admin.delete(&format!("{path}/rounds/1")).expect(204);
        }
    }
}

#[test]
fn bakus_group_is_of_those_who_start_and_then_stays() {
    let app = TestApp::start();
    let mut event = app.swiss(12, 5, json!({"acceleration": "baku"}));
    (9..=12).for_each(|number| drop(event.withdraw(number, Value::Null).expect(200)));
    assert_eq!(
        words(&tables(&event.play(1)))[..4],
        ["P1-P3", "P4-P2", "P5-P7", "P8-P6"]
    );
    event.enter(json!({"rating": 2900}));
    event.enter(json!({}));
    app.admin
        .patch(&event.entry(1, ""), json!({"rating": 100}))
        .expect(200);
    let draft = event.pair(2).expect(201);
    let seats = draft["pairings"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|table| {
            ["first", "second"]
                .map(|seat| (&table[seat]["name"], &table["reasons"][seat]["score_group"]))
        });
    let groups: Value = seats
        .map(|(name, group)| (name.as_str().unwrap(), group.clone()))
        .collect();
    assert_contains(
        &groups,
        &json!({"P1": 2, "P4": 1, "P5": 1, "P7": 0, "P13": 1, "P14": 0}),
    );
}

#[test]
fn with_two_games_being_named_first_again_is_no_fault() {
    let app = TestApp::start();
    let event = app.swiss(4, 3, json!({"games_per_pairing": 2}));
    ["1-2 3-4", "1-3 2-4", "1-4 2-3"]
        .into_iter()
        .zip(1..)
        .for_each(|(tables, number)| event.draw_by_hand(number, tables));
    assert_eq!(event.scores(), "P1:3 P2:3 P3:3 P4:3");
}

#[test]
fn scores_may_grow_past_what_one_game_can_be_worth() {
    let app = TestApp::start();
    let event = app.swiss(
        4,
        3,
        json!({"scoring": {"win": 100, "draw": 50, "loss": 0}}),
    );
    (1..=3).for_each(|number| drop(event.play(number)));
    assert!(event.scores().starts_with("P1:300"));
}
