//! Sample records, and what a client does to one game.
//!
//! A request carries the version of the `game` that it is given, so pass the latest answer.

use serde_json::{Value, json};

use super::{Client, Reply, split_words};

/// Soosõrv-8 up to White's sixth stone, with one swap: the second seat ends as Black.
pub(crate) const OPENING: &str = "h8 h9 h10 swap g9 declare:3 stay offer:i8,g8,j9 pick:i8 a1";
/// After `OPENING`, Black's last stone makes a double-three.
pub(crate) const FOUL_ENDING: &str = "j10 a3 j11 a5 j8";
/// After `OPENING`, Black makes five.
pub(crate) const FIVE_ENDING: &str = "j8 a3 k8 a5 l8";
/// `OPENING` and `FOUL_ENDING`: 15 actions, which the first seat wins as White.
pub(crate) const FOUL_GAME: &str =
    "h8 h9 h10 swap g9 declare:3 stay offer:i8,g8,j9 pick:i8 a1 j10 a3 j11 a5 j8";
/// `OPENING` and `FIVE_ENDING`: 15 actions, which the second seat wins as Black.
pub(crate) const FIVE_GAME: &str =
    "h8 h9 h10 swap g9 declare:3 stay offer:i8,g8,j9 pick:i8 a1 j8 a3 k8 a5 l8";

/// Results belong to the game's seats, not to colours.
#[derive(Clone, Copy)]
pub(crate) enum GameResult {
    FirstWins,
    SecondWins,
    Draw,
    FirstWinsByForfeit,
    SecondWinsByForfeit,
    BothForfeit,
    /// Any other pair, in the API's words.
    Unusual {
        first: &'static str,
        second: &'static str,
    },
}

impl GameResult {
    fn to_json(self) -> Value {
        let (first, second) = match self {
            Self::FirstWins => ("win", "loss"),
            Self::SecondWins => ("loss", "win"),
            Self::Draw => ("draw", "draw"),
            Self::FirstWinsByForfeit => ("forfeit_win", "forfeit_loss"),
            Self::SecondWinsByForfeit => ("forfeit_loss", "forfeit_win"),
            Self::BothForfeit => ("forfeit_loss", "forfeit_loss"),
            Self::Unusual { first, second } => (first, second),
        };
        json!({"first": first, "second": second})
    }

    /// This result for that game, as an item of a request for many results.
    pub(crate) fn for_game(self, game: &Value) -> Value {
        let mut item = self.to_json();
        item["game_id"] = game["id"].clone();
        item["version"] = game["version"].clone();
        item
    }
}

pub(crate) fn game_path(game: &Value, rest: &str) -> String {
    format!("/games/{}{rest}", game["id"])
}

impl Client {
    /// The game as this client sees it at present.
    #[track_caller]
    pub(crate) fn read_game(&self, game: &Value) -> Value {
        self.read(&game_path(game, ""))
    }

    /// Adds actions, such as `"h8 h9 swap"`, to the game's record.
    pub(crate) fn play(&self, game: &Value, actions: &str) -> Reply {
        let body = json!({"version": game["version"], "actions": split_words(actions)});
        self.post(&game_path(game, "/actions"), body)
    }

    pub(crate) fn take_back(&self, game: &Value) -> Reply {
        let body = json!({"version": game["version"]});
        self.post(&game_path(game, "/take-back"), body)
    }

    /// Notes the seconds that a seat has left.
    pub(crate) fn note_time_left(&self, game: &Value, seat: &str, seconds: u32) -> Reply {
        let body = json!({"version": game["version"], seat: seconds});
        self.put(&game_path(game, "/time-left"), body)
    }

    pub(crate) fn enter_result(&self, game: &Value, result: GameResult) -> Reply {
        self.put_result(game, result, None)
    }

    /// Enters a result with a reason, which it takes to replace another.
    pub(crate) fn correct_result(&self, game: &Value, result: GameResult, reason: &str) -> Reply {
        self.put_result(game, result, Some(reason))
    }

    pub(crate) fn clear_result(&self, game: &Value) -> Reply {
        let query = format!("/result?version={}&reason=mistake", game["version"]);
        self.delete(&game_path(game, &query))
    }

    fn put_result(&self, game: &Value, result: GameResult, reason: Option<&str>) -> Reply {
        let mut body = result.to_json();
        body["version"] = game["version"].clone();
        body["reason"] = json!(reason);
        self.put(&game_path(game, "/result"), body)
    }
}
