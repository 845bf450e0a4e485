//! Judging positions and records that belong to no event.

use serde_json::json;

use crate::support::*;

#[test]
fn a_position_is_analysed_for_anyone() {
    let app = TestApp::start();
    let analyse = |position| app.anyone.post("/positions/analysis", position);
    let black = split_words("g8 h8 f6 f7 a15 b15 c15 d15");

    let analysis = analyse(json!({"black": black, "white": ["a1"]})).expect(200);

    assert_eq!(
        analysis,
        json!({"forbidden": [{"point": "f8", "kinds": ["double_three"]}], "five": ["e15"]})
    );
    analyse(json!({"black": ["h8", "p1"], "white": []})).invalid("black[1]", "invalid");
    analyse(json!({"black": ["h8"], "white": ["a1", "h8"]})).invalid("white[1]", "occupied");
}

#[test]
fn a_record_is_judged_and_says_what_is_due() {
    let app = TestApp::start();
    let judge = |actions| {
        let record = json!({"opening_rule": "soosorv-8", "actions": split_words(actions)});
        app.anyone.post("/adjudications", record)
    };

    let state = judge("h8 h9 h10 swap g9 declare:3 stay").expect(200);
    let expected = json!({
        "black": "second",
        "opening": "D1",
        "moves": ["h8", "h9", "h10", "g9"],
        "declared": 3,
        "offers": [],
        "next": {
            "seat": "second",
            "colour": "black",
            "expects": ["offer"],
            "zone": null,
            "count": {"min": 3, "max": 3},
        },
        "outcome": null,
    });
    assert_contains(&state, &expected);

    let problem = judge("h8 h9 h11").refused(422, "outside_zone");
    assert_eq!(
        problem["detail"],
        "Action 3: h11 is outside the central 5×5 square. Choose a point from f6 to j10."
    );
}

#[test]
fn every_refusal_keeps_its_code_and_place_over_http() {
    let app = TestApp::start();

    for file in ["openings.jsonl", "endings.jsonl"] {
        for case in data_lines(file) {
            let is_legal = case["expect"]["code"].is_null();
            let status = if is_legal { 200 } else { 422 };

            let reply = app.anyone.post("/adjudications", case["request"].clone());

            assert_contains(&reply.expect(status), &case["expect"]);
        }
    }
}
