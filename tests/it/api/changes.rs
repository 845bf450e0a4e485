//! What a change tells a client, and streams that are narrowed or that follow a series.

use serde_json::{Value, json};

use crate::support::*;

fn ids(games: &[&Value]) -> Vec<Value> {
    games.iter().map(|game| game["id"].clone()).collect()
}

/// Makes P1 meet P2, and P4 meet P5, in round 1 of a Swiss of six. The third table stays.
fn repair_two_tables(event: &TestEvent<'_>, round: &Value) -> Value {
    let dissolve = [&round["pairings"][0]["id"], &round["pairings"][1]["id"]];
    let add = event.new_tables(&[("P1", "P2"), ("P4", "P5")]);
    let edit = json!({"dissolve": dissolve, "add": add});
    event.edit_round(1, edit).expect(200)
}

#[test]
fn the_spec_gives_the_meaning_of_every_kind_that_the_log_can_tell() {
    let spec: Value = serde_json::from_str(&project_text("openapi/openapi.json")).unwrap();
    let described =
        as_text(&spec["components"]["schemas"]["Change"]["properties"]["kind"]["description"]);
    let messages = [
        "calendar",
        "clocks",
        "files",
        "own",
        "pages",
        "publishing",
        "season",
    ]
    .map(|file| project_text(&format!("templates/locales/en/{file}.ftl")))
    .concat();

    let kinds: Vec<&str> = messages
        .lines()
        .filter_map(|line| line.strip_prefix("logged-")?.split(' ').next())
        .collect();

    assert!(kinds.len() > 60);
    for kind in kinds {
        let meaning = text_between(described, &format!("- `{kind}`: "), "\n");
        assert!(
            meaning.starts_with(char::is_uppercase) && meaning.ends_with('.'),
            "{kind}: {meaning}"
        );
    }
}

#[test]
fn publishing_and_repairing_carry_the_rounds_games_and_name_those_annulled() {
    let app = TestApp::start();
    let event = app.swiss(Players(6), Rounds(3));
    let mut stream = app.anyone.follow(&event.path_to("/stream"));

    let round = event.start_round(1);
    let published = stream.next_change().data;
    assert_eq!(column(&published["games"], "id"), ids(&games_of(&round)));
    assert_eq!(published["at"], event.last_log_entry()["at"]);
    assert_eq!(published["event_id"], event.id);

    let repaired_round = repair_two_tables(&event, &round);
    let repaired = stream.next_change().data;
    assert_eq!(repaired["touched"], json!(["pairings", "standings"]));
    assert_eq!(
        column(&repaired["games"], "id"),
        ids(&games_of(&repaired_round))
    );
    assert_eq!(
        repaired["annulled_game_ids"],
        json!(ids(&games_of(&round)[..2]))
    );

    event.unpair_round(1).expect(204);
    let unpaired = stream.next_change().data;
    assert_eq!(as_list(&unpaired["annulled_game_ids"]).len(), 3);
    assert_eq!(unpaired["games"], json!([]));
}

#[test]
fn a_stream_of_results_has_every_result_however_it_came_about() {
    let app = TestApp::start();
    let event = app.swiss(Players(12), Rounds(3));
    let mut stream = app
        .anyone
        .follow(&event.path_to("/stream?touching=results"));
    let round = event.start_round(1);
    let at = |table| game_at_table(&round, table);

    let opened = app.admin.play(at(1), OPENING).expect(200);
    app.admin.play(&opened, FIVE_ENDING).expect(200);
    app.admin.enter_result(at(2), Draw).expect(200);
    event
        .post("/results", json!({"results": [FirstWins.for_game(at(3))]}))
        .expect(200);
    let sheet =
        json!({"version": at(4)["version"], "black": "second", "actions": split_words(FOUL_GAME)});
    app.admin
        .put(&game_path(at(4), "/record"), sheet)
        .expect(200);
    event
        .withdraw_with("P5", json!({"open_games": "forfeit"}))
        .expect(200);
    let case = event.open_case_about(at(6));
    let remedy = json!({"kind": "set_result", "first": "draw", "second": "draw"});
    app.admin.rule_on(&case, json!([remedy])).expect(201);

    let kinds = [
        "actions_added",
        "result_entered",
        "results_entered",
        "record_replaced",
        "entry_withdrawn",
        "dispute_ruled",
    ];
    for (kind, table) in kinds.into_iter().zip(1..) {
        let change = stream.next_change().data;
        assert_contains(&change, &json!({"kind": kind, "games": [{"table": table}]}));
        assert!(change["games"][0]["result"].is_object(), "{change}");
    }
}

#[test]
fn a_draft_and_a_check_in_touch_no_pairing_and_no_standing() {
    let app = TestApp::start();
    let event = app.swiss(Players(5), Rounds(3));
    let mut staff = app.admin.follow(&event.path_to("/stream"));

    event
        .change_entry("P1", json!({"checked_in": true}))
        .expect(200);
    event.pair_round(1).expect(201);

    assert_eq!(staff.next_change().data["touched"], json!(["entries"]));
    assert_contains(
        &staff.next_change().data,
        &json!({"kind": "round_paired", "touched": [], "games": []}),
    );
}

#[test]
fn a_stream_of_one_game_hears_of_its_moves_and_of_its_end() {
    let app = TestApp::start();
    let event = app.swiss(Players(6), Rounds(3));
    let round = event.start_round(1);
    let followed = game_at_table(&round, 1);
    let mut stream = app
        .anyone
        .follow(&event.path_to(&format!("/stream?game_id={}", followed["id"])));

    app.admin.play(game_at_table(&round, 3), "h8").expect(200);
    let moved = app.admin.play(followed, "h8").expect(200);
    app.admin.take_back(&moved).expect(200);
    repair_two_tables(&event, &round);

    assert_contains(
        &stream.next_change().data,
        &json!({"game_id": followed["id"], "touched": ["moves"]}),
    );
    assert_eq!(stream.next_change().data["kind"], "action_taken_back");
    assert_eq!(
        stream.next_change().data["annulled_game_ids"][0],
        followed["id"]
    );
    app.anyone
        .get(&event.path_to("/stream?touching=results,gossip"))
        .invalid("touching", "unknown_subject");
}

#[test]
fn a_series_stream_has_its_public_events_also_those_that_join_and_resumes() {
    let app = TestApp::start();
    let series = format!(
        "/series/{}",
        app.admin
            .post("/series", json!({"name": "Cup"}))
            .expect(201)["id"]
    );
    let join = |event: &TestEvent<'_>| {
        app.admin
            .put(&format!("{series}{}", event.path), Value::Null)
            .expect(200)
    };
    let [men, women] = [(); 2].map(|()| app.round_robin(Players(2)));
    let private = app.event_with(Players(2), json!({"visibility": "private"}));
    join(&men);
    join(&private);
    let path = format!("{series}/stream?touching=pairings");
    let mut stream = app.anyone.follow(&path);

    private.start_round(1);
    men.start_round(1);
    let last_seen = stream.next_change();
    assert_contains(
        &last_seen.data,
        &json!({"event_id": men.id, "kind": "round_published"}),
    );
    drop(stream);

    join(&women);
    women.start_round(1);
    let mut resumed = app
        .anyone
        .with_header("Last-Event-ID", &last_seen.id)
        .follow(&path);
    assert_contains(
        &resumed.next().unwrap().data,
        &json!({"event_id": women.id, "kind": "round_published"}),
    );
    assert_eq!(resumed.next().unwrap().event, "ready");

    for unknown in ["5", "series_x", "series_1.999"] {
        let mut frames = app
            .anyone
            .with_header("Last-Event-ID", unknown)
            .follow(&path);
        assert_eq!(frames.next().unwrap().event, "reset", "{unknown}");
    }
    app.anyone
        .get("/series/99/stream")
        .refused(404, "not_found");
}

#[test]
fn a_new_name_or_rating_carries_the_published_games_that_show_it() {
    let app = TestApp::start();
    let event = app.round_robin(Players(4));
    let round = event.start_round(1);
    event.post("/rounds", json!({"number": 2})).expect(201);
    let player = &game_at_table(&round, 1)["first"];
    let mut stream = app
        .anyone
        .follow(&event.path_to("/stream?touching=pairings"));

    let in_register = format!("/players/{}", player["player_id"]);
    app.admin
        .patch(&in_register, json!({"family_name": "Renamed"}))
        .expect(200);
    let renamed = stream.next_change().data;
    assert_contains(&renamed["games"], &json!([{"first": {"name": "Renamed"}}]));

    let entry = event.path_to(&format!("/entries/{}", player["entry_id"]));
    app.admin.patch(&entry, json!({"rating": 1500})).expect(200);
    let rerated = stream.next_change().data;
    assert_contains(&rerated["games"], &json!([{"first": {"rating": 1500}}]));
}

#[test]
fn a_series_stream_is_reset_when_an_event_leaves_and_a_narrowed_one_when_it_joins() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    event.start_round(1);
    let series = app
        .admin
        .post("/series", json!({"name": "Cup"}))
        .expect(201);
    let path = format!("/series/{}", series["id"]);
    let membership = format!("{path}/events/{}", event.id);
    let mut stream = app
        .anyone
        .follow(&format!("{path}/stream?touching=results"));
    assert_eq!(stream.next().unwrap().event, "ready");

    app.admin.put(&membership, Value::Null).expect(200);
    assert_eq!(stream.next().unwrap().event, "reset");
    app.admin.delete(&membership).expect(204);
    assert_eq!(stream.next().unwrap().event, "reset");
}
