//! Team events: rosters, line-ups and empty boards. Team A has the players A1, A2, …

use serde_json::{Value, json};

use crate::support::*;

/// A team's line-up for one round.
struct Lineup<'a> {
    event: &'a TestEvent<'a>,
    team: &'static str,
    round: Round,
}

impl<'a> Lineup<'a> {
    fn of(event: &'a TestEvent<'a>, team: &'static str, round: Round) -> Self {
        Self { event, team, round }
    }

    /// The players are given from board 1 down.
    fn hand_in(&self, client: &Client, players: &[&str]) -> Reply {
        let Round(round) = self.round;
        let path = self
            .event
            .entry_path(self.team, &format!("/lineups/{round}"));
        let player_ids = self.event.player_ids_in_team(self.team, players);
        client.put(&path, json!({"player_ids": player_ids}))
    }
}

/// Each game's opener and their opponent: such as `A1-B1 B2-nobody`.
fn boards(round: &Value) -> String {
    let mut boards = Vec::new();
    for game in games_of(round) {
        let first = game["first"]["name"].as_str().unwrap_or("nobody");
        let second = game["second"]["name"].as_str().unwrap_or("nobody");
        boards.push(format!("{first}-{second}"));
    }
    boards.join(" ")
}

/// Publishes round 1 long before it begins, so that its line-ups are not due yet.
fn start_round_1_far_ahead(event: &TestEvent<'_>) {
    event
        .put("/schedule/1", json!({"starts_at": "2999-01-01T10:00:00Z"}))
        .expect(200);
    event.start_round(1);
}

/// Moves the deadline for line-ups into the past, and waits until the service has noticed.
fn let_lineups_fall_due(event: &TestEvent<'_>) {
    let database = &event.app.database;
    // As if it had all happened long ago. The service reads the event anew when its log has changed.
    database.execute(
        "UPDATE rounds SET lineups_until = '2001-01-01 10:00:00';
         UPDATE event_log SET logged_at = '2001-01-01 09:00:00'",
    );
    eventually(|| event.round(1)["lineups_until"].is_null());
}

fn close_lineups(event: &TestEvent<'_>) -> Value {
    event.post("/rounds/1/lineups/close", json!({})).expect(200)
}

/// Team A's players in round 1, as that reader is told them.
fn lineup_of_a_seen_by(reader: &Client, event: &TestEvent<'_>) -> Value {
    reader.items(&event.path_to("/rounds/1/lineups"))[0]["players"].take()
}

/// A has three players and B has four, in a published round whose line-ups are not due yet.
fn short_against_full<'a>(app: &'a TestApp, captain_of_b: Option<&Client>) -> TestEvent<'a> {
    let mut event = app.event_with(Players(0), json!({"teams": {}}));
    event.enter_team("A", Players(3), None);
    event.enter_team("B", Players(4), captain_of_b);
    start_round_1_far_ahead(&event);
    event
}

#[test]
fn a_team_championship_with_a_reserve_and_a_forfeited_board() {
    let app = TestApp::start();
    let captain_of_a = app.new_user("captain", "member");
    let mut event = app.event_with(Players(0), json!({"preset": "team_world_championship"}));
    event.enter_team("A", Players(5), Some(&captain_of_a));
    event.enter_team("B", Players(4), None);
    event.enter_team("C", Players(3), None);

    // C has nobody for board 4, and forfeits it in every round.
    assert_eq!(boards(&event.start_round(1)), "B1-C1 C2-B2 B3-C3 nobody-B4");
    let b_against_c = event.match_of("B", Round(1));
    app.admin
        .correct_result(&b_against_c.game(4), FirstWins, "Late")
        .refused(409, "seat_empty");
    b_against_c.set_results(&[WonBy("B"), WonBy("C"), Drawn]);

    // A's captain rests A3, and brings in the reserve.
    let lineup_of_a = Lineup::of(&event, "A", Round(2));
    let lineup_of_b = Lineup::of(&event, "B", Round(2));
    lineup_of_a
        .hand_in(&captain_of_a, &["A2", "A1", "A3"])
        .invalid("player_ids", "not_in_roster_order");
    lineup_of_a
        .hand_in(&captain_of_a, &["A1", "A2"])
        .invalid("player_ids", "player_count");
    lineup_of_b
        .hand_in(&captain_of_a, &["B1", "B2", "B3"])
        .refused(403, "forbidden");
    lineup_of_a
        .hand_in(&captain_of_a, &["A1", "A2", "A4", "A5"])
        .expect(200);
    assert_eq!(boards(&event.start_round(2)), "A1-B1 B2-A2 A4-B3 B4-A5");
    event
        .match_of("A", Round(2))
        .set_results(&[Drawn, WonBy("A"), WonBy("B"), Drawn]);

    event.start_round(3);
    event
        .match_of("C", Round(3))
        .set_results(&[WonBy("C"), WonBy("C"), Drawn]);
    event.finish();

    let rows = json!([
        {
            "name": "B",
            "points": 4.5,
            "tiebreaks": {
                "match_points": 3,
                "buchholz": 7.5,
                "sonneborn_berger": 17,
                "board1": 1.5,
            },
        },
        {
            "name": "C",
            "points": 4,
            "tiebreaks": {
                "match_points": 2,
                "buchholz": 8,
                "sonneborn_berger": 15.5,
                "board1": 1,
            },
        },
        {
            "name": "A",
            "points": 3.5,
            "tiebreaks": {
                "match_points": 1,
                "buchholz": 8.5,
                "sonneborn_berger": 15,
                "board1": 0.5,
            },
        },
    ]);
    assert_contains(&event.public_view("/standings")["rows"], &rows);
    let board_prizes = app
        .anyone
        .download(&event.path_to("/export/table?table=boards"));
    let board_4 = "4,1,B4,B,2,1.5\r\n4,2,A4,A,1,1\r\n4,3,A5,A,1,0.5\r\n";
    assert!(board_prizes.ends_with(board_4), "{board_prizes}");

    // An archive keeps who played on which board.
    let other_app = TestApp::start();
    let imported = other_app.import_archive(event.archive()).expect(200);
    let copy = other_app.existing_event(&imported["event"]);
    assert_eq!(
        other_app
            .anyone
            .download(&copy.path_to("/export/table?table=boards")),
        board_prizes
    );
}

#[test]
fn line_ups_are_hidden_until_they_are_due_and_then_reveal_themselves() {
    let app = TestApp::start();
    let captain = app.new_user("captain", "member");
    let mut event = app.event_with(Players(0), json!({"teams": {"lineup_minutes": 0}}));
    event.enter_team("A", Players(5), Some(&captain));
    event.enter_team("B", Players(4), None);
    let arbiter_who_plays_for_b = app.new_account_for(&event.player_ids_in_team("B", &["B1"])[0]);
    event.appoint(&arbiter_who_plays_for_b, "arbiter");
    start_round_1_far_ahead(&event);
    let lineup = Lineup::of(&event, "A", Round(1));

    lineup.hand_in(&captain, &["A2", "A3", "A5"]).expect(200);

    for reader in [&app.anyone, &arbiter_who_plays_for_b] {
        assert_eq!(lineup_of_a_seen_by(reader, &event), Value::Null);
        assert_omits(&reader.download(&event.path_to("/rounds/1")), "A5");
    }
    assert_eq!(event.last_log_entry()["after"], Value::Null);

    let_lineups_fall_due(&event);

    assert_eq!(boards(&event.round(1)), "A2-B1 B2-A3 A5-B3 B4-nobody");
    assert_eq!(event.scores(), "B:1 A:0");

    // An official can still fill the empty board, which lifts its forfeit.
    let full_team = ["A1", "A2", "A3", "A4"];
    lineup
        .hand_in(&captain, &full_team)
        .refused(409, "lineup_closed");
    lineup.hand_in(&app.admin, &full_team).expect(200);
    assert_eq!(event.scores(), "A:0 B:0");

    // Once a game has a result, nobody can change the line-up.
    event
        .match_of("A", Round(1))
        .set_result(Game(1), WonBy("A"));
    lineup
        .hand_in(&app.admin, &["A1", "A2", "A3"])
        .refused(409, "lineup_closed");
}

/// A roster of the teams A to D, strongest first, with four players each.
fn roster_of_four_teams() -> String {
    let mut roster = "Name;Team;Rating\n".to_owned();
    for (team, rating) in [("A", 2400), ("B", 2399), ("C", 2398), ("D", 2397)] {
        for place in 1..=4 {
            roster += &format!("{team}{place};{team};{rating}\n");
        }
    }
    roster
}

#[test]
fn a_team_swiss_is_paired_on_the_score_that_ranks_first() {
    let app = TestApp::start();

    for (primary, expected_scores) in [
        ("match_points", "A:2 D:1 B:1 C:0"),
        ("game_points", "A:4 D:2 B:2 C:0"),
    ] {
        let event = app.swiss_with(
            Players(0),
            Rounds(2),
            json!({"teams": {"primary": primary}}),
        );
        app.admin
            .upload(&event.path_to("/entries/import"), roster_of_four_teams())
            .expect(200);
        assert_eq!(seating(&event.start_round(1)), "A-C D-B");

        event.match_of("A", Round(1)).set_results(&[WonBy("A"); 4]);
        event.match_of("D", Round(1)).set_results(&[
            WonBy("D"),
            WonBy("D"),
            WonBy("B"),
            WonBy("B"),
        ]);

        assert_eq!(event.scores(), expected_scores);
        let round_2 = seating(&event.start_round(2));
        assert!(round_2.starts_with("B-A"), "{round_2}");
    }
}

#[test]
fn a_roster_can_be_reordered_until_round_one_and_then_only_grow() {
    let app = TestApp::start();
    let mut event = app.event_with(Players(0), json!({"teams": {}}));
    event.enter_team("A", Players(5), None);
    event.enter_team("B", Players(4), None);
    let set_roster = |players: &[&str]| {
        let team = json!({"name": "Alpha", "player_ids": event.player_ids_in_team("A", players)});
        app.admin.put(&event.entry_path("A", "/team"), team)
    };

    let reordered = set_roster(&["A3", "A1", "A2"]).expect(200);
    assert_eq!(column(&reordered["members"], "name"), ["A3", "A1", "A2"]);

    event.start_round(1);
    set_roster(&["A1", "A3", "A2"]).invalid("team.player_ids", "roster_fixed");
    set_roster(&["A3", "A1", "A2", "A5"]).expect(200);

    // A player cannot enter alone.
    event
        .post("/entries", json!({"player_id": 1}))
        .invalid("team", "enter_a_team");
}

#[test]
fn nobody_wins_an_empty_board_against_a_team_that_has_left() {
    let app = TestApp::start();

    for open_games in ["loss", "forfeit"] {
        let options = json!({"open_games": open_games});

        let left_before_closing = short_against_full(&app, None);
        left_before_closing
            .withdraw_with("B", options.clone())
            .expect(200);
        close_lineups(&left_before_closing);

        let left_after_closing = short_against_full(&app, None);
        close_lineups(&left_after_closing);
        left_after_closing.withdraw_with("B", options).expect(200);

        for event in [left_before_closing, left_after_closing] {
            assert_eq!(boards(&event.round(1)), "A1-B1 B2-A2 A3-B3 B4-nobody");
            let empty_board = event.match_of("A", Round(1)).game(4);
            assert_contains(
                &empty_board["result"],
                &json!({"first": "forfeit_loss", "second": "forfeit_loss"}),
            );
        }
    }
}

#[test]
fn an_empty_board_cannot_be_replayed_or_won_at_the_board() {
    let app = TestApp::start();
    let event = short_against_full(&app, None);
    let round = close_lineups(&event);
    let empty_board = games_of(&round)[3];
    let case = event.open_case_about(empty_board);

    for remedy in [
        json!({"kind": "replay"}),
        json!({"kind": "set_result", "first": "loss", "second": "win"}),
    ] {
        app.admin
            .rule_on(&case, json!([remedy]))
            .refused(409, "seat_empty");
    }
}

#[test]
fn an_organizer_with_a_team_finds_no_way_to_a_hidden_line_up() {
    let app = TestApp::start();
    let captain_of_b = app.new_user("captain", "member");
    let event = short_against_full(&app, Some(&captain_of_b));
    event.appoint(&captain_of_b, "organizer");

    Lineup::of(&event, "A", Round(1))
        .hand_in(&app.admin, &["A1", "A2", "A3"])
        .expect(200);

    captain_of_b
        .get(&event.path_to("/export/archive"))
        .refused(409, "lineups_hidden");
    let their_token = event.new_token_client(&captain_of_b, "arbiter");
    assert_eq!(lineup_of_a_seen_by(&their_token, &event), Value::Null);
}

#[test]
fn a_copy_that_revealed_its_line_ups_by_itself_still_takes_updates() {
    let app = TestApp::start();
    let other_app = TestApp::start();
    let event = short_against_full(&app, None);
    let imported = other_app.import_archive(event.archive()).expect(200);
    let copy = other_app.existing_event(&imported["event"]);
    let_lineups_fall_due(&event);
    let_lineups_fall_due(&copy);

    event.match_of("A", Round(1)).set_results(&[WonBy("A"); 3]);
    other_app.import_archive(event.archive()).expect(200);

    assert_eq!(copy.scores(), "A:3 B:1");
}

#[test]
fn a_captain_who_does_not_play_finds_their_private_event_in_every_list() {
    let app = TestApp::start();
    let captain = app.new_user("captain", "member");
    let stranger = app.new_user("stranger", "member");
    let settings = json!({"teams": {"boards": 2}, "visibility": "private"});
    let mut event = app.event_with(Players(0), settings);

    event.enter_team("A", Players(2), Some(&captain));

    for list in ["/events", "/events?q=cup"] {
        assert_eq!(column(&captain.items(list), "name"), ["Test Cup"]);
        assert_eq!(stranger.items(list), json!([]));
    }
    for page in ["/", "/me"] {
        assert_mentions(&app.browser("captain").page(page), "Test Cup");
        assert_omits(&app.browser("stranger").page(page), "Test Cup");
    }
}

#[test]
fn a_line_up_outlives_every_change_of_the_roster_that_keeps_its_players() {
    let app = TestApp::start();
    let mut event = app.event_with(Players(0), json!({"teams": {"boards": 2}}));
    event.enter_team("A", Players(4), None);
    event.enter_team("B", Players(2), None);
    Lineup::of(&event, "A", Round(1))
        .hand_in(&app.admin, &["A2", "A4"])
        .expect(200);
    let set_roster = |players: &[&str]| {
        let team = json!({"name": "A", "player_ids": event.player_ids_in_team("A", players)});
        app.admin
            .put(&event.entry_path("A", "/team"), team)
            .expect(200);
    };
    let lineup = || column(&lineup_of_a_seen_by(&app.admin, &event), "name");

    set_roster(&["A1", "A3", "A4", "A2"]);
    assert_eq!(lineup(), ["A4", "A2"]);

    set_roster(&["A1", "A4", "A2"]);
    assert_eq!(lineup(), ["A4", "A2"]);

    // Without A2 the line-up cannot stand, so the top of the roster plays.
    set_roster(&["A1", "A3", "A4"]);
    assert_eq!(lineup(), ["A1", "A3"]);
}
