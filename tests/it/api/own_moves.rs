//! Players who enter their own actions.

use serde_json::{Value, json};

use crate::support::*;

/// A game that has not begun, with its two players signed in.
struct Table {
    game: Value,
    first: Client,
    second: Client,
}

fn first_table(event: &TestEvent<'_>) -> Table {
    let game = event.start_first_game();
    let first = event.app.new_account_for(&game["first"]["player_id"]);
    let second = event.app.new_account_for(&game["second"]["player_id"]);
    Table {
        game,
        first,
        second,
    }
}

fn event_where_players_enter_actions<'a>(app: &'a TestApp, opening_rule: &str) -> TestEvent<'a> {
    let settings = json!({"players_enter_actions": true, "opening_rule": opening_rule});
    app.event_with(Players(2), settings)
}

#[test]
fn a_player_acts_only_on_their_own_turn() {
    let app = TestApp::start();
    let event = event_where_players_enter_actions(&app, "soosorv-8");
    let Table {
        game,
        first,
        second,
    } = first_table(&event);

    // The opener places three stones, and the choice to swap is the other's.
    second.play(&game, "h8").refused(409, "not_your_turn");
    let problem = first
        .play(&game, "h8 h9 h10 stay")
        .refused(409, "not_your_turn");
    assert_eq!(problem["action"], 4);
    let game = first.play(&game, "h8 h9 h10").expect(200);

    // By placing the fourth stone, the second player declines to swap.
    first.play(&game, "g9").refused(409, "not_your_turn");
    let played_on = second.play(&game, "g9 declare:2").expect(200);
    assert_eq!(played_on["actions"][3], "stay");

    second
        .enter_result(&game, SecondWins)
        .refused(403, "forbidden");
}

#[test]
fn a_stay_is_not_implied_for_the_opponents_stone() {
    let app = TestApp::start();
    let event = event_where_players_enter_actions(&app, "sakata");
    let Table {
        game,
        first,
        second,
    } = first_table(&event);
    let game = first.play(&game, "h8 h9 h10").expect(200);
    let game = second.play(&game, "g9 i9").expect(200);

    // The choice to swap is the first player's, and the next stone would be the second's.
    first.play(&game, "a1").refused(409, "not_your_turn");
    second.play(&game, "a1").refused(409, "not_your_turn");

    let game = first.play(&game, "stay").expect(200);
    second.play(&game, "a1").expect(200);
}

#[test]
fn a_player_ends_the_game_only_for_themselves() {
    let app = TestApp::start();
    let event = event_where_players_enter_actions(&app, "soosorv-8");
    let Table {
        game,
        second: white,
        ..
    } = first_table(&event);

    for ending in ["resign:black", "flag:black", "flag:both", "claim:black"] {
        white.play(&game, ending).refused(409, "not_your_turn");
    }

    let resigned = white.play(&game, "resign:white").expect(200);
    assert_eq!(resigned["result"]["first"], "win");
}

#[test]
fn a_draw_takes_an_offer_and_an_acceptance() {
    let app = TestApp::start();
    let event = event_where_players_enter_actions(&app, "free");
    let Table {
        game,
        first,
        second,
    } = first_table(&event);

    // Nobody can accept their own offer.
    let game = first.play(&game, "draw h8 draw").expect(200);
    assert_contains(
        &game,
        &json!({"draw_offered_by": "first", "outcome": null, "actions": ["h8"]}),
    );

    // A move declines it.
    let game = second.play(&game, "h9").expect(200);
    assert_eq!(game["draw_offered_by"], Value::Null);

    let offered = second.play(&game, "draw").expect(200);
    let accepted = first.play(&offered, "draw").expect(200);
    let drawn = json!({
        "draw_offered_by": null,
        "outcome": {"reason": "agreement"},
        "result": {"first": "draw"},
    });
    assert_contains(&accepted, &drawn);
}

#[test]
fn it_takes_the_events_leave_and_a_game_that_is_still_on() {
    let app = TestApp::start();
    let ordinary = first_table(&app.round_robin(Players(2)));
    let allowed = first_table(&event_where_players_enter_actions(&app, "soosorv-8"));

    ordinary
        .first
        .play(&ordinary.game, "h8")
        .refused(403, "forbidden");
    ordinary
        .first
        .play(&allowed.game, "h8")
        .refused(403, "forbidden");

    let forfeited = app
        .admin
        .enter_result(&allowed.game, SecondWinsByForfeit)
        .expect(200);
    allowed
        .first
        .play(&forfeited, "h8")
        .refused(422, "game_over");
}

#[test]
fn a_scorer_is_only_a_player_in_their_own_game() {
    let app = TestApp::start();
    let event = event_where_players_enter_actions(&app, "soosorv-8");
    let Table {
        game, first: black, ..
    } = first_table(&event);
    event.appoint(&black, "scorer");

    black
        .play(&game, "resign:white")
        .refused(409, "not_your_turn");

    // From a neutral scorer this would be a draw. Here it is an offer, which a result ends.
    let offered = black.play(&game, "draw").expect(200);
    let decided = app.admin.enter_result(&offered, FirstWins).expect(200);
    assert_eq!(decided["draw_offered_by"], Value::Null);
}

#[test]
fn only_the_opponent_declines_a_draw() {
    let app = TestApp::start();
    let event = event_where_players_enter_actions(&app, "free");
    let Table {
        game,
        first,
        second,
    } = first_table(&event);
    first.play(&game, "h8 draw").expect(200);
    let offer = game_path(&game, "/draw-offer");

    first.delete(&offer).refused(409, "no_draw_offer");
    let declined = second.delete(&offer).expect(200);

    assert_contains(&declined, &json!({"draw_offered_by": null, "result": null}));
}
