//! Events whose clocks the service runs.

use chrono::{TimeDelta, Utc};
use serde_json::{Value, json};

use super::{Client, Reply, TestEvent, eventually, game_path, merged};

pub(crate) const DAY: i64 = 86_400;

/// The settings of such an event, with free openings.
pub(crate) fn fischer(main_seconds: i64, others: Value) -> Value {
    let control = json!({"kind": "fischer", "main_seconds": main_seconds, "increment_seconds": 0});
    on_the_clock(&control, others)
}

pub(crate) fn correspondence(move_seconds: i64, others: Value) -> Value {
    let control =
        json!({"kind": "correspondence", "main_seconds": 135 * DAY, "move_seconds": move_seconds});
    on_the_clock(&control, others)
}

fn on_the_clock(control: &Value, others: Value) -> Value {
    merged(
        json!({"opening_rule": "free", "clocks": "server", "time_control": control}),
        others,
    )
}

pub(crate) fn in_seconds(seconds: i64) -> Value {
    json!(Utc::now() + TimeDelta::seconds(seconds))
}

pub(crate) fn ms_left(game: &Value, seat: &str) -> i64 {
    game["clock"][format!("{seat}_ms")].as_i64().unwrap()
}

impl TestEvent<'_> {
    /// The holders of new links for a game's first and second seat.
    pub(crate) fn players_of(&self, game: &Value) -> [Client; 2] {
        ["first", "second"].map(|seat| self.holder_of_link(game[seat]["name"].as_str().unwrap()))
    }

    pub(crate) fn schedule_round(&self, number: usize, starts_at: &Value) {
        let path = format!("/schedule/{number}");
        self.put(&path, json!({"starts_at": starts_at})).expect(200);
    }

    /// Oldest first.
    pub(crate) fn logged(&self, kind: &str) -> Vec<Value> {
        let log = self.admin_view("/log?limit=200");
        let entries = super::as_list(&log["items"]).iter();
        let mut found: Vec<Value> = entries
            .filter(|entry| entry["kind"] == kind)
            .cloned()
            .collect();
        found.sort_by_key(|entry| entry["revision"].as_i64());
        found
    }
}

impl Client {
    pub(crate) fn say_ready(&self, game: &Value) -> Reply {
        self.post(&game_path(game, "/ready"), Value::Null)
    }

    /// The game, once it has a result.
    #[track_caller]
    pub(crate) fn await_result(&self, game: &Value) -> Value {
        eventually(|| !self.read_game(game)["result"].is_null());
        self.read_game(game)
    }
}
