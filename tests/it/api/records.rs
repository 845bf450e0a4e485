//! Records as they come from the board: late, partial, mistyped or irregular.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::*;

/// A whole record, typed in from paper.
#[derive(Clone)]
struct Scoresheet(Value);

impl Scoresheet {
    fn first_is_black(actions: &str) -> Self {
        Self(json!({"black": "first", "actions": split_words(actions)}))
    }

    fn second_is_black(actions: &str) -> Self {
        Self(json!({"black": "second", "actions": split_words(actions)}))
    }

    /// The game ended where the record ends.
    fn complete(self) -> Self {
        self.with(json!({"complete": true}))
    }

    /// It has no swaps, declarations or offers.
    fn stones_only(self) -> Self {
        self.with(json!({"kind": "stones_only"}))
    }

    fn irregular(self) -> Self {
        self.with(json!({"kind": "irregular"}))
    }

    fn because(self, reason: &str) -> Self {
        self.with(json!({"reason": reason}))
    }

    fn with(self, fields: Value) -> Self {
        Self(merged(self.0, fields))
    }
}

fn put_record(client: &Client, game: &Value, sheet: Scoresheet) -> Reply {
    let Scoresheet(body) = sheet.with(json!({"version": game["version"]}));
    client.put(&game_path(game, "/record"), body)
}

fn game_under(app: &TestApp, opening_rule: &str) -> Value {
    let event = app.event_with(Players(2), json!({"opening_rule": opening_rule}));
    event.start_first_game()
}

#[test]
fn every_opening_rule_is_enforced_in_stored_games() {
    let app = TestApp::start();
    let mut tried = BTreeSet::new();

    for case in data_lines("openings.jsonl") {
        let rule = as_text(&case["request"]["opening_rule"]);
        let is_legal = case["expect"]["code"].is_null();
        // One legal and one illegal opening of each rule are enough here.
        if !tried.insert((rule.to_owned(), is_legal)) {
            continue;
        }
        let game = game_under(&app, rule);

        let body = json!({"version": 1, "actions": case["request"]["actions"]});
        let reply = app.admin.post(&game_path(&game, "/actions"), body);

        let status = if is_legal { 200 } else { 422 };
        assert_contains(&reply.expect(status), &case["expect"]);
    }
    assert!(tried.len() >= 24);
}

#[test]
fn under_the_rejection_system_the_rule_in_force_belongs_to_the_game() {
    let app = TestApp::start();
    let game = game_under(&app, "rejection:rif,sakata,tarannikov");

    let game = app.admin.play(&game, "strike:sakata").expect(200);
    assert_contains(
        &game["next"],
        &json!({"seat": "second", "rules": ["rif", "tarannikov"]}),
    );

    app.admin.play(&game, "strike:rif h8").expect(200);
    assert_contains(
        &app.anyone.read_game(&game),
        &json!({"opening_rule": "tarannikov", "next": {"expects": ["swap", "stay"]}}),
    );
}

#[test]
fn a_forgotten_swap_is_caught() {
    let app = TestApp::start();
    let game = app.round_robin(Players(2)).start_first_game();
    let store = |sheet| put_record(&app.admin, &game, sheet);

    let without_the_swap = FIVE_GAME.replace("swap ", "");
    store(Scoresheet::second_is_black(&without_the_swap)).refused(422, "colour_mismatch");

    let stored = store(Scoresheet::second_is_black(FIVE_GAME)).expect(200);
    assert_eq!(stored["result"]["second"], "win");
}

#[test]
fn a_complete_record_implies_the_claim_and_keeps_its_way_of_winning() {
    let app = TestApp::start();
    let event = app.event_with(Players(4), json!({"wins": "claimed"}));
    let round = event.start_round(1);
    let up_to_the_foul = Scoresheet::second_is_black(FOUL_GAME);

    let game = put_record(&app.admin, game_at_table(&round, 1), up_to_the_foul.clone()).expect(200);
    assert_eq!(game["outcome"], Value::Null);

    // A change of the setting reaches only the games that have not begun.
    let chief = event.new_staff("chief_arbiter");
    chief
        .patch(&event.path, json!({"wins": "automatic"}))
        .expect(200);
    let not_begun = app.anyone.read_game(game_at_table(&round, 2));
    assert_eq!(not_begun["wins"], "automatic");

    let played_on = Scoresheet::second_is_black(&format!("{FOUL_GAME} a7"));
    let lapsed = put_record(&app.admin, &game, played_on.complete()).expect(200);
    assert_contains(&lapsed, &json!({"wins": "claimed", "outcome": null}));

    let claimed = put_record(&app.admin, &lapsed, up_to_the_foul.complete()).expect(200);
    assert_eq!(as_list(&claimed["actions"]).last().unwrap(), "claim:white");
    assert_eq!(claimed["result"]["first"], "win");
}

#[test]
fn a_record_of_stones_alone_is_held_to_the_zones() {
    let app = TestApp::start();
    let store_stones =
        |game: &Value, sheet: Scoresheet| put_record(&app.admin, game, sheet.stones_only());

    let game = game_under(&app, "soosorv-8");
    let problem =
        store_stones(&game, Scoresheet::second_is_black("h8 h9 h11")).refused(422, "outside_zone");
    assert_eq!(problem["action"], 3);
    store_stones(&game, Scoresheet::second_is_black("h8 h9 h10 swap"))
        .refused(422, "unexpected_action");
    let stones = format!("h8 h9 h10 g9 i8 a1 {FIVE_ENDING}");
    let stored = store_stones(&game, Scoresheet::second_is_black(&stones)).expect(200);
    let expected = json!({
        "kind": "stones_only",
        "opening": "D1",
        "black": "second",
        "result": {"second": "win"},
    });
    assert_contains(&stored, &expected);

    // Sakata has a zone for the fourth stone. It applies only if the strikes show that rule.
    let game = game_under(&app, "rejection:rif,sakata,free");
    let under_sakata = Scoresheet::first_is_black("strike:rif strike:free h8 h9 h10 a1");
    store_stones(&game, under_sakata).refused(422, "outside_zone");
    store_stones(&game, Scoresheet::first_is_black("h8 h9 h10 a1")).expect(200);

    // Where nobody can swap, the first seat is Black.
    let game = game_under(&app, "free");
    store_stones(&game, Scoresheet::second_is_black("h8")).refused(422, "colour_mismatch");
}

#[test]
fn what_went_wrong_and_stood_is_stored_by_an_arbiter_and_marked() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let game = event.start_first_game();
    let arbiter = event.new_staff("arbiter");
    let scorer = event.new_staff("scorer");
    // Off the centre, with symmetric offers, and on past a double-three to a five.
    let actions = "g8 a1 h8 a3 offer:f7,f7 pick:f7 a5 f6 a7 f8 a9 e8 a11 i8";
    let sheet = Scoresheet::first_is_black(actions).irregular();

    put_record(&arbiter, &game, sheet.clone()).invalid("reason", "reason_required");
    let stored = put_record(&arbiter, &game, sheet.because("Both played on")).expect(200);

    let marked = json!({
        "kind": "irregular",
        "irregularity": "Both played on",
        "outcome": {"reason": "five"},
        "result": {"first": "win"},
    });
    assert_contains(&app.anyone.read_game(&game), &marked);

    // Only an arbiter replaces it, and the mark goes with the record.
    put_record(&scorer, &stored, Scoresheet::first_is_black("")).refused(403, "forbidden");
    let regular = Scoresheet::first_is_black("h8").because("Wrong sheet");
    let replaced = put_record(&arbiter, &stored, regular).expect(200);
    assert_eq!(replaced["irregularity"], Value::Null);
}

#[test]
fn the_log_keeps_what_was_replaced_or_taken_back() {
    let app = TestApp::start();
    let event = app.round_robin(Players(2));
    let game = event.start_first_game();
    app.admin
        .take_back(&game)
        .refused(409, "nothing_to_take_back");
    let lost = app.admin.play(&game, FOUL_GAME).expect(200);

    let game = app.admin.take_back(&lost).expect(200);
    assert_contains(
        &game,
        &json!({"outcome": null, "result": null, "next": {"colour": "black"}}),
    );
    assert_contains(
        &event.last_log_entry()["before"],
        &json!({"actions": split_words(FOUL_GAME), "result": {"first": "win"}}),
    );

    put_record(&app.admin, &game, Scoresheet::first_is_black("")).expect(200);
    assert_eq!(event.last_log_entry()["before"]["actions"], game["actions"]);

    // The record is empty, but the log still has the game.
    app.admin
        .delete(&event.path)
        .refused(409, "event_has_games");
}

#[test]
fn records_come_after_the_finish_and_change_no_result() {
    let app = TestApp::start();
    let event = app.round_robin(Players(3));
    let [game_1, game_2, game_3] =
        [1, 2, 3].map(|number| game_at_table(&event.start_round(number), 1).clone());
    let without_record = app.admin.enter_result(&game_1, FirstWins).expect(200);
    let recorded = app.admin.play(&game_2, FIVE_GAME).expect(200);
    app.admin
        .enter_result(&game_3, FirstWinsByForfeit)
        .expect(200);
    event.finish();
    let scores = event.scores();
    let rounds_where_the_record = |filter: &str| {
        let games = event.public_view(&format!("/games?record={filter}"));
        Value::from(column(&games["items"], "round"))
    };
    // A forfeited game needs no record.
    assert_eq!(rounds_where_the_record("missing"), json!([1]));
    assert_eq!(rounds_where_the_record("disagrees"), json!([]));

    // Each of these records shows the other player winning.
    put_record(
        &app.admin,
        &without_record,
        Scoresheet::second_is_black(FIVE_GAME),
    )
    .expect(200);
    put_record(
        &app.admin,
        &recorded,
        Scoresheet::second_is_black(FOUL_GAME),
    )
    .expect(200);

    assert_eq!(event.scores(), scores);
    assert_eq!(rounds_where_the_record("missing"), json!([]));
    assert_eq!(rounds_where_the_record("disagrees"), json!([1, 2]));
}

#[test]
fn time_controls_are_typed_and_a_game_notes_the_time_left() {
    let app = TestApp::start();
    let periods = json!({
        "kind": "periods",
        "main_seconds": 7200,
        "main_moves": 40,
        "period_seconds": 1800,
        "period_moves": 30,
    });
    let event = app.event_with(Players(2), json!({"time_control": periods}));
    assert_eq!(app.anyone.read(&event.path)["time_control"], periods);

    let change_to = |clock| event.change_settings(json!({"time_control": clock}));
    change_to(json!({"kind": "byo_yomi", "main_seconds": 0, "period_seconds": 30, "periods": 0}))
        .invalid("time_control.periods", "out_of_range");
    change_to(json!({"kind": "fischer", "main_seconds": 60}))
        .invalid("time_control.increment_seconds", "required");

    let game = event.start_first_game();
    let noted = app.admin.note_time_left(&game, "first", 754).expect(200);
    assert_eq!(noted["time_left"], json!({"first": 754, "second": null}));
}
