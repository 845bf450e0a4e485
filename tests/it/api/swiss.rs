//! Pairing a Swiss through the service.

use std::collections::BTreeSet;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn each_table_and_the_bye_say_why() {
    let app = TestApp::start();
    let event = app.swiss(Players(7), Rounds(5));

    let round = event.play_round(1);

    assert_eq!(seating(&round), "P1-P4 P5-P2 P3-P6 P7:pairing");
    assert_eq!(round["pairings"][0]["reasons"]["opener"], "lot");
    assert_eq!(
        round["byes"][0]["reason"],
        "The bye goes to the lowest score that leaves the others pairable, here 0."
    );
}

#[test]
fn a_float_is_explained() {
    let app = TestApp::start();
    let event = app.swiss(Players(6), Rounds(3));
    // Three winners cannot all play each other.
    event.play_round(1);

    let round = event.start_round(2);

    let reasons = column(&round["pairings"], "reasons");
    let floated = reasons
        .iter()
        .find(|reasons| reasons["first"]["float"].is_string())
        .unwrap();
    assert_ne!(
        floated["first"]["score_group"],
        floated["second"]["score_group"]
    );
    assert_mentions(
        as_text(&floated["sentences"][0]),
        "floats down from the score group of",
    );
}

#[test]
fn five_players_have_three_different_byes_in_three_rounds() {
    let app = TestApp::start();
    let event = app.swiss(Players(5), Rounds(3));

    let mut had_a_bye = BTreeSet::new();
    for number in 1..=3 {
        let round = event.play_round(number);
        had_a_bye.insert(as_text(&round["byes"][0]["name"]).to_owned());
    }

    assert_eq!(had_a_bye.len(), 3);
}

#[test]
fn with_no_legal_pairing_there_are_three_ways_out() {
    let app = TestApp::start();
    let event = app.swiss(Players(6), Rounds(6));
    // This leaves two groups of three, in which everyone has met all of the other group.
    event.play_drawn_round(1, &[("P1", "P4"), ("P5", "P2"), ("P3", "P6")]);
    event.play_drawn_round(2, &[("P5", "P1"), ("P6", "P2"), ("P4", "P3")]);
    event.play_drawn_round(3, &[("P1", "P6"), ("P2", "P4"), ("P3", "P5")]);

    let problem = event.pair_round(4).refused(409, "no_legal_pairing");
    for way_out in ["by_hand", "allow_rematches", "early"] {
        assert_mentions(as_text(&problem["detail"]), way_out);
    }

    // Allowing rematches makes as few as it must.
    let with_rematches = json!({"number": 4, "allow_rematches": true});
    event
        .post("/rounds", with_rematches.clone())
        .needs_overrides(&["rematch"]);
    let overriding = json!({"overrides": ["rematch"], "reason": "No other way"});
    let draft = event
        .post("/rounds", merged(with_rematches, overriding))
        .expect(201);
    let rematches = as_list(&draft["pairings"])
        .iter()
        .filter(|pairing| pairing["reasons"]["overridden"] == json!(["rematch"]));
    assert_eq!(rematches.count(), 1);

    // Finishing early takes a reason, and no draft may be waiting.
    let finish_early = || event.post("/finish", json!({"early": true, "reason": "Stuck"}));
    finish_early().refused(409, "rounds_remaining");
    event.delete("/rounds/4").expect(204);
    event
        .post("/finish", json!({"early": true}))
        .invalid("reason", "reason_required");
    assert_eq!(finish_early().expect(200)["status"], "finished");
}

#[test]
fn too_many_rounds_are_warned_of_and_the_format_can_change_until_round_1() {
    let app = TestApp::start();
    let event = app.swiss_with(Players(4), Rounds(5), json!({"acceleration": "baku"}));
    assert_eq!(
        warning_codes(&app.admin.read(&event.path)),
        ["too_many_rounds"]
    );

    let changed = event
        .change_settings(json!({"format": "round_robin"}))
        .expect(200);

    let as_a_round_robin = json!({
        "warnings": [],
        "total_rounds": 3,
        "acceleration": "none",
        "tiebreaks": ["sonneborn_berger", "direct_encounter", "wins"],
    });
    assert_contains(&changed, &as_a_round_robin);

    event.start_round(1);
    event
        .change_settings(json!({"format": "swiss", "rounds": 3}))
        .refused(409, "setting_fixed");
}

#[test]
fn a_round_needs_two_active_players() {
    let app = TestApp::start();
    let event = app.swiss(Players(2), Rounds(1));

    for name in ["P1", "P2"] {
        event.withdraw(name).expect(200);
        event.pair_round(1).refused(409, "too_few_entries");
    }
}

#[test]
fn a_country_too_large_to_keep_apart_is_named_with_the_ways_out() {
    let app = TestApp::start();
    let by_country = json!({"keep_apart": [{"by": "country"}]});
    let mut event = app.swiss_with(Players(0), Rounds(3), by_country);
    for country in ["CHN", "CHN", "EST", "CHN", "JPN", "CHN"] {
        event.enter_player_with(json!({"country": country}));
    }

    let problem = event.pair_round(1).refused(409, "no_legal_pairing");

    for words in ["4 of its 6 players", "keep_apart", "allow_rematches"] {
        assert_mentions(as_text(&problem["detail"]), words);
    }
    event
        .post("/rounds", json!({"number": 1, "allow_rematches": true}))
        .needs_overrides(&["kept_apart"]);
}

#[test]
fn relatives_and_clubs_are_kept_apart_in_the_chosen_rounds() {
    let app = TestApp::start();
    let mut event = app.swiss(Players(0), Rounds(3));
    // P1 and P4 are of one club, and would meet in round 1.
    for club in ["Tartu", "Tallinn", "Pärnu", "TARTU", "Võru", "Narva"] {
        event.enter_player_with(json!({"club": club}));
    }
    let keep_apart = |rule: Value| event.change_settings(json!({"keep_apart": [rule]}));
    let round_1_under = |rule: Value| {
        keep_apart(rule).expect(200);
        let draft = event.pair_round(1).expect(201);
        event.delete("/rounds/1").expect(204);
        seating(&draft)
    };

    assert_eq!(
        round_1_under(json!({"by": "club", "to_round": 2})),
        "P1-P5 P4-P2 P3-P6"
    );
    assert_eq!(
        round_1_under(json!({"by": "club", "from_round": 2})),
        "P1-P4 P5-P2 P3-P6"
    );

    let relatives = [event.entry_id("P3"), event.entry_id("P6")];
    assert_eq!(
        round_1_under(json!({"by": "entries", "entry_ids": relatives})),
        "P1-P4 P6-P2 P3-P5"
    );
    keep_apart(json!({"by": "entries", "entry_ids": [0, 1]}))
        .invalid("keep_apart[0].entry_ids", "no_such_entry");
}

#[test]
fn baku_acceleration_pairs_the_halves_apart_and_never_counts() {
    let app = TestApp::start();
    let event = app.swiss_with(Players(8), Rounds(5), json!({"acceleration": "baku"}));

    let round = event.play_round(1);

    assert_eq!(seating(&round), "P1-P3 P4-P2 P5-P7 P8-P6");
    assert_eq!(event.scores(), "P1:1 P2:1 P5:1 P6:1 P3:0 P4:0 P7:0 P8:0");
}

#[test]
fn with_two_games_a_round_each_player_opens_once() {
    let app = TestApp::start();
    let event = app.swiss_with(Players(3), Rounds(3), json!({"games_per_pairing": 2}));

    let round = event.start_round(1);

    let [game_1, game_2] = games_of(&round)[..] else {
        panic!("the one table has two games")
    };
    assert_eq!(game_1["first"]["name"], "P1");
    assert_eq!(game_2["first"]["name"], "P2");

    // P3's bye is worth both games.
    app.admin.enter_result(game_1, Draw).expect(200);
    app.admin.enter_result(game_2, SecondWins).expect(200);
    assert_eq!(event.scores(), "P3:2 P1:1.5 P2:0.5");
    assert_eq!(seating(&event.start_round(2)), "P3-P1 P2:pairing");
}

#[test]
fn every_preset_makes_an_event_and_in_a_hall_wins_are_claimed() {
    let app = TestApp::start();
    let presets = app.anyone.items("/presets");
    assert_eq!(as_list(&presets).len(), 12);

    for preset in as_list(&presets) {
        let settings = &preset["settings"];
        let mut request = json!({
            "name": "From a preset",
            "preset": preset["name"],
            "opening_rule": "taraguchi-10",
        });
        if settings["format"] == "swiss" && settings["rounds"].is_null() {
            request["rounds"] = json!(7);
        }

        let event = app.admin.post("/events", request).expect(201);

        assert_contains(&event, settings);
        assert_eq!(event["wins"] == "claimed", event["clocks"] == "announced");
    }
    app.admin
        .post("/events", json!({"name": "Cup", "preset": "olympics"}))
        .invalid("preset", "unknown_preset");
}

#[test]
fn another_point_system_pays_games_and_byes() {
    let app = TestApp::start();
    // It pays 2 for a win and 1 for a draw.
    let event = app.swiss_with(Players(5), Rounds(5), json!({"preset": "taiwan_swiss"}));
    let round = event.start_round(1);

    app.admin
        .enter_result(game_at_table(&round, 1), FirstWins)
        .expect(200);
    app.admin
        .enter_result(game_at_table(&round, 2), Draw)
        .expect(200);

    assert_eq!(event.scores(), "P1:2 P5:2 P2:1 P4:1 P3:0");
}

#[test]
fn an_unfinished_game_is_paired_as_drawn_only_on_the_record() {
    let app = TestApp::start();
    let event = app.swiss(Players(4), Rounds(3));
    let round_1 = event.start_round(1);
    app.admin
        .enter_result(game_at_table(&round_1, 1), FirstWins)
        .expect(200);
    let adjourned = game_at_table(&round_1, 2);

    event.pair_round(2).needs_overrides(&["results_missing"]);
    let anyway = json!({"number": 2, "overrides": ["results_missing"], "reason": "Adjourned"});
    event.post("/rounds", anyway).expect(201);
    event.pair_round(3).refused(409, "round_not_published");

    // A draw is what the pairing assumed, so the draft still holds.
    app.admin.enter_result(adjourned, Draw).expect(200);
    assert_eq!(event.publish_round(2).expect(200)["results_changed"], false);
}

#[test]
fn simultaneous_calls_pair_one_round() {
    let app = TestApp::start();
    let event = app.swiss(Players(20), Rounds(5));

    let replies = simultaneously(6, || event.pair_round(1));

    let (created, refused): (Vec<_>, Vec<_>) =
        replies.iter().partition(|reply| reply.status == 201);
    assert_eq!(created.len(), 1);
    for reply in refused {
        reply.refused(409, "round_exists");
    }
    assert_eq!(games_of(&event.round(1)).len(), 10);
}

#[test]
fn a_kill_while_pairing_leaves_all_of_the_round_or_none() {
    let mut app = TestApp::start();
    let rounds = app.swiss(Players(40), Rounds(5)).path_to("/rounds");
    let round_1 = format!("{rounds}/1");

    for milliseconds in [2, 8, 20] {
        let admin = app.admin.clone();
        let rounds = rounds.clone();
        let pairing = thread::spawn(move || admin.post(&rounds, json!({"number": 1})).status);
        thread::sleep(Duration::from_millis(milliseconds));

        app = app.kill_and_restart();

        // The thread panics if the server dies before it answers.
        let was_acknowledged = pairing.join().is_ok();
        let reply = app.admin.get(&round_1);
        if was_acknowledged || reply.status != 404 {
            assert_eq!(games_of(&reply.expect(200)).len(), 20);
            app.admin.delete(&round_1).expect(204);
        }
    }
}

/// The score that each player was paired on, by name.
fn score_groups(round: &Value) -> Value {
    let mut groups = json!({});
    for pairing in as_list(&round["pairings"]) {
        for seat in ["first", "second"] {
            let name = as_text(&pairing[seat]["name"]);
            groups[name] = pairing["reasons"][seat]["score_group"].clone();
        }
    }
    groups
}

#[test]
fn bakus_group_is_of_those_who_start_and_then_stays() {
    let app = TestApp::start();
    let mut event = app.swiss_with(Players(12), Rounds(5), json!({"acceleration": "baku"}));
    for name in ["P9", "P10", "P11", "P12"] {
        event.withdraw(name).expect(200);
    }

    // The upper half of the eight who start is accelerated.
    let round_1 = seating(&event.play_round(1));
    assert!(round_1.starts_with("P1-P3 P4-P2 P5-P7 P8-P6 "), "{round_1}");

    // A strong late entry, P13, joins the group. Neither that nor a new rating pushes anyone out.
    event.enter_player_with(json!({"rating": 2900}));
    event.enter_player();
    event.change_entry("P1", json!({"rating": 100})).expect(200);
    let draft = event.pair_round(2).expect(201);

    // The group's virtual point is added to the real ones, of which P1 and P5 have one.
    assert_contains(
        &score_groups(&draft),
        &json!({"P1": 2, "P4": 1, "P5": 1, "P7": 0, "P13": 1, "P14": 0}),
    );
}

#[test]
fn with_two_games_being_named_first_again_is_no_fault() {
    let app = TestApp::start();
    let event = app.swiss_with(Players(4), Rounds(3), json!({"games_per_pairing": 2}));

    // With one game a round, P1's third opening in a row would need an override.
    event.play_drawn_round(1, &[("P1", "P2"), ("P3", "P4")]);
    event.play_drawn_round(2, &[("P1", "P3"), ("P2", "P4")]);
    event.play_drawn_round(3, &[("P1", "P4"), ("P2", "P3")]);

    assert_eq!(event.scores(), "P1:3 P2:3 P3:3 P4:3");
}

#[test]
fn scores_may_grow_past_what_one_game_can_be_worth() {
    let app = TestApp::start();
    let scoring = json!({"win": 100, "draw": 50, "loss": 0});
    let event = app.swiss_with(Players(4), Rounds(3), json!({"scoring": scoring}));

    event.play_rounds(1..=3);

    assert!(event.scores().starts_with("P1:300"));
}
