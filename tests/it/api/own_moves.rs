//! Players who enter their own actions.

use serde_json::{Value, json};

use crate::support::*;

fn seated(app: &TestApp, settings: Value) -> (Value, Client, Client) {
    let game = app.event(2, settings).first_game();
    let [first, second] = ["first", "second"].map(|seat| app.account_of(&game[seat]["player_id"]));
    (game, first, second)
}

#[test]
fn a_player_acts_only_on_their_own_turn() {
    let app = TestApp::start();
    let (game, first, second) = seated(&app, json!({"players_enter_actions": true}));
    second.act(&game, "h8").refused(409, "not_your_turn");
    assert_eq!(
        first
            .act(&game, "h8 h9 h10 stay")
            .refused(409, "not_your_turn")["action"],
        4
    );
    let game = first.act(&game, "h8 h9 h10").expect(200);
    first.act(&game, "g9").refused(409, "not_your_turn");
    assert_eq!(
        second.act(&game, "g9 declare:2").expect(200)["actions"][3],
        "stay"
    );
    second.result(&game, "loss win").refused(403, "forbidden");
}

#[test]
fn a_stay_is_not_implied_for_the_opponents_stone() {
    let app = TestApp::start();
    let (game, first, second) = seated(
        &app,
        json!({"players_enter_actions": true, "opening_rule": "sakata"}),
    );
    let game = second
        .act(&first.act(&game, "h8 h9 h10").expect(200), "g9 i9")
        .expect(200);
    for player in [&first, &second] {
        player.act(&game, "a1").refused(409, "not_your_turn");
    }
    second
        .act(&first.act(&game, "stay").expect(200), "a1")
        .expect(200);
}

#[test]
fn a_player_ends_the_game_only_for_themselves() {
    let app = TestApp::start();
    let (game, _, second) = seated(&app, json!({"players_enter_actions": true}));
    for ending in ["resign:black", "flag:black", "flag:both", "claim:black"] {
        second.act(&game, ending).refused(409, "not_your_turn");
    }
    assert_eq!(
        second.act(&game, "resign:white").expect(200)["result"]["first"],
        "win"
    );
}

#[test]
fn a_draw_takes_an_offer_and_an_acceptance() {
    let app = TestApp::start();
    let (game, first, second) = seated(
        &app,
        json!({"players_enter_actions": true, "opening_rule": "free"}),
    );
    let game = first.act(&game, "draw h8 draw").expect(200);
    assert_contains(
        &game,
        &json!({"draw_offered_by": "first", "outcome": null, "actions": ["h8"]}),
    );
    let game = second.act(&game, "h9").expect(200);
    assert_eq!(game["draw_offered_by"], Value::Null);
    let game = first
        .act(&second.act(&game, "draw").expect(200), "draw")
        .expect(200);
    assert_contains(
        &game,
        &json!({"draw_offered_by": null, "outcome": {"reason": "agreement"}, "result": {"first": "draw"}}),
    );
}

#[test]
fn it_takes_the_events_leave_and_a_game_that_is_still_on() {
    let app = TestApp::start();
    let (game, first, _) = seated(&app, json!({}));
    first.act(&game, "h8").refused(403, "forbidden");
    let (game, opener, _) = seated(&app, json!({"players_enter_actions": true}));
    first.act(&game, "h8").refused(403, "forbidden");
    opener
        .act(
            &app.admin
                .result(&game, "forfeit_loss forfeit_win")
                .expect(200),
            "h8",
        )
        .refused(422, "game_over");
}

#[test]
fn a_scorer_is_only_a_player_in_their_own_game() {
    let app = TestApp::start();
    let (game, first, _) = seated(&app, json!({"players_enter_actions": true}));
    app.admin
        .put(
            &format!("/events/1/staff/{}", first.id()),
            json!({"role": "scorer"}),
        )
        .expect(200);
    first
        .act(&game, "resign:white")
        .refused(409, "not_your_turn");
    let offered = first.act(&game, "draw").expect(200);
    assert_eq!(
        app.admin.result(&offered, "win loss").expect(200)["draw_offered_by"],
        Value::Null
    );
}
