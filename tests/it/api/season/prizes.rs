//! Who gets which prize, and the certificates.

use serde_json::{Value, json};

use crate::support::*;

fn places(amounts: &[f64]) -> Value {
    amounts
        .iter()
        .map(|amount| json!({"amount": amount}))
        .collect()
}

/// Such as `P1:100 Women/P2:30`. It checks that the sums add up.
fn awards(event: &TestEvent<'_>) -> String {
    let list = event.public_view("/prizes");
    let cents = |sum: &Value| (sum.as_f64().unwrap() * 100.0).round() as i64;
    let awarded: i64 = column(&list["awards"], "amount").iter().map(cents).sum();
    assert_eq!(awarded, cents(&list["awarded"]));
    assert_eq!(awarded + cents(&list["unawarded"]), cents(&list["fund"]));

    let lines = as_list(&list["awards"]).iter().map(|award| {
        let category = award["category"].as_str().map(|name| format!("{name}/"));
        format!(
            "{}{}:{}",
            category.unwrap_or_default(),
            as_text(&award["name"]),
            award["amount"]
        )
    });
    lines.collect::<Vec<_>>().join(" ")
}

/// P1 to P4 finish in that order. P2, P3 and P4 are women.
fn four_in_order(app: &TestApp, settings: Value) -> TestEvent<'_> {
    let mut event = app.event_with(Players(1), settings);
    for _ in 0..3 {
        event.enter_player_with(json!({"gender": "female"}));
    }
    event.play_rounds(1..=3);
    event
}

#[test]
fn level_players_share_their_places_money_to_the_smallest_coin() {
    let app = TestApp::start();
    let prizes = json!({"places": places(&[70.0, 30.0])});
    let event = app.event_with(Players(3), json!({"prizes": prizes, "currency": "EUR"}));
    for round in 1..=3 {
        event.draw_every_game(&event.start_round(round));
    }
    assert_eq!(awards(&event), "P1:33.34 P2:33.33 P3:33.33");

    event
        .change_settings(json!({"currency": "JPY"}))
        .expect(200);
    assert_eq!(awards(&event), "P1:34 P2:33 P3:33");
}

#[test]
fn money_is_shared_or_follows_the_tiebreaks_and_a_cup_always_follows_them() {
    let app = TestApp::start();
    let first_two = json!([{"amount": 70, "item": "Cup"}, {"amount": 30}]);
    let settings = json!({"prizes": {"places": first_two}, "tiebreaks": ["playoff"]});
    let event = app.event_with(Players(2), settings);
    event.draw_every_game(&event.start_round(1));
    event
        .change_entry("P2", json!({"playoff_score": 1}))
        .expect(200);
    assert_eq!(awards(&event), "P2:70 P1:30");

    let shared = json!({"prizes": {"places": first_two, "ties": "shared"}});
    event.change_settings(shared).expect(200);

    assert_eq!(awards(&event), "P2:50 P1:50");
    let items = column(&event.public_view("/prizes")["awards"], "item");
    assert_eq!(items, [json!("Cup"), Value::Null]);
}

#[test]
fn with_one_prize_each_a_player_takes_the_larger_and_the_other_passes_down() {
    let app = TestApp::start();
    let women =
        json!([{"name": "Women", "gender": "female", "prizes": places(&[60.0, 10.0, 5.0])}]);
    let overall = places(&[100.0, 50.0]);
    let event = four_in_order(
        &app,
        json!({"prizes": {"places": overall}, "categories": women}),
    );
    assert_eq!(
        awards(&event),
        "P1:100 P2:50 Women/P2:60 Women/P3:10 Women/P4:5"
    );

    let one_each = json!({"prizes": {"places": overall, "one_each": true}});
    event.change_settings(one_each).expect(200);

    assert_eq!(awards(&event), "P1:100 P3:50 Women/P2:60 Women/P4:10");
    assert_eq!(event.public_view("/prizes")["unawarded"], 5);

    // The ceremony and the certificate agree that P4 is third among the women, with their second prize.
    let last = &event.public_view("/prizes")["awards"][3];
    assert_contains(last, &json!({"place": 2, "category_rank": 3, "rank": 4}));
    let certificate = format!("/certificates?entry={}", event.entry_id("P4"));
    let certificate = app.anyone.page(&event.path_to(&certificate));
    assert_mentions(&certificate, "Third place");
    assert_mentions(&certificate, "Second prize");
}

#[test]
fn someone_who_never_came_wins_nothing() {
    let app = TestApp::start();
    let event = app.event_with(
        Players(3),
        json!({"prizes": {"places": places(&[30.0, 20.0, 10.0])}}),
    );
    event.start_round(1);
    event
        .withdraw_with("P3", json!({"open_games": "forfeit"}))
        .expect(200);
    event.play_rounds(2..=3);

    assert_eq!(awards(&event), "P1:30 P2:20");
}

#[test]
fn certificates_and_table_cards_have_the_players_own_script_as_text() {
    let app = TestApp::start();
    let mut event = app.round_robin(Players(0));
    event.enter_player_with(json!({"native_name": "中村葵", "club": "<b>Kyoto</b>"}));
    for _ in 0..3 {
        event.enter_player();
    }
    event.play_rounds(1..=3);
    event.finish();
    let page = |rest| app.anyone.page(&event.path_to(rest));

    for rest in ["/certificates", "/table-cards"] {
        assert_mentions(&page(rest), "中村葵");
        assert_omits(&page(rest), "<b>Kyoto");
    }
    assert_mentions(&page("/certificates"), "Third place");
    assert_omits(&page("/certificates"), "For taking part");
    assert_eq!(
        page("/certificates?for=everyone")
            .matches("For taking part")
            .count(),
        1
    );
}

#[test]
fn nobody_of_a_tie_loses_money_by_being_in_a_category() {
    let app = TestApp::start();
    let girls = json!([{"name": "Girls", "gender": "female", "prizes": places(&[30.0])}]);
    let prizes = json!({"places": places(&[25.01]), "ties": "shared", "one_each": true});
    let mut event = app.event_with(Players(0), json!({"prizes": prizes, "categories": girls}));
    for gender in ["female", "female", "male"] {
        event.enter_player_with(json!({"gender": gender}));
    }
    for round in 1..=3 {
        event.draw_every_game(&event.start_round(round));
    }

    // Apart, the girls would have 15 each, and the boy 25.01.
    assert_eq!(awards(&event), "P3:18.33 Girls/P1:18.34 Girls/P2:18.34");
}
