use serde_json::json;

use crate::support::*;

#[test]
fn the_only_round_can_be_unpaired_and_paired_again_with_one_more_player() {
    let app = TestApp::start();
    let (event, browser) = (app.swiss(2, 2, json!({})), app.browser("admin"));
    let desk = format!("/desk{}", event.path);
    let round = browser.submit(&desk, "_action=pair&number#n=1");
    browser.submit(&round, "_action=publish");
    assert!(
        browser
            .send(&round, "_action=unpair")
            .text
            .contains("Please confirm")
    );
    assert_eq!(event.round(1)["status"], "published");
    browser.submit(&round, "_action=unpair&_confirmed=yes");
    browser.submit(
        &format!("{desk}/entries"),
        "_action=walk-in&family_name=P3&rating#n=",
    );
    browser.submit(&desk, "_action=pair&number#n=1");
    assert_eq!(tables(&event.round(1)), "P1-P2 P3:pairing");
}

#[test]
fn a_refused_form_keeps_what_was_typed_and_names_the_field_by_its_label() {
    let app = TestApp::start();
    let reply = app.browser("admin").send(
        "/desk/players",
        "_action=player&family_name=Tamm&rating#n=23100",
    );
    assert_eq!(reply.status, 422);
    assert!(
        reply.text.contains("Rating: give a number from 0 to 4000")
            && reply.text.contains(r#"value="Tamm""#)
    );
    assert!(
        reply
            .text
            .contains(r#"value="23100" step="any" aria-invalid="true""#)
    );
}

#[test]
fn a_second_arbiter_sees_the_clash_and_the_first_ones_result() {
    let app = TestApp::start();
    let (event, browser) = (app.event(2, json!({})), app.browser("admin"));
    let form = format!(
        "_action=result&_id={}&version#n=1&_result=",
        event.first_game()["id"]
    );
    let round = format!("/desk{}", event.at("/rounds/1"));
    browser.submit(&round, &format!("{form}win loss"));
    let clash = browser.send(&round, &format!("{form}loss win"));
    assert!(
        clash.status == 409
            && clash.text.contains("Someone changed this")
            && clash.text.contains("1 : 0")
    );
    assert_eq!(event.scores(), "P1:1 P2:0");
}

#[test]
fn settings_with_lists_and_minutes_are_saved() {
    let app = TestApp::start();
    let (event, browser) = (app.swiss(3, 2, json!({})), app.browser("admin"));
    let apart = format!(
        "keep_apart.0.entry_ids#l={}&keep_apart.0.entry_ids#l={}",
        event.id(1),
        event.id(2)
    );
    for form in [
        "ranking&tiebreaks.0=wins&tiebreaks.1=&tiebreaks.2=koya",
        "categories&categories.0.name=&categories.0.ranks#c=&categories.1.name=Dan&categories.1.ranks#c=1 dan, 2 dan",
        "fischer&time_control.kind=fischer&time_control.main_seconds#m=1.5&time_control.increment_seconds#n=5",
        &format!("keep-apart&keep_apart.0.by=entries&{apart}&keep_apart.1.by="),
    ] {
        browser.submit(
            &format!("/desk{}", event.at("/settings")),
            &format!("_action={form}"),
        );
    }
    let expected = json!({
        "tiebreaks": ["wins", "koya"], "categories": [{"name": "Dan", "ranks": ["1 dan", "2 dan"]}],
        "time_control": {"main_seconds": 90}, "keep_apart": [{"entry_ids": [event.id(1), event.id(2)]}],
    });
    assert_contains(&app.admin.get(&event.path).expect(200), &expected);

    browser.submit(
        &format!("/desk{}", event.at("/settings")),
        "_action=system&format=round_robin&rounds#n=2&cycles#n=2",
    );
    assert_contains(
        &app.admin.get(&event.path).expect(200),
        &json!({"rounds": null, "total_rounds": 6}),
    );
}

#[test]
fn lots_drawn_by_hand_must_give_each_player_another_number() {
    let app = TestApp::start();
    let (event, browser) = (app.event(2, json!({})), app.browser("admin"));
    let form = |first| {
        format!(
            "_action=lots-by-hand&_lot={first}&_entry={}&_lot=1&_entry={}",
            event.id(1),
            event.id(2)
        )
    };
    assert_eq!(
        browser
            .send(&format!("/desk{}", event.path), &form(1))
            .status,
        422
    );
    browser.submit(&format!("/desk{}", event.path), &form(2));
    assert_eq!(
        column(
            &app.admin.get(&event.at("/entries")).expect(200)["items"],
            "name"
        ),
        ["P2", "P1"]
    );
}

#[test]
fn a_scoresheet_typed_in_later_moves_from_missing_to_disagreeing() {
    let app = TestApp::start();
    let (event, browser) = (app.event(2, json!({})), app.browser("admin"));
    let game = app
        .admin
        .result(&event.first_game(), "win loss")
        .expect(200);
    let records = format!("/desk{}", event.at("/records"));
    assert!(browser.page(&records).contains("Without a record <small>1"));
    let sheet = format!(
        "_action=record&version#n=2&black=second&complete#b=true&actions#w={OPENING}\n{FIVE}"
    );
    browser.submit(&format!("/desk{}", game_path(&game, "")), &sheet);
    assert!(browser.page(&records).contains("disagree <small>1"));
}

#[test]
fn a_player_enters_their_own_move_on_the_board() {
    let app = TestApp::start();
    let game = app
        .event(2, json!({"players_enter_actions": true}))
        .first_game();
    app.account_of(&game["first"]["player_id"]);
    let (browser, path) = (
        app.browser(&format!("player{}", game["first"]["player_id"])),
        format!("/desk{}", game_path(&game, "")),
    );
    browser.submit(&path, "_action=play&version#n=1&actions#w=h8");
    let page = browser.page(&path);
    assert!(page.contains(r#"data-point="h8""#) && !page.contains("Undo"));
}

#[test]
fn a_team_is_entered_and_its_captain_hands_in_a_line_up() {
    let app = TestApp::start();
    let (event, browser) = (app.event(0, json!({})), app.browser("admin"));
    let desk = format!("/desk{}", event.path);
    browser.submit(
        &format!("{desk}/settings"),
        "_action=teams&teams.boards#n=2",
    );
    app.admin
        .upload("/players/import", "name\nA\nB\nC\nD\nE")
        .expect(200);
    let captain = app.user("captain", "member").id();
    let players = |ids: &[&str]| {
        ids.iter()
            .map(|id| format!("&player_ids#l={id}"))
            .collect::<String>()
    };
    browser.submit(
        &format!("{desk}/team"),
        &format!(
            "_action=team&name=North&captain_id#n={captain}{}",
            players(&["1", "2", "3", ""])
        ),
    );
    browser.submit(
        &format!("{desk}/team"),
        &format!(
            "_action=team&name=South&captain_id#n={}",
            players(&["4", "5"])
        ),
    );

    let own = app.browser("captain");
    assert!(!own.page(&format!("{desk}/lineups")).contains("South"));
    own.submit(
        &format!("{desk}/lineups"),
        &format!("_action=lineup&_id=1&_round=1{}", players(&["", "1", "3"])),
    );
    assert_eq!(
        event.open(1)["pairings"][0]["games"][1]["second"]["name"],
        "C"
    );
}
