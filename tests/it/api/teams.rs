use serde_json::{Value, json};

use crate::support::{
    Client, Reply, TestApp, TestEvent, assert_contains, column, eventually, games, tables,
};

fn lineup(
    event: &TestEvent<'_>,
    by: &Client,
    (team, round): (usize, usize),
    places: &[usize],
) -> Reply {
    let players: Value = places
        .iter()
        .map(|place| event.entries[team - 1]["members"][place - 1]["player_id"].clone())
        .collect();
    by.put(
        &event.entry(team, &format!("/lineups/{round}")),
        json!({"player_ids": players}),
    )
}

/// Each game's opener and their opponent.
fn seats(round: &Value) -> String {
    let name = |player: &Value| player["name"].as_str().unwrap_or("nobody").to_owned();
    games(round)
        .map(|game| format!("{}-{}", name(&game["first"]), name(&game["second"])))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_team_championship_with_a_reserve_and_a_forfeited_board() {
    let app = TestApp::start();
    let (mut event, captain) = (
        app.event(0, json!({"preset": "team_world_championship"})),
        app.user("captain", "member"),
    );
    event.enter_team("A", 5, captain.id());
    event.enter_team("B", 4, json!(null));
    event.enter_team("C", 3, json!(null));

    let first = event.open(1);
    assert_eq!(seats(&first), "B1-C1 C2-B2 B3-C3 nobody-B4");
    app.admin
        .result(&first["pairings"][0]["games"][3], "win loss Late")
        .refused(409, "seat_empty");
    event.score(1, 1, "10=");
    lineup(&event, &captain, (1, 2), &[2, 1, 3]).invalid("player_ids", "not_in_roster_order");
    lineup(&event, &captain, (1, 2), &[1, 2]).invalid("player_ids", "player_count");
    lineup(&event, &captain, (2, 2), &[1, 2, 3]).refused(403, "forbidden");
    lineup(&event, &captain, (1, 2), &[1, 2, 4, 5]).expect(200);
    assert_eq!(seats(&event.open(2)), "A1-B1 B2-A2 A4-B3 B4-A5");
    event.score(2, 1, "=10=");
    event.open(3);
    event.score(3, 1, "11=");
    event.finish();

    let row = |name, points, [matches, buchholz, berger, top]: [f64; 4]| json!({"name": name, "points": points, "tiebreaks": {"match_points": matches, "buchholz": buchholz, "sonneborn_berger": berger, "board1": top}});
    let wanted = json!([
        row("B", 4.5, [3.0, 7.5, 17.0, 1.5]),
        row("C", 4.0, [2.0, 8.0, 15.5, 1.0]),
        row("A", 3.5, [1.0, 8.5, 15.0, 0.5])
    ]);
    assert_contains(
        &app.anyone.get(&event.at("/standings")).expect(200)["rows"],
        &wanted,
    );
    let boards = app.anyone.download(&event.at("/export/table?table=boards"));
    assert!(
        boards.ends_with("4,1,B4,B,2,1.5\r\n4,2,A4,A,1,1\r\n4,3,A5,A,1,0.5\r\n"),
        "{boards}"
    );

    let other = TestApp::start();
    let copy = other
        .admin
        .upload(
            "/events/import/archive",
            app.admin.download(&event.at("/export/archive")),
        )
        .expect(200);
    assert_eq!(
        other
            .anyone
            .download(&other.adopt(&copy["event"]).at("/export/table?table=boards")),
        boards
    );
}

#[test]
fn line_ups_are_hidden_until_they_are_due_and_then_reveal_themselves() {
    let app = TestApp::start();
    let (mut event, captain) = (
        app.event(0, json!({"teams": {"lineup_minutes": 0}})),
        app.user("captain", "member"),
    );
    event.enter_team("A", 5, captain.id());
    event.enter_team("B", 4, json!(null));
    let rival = app.account_of(&event.entries[1]["members"][0]["player_id"]);
    app.admin
        .put(
            &event.at(&format!("/staff/{}", rival.id())),
            json!({"role": "arbiter"}),
        )
        .expect(200);
    app.admin
        .put(
            &event.at("/schedule/1"),
            json!({"starts_at": "2999-01-01T10:00:00Z"}),
        )
        .expect(200);
    event.open(1);
    lineup(&event, &captain, (1, 1), &[2, 3, 5]).expect(200);
    for reader in [&app.anyone, &rival] {
        assert_eq!(
            reader.items(&event.at("/rounds/1/lineups"))[0]["players"],
            json!(null)
        );
        assert!(!reader.download(&event.at("/rounds/1")).contains("A5"));
    }
    assert_eq!(event.last_logged()["after"], json!(null));

    // As if the hour had come.
    app.database
        .execute("UPDATE rounds SET lineups_until = '2001-01-01 10:00:00'");
    eventually(|| event.round(1)["lineups_until"].is_null());
    assert_eq!(
        (seats(&event.round(1)), event.scores()),
        (
            "A2-B1 B2-A3 A5-B3 B4-nobody".to_owned(),
            "B:1 A:0".to_owned()
        )
    );
    lineup(&event, &captain, (1, 1), &[1, 2, 3, 4]).refused(409, "lineup_closed");
    lineup(&event, &app.admin, (1, 1), &[1, 2, 3, 4]).expect(200);
    assert_eq!(event.scores(), "A:0 B:0");
    event.score(1, 1, "1");
    lineup(&event, &app.admin, (1, 1), &[1, 2, 3]).refused(409, "lineup_closed");
}

#[test]
fn a_team_swiss_is_paired_on_the_score_that_ranks_first() {
    let app = TestApp::start();
    for (primary, scores, next) in [
        ("match_points", "A:2 D:1 B:1 C:0", "B-A"),
        ("game_points", "A:4 D:2 B:2 C:0", "B-A"),
    ] {
        let event = app.swiss(0, 2, json!({"teams": {"primary": primary}}));
        let rows = ["A", "B", "C", "D"]
            .into_iter()
            .zip(0..)
            .flat_map(|(team, index)| {
                (1..=4).map(move |place| format!("{team}{place};{team};{}\n", 2400 - index))
            });
        app.admin
            .upload(
                &event.at("/entries/import"),
                format!("Name;Team;Rating\n{}", rows.collect::<String>()),
            )
            .expect(200);
        assert_eq!(tables(&event.open(1)), "A-C D-B");
        event.score(1, 1, "1111");
        event.score(1, 2, "1100");
        assert_eq!(event.scores(), scores);
        assert!(tables(&event.open(2)).starts_with(next));
    }
}

#[test]
fn a_roster_can_be_reordered_until_round_one_and_then_only_grow() {
    let app = TestApp::start();
    let mut event = app.event(0, json!({"teams": {}}));
    event.enter_team("A", 5, json!(null));
    event.enter_team("B", 4, json!(null));
    let set = |places: &[usize]| {
        let players: Value = places
            .iter()
            .map(|place| event.entries[0]["members"][place - 1]["player_id"].clone())
            .collect();
        app.admin.put(
            &event.entry(1, "/team"),
            json!({"name": "Alpha", "player_ids": players}),
        )
    };
    assert_eq!(
        column(&set(&[3, 1, 2]).expect(200)["members"], "name"),
        ["A3", "A1", "A2"]
    );
    event.open(1);
    set(&[1, 3, 2]).invalid("team.player_ids", "roster_fixed");
    set(&[3, 1, 2, 5]).expect(200);
    event
        .post("/entries", json!({"player_id": 1}))
        .invalid("team", "enter_a_team");
}

/// Three players against four, in a published round whose line-ups are not due yet.
fn short_against_full(app: &TestApp, captain: Value) -> TestEvent<'_> {
    let mut event = app.event(0, json!({"teams": {}}));
    event.enter_team("A", 3, json!(null));
    event.enter_team("B", 4, captain);
    app.admin
        .put(
            &event.at("/schedule/1"),
            json!({"starts_at": "2999-01-01T10:00:00Z"}),
        )
        .expect(200);
    event.open(1);
    event
}

#[test]
fn nobody_wins_an_empty_board_against_a_team_that_has_left() {
    let app = TestApp::start();
    for (open_games, leaves_first) in [
        ("loss", true),
        ("loss", false),
        ("forfeit", true),
        ("forfeit", false),
    ] {
        let event = short_against_full(&app, json!(null));
        for leaves in [leaves_first, !leaves_first] {
            if leaves {
                event.withdraw(2, json!({"open_games": open_games}))
            } else {
                event.post("/rounds/1/lineups/close", json!({}))
            }
            .expect(200);
        }
        let round = event.round(1);
        assert_eq!(seats(&round), "A1-B1 B2-A2 A3-B3 B4-nobody");
        let empty_board = json!({"first": "forfeit_loss", "second": "forfeit_loss"});
        assert_contains(&round["pairings"][0]["games"][3]["result"], &empty_board);
    }
}

#[test]
fn an_empty_board_cannot_be_replayed_or_won_at_the_board() {
    let app = TestApp::start();
    let event = short_against_full(&app, json!(null));
    let round = event.post("/rounds/1/lineups/close", json!({})).expect(200);
    let case = event.dispute(json!({"game_id": round["pairings"][0]["games"][3]["id"]}));
    for remedy in [
        json!({"kind": "replay"}),
        json!({"kind": "set_result", "first": "loss", "second": "win"}),
    ] {
        app.admin
            .rule(&case, json!([remedy]))
            .refused(409, "seat_empty");
    }
}

#[test]
fn an_organizer_with_a_team_finds_no_way_to_a_hidden_line_up() {
    let app = TestApp::start();
    let captain = app.user("captain", "member");
    let event = short_against_full(&app, captain.id());
    app.admin
        .put(
            &event.at(&format!("/staff/{}", captain.id())),
            json!({"role": "organizer"}),
        )
        .expect(200);
    lineup(&event, &app.admin, (1, 1), &[1, 2, 3]).expect(200);
    captain
        .get(&event.at("/export/archive"))
        .refused(409, "lineups_hidden");
    let token = captain
        .post(
            &event.at("/tokens"),
            json!({"name": "Board", "role": "arbiter"}),
        )
        .expect(201);
    assert_eq!(
        app.anyone
            .with_token(&token["token"])
            .items(&event.at("/rounds/1/lineups"))[0]["players"],
        json!(null)
    );
}

#[test]
fn a_copy_that_revealed_its_line_ups_by_itself_still_takes_updates() {
    let (app, other) = (TestApp::start(), TestApp::start());
    let event = short_against_full(&app, json!(null));
    let carry = || {
        other.admin.upload(
            "/events/import/archive",
            app.admin.download(&event.at("/export/archive")),
        )
    };
    let copy = other.adopt(&carry().expect(200)["event"]);
    for event in [&event, &copy] {
        event
            .app
            .database
            .execute("UPDATE rounds SET lineups_until = '2001-01-01 10:00:00'");
        eventually(|| event.round(1)["lineups_until"].is_null());
    }
    event.score(1, 1, "111");
    carry().expect(200);
    assert_eq!(copy.scores(), "A:3 B:1");
}
