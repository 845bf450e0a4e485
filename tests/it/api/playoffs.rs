//! Settling a shared place by a play-off or a lot.

use serde_json::json;

use crate::support::*;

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

/// A rated round robin without tie-breaks, in which P2 and P3 share second place.
fn tied_for_second(app: &TestApp) -> TestEvent<'_> {
    let event = app.event_with(Players(4), json!({"tiebreaks": ["playoff"], "rated": true}));
    event.play_rounds(1..=3);
    event.match_of("P2", Round(1)).set_result(Game(1), Drawn);
    assert_eq!(event.places(), "1.P1 2.P2 2.P3 4.P4");
    event
}

/// After these, P1 and P2 share first place, and P3 and P4 third.
fn correct_two_results(event: &TestEvent<'_>) {
    event.wins("P2", Round(1));
    event.wins("P4", Round(1));
}

fn undo_the_corrections(event: &TestEvent<'_>) {
    event.match_of("P2", Round(1)).set_result(Game(1), Drawn);
    event.wins("P1", Round(1));
}

fn start_playoff<'a>(event: &TestEvent<'a>, rank: usize) -> TestEvent<'a> {
    let created = event.post("/playoffs", json!({"rank": rank})).expect(201);
    event.app.existing_event(&created)
}

#[test]
fn a_play_off_settles_only_the_tie_that_it_was_played_for() {
    let app = TestApp::start();
    let event = tied_for_second(&app);
    play_to_the_end(&start_playoff(&event, 2), Rounds(1), Some("P3"));
    assert_eq!(event.places(), "1.P1 2.P3 3.P2 4.P4");

    correct_two_results(&event);
    assert_eq!(event.places(), "1.P1 1.P2 3.P3 3.P4");
    assert_eq!(
        app.admin.read(&event.entry_path("P3", ""))["playoff_score"],
        0.0
    );
    play_to_the_end(&start_playoff(&event, 3), Rounds(1), Some("P4"));
    assert_eq!(event.places(), "1.P1 1.P2 3.P4 4.P3");

    undo_the_corrections(&event);
    assert_eq!(event.places(), "1.P1 2.P3 3.P2 4.P4");

    // The ties travel with an archive, into a server whose ids are others.
    let server = TestApp::start();
    server.round_robin(Players(3));
    let copy = server.import_archive(event.archive()).expect(200);
    assert_eq!(
        server.existing_event(&copy["event"]).places(),
        event.places()
    );
}

#[test]
fn a_play_off_that_a_correction_overtook_neither_blocks_nor_settles_the_new_tie() {
    let app = TestApp::start();
    let event = tied_for_second(&app);
    let overtaken = start_playoff(&event, 2);

    correct_two_results(&event);
    assert_eq!(start_playoff(&event, 3).entry_names(), ["P3", "P4"]);
    play_to_the_end(&overtaken, Rounds(1), Some("P3"));

    assert_eq!(event.places(), "1.P1 1.P2 3.P3 3.P4");
}

#[test]
fn a_lot_belongs_to_its_tie_unless_it_was_drawn_before_play_was_over() {
    let app = TestApp::start();
    let event = tied_for_second(&app);
    event
        .change_entry("P3", json!({"playoff_score": 1}))
        .expect(200);
    assert_eq!(event.places(), "1.P1 2.P3 3.P2 4.P4");
    correct_two_results(&event);
    assert_eq!(event.places(), "1.P1 1.P2 3.P3 3.P4");

    let drawn_ahead = app.event_with(Players(2), json!({"tiebreaks": ["playoff"]}));
    drawn_ahead
        .change_entry("P2", json!({"playoff_score": 1}))
        .expect(200);
    drawn_ahead.draw_every_game(&drawn_ahead.start_round(1));
    assert_eq!(drawn_ahead.places(), "1.P2 2.P1");
}

#[test]
fn a_rated_events_play_off_is_rated() {
    let app = TestApp::start();
    let event = tied_for_second(&app);

    assert_eq!(start_playoff(&event, 2).admin_view("")["rated"], true);
}

#[test]
fn a_play_off_takes_only_those_whom_the_tie_concerns() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));
    for number in 1..=3 {
        event.draw_every_game(&event.start_round(number));
    }
    event.withdraw("P1").expect(200);
    let play_off_between = |names: &[&str]| {
        let entries: Vec<_> = names.iter().map(|name| event.entry_id(name)).collect();
        event.post("/playoffs", json!({"rank": 1, "entry_ids": entries}))
    };

    let by_default = start_playoff(&event, 1);
    assert_eq!(by_default.entry_names(), ["P2", "P3", "P4"]);
    by_default.delete("").expect(204);

    play_off_between(&["P3"]).invalid("entry_ids", "playoff_of_one");
    let chosen = app.existing_event(&play_off_between(&["P3", "P4"]).expect(201));
    play_to_the_end(&chosen, Rounds(1), Some("P4"));
    assert_eq!(event.places(), "1.P4 2.P3 3.P1 3.P2");
    assert_eq!(
        column(&event.admin_view("/entries")["items"], "playoff_score"),
        [0.0, 0.0, 1.0, 2.0]
    );

    let stranger = json!({"rank": 3, "entry_ids": [event.entry_id("P2"), event.entry_id("P3")]});
    event
        .post("/playoffs", stranger)
        .invalid("entry_ids", "not_in_the_tie");
}

#[test]
fn the_desk_offers_a_play_off_for_each_shared_place() {
    let app = TestApp::start();
    let event = tied_for_second(&app);
    let browser = app.browser("admin");
    let stages = desk_path(&event.path_to("/stages"));

    let page = browser.page(&stages);
    assert_eq!(page.matches("name=\"entry_ids\" value=").count(), 2);

    let players = [event.entry_id("P2"), event.entry_id("P3")];
    let form = Form::action("playoff")
        .text("_id", 2)
        .ids("entry_ids", &players);
    browser.submit(&stages, &form);
    assert_mentions(&browser.page(&stages), ": play-off for place 2</a>");
}

#[test]
fn play_offs_and_forfeits_of_database_version_1_give_way_too() {
    let app = TestApp::start();
    let event = tied_for_second(&app);
    play_to_the_end(&start_playoff(&event, 2), Rounds(1), Some("P3"));
    let knockout = app.event_with(Players(4), json!({"format": "knockout"}));
    knockout.play_round(1);
    knockout.withdraw("P4").expect(200);
    knockout.start_round(2);
    knockout.wins("P4", Round(1));
    let [event, knockout] = [event, knockout].map(|event| event.admin_view(""));

    for statement in [
        "ALTER TABLE entries DROP COLUMN from_standings",
        "ALTER TABLE entries DROP COLUMN group_place",
        "ALTER TABLE entries DROP COLUMN tie_scores",
        "ALTER TABLE games DROP COLUMN leavers_game",
        "DELETE FROM __diesel_schema_migrations WHERE version = '20261226000000'",
    ] {
        app.database.execute(statement);
    }
    let app = app.kill_and_restart();

    let event = app.existing_event(&event);
    assert_eq!(event.places(), "1.P1 2.P3 3.P2 4.P4");
    correct_two_results(&event);
    assert_eq!(event.places(), "1.P1 1.P2 3.P3 3.P4");

    let knockout = app.existing_event(&knockout);
    knockout.wins("P1", Round(1));
    assert_eq!(
        knockout.match_of("P1", Round(2)).game(1)["result"],
        json!(null)
    );
}
