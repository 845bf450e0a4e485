//! Case files without script: what they offer, and what a ruling names before it is given.

use serde_json::{Value, json};

use crate::support::*;

const RULING_FORM: &str = r#"id="form-rule""#;

fn case_path(case: &Value) -> String {
    format!("/desk/disputes/{}", case["id"])
}

fn appoint(app: &TestApp, event: &TestEvent<'_>, username: &str, role: &str) -> Client {
    let user = app.new_user(username, "member");
    event.appoint(&user, role);
    user
}

/// Sends the form, agrees to its question, and returns the question's words.
#[track_caller]
fn give_ruling(browser: &Browser, case: &Value, form: Form) -> String {
    let question = browser.send(&case_path(case), &form).text;
    let agreed = text_between(&question, r#"name="_agreed" value=""#, "\"");
    browser.submit(&case_path(case), &form.text("_agreed", agreed));
    question
}

#[test]
fn the_ruling_form_is_offered_only_to_whoever_may_hear_the_case_just_then() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let case = event.open_case_about(&event.start_first_game());
    appoint(&app, &event, "arbiter", "arbiter");
    let organizer = appoint(&app, &event, "organizer", "organizer");
    appoint(&app, &event, "chief", "chief_arbiter");
    let page_of = |username| app.browser(username).page(&case_path(&case));
    assert_mentions(&page_of("arbiter"), RULING_FORM);

    organizer.rule_on(&case, json!([])).expect(201);
    assert!(!page_of("chief").contains(RULING_FORM));
    app.admin.appeal(&case).expect(200);

    assert_mentions(&page_of("chief"), RULING_FORM);
    assert!(!page_of("arbiter").contains(RULING_FORM));
    let of_its_author = page_of("organizer");
    assert!(!of_its_author.contains(RULING_FORM));
    assert_mentions(&of_its_author, "you have already ruled on it");
}

#[test]
fn a_final_case_offers_no_form_and_says_why() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"appeal_minutes": 0}));
    let case = event.open_case_about(&event.start_first_game());
    app.admin.rule_on(&case, json!([])).expect(201);

    let page = app.browser("admin").page(&case_path(&case));

    let content = text_between(&page, "<main", "</main>");
    assert!(!content.contains("<form"), "{content}");
    assert_mentions(&content, "The arbiter dismissed the claim.");
    assert_mentions(&content, "It is final, and cannot be appealed.");
}

#[test]
fn a_locked_round_leaves_only_the_sanctions_on_offer() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let round = event.play_round(1);
    let case = event.open_case_about(game_at_table(&round, 1));
    event.post("/rounds/1/lock", json!({})).expect(200);

    let page = app.browser("admin").page(&case_path(&case));

    assert_mentions(&page, "Round 1 is locked.");
    assert_mentions(&page, r#"value="warning""#);
    assert!(!page.contains(r#"value="replay""#));
}

#[test]
fn overturning_names_what_later_play_keeps_and_the_committee_signs_by_name() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let case = event.open_case_about(&event.start_first_game());
    let chief = appoint(&app, &event, "chief", "chief_arbiter");
    let juror = appoint(&app, &event, "juror", "committee");
    let account = format!("/users/{}", juror.user_id());
    app.admin
        .patch(&account, json!({"full_name": "Sato Ken"}))
        .expect(200);
    chief
        .rule_on(&case, json!([{"kind": "replay"}]))
        .expect(201);
    let replay = game_at_table(&event.round(1), 1).clone();
    app.admin.play(&replay, "h8").expect(200);
    app.admin.appeal(&case).expect(200);

    let browser = app.browser("juror");
    let form = Form::action("rule")
        .text("decision", "overturn")
        .text("reason", "No replay was due")
        .text("votes[0][juror]", juror.user_id())
        .text("votes[0][in_favour]", true);
    let question = give_ruling(&browser, &case, form);

    assert_mentions(&question, "Later play keeps these from being wholly undone");
    assert_eq!(app.admin.read_case(&case)["status"], "final");
    let printed = browser.page(&format!("{}/ruling", case_path(&case)));
    assert_mentions(&printed, "The appeals committee overturned the ruling");
    assert_mentions(
        &text_between(&printed, "signature-lines", "</ul>"),
        "Sato Ken",
    );
}

#[test]
fn a_player_is_offered_only_their_own_table() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));
    event.start_round(1);
    let player = event.player_id("P2");
    app.new_account_for(player);

    let browser = app.browser(&format!("player{player}"));
    let page = browser.page(&desk_path(&event.path_to("/disputes")));

    assert_mentions(&page, "P2 – P3");
    assert!(!page.contains("P1 – P4"));
}
