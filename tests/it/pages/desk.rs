//! The forms with which staff run an event.

use serde_json::json;

use crate::support::*;

#[test]
fn the_only_round_can_be_unpaired_and_paired_again_with_one_more_player() {
    let app = TestApp::start();
    let event = app.swiss(Players(2), Rounds(2));
    let browser = app.browser("admin");
    let desk = desk_path(&event.path);
    let pair_round_1 = Form::action("pair").text("number", 1);
    let round_page = browser.submit(&desk, &pair_round_1);
    browser.submit(&round_page, &Form::action("publish"));

    browser.agree(&round_page, &Form::action("unpair"));

    let walk_in = Form::action("walk-in")
        .text("player[family_name]", "P3")
        .text("player[rating]", "");
    browser.submit(&format!("{desk}/entries"), &walk_in);
    browser.submit(&desk, &pair_round_1);
    assert_eq!(seating(&event.round(1)), "P1-P2 P3:pairing");
}

#[test]
fn a_second_arbiter_sees_the_clash_and_the_first_ones_result() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let game = event.start_first_game();
    let browser = app.browser("admin");
    let round_page = desk_path(&event.path_to("/rounds/1"));
    // Both arbiters have the form from before any result.
    let form = Form::action("result")
        .text("_id", &game["id"])
        .text("seen", "none");

    browser.submit(&round_page, &form.clone().text("result", "win loss"));
    let clash = browser.send(&round_page, &form.text("result", "loss win"));

    clash.expect(409);
    assert_mentions(&clash.text, "Someone else has just entered 1 : 0");
    assert_mentions(&clash.text, "Yours was 0 : 1");
    assert_eq!(event.scores(), "P1:1 P2:0");
}

#[test]
fn a_scoresheet_typed_in_later_moves_from_missing_to_disagreeing() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let game = app
        .admin
        .enter_result(&event.start_first_game(), FirstWins)
        .expect(200);
    let browser = app.browser("admin");
    let records_page = desk_path(&event.path_to("/records"));
    assert_mentions(&browser.page(&records_page), "Without a record <small>1");

    // The sheet shows the second player winning.
    let sheet = Form::action("sheet")
        .text("moves", format!("{OPENING}\n{FIVE_ENDING}"))
        .text("complete", true)
        .text("then", "save");
    let scoresheet = desk_path(&game_path(&game, "?mode=scoresheet"));
    browser.agree(&scoresheet, &sheet);

    assert_mentions(&browser.page(&records_page), "disagree <small>1");
}

#[test]
fn a_player_enters_their_own_move_on_the_board() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"players_enter_actions": true}));
    let game = event.start_first_game();
    let opener = &game["first"]["player_id"];
    app.new_account_for(opener);
    let browser = app.browser(&format!("player{opener}"));
    let board_page = desk_path(&game_path(&game, ""));

    let first_move = Form::action("play").text("actions", "h8");
    browser.submit(&board_page, &first_move);

    let page = browser.page(&board_page);
    assert_mentions(&page, r#"data-point="h8""#);
    assert_omits(&page, "Undo");
}

#[test]
fn a_team_is_entered_and_its_captain_hands_in_a_line_up() {
    let app = TestApp::start();
    let event = app.round_robin(Players(0));
    let desk = desk_path(&event.path);
    let captain = app.new_user("captain", "member");
    // The players A to E get the ids 1 to 5. An empty id is a field that was left blank.
    app.admin
        .upload("/players/import", "name\nA\nB\nC\nD\nE")
        .expect(200);

    let organizer = app.browser("admin");
    event
        .change_settings(json!({"teams": {"boards": 2}}))
        .expect(200);
    let north = Form::action("team")
        .text("name", "North")
        .text("captain_id", captain.user_id())
        .text("members[0][player_id]", 1)
        .text("members[1][player_id]", 2)
        .text("members[2][player_id]", 3);
    let south = Form::action("team")
        .text("name", "South")
        .text("members[0][player_id]", 4)
        .text("members[1][player_id]", 5);
    organizer.submit(&format!("{desk}/team"), &north);
    organizer.submit(&format!("{desk}/team"), &south);

    let captains_browser = app.browser("captain");
    let lineups_page = format!("{desk}/lineups");
    let own_sheet = captains_browser.page(&lineups_page);
    assert_mentions(&own_sheet, "Against South");
    assert_omits(&own_sheet, r#"id="lineup-2""#);
    let a_and_c = Form::action("lineup")
        .text("_id", 1)
        .text("_round", 1)
        .ids("player_ids", &["", "1", "3"]);
    captains_browser.submit(&lineups_page, &a_and_c);

    let round = event.start_round(1);
    let board_2 = games_of(&round)[1];
    assert_eq!(board_2["second"]["name"], "C");
}
