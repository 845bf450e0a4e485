//! What players ask for and report, and who must agree.

use serde_json::{Value, json};

use crate::support::*;

/// In round 1, P1 opens against P3.
fn self_service_swiss(app: &TestApp) -> TestEvent<'_> {
    let settings = json!({
        "top_seed_opens": true,
        "self_service": {"absences": true, "results": true, "scoresheets": true},
    });
    app.swiss_with(Players(4), Rounds(3), settings)
}

fn report(game: &Value, first: &str, second: &str) -> Value {
    json!({"kind": "result", "game_id": game["id"], "result": {"first": first, "second": second}})
}

fn path_of(request: &Value, step: &str) -> String {
    format!(
        "/events/{}/requests/{}{step}",
        request["event_id"], request["id"]
    )
}

#[test]
fn nothing_can_be_asked_that_the_event_does_not_allow() {
    let app = TestApp::start();
    let event = app.swiss(Players(4), Rounds(3));
    let holder = event.holder_of_link("P1");

    let asked = holder.post(&event.path_to("/requests"), json!({"kind": "withdrawal"}));

    asked.refused(403, "not_self_service");
}

#[test]
fn a_result_counts_once_the_opponent_confirms_it() {
    let app = TestApp::start();
    let event = self_service_swiss(&app);
    let [winner, loser, bystander] = ["P1", "P3", "P2"].map(|name| event.holder_of_link(name));
    let game = event.start_first_game();

    let request = winner
        .post(&event.path_to("/requests"), report(&game, "win", "loss"))
        .expect(201);
    assert_eq!(app.anyone.read_game(&game)["result"], Value::Null);

    let approval = path_of(&request, "/approve");
    winner.post(&approval, json!({})).refused(403, "forbidden");
    bystander
        .post(&approval, json!({}))
        .refused(404, "not_found");
    loser.post(&approval, json!({})).expect(200);
    assert_eq!(app.anyone.read_game(&game)["result"]["first"], "win");
}

#[test]
fn two_reports_that_agree_count_at_once() {
    let app = TestApp::start();
    let event = self_service_swiss(&app);
    let game = event.start_first_game();

    let statuses = ["P1", "P3"].map(|name| {
        let holder = event.holder_of_link(name);
        let sent = holder.post(&event.path_to("/requests"), report(&game, "draw", "draw"));
        sent.expect(201)["status"].clone()
    });

    assert_eq!(statuses, ["waiting", "approved"]);
    assert_eq!(app.anyone.read_game(&game)["result"]["first"], "draw");
}

#[test]
fn reports_that_differ_are_left_to_the_staff() {
    let app = TestApp::start();
    let event = self_service_swiss(&app);
    let game = event.start_first_game();
    let requests = event.path_to("/requests");

    event
        .holder_of_link("P1")
        .post(&requests, report(&game, "win", "loss"))
        .expect(201);
    let upheld = event
        .holder_of_link("P3")
        .post(&requests, report(&game, "draw", "draw"))
        .expect(201);
    assert_eq!(
        column(&app.admin.items(&requests), "status"),
        ["contested", "contested"]
    );

    app.admin
        .post(&path_of(&upheld, "/approve"), json!({}))
        .expect(200);
    assert_eq!(app.anyone.read_game(&game)["result"]["first"], "draw");
    assert_eq!(app.admin.items(&requests), json!([]));
}

#[test]
fn a_report_never_replaces_the_arbiters_result() {
    let app = TestApp::start();
    let event = self_service_swiss(&app);
    let game = event.start_first_game();
    let holder = event.holder_of_link("P1");
    let request = holder
        .post(&event.path_to("/requests"), report(&game, "win", "loss"))
        .expect(201);

    app.admin.enter_result(&game, SecondWins).expect(200);

    let confirmed = event
        .holder_of_link("P3")
        .post(&path_of(&request, "/approve"), json!({}));
    confirmed.refused(409, "request_overtaken");
}

#[test]
fn a_scoresheet_is_held_to_the_rules_and_stored_once_it_is_confirmed() {
    let app = TestApp::start();
    let event = self_service_swiss(&app);
    let game = event.start_first_game();
    app.admin.enter_result(&game, FirstWins).expect(200);
    let holder = event.holder_of_link("P1");
    let send = |actions: &str| {
        let sheet =
            json!({"black": "first", "kind": "stones_only", "actions": split_words(actions)});
        let request = json!({"kind": "scoresheet", "game_id": game["id"], "scoresheet": sheet});
        holder.post(&event.path_to("/requests"), request)
    };

    send("h8 h9 h9").refused(422, "occupied");
    let request = send("h8 h9 h10").expect(201);
    assert_eq!(app.anyone.read_game(&game)["moves"], json!([]));

    event
        .holder_of_link("P3")
        .post(&path_of(&request, "/approve"), json!({}))
        .expect(200);
    assert_eq!(
        app.anyone.read_game(&game)["moves"],
        json!(["h8", "h9", "h10"])
    );
}

#[test]
fn erasing_a_players_name_ends_their_link_and_their_requests() {
    let app = TestApp::start();
    let event = self_service_swiss(&app);
    let requests = event.path_to("/requests");
    let [erased, other] = ["P1", "P2"].map(|name| event.holder_of_link(name));
    for (holder, reason) in [(&erased, "In hospital"), (&other, "A late train")] {
        let bye = json!({"kind": "bye", "round": 1, "reason": reason});
        holder.post(&requests, bye).expect(201);
    }
    let erase = format!("/players/{}/erase", event.player_id("P1"));

    app.admin.post(&erase, json!({})).expect(200);
    erased.get("/me/games").expect(200);

    app.admin
        .post(&erase, json!({"anonymize": true}))
        .expect(200);
    erased.get("/me/games").refused(401, "invalid_token");
    other.get("/me/games").expect(200);
    let waiting = event.admin_view("/requests");
    assert_eq!(column(&waiting["items"], "reason"), ["A late train"]);
}

#[test]
fn a_bye_and_a_withdrawal_take_an_arbiter() {
    let app = TestApp::start();
    let event = self_service_swiss(&app);
    let requests = event.path_to("/requests");
    let bye = event
        .holder_of_link("P1")
        .post(&requests, json!({"kind": "bye", "round": 1}))
        .expect(201);
    let leaving = event
        .holder_of_link("P2")
        .post(&requests, json!({"kind": "withdrawal"}))
        .expect(201);

    let scorer = event.new_staff("scorer");
    scorer
        .post(&path_of(&bye, "/approve"), json!({}))
        .refused(403, "forbidden");
    let arbiter = event.new_staff("arbiter");
    for request in [&bye, &leaving] {
        arbiter
            .post(&path_of(request, "/approve"), json!({}))
            .expect(200);
    }

    assert_eq!(
        column(&event.start_round(1)["byes"], "kind"),
        ["half", "absent"]
    );
}

#[test]
fn only_the_players_concerned_hear_of_a_request() {
    let app = TestApp::start();
    let event = self_service_swiss(&app);
    let [author, opponent, bystander] = ["P1", "P3", "P2"].map(|name| event.holder_of_link(name));
    let game = event.start_first_game();
    let mut concerned = opponent.follow(&event.path_to("/stream"));
    let mut unconcerned = bystander.follow(&event.path_to("/stream"));

    author
        .post(&event.path_to("/requests"), report(&game, "win", "loss"))
        .expect(201);
    app.admin.enter_result(&game, Draw).expect(200);

    assert_eq!(concerned.next_change().data["kind"], "request_made");
    assert_eq!(unconcerned.next_change().data["kind"], "result_entered");
}

#[test]
fn a_scoresheet_that_contradicts_the_result_says_so() {
    let app = TestApp::start();
    let event = self_service_swiss(&app);
    let game = event.start_first_game();
    app.admin.enter_result(&game, FirstWins).expect(200);
    let five_for_black = split_words("h8 h9 i9 g9 j10 a1 k11 a2 l12");

    let verdicts = ["first", "second"].map(|black| {
        let sheet = json!({"black": black, "kind": "stones_only", "actions": five_for_black});
        let request = json!({"kind": "scoresheet", "game_id": game["id"], "scoresheet": sheet});
        let sent = event
            .holder_of_link("P3")
            .post(&event.path_to("/requests"), request);
        sent.expect(201)["record_disagrees"].clone()
    });

    assert_eq!(verdicts, [false, true]);
}
