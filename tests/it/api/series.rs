//! Events that belong together: qualifiers and finals, play-offs, and the sections of a series.

use serde_json::{Value, json};

use crate::support::*;

/// Enters the best of the qualifier in the final.
fn fill_from(
    qualifier: &TestEvent<'_>,
    the_final: &TestEvent<'_>,
    Players(places): Players,
) -> Reply {
    the_final.put(
        "/qualifiers",
        json!({"from_event_id": qualifier.id, "places": places}),
    )
}

#[test]
fn a_world_championship_goes_from_a_swiss_qualifier_to_a_final_of_twelve() {
    let app = TestApp::start();
    let qualifier = app.swiss_with(
        Players(8),
        Rounds(3),
        json!({"preset": "world_championship_qualifier"}),
    );
    // Nine have a place in the final already, and one of them also plays in the qualifier.
    let mut the_final = app.event_with(Players(0), json!({"preset": "world_championship_final"}));
    for number in 11..=18 {
        the_final.enter_player_with(json!({"family_name": format!("P{number}")}));
    }
    the_final
        .enter_from_register(qualifier.player_id("P1"))
        .expect(201);
    let fill_the_final = || fill_from(&qualifier, &the_final, Players(3));

    qualifier.play_rounds(1..=3);
    fill_the_final().refused(409, "event_not_finished");
    qualifier.finish();
    assert_eq!(
        qualifier.scores(),
        "P1:3 P2:2 P3:2 P4:2 P6:1 P5:1 P7:1 P8:0"
    );
    let tiebreaks = column(&qualifier.public_view("/standings")["rows"], "tiebreaks");
    assert_eq!(
        column(&Value::from(tiebreaks), "buchholz"),
        [5.0, 6.0, 4.0, 4.0, 5.0, 5.0, 3.0, 4.0]
    );

    // P1 needs no second place, so the next three get them.
    let qualified = fill_the_final().expect(200);
    assert_eq!(column(&qualified["entries"], "name"), ["P2", "P3", "P4"]);

    // P6 in fact beat P4 in the last round.
    qualifier.reopen();
    qualifier.wins("P6", Round(3));
    qualifier.finish();
    let outdated_qualifiers = || the_final.admin_view("/agenda")["outdated_qualifiers"].take();
    assert_eq!(outdated_qualifiers(), json!([qualifier.id]));
    fill_the_final().expect(200);
    assert_eq!(outdated_qualifiers(), json!([]));

    the_final.play_rounds(1..=11);
    the_final.finish();
    assert_eq!(
        the_final.scores(),
        "P1:11 P2:10 P3:9 P6:8 P11:7 P12:6 P13:5 P14:4 P15:3 P16:2 P17:1 P18:0"
    );
    let champion = &the_final.public_view("/standings")["rows"][0];
    assert_eq!(champion["tiebreaks"]["sonneborn_berger"], 55.0);
}

#[test]
fn a_play_off_settles_the_last_qualifying_place() {
    let app = TestApp::start();
    let group = app.round_robin(Players(2));
    let the_final = app.round_robin(Players(0));
    group.draw_every_game(&group.start_round(1));
    group.finish();
    fill_from(&group, &the_final, Players(1)).refused(409, "tie_for_place");

    // The play-off is an event of its own, with the group's staff.
    let chief = group.new_staff("chief_arbiter");
    let created = chief
        .post(&group.path_to("/playoffs"), json!({"rank": 1}))
        .expect(201);
    let playoff = app.existing_event(&created);
    assert_eq!(
        column(&playoff.admin_view("/staff")["items"], "role"),
        ["organizer", "chief_arbiter"]
    );
    playoff.start_round(1);
    playoff.wins("P2", Round(1));
    playoff.finish();

    fill_from(&group, &the_final, Players(1)).expect(200);
    assert_eq!(group.places(), "1.P2 2.P1");
    assert_eq!(the_final.entry_names(), ["P2"]);
}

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

/// Plays and finishes a round robin in which `winner` wins every game, and all others are drawn.
fn play_to_the_end(event: &TestEvent<'_>, Rounds(rounds): Rounds, winner: Option<&str>) {
    for number in 1..=rounds {
        for game in games_of(&event.start_round(number)) {
            let result = match winner {
                Some(name) if game["first"]["name"] == name => FirstWins,
                Some(name) if game["second"]["name"] == name => SecondWins,
                _ => Draw,
            };
            event.app.admin.enter_result(game, result).expect(200);
        }
    }
    event.finish();
}

#[test]
fn a_second_play_off_is_for_those_who_are_still_level() {
    let app = TestApp::start();
    let group = app.round_robin(Players(3));
    play_to_the_end(&group, Rounds(3), None);
    let play_off_for_rank = |rank: usize| group.post("/playoffs", json!({"rank": rank}));

    let first_playoff = app.existing_event(&play_off_for_rank(1).expect(201));
    play_off_for_rank(2).invalid("rank", "playoff_under_way");
    play_to_the_end(&first_playoff, Rounds(3), Some("P2"));
    assert_eq!(group.places(), "1.P2 2.P1 2.P3");

    let second_playoff = app.existing_event(&play_off_for_rank(2).expect(201));
    assert_eq!(second_playoff.entry_names(), ["P1", "P3"]);
    play_to_the_end(&second_playoff, Rounds(1), Some("P3"));
    assert_eq!(group.places(), "1.P2 2.P3 3.P1");

    // On another installation, the play-off finds its group again.
    let other_app = TestApp::start();
    let group_copy = other_app.import_archive(group.archive()).expect(200);
    let playoff_copy = other_app
        .import_archive(second_playoff.archive())
        .expect(200);
    assert_eq!(
        playoff_copy["event"]["playoff_for"],
        group_copy["event"]["id"]
    );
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
