use serde_json::json;

use crate::support::*;

#[test]
fn a_position_is_analysed_for_anyone() {
    let app = TestApp::start();
    let analyse = |black, white| {
        app.anyone.post(
            "/positions/analysis",
            json!({"black": words(black), "white": words(white)}),
        )
    };
    let wanted =
        json!({"forbidden": [{"point": "f8", "kinds": ["double_three"]}], "five": ["e15"]});
    assert_eq!(
        analyse("g8 h8 f6 f7 a15 b15 c15 d15", "a1").expect(200),
        wanted
    );
    analyse("h8 p1", "").invalid("black[1]", "invalid");
    analyse("h8", "a1 h8").invalid("white[1]", "occupied");
}

#[test]
fn a_record_is_judged_and_says_what_is_due() {
    let app = TestApp::start();
    let judge = |actions| {
        app.anyone.post(
            "/adjudications",
            json!({"opening_rule": "soosorv-8", "actions": words(actions)}),
        )
    };
    let next = json!({"seat": "second", "colour": "black", "expects": ["offer"], "zone": null, "count": {"min": 3, "max": 3}});
    let state = json!({"black": "second", "opening": "D1", "moves": ["h8", "h9", "h10", "g9"], "declared": 3, "offers": [], "next": next, "outcome": null});
    assert_contains(
        &judge("h8 h9 h10 swap g9 declare:3 stay").expect(200),
        &state,
    );
    let problem = judge("h8 h9 h11").refused(422, "outside_zone");
    assert_eq!(
        problem["detail"],
        "Action 3: h11 is outside the central 5×5 square. Choose a point from f6 to j10."
    );
}

#[test]
fn every_refusal_keeps_its_code_and_place_over_http() {
    let app = TestApp::start();
    for case in ["openings.jsonl", "endings.jsonl"]
        .into_iter()
        .flat_map(data_lines)
    {
        let status = if case["expect"]["code"].is_null() {
            200
        } else {
            422
        };
        assert_contains(
            &app.anyone
                .post("/adjudications", case["request"].clone())
                .expect(status),
            &case["expect"],
        );
    }
}
