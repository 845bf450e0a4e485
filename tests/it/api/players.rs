use serde_json::{Value, json};

use crate::support::*;

fn register(app: &TestApp, details: Value) -> Value {
    app.admin.post("/players", details).expect(201)
}

#[test]
fn search_ignores_case_and_accents_and_takes_either_script() {
    let app = TestApp::start();
    register(
        &app,
        json!({"family_name": " Sooso\u{303}rv\u{a0}", "given_name": "Triin"}),
    );
    register(
        &app,
        json!({"family_name": "Nakamura", "given_name": "Aoi", "native_name": "中村 葵", "external_id": "RN-77"}),
    );
    register(&app, json!({"family_name": "Иванов"}));
    register(&app, json!({"family_name": "Løkke"}));
    let found = |query: &str| {
        let query: String = form_urlencoded::byte_serialize(query.as_bytes()).collect();
        column(
            &app.anyone.get(&format!("/players?q={query}")).expect(200)["items"],
            "name",
        )
    };
    for query in ["soosorv", "SOOSÕRV", "Sooso\u{303}rv", "triin soos"] {
        assert_eq!(found(query), ["Soosõrv Triin"], "{query}");
    }
    for query in ["中村", "中村葵", "nakamura", "ＮＡＫＡ", "rn-77"] {
        assert_eq!(found(query), ["Nakamura Aoi"], "{query}");
    }
    assert_eq!(
        [found("иванов"), found("ivanov"), found("lokke")].concat(),
        ["Иванов", "Иванов", "Løkke"]
    );
    assert_eq!(
        [found("%"), found("_"), found("\\"), found("' OR 1=1 --")].concat(),
        [""; 0]
    );
}

#[test]
fn pages_cover_the_register_in_order_of_name() {
    let app = TestApp::start();
    for name in ["de Vries", "Wang", "Ärm", "Wang", "Wang Wei"] {
        register(&app, json!({"family_name": name}));
    }
    let (mut names, mut path) = (Vec::new(), Some("/players?limit=2".to_owned()));
    while let Some(next) = path {
        let page = app.anyone.get(&next).expect(200);
        names.extend(column(&page["items"], "name"));
        path = page["next_cursor"]
            .as_str()
            .map(|cursor| format!("/players?limit=2&cursor={cursor}"));
    }
    assert_eq!(names, ["Ärm", "de Vries", "Wang", "Wang", "Wang Wei"]);
}

#[test]
fn namesakes_are_fine_but_an_external_id_is_one_players() {
    let app = TestApp::start();
    register(
        &app,
        json!({"family_name": "Wang", "given_name": "Wei", "external_id": "1"}),
    );
    register(
        &app,
        json!({"family_name": "Wang", "given_name": "Wei", "external_id": "2"}),
    );
    app.admin
        .post("/players", json!({"family_name": "Li", "external_id": "2"}))
        .refused(409, "external_id_taken");
}

#[test]
fn a_patch_keeps_what_is_absent_and_clears_what_is_null() {
    let app = TestApp::start();
    let path = format!(
        "/players/{}",
        register(
            &app,
            json!({"family_name": "Tamm", "club": "Tartu", "rating": 2000})
        )["id"]
    );
    let changed = app
        .admin
        .patch(
            &path,
            json!({"version": 1, "club": null, "birth_date": "2010-04-03"}),
        )
        .expect(200);
    assert_contains(
        &changed,
        &json!({"version": 2, "club": null, "rating": 2000, "birth_year": 2010}),
    );
    assert_eq!(
        app.admin
            .patch(&path, json!({"birth_date": "2011-04-03"}))
            .expect(200)["birth_year"],
        2011
    );
    app.admin
        .patch(&path, json!({"version": 1, "rating": "high"}))
        .refused(409, "stale_version");
    app.admin
        .patch(&path, json!({"family_name": null}))
        .invalid("family_name", "required");
    app.admin
        .patch(&path, json!({"clubb": null}))
        .invalid("clubb", "unknown_field");
    app.admin.delete(&path).expect(204);
    app.admin.get(&path).refused(404, "not_found");
}

#[test]
fn private_details_reach_only_admins_the_player_and_their_organizers() {
    let app = TestApp::start();
    let mut event = app.event(0, json!({}));
    event.enter(json!({"birth_date": "2010-04-03", "email": "p1@example.org"}));
    let id = &event.entries[0]["player_id"];
    let sees = |client: &Client| {
        let texts = [
            client.get(&format!("/players/{id}")).text,
            client.get("/players").text,
        ];
        texts.map(|text| {
            text.contains("2010-04-03") || text.contains("example.org") || text.contains(":2010")
        })
    };
    for client in [&app.admin, &app.account_of(id), &event.staff("organizer")] {
        assert_eq!(sees(client), [true, true]);
    }
    for client in [
        &app.anyone,
        &event.staff("arbiter"),
        &app.user("elsewhere", "organizer"),
    ] {
        assert_eq!(sees(client), [false, false]);
    }
}

#[test]
fn a_rename_reaches_events_but_a_new_rating_does_not() {
    let app = TestApp::start();
    let event = app.event(2, json!({}));
    event.play(1);
    app.admin
        .post(&event.at("/finish"), Value::Null)
        .expect(200);
    let path = format!("/players/{}", event.entries[0]["player_id"]);
    app.admin
        .patch(
            &path,
            json!({"family_name": "Kask", "rating": 100, "club": "Moved"}),
        )
        .expect(200);
    assert_contains(
        &app.anyone.get(&event.entry(1, "")).expect(200),
        &json!({"name": "Kask", "rating": 2490, "club": null}),
    );
    assert_eq!(event.last_logged()["kind"], "player_details_changed");
    app.admin.delete(&path).refused(409, "player_in_use");
}
