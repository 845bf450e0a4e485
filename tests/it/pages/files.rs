use serde_json::json;

use crate::support::{OPENING, TestApp, column, game_path};

#[test]
fn a_pasted_roster_is_previewed_and_then_imported() {
    let app = TestApp::start();
    let (event, browser) = (app.event(0, json!({})), app.browser("admin"));
    let (page, form) = (
        format!("/desk{}", event.at("/import")),
        "_action=roster&_text=Name\tBorn\nTamm, Mari\t03/04/2010",
    );
    let doubtful = browser.send(&page, form).text;
    assert!(
        doubtful.contains("could have the day or the month first")
            && !doubtful.contains("name=\"_import\"")
    );
    assert!(
        browser
            .send(&page, &format!("{form}&date_order=day_first"))
            .text
            .contains("2010-04-03")
    );
    assert_eq!(app.admin.items("/players"), json!([]));
    browser.submit(&page, &format!("{form}&date_order=day_first&_import=yes"));
    assert_eq!(
        column(&app.admin.items(&event.at("/entries")), "name"),
        ["Tamm Mari"]
    );
}

#[test]
fn every_download_that_a_page_offers_is_a_file() {
    let app = TestApp::start();
    let (event, browser) = (
        app.event(2, json!({"visibility": "private"})),
        app.browser("admin"),
    );
    let game = app.admin.act(&event.first_game(), OPENING).expect(200);
    let pages = [event.at("/files"), game_path(&game, ""), "/desk".to_owned()]
        .map(|path| browser.page(&path))
        .concat();
    let links = pages
        .split("<a href=\"")
        .map(|rest| rest.split('"').next().unwrap())
        .filter(|link| link.contains("/download/"));
    let links: Vec<_> = links
        .map(|link| link.replace("&amp;", "&").replace("&#38;", "&"))
        .collect();
    assert_eq!(links.len(), 25);
    for link in links {
        assert!(
            browser
                .client
                .raw("GET", &link, "")
                .header("Content-Disposition")
                .starts_with("attachment"),
            "{link}"
        );
        assert_ne!(app.anyone.raw("GET", &link, "").status, 200, "{link}");
    }
}
