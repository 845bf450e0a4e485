//! Filling a final from the events before it.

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

/// A finished round robin without tie-breaks, in which each player beat those with higher numbers.
fn finished_group(app: &TestApp, ratings: [u32; 4]) -> TestEvent<'_> {
    let mut group = app.event_with(Players(0), json!({"tiebreaks": []}));
    for rating in ratings {
        group.enter_player_with(json!({"rating": rating}));
    }
    group.play_rounds(1..=3);
    group.finish();
    group
}

#[test]
fn a_correction_that_makes_the_last_qualifying_place_shared_is_noticed() {
    let app = TestApp::start();
    let group = finished_group(&app, [2400, 2300, 2200, 2100]);
    let the_final = app.round_robin(Players(0));
    fill_from(&group, &the_final, Players(2)).expect(200);
    let outdated_qualifiers = || the_final.admin_view("/agenda")["outdated_qualifiers"].take();
    group.reopen();

    // What happens below the qualifiers does not concern the final.
    group.wins("P4", Round(2));
    assert_eq!(group.places(), "1.P1 2.P2 3.P4 4.P3");
    assert_eq!(outdated_qualifiers(), json!([]));

    group.wins("P3", Round(2));
    group.match_of("P2", Round(1)).set_result(Game(1), Drawn);
    assert_eq!(group.places(), "1.P1 2.P2 2.P3 4.P4");
    assert_eq!(outdated_qualifiers(), json!([group.id]));

    // A draft can still be thrown away, so its page says so too.
    the_final.pair_round(1).expect(201);
    let draft = app
        .browser("admin")
        .page(&desk_path(&the_final.path_to("/rounds/1")));
    assert_mentions(&draft, "Enter the qualifiers again");
}

#[test]
fn by_place_the_group_winners_are_the_top_seeds_and_meet_their_own_group_last() {
    let app = TestApp::start();
    let one_group = finished_group(&app, [2000, 2450, 1000, 1000]);
    let other_group = finished_group(&app, [2100, 2500, 1000, 1000]);
    let mut the_final = app.event_with(Players(0), json!({"format": "knockout"}));
    let fill = |the_final: &TestEvent<'_>, seeding: &str| {
        for group in [&one_group, &other_group] {
            let request = json!({"from_event_id": group.id, "places": 2, "seeding": seeding});
            the_final.put("/qualifiers", request).expect(200);
        }
    };
    let seeds =
        |the_final: &TestEvent<'_>| column(&the_final.admin_view("/entries")["items"], "rating");

    // Seeds 1 and 4 meet, so the runner-up of the other group is fourth.
    fill(&the_final, "place");
    assert_eq!(seeds(&the_final), [2100, 2000, 2500, 2450]);

    fill(&the_final, "rating");
    assert_eq!(seeds(&the_final), [2500, 2450, 2100, 2000]);

    // Whoever is entered later comes after the qualifiers, however strong.
    fill(&the_final, "place");
    the_final.enter_player_with(json!({"rating": 2800}));
    assert_eq!(seeds(&the_final), [2100, 2000, 2500, 2450, 2800]);
}
