use serde_json::{Value, json};

use crate::support::{
    FIVE, FOUL, OPENING, TestApp, TestEvent, assert_contains, column, eventually, game_path, games,
};

/// A foul and a five in D1 after a swap, a resignation in I1 without one, and a game that is still on.
fn played(app: &TestApp, settings: Value) -> (TestEvent<'_>, Vec<Value>) {
    let event = app.event(8, settings);
    let round = event.open(1);
    let records = [
        format!("{OPENING} {FOUL}"),
        format!("{OPENING} {FIVE}"),
        "h8 i9 j10 g7 declare:2 resign:white".to_owned(),
        OPENING.to_owned(),
    ];
    let ids = games(&round)
        .zip(records)
        .map(|(game, record)| app.admin.act(game, &record).expect(200)["id"].take())
        .collect();
    (event, ids)
}

#[test]
fn finished_public_games_are_found_by_any_filter_and_any_image_of_a_position() {
    let app = TestApp::start();
    let ((event, ids), (private, _)) = (
        played(&app, json!({})),
        played(&app, json!({"visibility": "private"})),
    );
    let player = &event.entries[1]["player_id"];
    for (query, wanted) in [
        (String::new(), &[2, 1, 0][..]),
        ("opening=d1&opening_rule=soosorv-8".to_owned(), &[1, 0]),
        ("ending=five".to_owned(), &[1]),
        (format!("player_id={player}&position=h8h9"), &[1]),
        (format!("event_id={}&opening=I1", event.number()), &[2]),
        // Turned by a quarter, and with each colour's stones in another order.
        ("position=j8,i9,h8,i8".to_owned(), &[1, 0]),
        (
            "position=h8+h9+h10+g9&ending=forbidden_move".to_owned(),
            &[0],
        ),
        ("position=h9+h8".to_owned(), &[]),
    ] {
        assert_eq!(
            column(&app.anyone.items(&format!("/games?{query}")), "id"),
            wanted
                .iter()
                .map(|index| ids[*index].clone())
                .collect::<Vec<_>>(),
            "{query}"
        );
    }
    app.anyone
        .get("/games?position=h8h8")
        .invalid("position", "bad_position");
    app.anyone
        .get(&format!("/games?event_id={}", private.number()))
        .refused(404, "not_found");

    let game = app.admin.reread(&json!({"id": ids[2]}));
    app.admin
        .put(
            &game_path(&game, "/record"),
            json!({"version": game["version"], "black": "first", "actions": ["h8", "h9", "resign:black"]}),
        )
        .expect(200);
    assert_eq!(app.anyone.items("/games?position=h8i9"), json!([]));
}

#[test]
fn statistics_count_scores_swaps_and_offers() {
    let app = TestApp::start();
    let (event, _) = played(&app, json!({}));
    let own = app
        .anyone
        .get(&format!("/statistics/openings?event_id={}", event.number()))
        .expect(200);
    let offers = json!([{"count": 2, "games": 1}, {"count": 3, "games": 2}]);
    let rule = json!({"name": "soosorv-8", "games": 3, "black": {"score": 2.0 / 3.0, "even": true}, "swapped": 2, "offers": offers});
    assert_contains(
        &own,
        &json!({"rules": [rule], "openings": [{"name": "D1", "opener": {"score": 0.5}}, {"name": "I1", "opener": {"score": 1}}]}),
    );

    event.score(1, 4, "-");
    event
        .post("/finish", json!({"early": true, "reason": "One round"}))
        .expect(200);
    eventually(|| app.anyone.get("/statistics/openings").expect(200) == own);
}
