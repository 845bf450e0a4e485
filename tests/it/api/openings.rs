//! Searching the games of all events, and the statistics of openings.

use serde_json::{Value, json};

use crate::support::*;

/// The ids of the finished games of [`play_sample_round`].
struct Sample {
    /// In the opening D1, after a swap. P1 plays in it.
    foul: Value,
    /// In D1, after a swap. P2 plays in it.
    five: Value,
    /// In I1, without a swap.
    resigned: Value,
}

/// Finishes three games of a round of eight players. The one at table 4 is still on.
fn play_sample_round(event: &TestEvent<'_>) -> Sample {
    let round = event.start_round(1);
    let play_at_table = |table, actions| {
        let game = game_at_table(&round, table);
        event.app.admin.play(game, actions).expect(200)["id"].take()
    };

    let sample = Sample {
        foul: play_at_table(1, FOUL_GAME),
        five: play_at_table(2, FIVE_GAME),
        resigned: play_at_table(3, "h8 i9 j10 g7 declare:2 resign:white"),
    };
    play_at_table(4, OPENING);
    sample
}

#[test]
fn finished_public_games_are_found_by_any_filter_and_any_image_of_a_position() {
    let app = TestApp::start();
    let event = app.round_robin(Players(8));
    let Sample {
        foul,
        five,
        resigned,
    } = play_sample_round(&event);
    let private_event = app.event_with(Players(8), json!({"visibility": "private"}));
    play_sample_round(&private_event);
    let search = |query: &str| {
        let found = app.anyone.items(&format!("/games?{query}"));
        Value::from(column(&found, "id"))
    };

    // The newest game comes first.
    assert_eq!(search(""), json!([resigned, five, foul]));
    assert_eq!(
        search("opening=d1&opening_rule=soosorv-8"),
        json!([five, foul])
    );
    assert_eq!(search("ending=five"), json!([five]));
    let p2 = event.player_id("P2");
    assert_eq!(
        search(&format!("player_id={p2}&position=h8h9")),
        json!([five])
    );
    assert_eq!(
        search(&format!("event_id={}&opening=I1", event.id)),
        json!([resigned])
    );
    // Turned by a quarter, and with each colour's stones in another order.
    assert_eq!(search("position=j8,i9,h8,i8"), json!([five, foul]));
    assert_eq!(
        search("position=h8+h9+h10+g9&ending=forbidden_move"),
        json!([foul])
    );
    // With the colours exchanged, it is another position.
    assert_eq!(search("position=h9+h8"), json!([]));

    app.anyone
        .get("/games?position=h8h8")
        .invalid("position", "bad_position");
    app.anyone
        .get(&format!("/games?event_id={}", private_event.id))
        .refused(404, "not_found");

    // A record that is replaced is not found by its old positions.
    let game = app.admin.read(&format!("/games/{resigned}"));
    let record = json!({
        "version": game["version"],
        "black": "first",
        "actions": ["h8", "h9", "resign:black"],
    });
    app.admin
        .put(&game_path(&game, "/record"), record)
        .expect(200);
    assert_eq!(search("position=h8i9"), json!([]));
}

#[test]
fn statistics_count_scores_swaps_and_offers() {
    let app = TestApp::start();
    let event = app.round_robin(Players(8));
    play_sample_round(&event);

    let of_event = app
        .anyone
        .read(&format!("/statistics/openings?event_id={}", event.id));

    let expected = json!({
        "rules": [{
            "name": "soosorv-8",
            "games": 3,
            "black": {"score": 2.0 / 3.0, "even": true},
            "swapped": 2,
            "offers": [{"count": 2, "games": 1}, {"count": 3, "games": 2}],
        }],
        "openings": [
            {"name": "D1", "opener": {"score": 0.5}},
            {"name": "I1", "opener": {"score": 1}},
        ],
    });
    assert_contains(&of_event, &expected);

    // A finished event counts in the statistics of all events, without its forfeited game.
    event
        .match_of("P4", Round(1))
        .set_results(&[ForfeitedByBoth]);
    event
        .post("/finish", json!({"early": true, "reason": "One round"}))
        .expect(200);
    eventually(|| app.anyone.read("/statistics/openings") == of_event);
}
