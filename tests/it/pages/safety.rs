use serde_json::json;

use crate::support::*;

#[test]
fn a_form_needs_its_own_sessions_token_and_origin() {
    let app = TestApp::start();
    let (mut browser, other) = (app.browser("admin"), app.browser("admin"));
    let form = "_action=create-event&name=Cup&format=round_robin&opening_rule=rif";
    let own_token = std::mem::replace(&mut browser.token, other.token);
    assert_eq!(browser.send("/desk", form).status, 403);
    browser.token = own_token;
    browser.client = browser.client.with("Sec-Fetch-Site", "cross-site");
    assert_eq!(browser.send("/desk", form).status, 403);
    assert_eq!(app.admin.get("/events").expect(200)["items"], json!([]));

    browser.client = browser.client.with("Sec-Fetch-Site", "same-origin");
    assert_eq!(browser.submit("/desk", form), "/desk/events/1");
}

#[test]
fn the_session_is_kept_from_script_and_from_the_api_and_ends_on_signing_out() {
    let app = TestApp::start();
    let browser = app.browser("admin");
    browser
        .client
        .get("/auth/me")
        .refused(401, "sign_in_required");
    let left = browser.send("/sign-out", "_action=");
    let cookies: Vec<_> = left
        .headers
        .get_all("Set-Cookie")
        .iter()
        .map(|cookie| cookie.to_str().unwrap())
        .collect();
    assert_eq!(
        cookies
            .iter()
            .filter(|cookie| cookie.contains("HttpOnly; SameSite=Lax"))
            .count(),
        2,
        "{cookies:?}"
    );
    assert_eq!(
        browser
            .client
            .raw("GET", "/desk/users", "")
            .header("Location"),
        "/sign-in?to=%2Fdesk%2Fusers"
    );
}

/// Follows every link from the front page and the desk.
#[test]
fn every_page_opens_in_every_language_with_users_text_as_text() {
    let app = TestApp::start();
    let markup = r#"<i>"x'</i>"#;
    let mut event = app.swiss(2, 2, json!({"name": markup, "location": markup, "description": markup, "entry_fee": 5, "categories": [{"name": markup}]}));
    event.enter(
        json!({"family_name": markup, "native_name": markup, "club": markup, "country": markup}),
    );
    let game = app
        .admin
        .act(&event.first_game(), &format!("{OPENING} {FOUL}"))
        .expect(200);
    let ruling = json!({"reason": markup, "articles": [markup], "remedies": [{"kind": "warning", "entry_id": event.id(3)}]});
    let case = event
        .post(
            "/disputes",
            json!({"summary": markup, "game_id": game["id"], "ruling": ruling}),
        )
        .expect(201);
    app.admin
        .on_case(&case, "/statements", json!({"text": markup}))
        .expect(201);
    app.admin
        .patch(&event.path, json!({"registration_open": true}))
        .expect(200);
    event
        .post("/registrations", json!({"player": {"family_name": markup}}))
        .expect(201);
    event.pair(2).expect(201);

    let knockout = app.event(
        3,
        json!({"format": "knockout", "rated": true, "matches": {"third_place": true}}),
    );
    (1..=2).for_each(|round| drop(knockout.play(round)));
    knockout.finish();
    let mut teams = app.event(0, json!({"teams": {}}));
    [markup, "B"]
        .into_iter()
        .for_each(|name| teams.enter_team(name, 3, json!(null)));
    teams.open(1);
    let series = app
        .admin
        .post("/series", json!({"name": markup, "description": markup}))
        .expect(201);
    app.admin
        .put(
            &format!("/series/{}{}", series["id"], teams.path),
            json!(null),
        )
        .expect(200);
    app.event(2, json!({"format": "match", "eligibility": {}}));
    eventually(|| app.anyone.items("/ratings?provisional=true") != json!([]));
    let browser = app.browser("admin");
    let (mut found, mut next) = (vec!["/".to_owned(), "/desk".to_owned()], 0);
    while let Some(path) = found.get(next).cloned() {
        for language in ["en", "zh", "ru", "ja"] {
            let reply = browser
                .client
                .with("Accept-Language", language)
                .raw("GET", &path, "");
            reply.expect(200);
            assert!(
                reply
                    .header("Content-Security-Policy")
                    .starts_with("default-src 'none'"),
                "{path}"
            );
            assert!(
                !reply.text.contains("<i>")
                    && !reply.text.contains("style=")
                    && !reply.text.contains("<script>"),
                "{path}"
            );
            let links = reply
                .text
                .split("<a href=\"/")
                .skip(1)
                .map(|rest| format!("/{}", rest.split(['"', '?']).next().unwrap()));
            for link in links.filter(|link| link != "/docs/" && !link.contains("/download/")) {
                if !found.contains(&link) {
                    found.push(link);
                }
            }
        }
        next += 1;
    }
    assert!(found.len() > 30, "{found:?}");
}

#[test]
fn drafts_private_events_and_the_desk_are_not_public() {
    let app = TestApp::start();
    let (event, private) = (
        app.event(2, json!({})),
        app.event(2, json!({"visibility": "private"})),
    );
    let draft = event.pair(1).expect(201);
    for path in [
        event.at("/rounds/1"),
        event.at("/rounds/1/scoresheets"),
        game_path(board(&draft, 1), ""),
        private.at("/hall"),
    ] {
        assert_eq!(app.anyone.raw("GET", &path, "").status, 404, "{path}");
    }
    app.user("visitor", "member");
    assert_eq!(
        app.browser("visitor")
            .client
            .raw("GET", &format!("/desk{}/entries", event.path), "")
            .status,
        403
    );
}
