//! A game's board and scoresheet on the desk, in a browser without script.

use serde_json::{Value, json};

use crate::support::*;

/// The stones of `FIVE_GAME`, as a paper diagram has them.
const FIVE_STONES: &str = "h8 h9 h10 g9 i8 a1 j8 a3 k8 a5 l8";

fn board_of(game: &Value) -> String {
    desk_path(&game_path(game, ""))
}

fn scoresheet_of(game: &Value) -> String {
    desk_path(&game_path(game, "?mode=scoresheet"))
}

fn click(seen: &str, action: &str) -> Form {
    Form::action("play")
        .text("seen", seen)
        .text("actions", action)
}

fn sheet(seen: &str, moves: &str) -> Form {
    Form::action("sheet")
        .text("seen", seen)
        .text("moves", moves)
        .text("kind", "stones_only")
        .text("complete", true)
        .text("then", "save")
}

/// The form once more, with its sender's agreement to the question that it raised.
#[track_caller]
fn agreeing(form: Form, question: &Reply) -> Form {
    let agreed = text_between(&question.text, r#"name="_agreed" value=""#, "\"");
    assert!(!agreed.is_empty(), "no question was asked");
    form.text("_agreed", agreed)
}

fn record_of(app: &TestApp, game: &Value) -> String {
    let game = app.admin.read_game(game);
    let actions = as_list(&game["actions"]).iter().filter_map(Value::as_str);
    actions.collect::<Vec<_>>().join(" ")
}

#[test]
fn clicks_that_were_made_ahead_need_not_spell_out_what_the_rules_imply() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    let browser = app.browser("admin");

    for (seen, action) in [
        ("", "h8h9h10"),
        ("h8h9h10", "g9"),
        ("h8 h9 h10 g9", "undo"),
        ("h8 h9 h10 g9 undo", "g7"),
    ] {
        browser.submit(&board_of(&game), &click(seen, action));
    }

    assert_eq!(record_of(&app, &game), "h8 h9 h10 stay g7");
}

#[test]
fn a_move_that_came_second_is_a_clash_and_does_not_change_colour() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    app.admin.play(&game, &format!("{OPENING} d4")).expect(200);

    let clash = app
        .browser("admin")
        .send(&board_of(&game), &click(OPENING, "c3"));

    clash.expect(409);
    assert_mentions(&clash.text, "Someone else was first: move 7 is d4.");
    assert_eq!(record_of(&app, &game), format!("{OPENING} d4"));
}

#[test]
fn a_clash_tells_a_stranger_no_delayed_move() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"move_delay_seconds": 600}));
    let game = event.start_first_game();
    app.admin.play(&game, "h8").expect(200);
    app.new_user("stranger", "member");

    let reply = app
        .browser("stranger")
        .send(&board_of(&game), &click("", "a1"));

    reply.expect(403);
    assert_omits(&reply.text, "move 1 is h8");
}

#[test]
fn a_player_is_offered_only_what_is_theirs_to_do() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"players_enter_actions": true}));
    let game = event.start_first_game();
    let opener = &game["first"]["player_id"];
    app.new_account_for(opener);
    let browser = app.browser(&format!("player{opener}"));
    assert_mentions(&browser.page(&board_of(&game)), "Your turn");

    browser.submit(&board_of(&game), &click("", "h8 h9 h10"));

    let page = browser.page(&board_of(&game));
    assert_mentions(&page, "P2 is to act");
    assert_mentions(&page, r#"value="resign:black""#);
    for refused in ["swap", "g9", "undo", "resign:white", "flag:both"] {
        assert_omits(&page, &format!(r#"value="{refused}""#));
    }
    assert_omits(&page, "mode=scoresheet");
}

#[test]
fn correcting_a_semifinal_says_what_becomes_of_the_final_before_it_does() {
    let app = TestApp::start();
    let event = app.event_with(Players(4), json!({"format": "knockout"}));
    let round = event.start_round(1);
    let semifinal = app.admin.play(games_of(&round)[0], FIVE_GAME).expect(200);
    app.admin
        .enter_result(games_of(&round)[1], FirstWins)
        .expect(200);
    event.start_round(2);
    let browser = app.browser("admin");

    // With Black and White exchanged, the other player reaches the final.
    let corrected = sheet(FIVE_GAME, FIVE_STONES).text("black", "first");
    let question = browser.send(&scoresheet_of(&semifinal), &corrected);

    assert_mentions(&question.text, "This changes the result from");
    assert_mentions(&question.text, "is replaced by");
    assert_eq!(record_of(&app, &semifinal), FIVE_GAME);
    browser.submit(&scoresheet_of(&semifinal), &agreeing(corrected, &question));
    assert_eq!(app.admin.read_game(&semifinal)["result"]["first"], "win");
}

#[test]
fn moves_are_taken_back_by_their_numbers_and_only_once_one_is_picked() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    app.admin.play(&game, FIVE_GAME).expect(200);
    let browser = app.browser("admin");
    let page = desk_path(&game_path(&game, "?mode=take-back"));
    let take_back = Form::action("take-back").text("seen", FIVE_GAME);
    assert_omits(&browser.page(&page), " checked");
    browser.send(&page, &take_back).expect(422);

    let to_move_6 = take_back.text("moves", 6);
    let question = browser.send(&page, &to_move_6);
    assert_mentions(&question.text, "Moves 7 to 11 are taken back.");
    assert_mentions(&question.text, "This removes the result “P2 wins”.");
    browser.submit(&page, &agreeing(to_move_6, &question));

    assert_eq!(record_of(&app, &game), OPENING);
}

#[test]
fn a_game_with_only_a_result_opens_on_its_scoresheet_and_has_nobody_to_act() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    app.admin.enter_result(&game, SecondWins).expect(200);
    let browser = app.browser("admin");

    let arrival = browser.client.visit(&board_of(&game));

    assert_eq!(arrival.header("Location"), scoresheet_of(&game));
    for path in [game_path(&game, ""), board_of(&game) + "?mode=play"] {
        let page = browser.page(&path);
        assert_mentions(&page, "P2 wins");
        assert_omits(&page, "to act");
    }
}

#[test]
fn a_scoresheet_is_clicked_in_and_saved_once_it_says_who_had_black() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    let browser = app.browser("admin");

    let clicked = Form::action("sheet")
        .text("moves", "h8 h9 h10")
        .text("point", "g9");
    let shown = browser.send(&scoresheet_of(&game), &clicked);
    assert_mentions(&shown.text, ">h8 h9 h10 g9</textarea>");
    assert_eq!(record_of(&app, &game), "");

    let refused = browser.send(&scoresheet_of(&game), &sheet("", FIVE_STONES));
    assert_mentions(&refused.text, "Choose who had Black.");
    assert_mentions(&refused.text, &format!(">{FIVE_STONES}</textarea>"));

    browser.submit(
        &scoresheet_of(&game),
        &sheet("", FIVE_STONES).text("black", "second"),
    );
    let saved = json!({"kind": "stones_only", "black": "second", "result": {"second": "win"}});
    assert_contains(&app.admin.read_game(&game), &saved);
}

#[test]
fn a_fault_in_a_scoresheet_is_named_by_its_move_and_not_by_its_action() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();

    let twice_on_a1 = sheet("", &format!("{OPENING} a1"));
    let refused = app
        .browser("admin")
        .send(&scoresheet_of(&game), &twice_on_a1);

    assert_mentions(&refused.text, "Move 7: There is already a stone on a1.");
}

#[test]
fn a_scoresheet_that_gives_another_result_is_saved_only_after_a_warning() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    app.admin.enter_result(&game, FirstWins).expect(200);
    let browser = app.browser("admin");

    let second_wins = sheet("", FIVE_GAME);
    let question = browser.send(&scoresheet_of(&game), &second_wins);
    assert_mentions(&question.text, "These moves give “P2 wins”");
    browser.submit(&scoresheet_of(&game), &agreeing(second_wins, &question));

    let saved = json!({"kind": "full", "record_disagrees": true, "result": {"first": "win"}});
    assert_contains(&app.admin.read_game(&game), &saved);
}

#[test]
fn a_scoresheet_does_not_overwrite_one_that_came_meanwhile_unasked() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    app.admin.play(&game, "h8 h7").expect(200);

    let late = sheet("", "h8 h9").text("black", "first");
    let question = app.browser("admin").send(&scoresheet_of(&game), &late);

    assert_mentions(&question.text, "entered this game meanwhile: h8 h7.");
    assert_eq!(record_of(&app, &game), "h8 h7");
}

#[test]
fn an_annulled_game_and_its_replay_link_to_each_other_and_to_their_case() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let game = app
        .admin
        .play(&event.start_first_game(), OPENING)
        .expect(200);
    let case = event.open_case_about(&game);
    app.admin
        .rule_on(&case, json!([{"kind": "replay"}]))
        .expect(201);
    let round = event.round(1);
    let replay = games_of(&round)[0];
    let browser = app.browser("admin");

    let annulled_page = browser.page(&board_of(&game));
    let replay_page = browser.page(&board_of(replay));

    assert_mentions(&annulled_page, &format!(r#"href="{}""#, board_of(replay)));
    assert_mentions(&replay_page, &format!(r#"href="{}""#, board_of(&game)));
    for page in [&annulled_page, &replay_page] {
        assert_mentions(page, &format!("/desk/disputes/{}", case["id"]));
        assert_mentions(page, "can be appealed until");
    }
    for refused in [r#"name="actions""#, "mode=", "Open a case", "to act"] {
        assert_omits(&annulled_page, refused);
    }
    assert_omits(&app.anyone.page(&game_path(replay, "")), "A claim");
}

#[test]
fn a_page_marks_the_last_move_and_drops_the_offers_that_a_file_keeps() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    app.admin.play(&game, OPENING).expect(200);

    let page = app.anyone.page(&game_path(&game, ""));
    let at_move_4 = app.anyone.page(&game_path(&game, "?move=4"));
    let file = app.admin.download(&game_path(&game, "/diagram"));

    assert_mentions(&page, r#"data-last="a1""#);
    assert_omits(&page, "data-offer");
    assert_mentions(&at_move_4, r#"data-offer="g8""#);
    assert_mentions(&file, r#"data-offer="g8""#);
    assert_omits(&file, "data-last");
}
