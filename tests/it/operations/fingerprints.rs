//! Rounds store fingerprints of what they were paired from. If the same event gave other
//! fingerprints, the drafts that wait in existing databases would all turn stale.
//!
//! The expected values are those that the first release stores. Never change them.

use serde_json::json;

use crate::support::*;

fn stored(app: &TestApp, field: &str, Round(round): Round) -> String {
    let query = format!("SELECT {field} FROM rounds WHERE number = {round}");
    app.database.select_text(&query)
}

#[test]
fn a_round_robins_draft_keeps_its_fingerprints() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));

    event.pair_round(1).expect(201);

    assert_eq!(
        stored(&app, "inputs_hash", Round(1)),
        "417086c3971d6843ac941b872ff55fe7e7475f3b203484c69287f50f83e2854b"
    );
    assert_eq!(
        stored(&app, "results_hash", Round(1)),
        "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
    );
}

#[test]
fn a_swiss_draft_with_every_kind_of_input_keeps_its_fingerprints() {
    let app = TestApp::start();
    let settings = json!({
        "acceleration": "baku",
        "keep_apart": [{"by": "club"}],
        "scoring": {"win": 2, "draw": 1, "loss": 0, "pairing_bye": 1.5},
        "late_entry_bye": "half",
    });
    let mut event = app.swiss_with(Players(6), Rounds(5), settings);
    event.enter_player_with(json!({"club": "Tartu"}));
    event.enter_player_with(json!({"club": "Tartu"}));
    // A bye in round 1 is among the results. One in round 2 changes who is present.
    event.request_bye("P2", Round(1), "half").expect(200);
    event.request_bye("P3", Round(2), "full").expect(200);
    event.play_round(1);
    event.enter_player();

    event.pair_round(2).expect(201);

    assert_eq!(
        stored(&app, "inputs_hash", Round(2)),
        "7d8d76530646c5a69bd7a1afda0bab8d0a723872a38b4cfe11fe9d05c92252bf"
    );
    assert_eq!(
        stored(&app, "results_hash", Round(2)),
        "de278c20e522a8e85905f1906491a7f8dc64fb25bb3df8c4260bfec9919c7eca"
    );
}
