//! Importing and downloading through the pages.

use serde_json::json;

use crate::support::*;

fn download_links(page: &str) -> Vec<String> {
    links_in(page)
        .filter(|link| link.contains("/download/"))
        .map(|link| link.replace("&amp;", "&").replace("&#38;", "&"))
        .collect()
}

#[test]
fn every_download_that_a_page_offers_is_a_file() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"visibility": "private"}));
    let game = app
        .admin
        .play(&event.start_first_game(), OPENING)
        .expect(200);
    let browser = app.browser("admin");

    let mut links = download_links(&browser.page(&event.path_to("/files")));
    links.extend(download_links(&browser.page(&game_path(&game, ""))));
    links.extend(download_links(&browser.page("/desk")));

    assert_eq!(links.len(), 26);
    for link in links {
        let file = browser.client.visit(&link);
        assert!(
            file.header("Content-Disposition").starts_with("attachment"),
            "{link}"
        );
        // The event is private.
        assert_ne!(app.anyone.visit(&link).status, 200, "{link}");
    }
}

#[test]
fn the_desk_shows_what_an_import_warns_of() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    let browser = app.browser("admin");

    let form = Form::action("sheet")
        .text("moves", "(;PB[<b>Holm];B[hh])")
        .text("black", "first");
    let scoresheet = desk_path(&game_path(&game, "?mode=scoresheet"));
    let shown = browser.send(&scoresheet, &form).text;
    assert_mentions(&shown, "Holm”, who does not play this game");
    assert_omits(&shown, "<b>Holm");

    let form = Form::action("import-trf").text("opening_rule[name]", "rif");
    let file = trf_file("012 Cup\n142 1\n122 90 min", &["", ""]);
    assert_mentions(
        &browser.upload("/desk/events/import", &form, &file),
        "These records were left out: 122.",
    );
}

#[test]
fn a_game_without_a_record_shows_colours_once_the_desk_has_noted_them() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let game = app
        .admin
        .enter_result(&event.start_first_game(), Draw)
        .expect(200);
    let seats = || {
        text_between(
            &app.anyone.page(&game_path(&game, "")),
            r#"<ul id="seats""#,
            "</ul>",
        )
    };
    let downloads = || app.anyone.page(&event.path_to("/files"));
    assert_omits(&seats(), "stone white");
    assert_mentions(&downloads(), "who had Black: 1.");

    let browser = app.browser("admin");
    let desk = desk_path(&game_path(&game, "?mode=play"));
    assert_mentions(
        &browser.page(&desk),
        r#"name="black" value="second" aria-pressed="false""#,
    );
    let form = Form::action("colours").text("black", "second");
    browser.submit(&desk, &form);

    assert_mentions(&text_between(&seats(), "<li", "P1"), "stone white");
    assert_omits(&downloads(), "who had Black");
}

#[test]
fn the_file_of_the_opening_statistics_has_the_pages_filter() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    app.admin
        .play(&event.start_first_game(), FIVE_GAME)
        .expect(200);
    let of_event = format!("event_id={}", event.public_view("")["id"]);
    let file_of_page = |filter: &str| {
        let links = download_links(&app.anyone.page(&format!("/openings?{filter}")));
        app.anyone.visit(links.last().unwrap()).text
    };

    assert_mentions(&file_of_page(&of_event), "soosorv-8,1,");
    let of_another_rule = file_of_page(&format!("{of_event}&opening_rule=rif"));
    assert_eq!(of_another_rule.lines().count(), 1, "{of_another_rule}");
}
