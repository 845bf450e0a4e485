//! Forged forms, sessions, markup in users' text, and pages that are not public.

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_form_needs_its_own_sessions_token_and_origin() {
    let app = TestApp::start();
    let browser = app.browser("admin");
    let form = Form::action("create-event")
        .text("name", "Cup")
        .text("format", "round_robin")
        .text("sides", "players")
        .text("time_zone", "UTC")
        .text("opening_rule[name]", "rif");
    let page = "/desk/events/new";
    let coming_from = |site| Browser {
        client: browser.client.with_header("Sec-Fetch-Site", site),
        token: browser.token.clone(),
    };

    let with_another_sessions_token = Browser {
        client: browser.client.clone(),
        token: app.browser("admin").token,
    };
    with_another_sessions_token.send(page, &form).expect(403);
    coming_from("cross-site").send(page, &form).expect(403);
    assert_eq!(app.admin.items("/events"), json!([]));

    let next_page = coming_from("same-origin").submit(page, &form);
    assert_eq!(next_page, "/desk/events/1");
}

#[test]
fn the_session_is_kept_from_script_and_from_the_api_and_ends_on_signing_out() {
    let app = TestApp::start();
    let browser = app.browser("admin");
    browser
        .client
        .get("/auth/me")
        .refused(401, "sign_in_required");

    let signed_out = browser.send("/sign-out", &Form::action(""));

    let cookies = signed_out.cookies_set();
    let guarded = cookies
        .iter()
        .filter(|cookie| cookie.contains("HttpOnly; SameSite=Lax"));
    assert_eq!(guarded.count(), 2, "{cookies:?}");
    // This browser still sends the old cookies.
    let turned_away = browser.client.visit("/desk/users");
    assert_eq!(
        turned_away.header("Location"),
        "/sign-in?to=%2Fdesk%2Fusers"
    );
}

/// A text that would show as a tag if a page did not escape it.
const MARKUP: &str = r#"<i>"x'</i>"#;

/// A Swiss with a game, a case, a registration and a draft, and with markup in every text.
fn add_swiss_full_of_markup(app: &TestApp) {
    let settings = json!({
        "name": MARKUP,
        "location": MARKUP,
        "description": MARKUP,
        "entry_fee": 5,
        "categories": [{"name": MARKUP}],
    });
    let mut event = app.swiss_with(Players(2), Rounds(2), settings);
    let entry = event.enter_player_with(json!({
        "family_name": MARKUP,
        "native_name": MARKUP,
        "club": MARKUP,
        "country": MARKUP,
    }));
    let game = app
        .admin
        .play(&event.start_first_game(), FOUL_GAME)
        .expect(200);

    let warning = json!({"kind": "warning", "entry_id": entry["id"]});
    let ruling = json!({"reason": MARKUP, "articles": [MARKUP], "remedies": [warning]});
    let claim = json!({"summary": MARKUP, "game_id": game["id"], "ruling": ruling});
    let case = event.post("/disputes", claim).expect(201);
    app.admin
        .post_to_case(&case, "/statements", json!({"text": MARKUP}))
        .expect(201);

    event
        .change_settings(json!({"registration_open": true}))
        .expect(200);
    event
        .post("/registrations", json!({"player": {"family_name": MARKUP}}))
        .expect(201);
    event.pair_round(2).expect(201);
}

/// It brings the pages of a bracket and of ratings.
fn add_rated_knockout(app: &TestApp) {
    let settings = json!({"format": "knockout", "rated": true, "matches": {"third_place": true}});
    let knockout = app.event_with(Players(3), settings);
    knockout.play_rounds(1..=2);
    knockout.finish();
    eventually(|| app.anyone.items("/ratings?provisional=true") != json!([]));
}

fn add_team_event_in_a_series(app: &TestApp) {
    let mut event = app.event_with(Players(0), json!({"teams": {}}));
    event.enter_team(MARKUP, Players(3), None);
    event.enter_team("B", Players(3), None);
    event.start_round(1);

    let series = app
        .admin
        .post("/series", json!({"name": MARKUP, "description": MARKUP}))
        .expect(201);
    let membership = format!("/series/{}/events/{}", series["id"], event.id);
    app.admin.put(&membership, Value::Null).expect(200);
}

/// The pages of our own that a page links to, without their queries.
fn linked_pages(page: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for link in links_in(page) {
        let path = link.split('?').next().unwrap();
        if path.starts_with('/') && path != "/docs/" && !path.contains("/download/") {
            paths.push(path.to_owned());
        }
    }
    paths
}

/// Follows every link from the front page and the desk.
#[test]
fn every_page_opens_in_every_language_with_users_text_as_text() {
    let app = TestApp::start();
    add_swiss_full_of_markup(&app);
    add_rated_knockout(&app);
    add_team_event_in_a_series(&app);
    app.event_with(Players(2), json!({"format": "match", "eligibility": {}}));
    let browser = app.browser("admin");

    let mut found = vec!["/".to_owned(), "/desk".to_owned()];
    let mut to_visit = found.clone();
    while let Some(path) = to_visit.pop() {
        for language in LANGUAGES {
            let reader = browser.client.with_header("Accept-Language", language);
            let mut page = reader.visit(&path);
            // A game that lacks only its record opens at its scoresheet.
            if page.status == 303 {
                page = reader.visit(page.header("Location"));
            }

            page.expect(200);
            let policy = page.header("Content-Security-Policy");
            assert!(policy.starts_with("default-src 'none'"), "{path}");
            for forbidden in ["<i>", "style=\"", "<script>"] {
                assert!(!page.text.contains(forbidden), "{path} has {forbidden}");
            }

            for link in linked_pages(&page.text) {
                if !found.contains(&link) {
                    found.push(link.clone());
                    to_visit.push(link);
                }
            }
        }
    }
    assert!(found.len() > 30, "{found:?}");
}

#[test]
fn drafts_private_events_and_the_desk_are_not_public() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let draft = event.pair_round(1).expect(201);
    let private_event = app.event_with(Players(2), json!({"visibility": "private"}));

    for path in [
        event.path_to("/rounds/1"),
        event.path_to("/rounds/1/scoresheets"),
        game_path(game_at_table(&draft, 1), ""),
        private_event.path_to("/hall"),
    ] {
        app.anyone.visit(&path).expect(404);
    }

    app.new_user("visitor", "organizer");
    let visitor = app.browser("visitor").client;
    visitor
        .visit(&desk_path(&event.path_to("/entries")))
        .expect(403);
}
