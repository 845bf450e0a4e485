//! Writes a game as SGF.

use chrono::SecondsFormat;

use crate::formats::games::{Header, Written};
use crate::model::time_at;
use crate::rules::{Action, Colour, Point};

const MOVES_PER_LINE: usize = 10;

pub(crate) fn write(game: &Written) -> String {
    let mut text = "(;FF[4]GM[4]SZ[15]CA[UTF-8]".to_owned();
    write_root(&mut text, game);
    write_actions(&mut text, &game.actions, &game.time_left);
    text + ")\n"
}

fn write_root(text: &mut String, game: &Written) {
    let about = &game.about;
    let result = match about.result {
        Some(Some(Colour::Black)) => "B+",
        Some(Some(Colour::White)) => "W+",
        Some(None) => "0",
        None => "",
    };
    write_property(text, "EV", &[&about.event]);
    write_property(text, "RO", &[&about.round]);
    write_property(text, "XB", &[&about.table]);
    write_property(text, "DT", &[&about.date]);
    write_property(text, "GN", &[about.players.join(" – ")]);
    write_property(text, "PB", &[&about.black]);
    write_property(text, "PW", &[&about.white]);
    write_property(text, "RE", &[result]);
    if let Some(rule) = game.header.opening_rule {
        write_property(text, "RU", &[rule.to_string()]);
    }
    write_property(text, "XT", &terms(&game.header));

    let spelled =
        |ms: &Option<i64>| ms.map(|ms| time_at(ms).to_rfc3339_opts(SecondsFormat::Millis, true));
    let times: Vec<String> = game
        .times
        .iter()
        .map(|ms| spelled(ms).unwrap_or_default())
        .collect();
    write_property(text, "XW", &times);
}

fn terms(header: &Header) -> Vec<String> {
    let mut terms = Vec::new();
    if let Some(wins) = header.wins {
        terms.push(wins.to_string());
    }
    if let Some(kind) = header.kind {
        terms.push(kind.to_string());
    }
    if let Some(seat) = header.black {
        terms.push(seat.to_string());
    }
    terms
}

fn write_actions(text: &mut String, actions: &[String], time_left: &[i64]) {
    let mut move_count: usize = 0;
    let mut since_last_move = Vec::new();
    for (index, action) in actions.iter().enumerate() {
        let point = match action.parse() {
            Ok(Action::Stone(point) | Action::Pick(point)) => letters_of(point),
            Ok(Action::Pass) => String::new(),
            _ => {
                since_last_move.push(action);
                continue;
            }
        };
        write_property(text, "XA", &since_last_move);
        since_last_move.clear();

        if move_count.is_multiple_of(MOVES_PER_LINE) {
            text.push('\n');
        }
        let colour = match Colour::of_move(move_count) {
            Colour::Black => 'B',
            Colour::White => 'W',
        };
        text.push_str(&format!(";{colour}[{point}]"));
        if let Some(ms) = time_left.get(index) {
            text.push_str(&format!("{colour}L[{}.{:03}]", ms / 1000, ms % 1000));
        }
        move_count += 1;
    }
    write_property(text, "XA", &since_last_move);
}

/// Writes nothing if all the values are empty.
fn write_property(text: &mut String, name: &str, values: &[impl AsRef<str>]) {
    if values.iter().all(|value| value.as_ref().is_empty()) {
        return;
    }
    text.push_str(name);
    for value in values {
        let escaped = value.as_ref().replace('\\', r"\\").replace(']', r"\]");
        text.push_str(&format!("[{escaped}]"));
    }
}

fn letters_of(point: Point) -> String {
    let column = char::from(b'a' + point.column());
    let row = char::from(b'o' - point.row());
    format!("{column}{row}")
}
