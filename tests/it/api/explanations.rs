//! Verdicts and opening rules, explained in words and diagrams.

use serde_json::{Value, json};

use crate::support::*;

/// The sentences, each indented by its depth in the tree.
fn outline(explanation: &Value) -> Vec<String> {
    let mut lines = Vec::new();
    for sentence in as_list(&explanation["sentences"]) {
        let depth = sentence["depth"].as_u64().unwrap() as usize;
        lines.push("  ".repeat(depth) + as_text(&sentence["text"]));
    }
    lines
}

#[test]
fn a_move_that_only_looks_forbidden_is_explained_as_a_tree() {
    let app = TestApp::start();
    let question =
        json!({"black": split_words("f8 i8 h9 h10 g5 g6 g7"), "white": [], "point": "h8"});

    let explanation = app
        .anyone
        .post("/positions/explanation", question)
        .expect(200);

    let false_three = json!({
        "pattern": "three_without_legal_extension",
        "extensions": [{"point": "g8", "kinds": ["double_four"]}],
    });
    let real_three = json!({"pattern": "three", "points": ["h7"]});
    assert_contains(
        &explanation["stone"],
        &json!({"verdict": "legal", "lines": [false_three, real_three]}),
    );
    let text = outline(&explanation).join("\n");
    assert!(
        project_text("docs/rules.md").contains(&text),
        "the manual should show:\n{text}"
    );
}

#[test]
fn a_stone_of_the_position_is_explained_as_the_last_one_played() {
    let app = TestApp::start();
    let explain_a3_as = |colour: Option<&str>| {
        let white = split_words("a1 a2 a3 a4 a5 a6");
        let question = json!({"black": ["h8"], "white": white, "point": "a3", "colour": colour});
        app.anyone.post("/positions/explanation", question)
    };

    let explanation = explain_a3_as(None).expect(200);

    // An overline wins for White.
    assert_contains(
        &explanation["stone"],
        &json!({"colour": "white", "verdict": "five", "lines": [{"pattern": "overline"}]}),
    );
    explain_a3_as(Some("black")).refused(422, "occupied");
}

#[test]
fn a_lost_game_is_explained_in_words_and_in_a_diagram() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    app.admin.play(&game, FOUL_GAME).expect(200);

    let explanation = app.anyone.read(&game_path(&game, "/explanation"));
    assert_eq!(
        outline(&explanation),
        [
            "White wins: Black’s move 11 is forbidden, as it makes a double-three.",
            "Black j8 is forbidden: it makes a double-three (articles 3, 9.2, 9.3).",
            "  On the row, h8 i8 j8 is a three: g8 would then be legal, and make it a straight four.",
            "  On the column, j8 j10 j11 is a three: j9 would then be legal, and make it a straight four.",
        ]
    );

    // It shows the stones, the offers that were not picked, the threes and their extensions.
    let diagram = app.anyone.get(&game_path(&game, "/diagram"));
    assert_eq!(diagram.header("Content-Type"), "image/svg+xml");
    assert_eq!(diagram.text.matches("data-point").count(), 11);
    assert_eq!(diagram.text.matches("data-offer").count(), 2);
    assert_eq!(diagram.text.matches(r#"class="real""#).count(), 2);
    assert_eq!(diagram.text.matches("data-target").count(), 2);

    let sixth_move = app.anyone.read(&game_path(&game, "/explanation?move=6"));
    assert_eq!(sixth_move["stone"]["point"], "a1");
    app.anyone
        .get(&game_path(&game, "/explanation?move=12"))
        .invalid("move", "no_such_move");
}

#[test]
fn refused_offers_are_explained_by_their_symmetry() {
    let app = TestApp::start();
    let record = json!({"opening_rule": "rif", "actions": split_words("h8 h9 h7 h6 offer:g8,g7")});
    let symmetric = json!({"first": "g8", "second": "g7", "symmetry": "horizontal_mirror"});

    let problem = app
        .anyone
        .post("/adjudications", record.clone())
        .refused(422, "symmetric_offers");
    assert_eq!(problem["offers"], symmetric);

    let explanation = app
        .anyone
        .post("/adjudications/explanation", record)
        .expect(200);
    assert_eq!(explanation["offers"], symmetric);
    assert_eq!(
        as_text(&explanation["svg"]).matches("data-offer").count(),
        2
    );
}

#[test]
fn an_unclaimed_foul_is_shown_only_to_officials_who_are_not_playing() {
    let app = TestApp::start();
    let event = app.event_with(Players(2), json!({"wins": "claimed"}));
    let game = app
        .admin
        .play(&event.start_first_game(), FOUL_GAME)
        .expect(200);
    let playing_arbiter = app.new_account_for(event.player_id("P1"));
    event.appoint(&playing_arbiter, "arbiter");
    let explanation = game_path(&game, "/explanation");

    let views_of_the_game = [
        game_path(&game, ""),
        game_path(&game, "/diagram"),
        event.path_to("/rounds/1"),
        event.path_to("/games"),
    ];
    for reader in [&app.anyone, &playing_arbiter] {
        reader
            .get(&format!("{explanation}?move=1"))
            .refused(403, "verdict_withheld");
        for path in &views_of_the_game {
            let text = reader.download(path);
            for giveaway in ["forbidden", "double", "data-target", r#"class="real""#] {
                assert_omits(&text, giveaway);
            }
        }
    }
    let neutral_arbiter = event.new_staff("arbiter");
    assert_eq!(
        neutral_arbiter.read(&explanation)["stone"]["verdict"],
        "forbidden"
    );

    app.admin.play(&game, "claim:white").expect(200);
    assert_eq!(app.anyone.read(&explanation)["move"], 11);
}

fn rules_that_fail<'a>(rules: &'a Value, requirement: &str) -> Vec<&'a str> {
    as_list(rules)
        .iter()
        .filter(|rule| rule["requirements"][requirement] == false)
        .map(|rule| as_text(&rule["name"]))
        .collect()
}

#[test]
fn opening_rules_are_described_and_tested_against_the_rifs_requirements() {
    let app = TestApp::start();

    let rules = app.anyone.items("/opening-rules");
    assert_eq!(
        rules_that_fail(&rules, "basic_rules_hold"),
        Vec::<&str>::new()
    );
    assert_eq!(
        rules_that_fail(&rules, "at_most_five_moves"),
        ["super-sakata"]
    );
    assert_eq!(
        rules_that_fail(&rules, "exactly_the_26_openings"),
        ["swap", "free"]
    );

    let soosorv = app.anyone.read("/opening-rules/Soosyrv-8");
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
}

#[test]
fn the_openings_are_listed_with_their_names_and_moves() {
    let app = TestApp::start();

    let openings = app.anyone.items("/openings");

    let last =
        json!({"code": "I13", "name": "Suisei", "direct": false, "moves": ["h8", "i9", "f6"]});
    assert_contains(&openings[25], &last);
}
