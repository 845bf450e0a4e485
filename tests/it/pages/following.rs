//! What the public pages say of an event at each of its stages, and in each format.

use serde_json::json;

use crate::support::*;

fn browser_with_link(event: &TestEvent<'_>, name: &str) -> Client {
    let cookie = format!("tengen_session={}", as_text(&event.new_link(name)["token"]));
    event.app.anyone.with_header("Cookie", &cookie)
}

#[test]
fn an_event_opens_on_how_to_enter_then_on_its_play_and_then_on_its_winners() {
    let app = TestApp::start();
    let settings = json!({"registration_open": true, "entry_fee": 20});
    let event = app.swiss_with(Players(4), Rounds(1), settings);
    let overview = || app.anyone.page(&event.path);
    assert_mentions(&overview(), "The entry fee is 20.");
    assert_mentions(&overview(), "/register");

    let round = event.start_round(1);
    assert_mentions(&overview(), "0 of 2 games finished");
    assert_omits(
        &app.anyone.page(&event.path_to("/standings")),
        "After round 1",
    );

    event.draw_every_game(&round);
    assert_mentions(
        &app.anyone.page(&event.path_to("/standings")),
        "After round 1",
    );

    event.finish();
    assert_mentions(&overview(), "Winners");
    assert_omits(&overview(), "/register");
}

#[test]
fn a_round_robin_shows_who_meets_whom_in_later_rounds() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));
    event.start_round(1);

    let schedule = app.anyone.page(&event.path_to("/schedule"));

    let last_round = text_between(&schedule, r#"id="round-3""#, "</ul>");
    let first_table = text_between(&last_round, "<li>", "</li>");
    assert_mentions(&first_table, "P2");
    assert_mentions(&first_table, "P4");
}

#[test]
fn a_knockout_names_its_rounds_and_calls_nobody_absent() {
    let app = TestApp::start();
    let event = app.event_with(Players(4), json!({"format": "knockout"}));
    event.play_round(1);
    event.start_round(2);

    let last_round = app.anyone.page(&event.path_to("/rounds/2"));
    assert_mentions(&last_round, "<title>Final");
    assert_omits(&last_round, "Absent");
    let cards = ["P1", "P2", "P3", "P4"].map(|name| app.anyone.page(&event.entry_path(name, "")));
    assert_eq!(cards.concat().matches("Eliminated").count(), 2);
}

#[test]
fn the_match_for_third_place_is_not_taken_for_the_final() {
    let app = TestApp::start();
    let settings = json!({"format": "knockout", "matches": {"third_place": true}});
    let event = app.event_with(Players(4), settings);
    event.play_round(1);
    let last_round = event.start_round(2);

    let page = app.anyone.page(&event.path_to("/rounds/2"));

    let [first, second] = [0, 1].map(|index| {
        let start = format!(r#"id="table-{}""#, last_round["pairings"][index]["id"]);
        text_between(&page, &start, "</tbody>")
    });
    assert_omits(&first, "3rd place");
    assert_mentions(&second, "3rd place");
}

#[test]
fn a_match_that_ends_level_says_that_the_holder_keeps_the_title() {
    let app = TestApp::start();
    let event = app.event_with(
        Players(2),
        json!({"format": "match", "games_per_pairing": 2}),
    );
    let terms = json!({"tie": "holder", "holder_entry_id": event.entry_id("P2")});
    event.change_settings(json!({"matches": terms})).expect(200);

    event.draw_every_game(&event.start_round(1));

    for page in ["", "/report", "/hall"] {
        let page = app.anyone.page(&event.path_to(page));
        assert_mentions(&page, "The match is level, so P2 keeps the title.");
    }
}

#[test]
fn a_series_is_told_in_the_order_of_its_stages_and_listed_as_one() {
    let app = TestApp::start();
    let series = app
        .admin
        .post("/series", json!({"name": "Championship"}))
        .expect(201);
    let series = format!("/series/{}", series["id"]);
    // The final is made first.
    let mut last_stage = app.event_with(Players(0), json!({"name": "The final"}));
    last_stage.enter_player_with(json!({"family_name": "P9"}));
    let qualifier = app.event_with(Players(2), json!({"name": "The qualifier"}));
    for event in [&last_stage, &qualifier] {
        app.admin
            .put(&format!("{series}{}", event.path), json!({}))
            .expect(200);
    }
    qualifier.play_round(1);
    qualifier.finish();
    let places = json!({"from_event_id": qualifier.id, "places": 1});
    last_stage.put("/qualifiers", places).expect(200);
    last_stage.play_round(1);
    last_stage.finish();

    let story = app.anyone.page(&series);

    let after_the_qualifier = text_between(&story, ">The qualifier<", "</main>");
    assert_mentions(&after_the_qualifier, "Seeded:</b> P9");
    assert_mentions(
        &after_the_qualifier,
        "Qualified from “The qualifier”:</b> P1",
    );
    assert_eq!(story.matches("Champion · The").count(), 1);
    let home = app.anyone.page("/");
    assert_mentions(
        &text_between(&home, ">Championship<", "</ul>"),
        "The qualifier",
    );
}

#[test]
fn games_are_searched_by_a_players_name_which_may_need_a_choice() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));
    event.play_round(1);

    let one = app.anyone.visit("/games?player=p3&event=");
    let address = format!("/games?player_id={}", event.player_id("P3"));
    assert_eq!(one.header("Location"), address);
    let found = app.anyone.page(&address);
    assert_mentions(&text_between(&found, r#"id="filters""#, "</p>"), "P3");
    assert_omits(&found, "P4");

    assert_mentions(&app.anyone.page("/games?player=p"), "Which “p”?");
    assert_mentions(
        &app.anyone.page("/games?player=zz"),
        "Nothing here is called “zz”.",
    );
}

#[test]
fn a_players_page_lists_their_events_but_no_private_one() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let private = app.event_with(
        Players(0),
        json!({"name": "Training", "visibility": "private"}),
    );
    private
        .enter_from_register(event.player_id("P1"))
        .expect(201);

    let page = app
        .anyone
        .page(&format!("/players/{}", event.player_id("P1")));

    assert_mentions(&page, "Test Cup");
    assert_omits(&page, "Training");
}

#[test]
fn every_listed_opening_rule_has_a_page() {
    let app = TestApp::start();
    let list = app.anyone.page("/opening-rules");

    let rules: Vec<&str> = links_in(&list)
        .filter(|link| link.starts_with("/opening-rules/"))
        .collect();

    assert_eq!(rules.len(), 12);
    for rule in rules {
        assert_mentions(&app.anyone.page(rule), "rule-steps");
    }
    let soosorv = app.anyone.page("/opening-rules/soosorv-8");
    assert_mentions(&soosorv, "<h1>Soosõrv-8</h1>");
    assert_eq!(soosorv.matches("<svg").count(), 6);
}

#[test]
fn a_captains_page_says_that_a_line_up_is_due() {
    let app = TestApp::start();
    let mut event = app.event_with(Players(0), json!({"teams": {"boards": 2}}));
    for team in ["A", "B"] {
        event.enter_team(team, Players(2), None);
    }

    let page = browser_with_link(&event, "A").page(&event.path_to("/me"));

    assert_mentions(&page, "Hand in your line-up for round 1.");
}

#[test]
fn a_players_own_results_give_the_points_of_a_bye() {
    let app = TestApp::start();
    let event = app.event_with(Players(3), json!({"format": "swiss", "rounds": 2}));
    event.start_round(1);

    let page = browser_with_link(&event, "P3").page(&event.path_to("/me"));

    let round = text_between(&page, r#"<tr id="round-1">"#, "</tr>");
    assert_mentions(&round, r#"<span class="score">1</span>"#);
}

#[test]
fn a_late_entry_sees_the_points_of_the_round_that_it_missed() {
    let app = TestApp::start();
    let settings = json!({"format": "swiss", "rounds": 3, "late_entry_bye": "half"});
    let mut event = app.event_with(Players(4), settings);
    event.play_round(1);
    event.enter_player_with(json!({}));

    let page = browser_with_link(&event, "P5").page(&event.path_to("/me"));

    let round = text_between(&page, r#"<tr id="round-1">"#, "</tr>");
    assert_mentions(&round, r#"<span class="score">½</span>"#);
}

#[test]
fn a_page_that_players_share_tells_each_whose_row_is_theirs() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let standings = event.path_to("/standings");

    for name in ["P1", "P2"] {
        let page = browser_with_link(&event, name).page(&standings);

        assert_mentions(
            &page,
            &format!(r#"data-own-entry="{}""#, event.entry_id(name)),
        );
        assert_omits(&page, "/desk");
    }
    assert_mentions(&app.anyone.page(&standings), r#"data-own-entry="""#);
}
