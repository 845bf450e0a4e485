use serde_json::{Value, json};

use crate::support::*;

fn sentences(explanation: &Value) -> Vec<String> {
    let indented = |sentence: &Value| {
        "  ".repeat(sentence["depth"].as_u64().unwrap() as usize)
            + sentence["text"].as_str().unwrap()
    };
    explanation["sentences"]
        .as_array()
        .unwrap()
        .iter()
        .map(indented)
        .collect()
}

#[test]
fn a_move_that_only_looks_forbidden_is_explained_as_a_tree() {
    let app = TestApp::start();
    let question = json!({"black": words("f8 i8 h9 h10 g5 g6 g7"), "white": [], "point": "h8"});
    let explanation = app
        .anyone
        .post("/positions/explanation", question)
        .expect(200);
    let false_three = json!({"pattern": "three_without_legal_extension", "extensions": [{"point": "g8", "kinds": ["double_four"]}]});
    assert_contains(
        &explanation["stone"],
        &json!({"verdict": "legal", "lines": [false_three, {"pattern": "three", "points": ["h7"]}]}),
    );
    let manual = std::fs::read_to_string(project_file("docs/rules.md")).unwrap();
    assert!(
        manual.contains(&sentences(&explanation).join("\n")),
        "the manual should show:\n{}",
        sentences(&explanation).join("\n")
    );
}

#[test]
fn a_stone_of_the_position_is_explained_as_the_last_one_played() {
    let app = TestApp::start();
    let ask = |point, colour: Value| {
        app.anyone.post(
            "/positions/explanation",
            json!({"black": ["h8"], "white": words("a1 a2 a3 a4 a5 a6"), "point": point, "colour": colour}),
        )
    };
    assert_contains(
        &ask("a3", Value::Null).expect(200)["stone"],
        &json!({"colour": "white", "verdict": "five", "lines": [{"pattern": "overline"}]}),
    );
    ask("a3", json!("black")).refused(422, "occupied");
}

#[test]
fn a_lost_game_is_explained_in_words_and_in_a_diagram() {
    let app = TestApp::start();
    let game = app
        .admin
        .act(
            &app.event(2, json!({})).first_game(),
            &format!("{OPENING} {FOUL}"),
        )
        .expect(200);
    let explanation = app
        .anyone
        .get(&game_path(&game, "/explanation"))
        .expect(200);
    assert_eq!(
        sentences(&explanation),
        [
            "White wins: Black’s move 11 is forbidden, as it makes a double-three.",
            "Black j8 is forbidden: it makes a double-three (articles 3, 9.2, 9.3).",
            "  On the row, h8 i8 j8 is a three: g8 is legal and makes it a straight four.",
            "  On the column, j8 j10 j11 is a three: j9 is legal and makes it a straight four.",
        ]
    );
    let diagram = app.anyone.get(&game_path(&game, "/diagram"));
    assert_eq!(diagram.header("Content-Type"), "image/svg+xml");
    let count = |part: &str| diagram.text.matches(part).count();
    assert_eq!(
        [
            count("data-point"),
            count("data-offer"),
            count("class=\"real\""),
            count("data-target")
        ],
        [11, 2, 2, 2]
    );
    assert_eq!(
        app.anyone
            .get(&game_path(&game, "/explanation?move=6"))
            .expect(200)["stone"]["point"],
        "a1"
    );
    app.anyone
        .get(&game_path(&game, "/explanation?move=12"))
        .invalid("move", "no_such_move");
}

#[test]
fn refused_offers_are_explained_by_their_symmetry() {
    let app = TestApp::start();
    let record = json!({"opening_rule": "rif", "actions": words("h8 h9 h7 h6 offer:g8,g7")});
    let same = json!({"first": "g8", "second": "g7", "symmetry": "horizontal_mirror"});
    assert_eq!(
        app.anyone
            .post("/adjudications", record.clone())
            .refused(422, "symmetric_offers")["offers"],
        same
    );
    let explanation = app
        .anyone
        .post("/adjudications/explanation", record)
        .expect(200);
    assert_eq!(
        (
            &explanation["offers"],
            explanation["svg"]
                .as_str()
                .unwrap()
                .matches("data-offer")
                .count()
        ),
        (&same, 2)
    );
}

#[test]
fn an_unclaimed_foul_is_shown_only_to_officials_who_are_not_playing() {
    let app = TestApp::start();
    let event = app.event(2, json!({"wins": "claimed"}));
    let game = app
        .admin
        .act(&event.first_game(), &format!("{OPENING} {FOUL}"))
        .expect(200);
    let playing_arbiter = app.account_of(&event.entries[0]["player_id"]);
    app.admin
        .put(
            &event.at(&format!("/staff/{}", playing_arbiter.id())),
            json!({"role": "arbiter"}),
        )
        .expect(200);
    for reader in [&app.anyone, &playing_arbiter] {
        reader
            .get(&game_path(&game, "/explanation?move=1"))
            .refused(403, "verdict_withheld");
        for path in [
            game_path(&game, ""),
            game_path(&game, "/diagram"),
            event.at("/rounds/1"),
            event.at("/games"),
        ] {
            let text = reader.get(&path).text;
            assert!(
                !["forbidden", "double", "data-target", "class=\"real\""]
                    .iter()
                    .any(|tell| text.contains(tell)),
                "{path}"
            );
        }
    }
    assert_eq!(
        event
            .staff("arbiter")
            .get(&game_path(&game, "/explanation"))
            .expect(200)["stone"]["verdict"],
        "forbidden"
    );
    app.admin.act(&game, "claim:white").expect(200);
    assert_eq!(
        app.anyone
            .get(&game_path(&game, "/explanation"))
            .expect(200)["move"],
        11
    );
}

#[test]
fn opening_rules_are_described_and_tested_against_the_rifs_requirements() {
    let app = TestApp::start();
    let rules = app.anyone.get("/opening-rules").expect(200)["items"].clone();
    let failing = |requirement: &str| -> Vec<&str> {
        let rules = rules.as_array().unwrap().iter();
        rules
            .filter(|rule| rule["requirements"][requirement] == false)
            .map(|rule| rule["name"].as_str().unwrap())
            .collect()
    };
    assert_eq!(failing("basic_rules_hold"), [""; 0]);
    assert_eq!(failing("at_most_five_moves"), ["super-sakata"]);
    assert_eq!(failing("exactly_the_26_openings"), ["swap", "free"]);

    let soosorv = app.anyone.get("/opening-rules/Soosyrv-8").expect(200);
    assert_eq!(
        soosorv["world_championships"],
        json!({"from": 2017, "to": 2023})
    );
    assert_eq!(
        soosorv["steps"][5],
        "White declares how many fifth moves will be offered, from 1 to 8."
    );
    app.anyone
        .get("/opening-rules/chess")
        .refused(404, "not_found");
    let openings = app.anyone.get("/openings").expect(200)["items"].clone();
    assert_contains(
        &openings[25],
        &json!({"code": "I13", "name": "Suisei", "direct": false, "moves": ["h8", "i9", "f6"]}),
    );
}
