//! The register of players.

use serde_json::{Value, json};

use crate::support::*;

fn names_found(app: &TestApp, query: &str) -> Vec<Value> {
    let escaped: String = form_urlencoded::byte_serialize(query.as_bytes()).collect();
    column(&app.anyone.items(&format!("/players?q={escaped}")), "name")
}

#[test]
fn search_ignores_case_and_accents_and_takes_either_script() {
    let app = TestApp::start();
    // This õ is an o and a combining tilde, and a no-break space follows the name.
    app.new_player(json!({"family_name": " Sooso\u{303}rv\u{a0}", "given_name": "Triin"}));
    app.new_player(json!({
        "family_name": "Nakamura",
        "given_name": "Aoi",
        "native_name": "中村 葵",
        "external_id": "RN-77",
    }));
    app.new_player(json!({"family_name": "Иванов"}));
    app.new_player(json!({"family_name": "Løkke"}));

    for query in ["soosorv", "SOOSÕRV", "Sooso\u{303}rv", "triin soos"] {
        assert_eq!(names_found(&app, query), ["Soosõrv Triin"], "{query}");
    }
    for query in ["中村", "中村葵", "nakamura", "ＮＡＫＡ", "rn-77"] {
        assert_eq!(names_found(&app, query), ["Nakamura Aoi"], "{query}");
    }
    assert_eq!(names_found(&app, "иванов"), ["Иванов"]);
    assert_eq!(names_found(&app, "ivanov"), ["Иванов"]);
    assert_eq!(names_found(&app, "lokke"), ["Løkke"]);

    // What means something to SQL means nothing to the search.
    for query in ["%", "_", "\\", "' OR 1=1 --"] {
        assert!(names_found(&app, query).is_empty(), "{query}");
    }
}

#[test]
fn pages_cover_the_register_in_order_of_name() {
    let app = TestApp::start();
    for name in ["de Vries", "Wang", "Ärm", "Wang", "Wang Wei"] {
        app.new_player(json!({"family_name": name}));
    }

    let mut page = app.anyone.read("/players?limit=2");
    let mut names = column(&page["items"], "name");
    while let Some(cursor) = page["next_cursor"].as_str() {
        page = app
            .anyone
            .read(&format!("/players?limit=2&cursor={cursor}"));
        names.extend(column(&page["items"], "name"));
    }

    assert_eq!(names, ["Ärm", "de Vries", "Wang", "Wang", "Wang Wei"]);
}

#[test]
fn namesakes_are_fine_but_an_external_id_is_one_players() {
    let app = TestApp::start();
    let create = |player| app.admin.post("/players", player);

    create(json!({"family_name": "Wang", "given_name": "Wei", "external_id": "1"})).expect(201);
    create(json!({"family_name": "Wang", "given_name": "Wei", "external_id": "2"})).expect(201);
    create(json!({"family_name": "Li", "external_id": "2"})).refused(409, "external_id_taken");
}

#[test]
fn a_patch_keeps_what_is_absent_and_clears_what_is_null() {
    let app = TestApp::start();
    let player = app.new_player(json!({"family_name": "Tamm", "club": "Tartu", "rating": 2000}));
    let path = format!("/players/{}", player["id"]);
    let patch = |changes| app.admin.patch(&path, changes);

    let changed =
        patch(json!({"version": 1, "club": null, "birth_date": "2010-04-03"})).expect(200);
    assert_contains(
        &changed,
        &json!({"version": 2, "club": null, "rating": 2000, "birth_year": 2010}),
    );

    // The year of birth follows the date.
    let changed = patch(json!({"birth_date": "2011-04-03"})).expect(200);
    assert_eq!(changed["birth_year"], 2011);

    patch(json!({"version": 1, "rating": "high"})).refused(409, "stale_version");
    patch(json!({"family_name": null})).invalid("family_name", "required");
    patch(json!({"clubb": null})).invalid("clubb", "unknown_field");

    app.admin.delete(&path).expect(204);
    app.admin.get(&path).refused(404, "not_found");
}

/// Whether the answer has the date of birth, the e-mail address or the year of birth.
fn shows_private_details(reader: &Client, path: &str) -> bool {
    let text = reader.download(path);
    text.contains("2010-04-03") || text.contains("example.org") || text.contains(":2010")
}

#[test]
fn private_details_reach_only_admins_the_player_and_their_organizers() {
    let app = TestApp::start();
    let mut event = app.round_robin(Players(0));
    event.enter_player_with(json!({"birth_date": "2010-04-03", "email": "p1@example.org"}));
    let player = app.new_account_for(event.player_id("P1"));
    let their_organizer = event.new_staff("organizer");
    let their_arbiter = event.new_staff("arbiter");
    let other_organizer = app.new_user("elsewhere", "organizer");

    let own_details = format!("/players/{}", event.player_id("P1"));
    for path in [own_details.as_str(), "/players"] {
        for reader in [&app.admin, &player, &their_organizer] {
            assert!(shows_private_details(reader, path), "{path}");
        }
        for reader in [&app.anyone, &their_arbiter, &other_organizer] {
            assert!(!shows_private_details(reader, path), "{path}");
        }
    }
}

#[test]
fn a_rename_reaches_events_but_a_new_rating_does_not() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    event.play_round(1);
    event.finish();
    let player = format!("/players/{}", event.player_id("P1"));

    let changes = json!({"family_name": "Kask", "rating": 100, "club": "Moved"});
    app.admin.patch(&player, changes).expect(200);

    let entry = app.anyone.read(&event.entry_path("P1", ""));
    assert_contains(
        &entry,
        &json!({"name": "Kask", "rating": 2490, "club": null}),
    );
    assert_eq!(event.last_log_entry()["kind"], "player_details_changed");
    app.admin.delete(&player).refused(409, "player_in_use");
}
