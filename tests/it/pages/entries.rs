//! Entering players and teams, and keeping the register, in a browser without script.

use serde_json::json;

use crate::support::*;

/// The value of the page's hidden field of that name.
fn hidden(page: &str, name: &str) -> String {
    text_between(page, &format!(r#"name="{name}" value=""#), "\"")
}

/// The form with which a roster's preview goes on to the import.
fn import_of(preview: &str, form: Form) -> Form {
    form.text("table_seen", hidden(preview, "table_seen"))
        .text("reading_seen", hidden(preview, "reading_seen"))
        .text("import", true)
}

#[test]
fn a_refused_player_keeps_what_was_typed_with_the_fault_at_its_field() {
    let app = TestApp::start();
    let form = Form::action("player")
        .text("player[family_name]", "Tamm")
        .text("player[rating]", 23100);

    let reply = app.browser("admin").send("/desk/players", &form);

    reply.expect(422);
    let fault = text_between(
        &reply.text,
        r#"id="form-player-player-rating-fault""#,
        "</div>",
    );
    assert_mentions(&fault, "give a number from 0 to 4000");
    assert_mentions(&reply.text, r#"value="Tamm""#);
    assert_mentions(&reply.text, r#"value="23100""#);
}

#[test]
fn a_team_is_built_step_by_step_and_stored_only_when_it_is_saved() {
    let app = TestApp::start();
    let settings = json!({"format": "round_robin", "teams": {"boards": 2}});
    let event = app.event_with(Players(0), settings);
    app.admin
        .upload("/players/import", "name\nAav\nBerg")
        .expect(200);
    let browser = app.browser("admin");
    let page = desk_path(&event.path_to("/team"));
    let team = Form::action("team")
        .text("name", "North")
        .text("members[0][player_id]", 1);

    let search = team.clone().text("q", "berg").text("step", "search");
    let found = browser.send(&page, &search).text;
    assert_mentions(&found, r#"value="North""#);
    assert_mentions(&found, r#"value="player 2""#);
    assert_eq!(hidden(&found, "members[0][player_id]"), "1");

    let team = team.text("members[1][player_id]", 2);
    let reordered = browser.send(&page, &team.clone().text("step", "up 1")).text;
    assert_eq!(hidden(&reordered, "members[0][player_id]"), "2");
    assert!(event.entry_names().is_empty());

    browser.submit(&page, &team);
    assert_eq!(event.entry_names(), ["North"]);
}

#[test]
fn a_pasted_roster_is_previewed_and_then_imported() {
    let app = TestApp::start();
    let event = app.round_robin(Players(0));
    let browser = app.browser("admin");
    let import_page = desk_path(&event.path_to("/import"));
    let pasted = Form::action("roster").text("_text", "Name\tBorn\nTamm, Mari\t03/04/2010");

    // While the date is in doubt, the preview has no button to import.
    let doubtful = browser.send(&import_page, &pasted).text;
    assert_mentions(&doubtful, "could have the day or the month first");
    assert_omits(&doubtful, r#"name="import""#);

    let day_first = pasted.text("date_order", "day_first");
    let preview = browser.send(&import_page, &day_first).text;
    assert_mentions(&preview, "2010-04-03");
    assert_eq!(app.admin.items("/players"), json!([]));

    browser.submit(&import_page, &import_of(&preview, day_first));
    assert_eq!(event.entry_names(), ["Tamm Mari"]);
}

#[test]
fn a_roster_that_was_changed_after_its_preview_is_previewed_again() {
    let app = TestApp::start();
    let browser = app.browser("admin");
    let pasted = |text| Form::action("roster").text("_text", text);
    let preview = browser
        .send("/desk/players/import", &pasted("Name\nTamm"))
        .text;

    let changed = import_of(&preview, pasted("Name\nSaar"));
    let reply = browser.send("/desk/players/import", &changed);

    assert_mentions(&reply.text, "<b>Saar</b>");
    assert_eq!(app.admin.items("/players"), json!([]));
}

#[test]
fn pasted_text_is_not_read_in_the_encoding_that_was_named_for_a_file() {
    let app = TestApp::start();
    let browser = app.browser("admin");
    let pasted = Form::action("roster")
        .text("_text", "ФИО\nИванов")
        .text("encoding", "windows-1251");
    let preview = browser.send("/desk/players/import", &pasted).text;

    browser.submit("/desk/players/import", &import_of(&preview, pasted));

    assert_eq!(column(&app.admin.items("/players"), "name"), ["Иванов"]);
}
