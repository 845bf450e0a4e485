//! Pairing, publishing and playing an event's rounds.

use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::TestEvent;
use crate::support::{Draw, FirstWins, Reply, SecondWins, as_text, game_at_table, games_of};

impl TestEvent<'_> {
    /// The round as the admin sees it at present.
    #[track_caller]
    pub(crate) fn round(&self, number: usize) -> Value {
        self.admin_view(&format!("/rounds/{number}"))
    }

    /// Makes a draft.
    pub(crate) fn pair_round(&self, number: usize) -> Reply {
        self.post("/rounds", json!({"number": number}))
    }

    /// Makes a draft without tables, to be paired by hand.
    #[track_caller]
    pub(crate) fn make_empty_draft(&self, number: usize) {
        self.post("/rounds", json!({"number": number, "by_hand": true}))
            .expect(201);
    }

    pub(crate) fn edit_round(&self, number: usize, edit: Value) -> Reply {
        self.post(&format!("/rounds/{number}/edit"), edit)
    }

    /// Tables for an edit to add. Each pair names the first seat, then the second.
    pub(crate) fn new_tables(&self, pairs: &[(&str, &str)]) -> Value {
        let mut tables = Vec::new();
        for (first, second) in pairs {
            tables.push(json!({"first": self.entry_id(first), "second": self.entry_id(second)}));
        }
        Value::Array(tables)
    }

    pub(crate) fn publish_round(&self, number: usize) -> Reply {
        self.post(&format!("/rounds/{number}/publish"), Value::Null)
    }

    pub(crate) fn unpair_round(&self, number: usize) -> Reply {
        self.post(&format!("/rounds/{number}/unpair"), Value::Null)
    }

    /// Pairs and publishes a round.
    #[track_caller]
    pub(crate) fn start_round(&self, number: usize) -> Value {
        self.pair_round(number).expect(201);
        self.publish_round(number).expect(200)
    }

    /// Starts round 1, and returns the game at its first table.
    #[track_caller]
    pub(crate) fn start_first_game(&self) -> Value {
        game_at_table(&self.start_round(1), 1).clone()
    }

    /// Starts a round in which the lower number wins every game: P1 beats P2, who beats P3.
    #[track_caller]
    pub(crate) fn play_round(&self, number: usize) -> Value {
        let round = self.start_round(number);
        for game in games_of(&round) {
            // The game of someone who has left is forfeited already.
            if !game["result"].is_null() {
                continue;
            }
            let result = if number_in_name(&game["first"]) < number_in_name(&game["second"]) {
                FirstWins
            } else {
                SecondWins
            };
            self.app.admin.enter_result(game, result).expect(200);
        }
        self.round(number)
    }

    #[track_caller]
    pub(crate) fn play_rounds(&self, numbers: RangeInclusive<usize>) {
        for number in numbers {
            self.play_round(number);
        }
    }

    #[track_caller]
    pub(crate) fn draw_every_game(&self, round: &Value) {
        for game in games_of(round) {
            self.app.admin.enter_result(game, Draw).expect(200);
        }
    }

    /// Pairs a round by hand, publishes it, and draws every game.
    #[track_caller]
    pub(crate) fn play_drawn_round(&self, number: usize, pairs: &[(&str, &str)]) {
        self.make_empty_draft(number);
        self.edit_round(number, json!({"add": self.new_tables(pairs)}))
            .expect(200);
        let round = self.publish_round(number).expect(200);
        self.draw_every_game(&round);
    }
}

/// 7 for the player P7.
fn number_in_name(player: &Value) -> u32 {
    let name = as_text(&player["name"]);
    name.strip_prefix('P').unwrap().parse().unwrap()
}
