//! Players' ids and memberships, the register's export, and its likely duplicates.

use serde_json::{Value, json};

use crate::support::*;

fn import(app: &TestApp, options: &str, file: impl AsRef<[u8]>) -> Value {
    let answer = app.admin.upload(&format!("/players/import{options}"), file);
    answer.expect(200)["rows"].clone()
}

#[test]
fn a_roster_has_several_ids_and_finds_its_players_by_any_of_them() {
    let app = TestApp::start();
    let roster = "Name,Member number,RenjuNet ID,Online name\nTamm Mari,E-17,4711,mari_t\n";
    let id = import(&app, "", roster)[0]["player"]["id"].clone();
    assert_contains(
        &app.anyone.read(&format!("/players/{id}")),
        &json!({"member_number": "E-17", "renjunet_id": "4711", "online_name": "mari_t"}),
    );

    for (heading, value) in [
        ("Member number", "E-17"),
        ("RenjuNet ID", "4711"),
        ("Online name", "mari_t"),
    ] {
        let rows = import(&app, "", format!("Name,{heading}\nMari Tamm,{value}\n"));
        assert_contains(&rows[0], &json!({"action": "match", "player": {"id": id}}));
    }

    let taken = json!({"family_name": "Holm", "member_number": "E-17"});
    let refused = app
        .admin
        .post("/players", taken)
        .refused(409, "external_id_taken");
    assert_mentions(as_text(&refused["detail"]), "member number");
    assert_eq!(as_list(&app.admin.items("/players")).len(), 1);
}

#[test]
fn the_export_imports_again_unchanged_in_every_format_and_language() {
    let app = TestApp::start();
    app.new_player(json!({
        "family_name": "Nakamura", "given_name": "Aoi", "native_name": "中村葵", "country": "JPN",
        "club": "=Kyoto, East", "rating": 2250, "rank": "5d", "member_number": "007",
        "member_until": "2027-03-04", "renjunet_id": "4711", "online_name": "@aoi", "external_id": "X1",
        "gender": "female", "birth_date": "2001-02-03", "email": "aoi@example.org", "phone": "+81 75 000"
    }));
    // Namesakes whom nothing tells apart, and a name with a comma.
    for name in ["Tamm", "Tamm", "Holm, Jr"] {
        app.new_player(json!({"family_name": name}));
    }
    let register = app.admin.items("/players");
    let as_csv = |app: &TestApp| app.admin.get("/players/export").text;

    for language in LANGUAGES {
        for format in ["csv", "csv_semicolons", "xlsx"] {
            let reader = app.admin.with_header("Accept-Language", language);
            let file = reader
                .get(&format!("/players/export?format={format}"))
                .bytes;

            let answer = app
                .admin
                .upload("/players/import?update=true", &file)
                .expect(200);

            assert_eq!(answer["ignored_columns"], json!([]), "{language}");
            assert_eq!(column(&answer["rows"], "action"), ["match"; 4]);
            assert_eq!(app.admin.items("/players"), register, "{language} {format}");
        }
    }

    let elsewhere = TestApp::start();
    import(&elsewhere, "", as_csv(&app));
    assert_eq!(as_csv(&elsewhere), as_csv(&app));
}

#[test]
fn an_event_warns_of_memberships_that_end_before_it_does() {
    let app = TestApp::start();
    let mut event = app.event_with(Players(0), json!({"end_date": "2027-06-07"}));
    for until in [json!("2027-06-07"), json!("2027-06-06"), Value::Null] {
        event.enter_player_with(json!({"member_until": until}));
    }
    let warned = || column(&event.admin_view("/membership-warnings")["players"], "name");
    assert!(warned().is_empty());

    event
        .change_settings(json!({"checks_membership": true}))
        .expect(200);
    assert_eq!(warned(), ["P2", "P3"]);

    import(&app, "?update=true", "Name,Member until\nP2,31.12.2027\n");
    assert_eq!(warned(), ["P3"]);
    let public = app
        .anyone
        .read(&format!("/players/{}", event.player_id("P2")));
    assert_eq!(public["member_until"], Value::Null);
}

#[test]
fn likely_duplicates_are_listed_until_they_are_merged_or_told_apart() {
    let app = TestApp::start();
    let player = |family: &str, given: &str, more: Value| {
        let name = json!({"family_name": family, "given_name": given});
        app.new_player(merged(name, more))["id"].clone()
    };
    let tamm = [
        player("Tamm", "Mari", json!({})),
        player("Mari", "Tamm", json!({"member_number": "17"})),
    ];
    let ivanov = [
        player("Ivanov", "Oleg", json!({})),
        player("Иванов", "Олег", json!({})),
    ];
    let lepik = ["Andres", "Anders"].map(|given| player("Lepik", given, json!({})));
    // A year of birth tells these apart, and one event those.
    player("Holm", "Ida", json!({"birth_year": 1970}));
    player("Holm", "Ida", json!({"birth_year": 2010}));
    let event = app.round_robin(Players(0));
    for _ in 0..2 {
        event
            .enter_from_register(&player("Kask", "Jaan", json!({})))
            .expect(201);
    }
    let listed = || {
        let pairs = app.admin.items("/players/duplicates");
        let mut ids: Vec<Value> = as_list(&pairs)
            .iter()
            .map(|pair| pair["player"]["id"].clone())
            .collect();
        ids.sort_by_key(Value::as_i64);
        ids
    };
    assert_eq!(
        listed(),
        [tamm[0].clone(), ivanov[0].clone(), lepik[0].clone()]
    );

    let merge = json!({"duplicate_id": tamm[1]});
    let kept = app
        .admin
        .post(&format!("/players/{}/merge", tamm[0]), merge)
        .expect(200);
    let other = json!({"other_id": ivanov[0]});
    app.admin
        .post(&format!("/players/{}/distinct", ivanov[1]), other)
        .expect(204);

    assert_eq!(kept["member_number"], "17");
    assert_eq!(listed(), &lepik[..1]);
}
