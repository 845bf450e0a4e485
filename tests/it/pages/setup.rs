//! The forms that set an event up, sent without script.

use serde_json::json;

use crate::support::*;

fn settings_page(event: &TestEvent<'_>) -> String {
    desk_path(&event.path_to("/settings"))
}

#[test]
fn settings_with_lists_and_minutes_are_saved() {
    let app = TestApp::start();
    let event = app.swiss(Players(3), Rounds(2));
    let browser = app.browser("admin");
    let relatives = [event.entry_id("P1"), event.entry_id("P2")];
    // Each list has a row that is left blank.
    let tiebreaks = Form::action("tiebreaks")
        .text("tiebreaks[0]", "wins")
        .text("tiebreaks[1]", "")
        .text("tiebreaks[2]", "koya")
        .text("unplayed", "fide");
    let categories = Form::action("categories")
        .text("categories[0][name]", "")
        .text("categories[1][name]", "Dan")
        .text("categories[1][ranks]", "1 dan, 2 dan");
    let keep_apart = Form::action("keep-apart")
        .text("keep_apart[0][by]", "entries")
        .text("keep_apart[0][entry_ids]", relatives[0])
        .text("keep_apart[0][entry_ids]", relatives[1])
        .text("keep_apart[1][by]", "");
    let clock = Form::action("clock")
        .text("kind", "fischer")
        .text("main_minutes", "1,5")
        .text("increment_seconds", 5);

    for form in [tiebreaks, categories, clock, keep_apart] {
        browser.submit(&settings_page(&event), &form);
    }

    let saved = json!({
        "tiebreaks": ["wins", "koya"],
        "categories": [{"name": "Dan", "ranks": ["1 dan", "2 dan"]}],
        "time_control": {"main_seconds": 90},
        "keep_apart": [{"entry_ids": relatives}],
    });
    assert_contains(&app.admin.read(&event.path), &saved);
}

#[test]
fn a_new_format_ignores_the_hidden_fields_of_the_old_one() {
    let app = TestApp::start();
    let event = app.swiss(Players(3), Rounds(2));
    let form = Form::action("format")
        .text("format", "round_robin")
        .text("rounds", 2)
        .text("cycles", 2);

    app.browser("admin").submit(&settings_page(&event), &form);

    let saved = json!({"rounds": null, "total_rounds": 6});
    assert_contains(&app.admin.read(&event.path), &saved);
}

#[test]
fn a_card_drawn_earlier_does_not_undo_what_another_has_changed_in_it() {
    let app = TestApp::start();
    let event = app.swiss(Players(2), Rounds(1));
    let browser = app.browser("admin");
    let page = browser.page(&settings_page(&event));
    let as_drawn = Form::action("admission")
        .text(
            "version",
            text_between(&page, r#"name="version" value=""#, "\""),
        )
        .text("check_in", false);
    event.change_settings(json!({"check_in": true})).expect(200);

    browser.submit(
        &settings_page(&event),
        &as_drawn.clone().text("entry_fee", 20),
    );
    let clash = browser.send(&settings_page(&event), &as_drawn.text("entry_fee", 30));

    clash.expect(409);
    let saved = json!({"check_in": true, "entry_fee": 20});
    assert_contains(&app.admin.read(&event.path), &saved);
}

#[test]
fn a_schedule_that_is_refused_in_its_last_round_keeps_none() {
    let app = TestApp::start();
    let event = app.swiss(Players(4), Rounds(2));
    let times = Form::action("times")
        .text("time_zone", "UTC")
        .text("rounds[1][starts_at]", "2027-03-27T10:00")
        .text("rounds[3][starts_at]", "2027-03-28T10:00");

    let reply = app.browser("admin").send(&settings_page(&event), &times);

    reply.expect(404);
    let first_round = &event.public_view("/schedule")["rounds"][0];
    assert_eq!(first_round["starts_at"], json!(null));
}

#[test]
fn a_setting_that_became_fixed_meanwhile_is_refused_in_words() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    event.pair_round(1).expect(201);
    let form = Form::action("format").text("games_per_pairing", 2);

    let reply = app.browser("admin").send(&settings_page(&event), &form);

    reply.expect(409);
    assert_mentions(&reply.text, "a setting that you changed is closed");
    assert_omits(&reply.text, "games_per_pairing can");
}

#[test]
fn lots_drawn_by_hand_must_give_each_player_another_number() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let browser = app.browser("admin");
    let desk = desk_path(&event.path);
    let lots = |of_p1: usize, of_p2: usize| {
        Form::action("lots-by-hand")
            .text(&format!("lots[{}]", event.entry_id("P1")), of_p1)
            .text(&format!("lots[{}]", event.entry_id("P2")), of_p2)
    };

    let refused = browser.send(&desk, &lots(1, 1));
    refused.expect(422);
    assert_mentions(&refused.text, "P1 has this number too");

    browser.submit(&desk, &lots(2, 1));
    assert_eq!(event.entry_names(), ["P2", "P1"]);
}

#[test]
fn the_schedule_keeps_its_readings_when_the_zone_is_corrected() {
    let app = TestApp::start();
    let event = app.swiss(Players(2), Rounds(2));
    let browser = app.browser("admin");
    let out_of_order = Form::action("times")
        .text("time_zone", "UTC")
        .text("rounds[1][starts_at]", "2027-03-27T10:00")
        .text("rounds[2][starts_at]", "2027-03-27T09:00");
    browser.agree(&settings_page(&event), &out_of_order);

    let in_moscow = Form::action("about")
        .text("name", "Cup")
        .text("time_zone", "Europe/Moscow")
        .text("visibility", "public")
        .text("rated", false);
    browser.submit(&settings_page(&event), &in_moscow);

    let schedule = app.admin.get(&event.path_to("/schedule")).expect(200);
    assert_eq!(schedule["rounds"][0]["starts_at"], "2027-03-27T07:00:00Z");
    assert_eq!(schedule["rounds"][1]["starts_at"], "2027-03-27T06:00:00Z");
}
