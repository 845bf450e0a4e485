//! SGF. Nothing standard holds swaps or offers, so `XA` lists the actions that follow a node's move, and
//! `XT` the record's terms.

use super::source::{Backslash, Piece, Source};
use super::{Reader, Written};
use crate::formats::FormatError;
use crate::rules::{Action, Colour, Point};

const DEEPEST: usize = 2000;

/// Some programs put a line of their own before the first game.
pub(super) fn is_start(text: &str) -> bool {
    text.lines()
        .take(5)
        .any(|line| line.trim_start().starts_with("(;"))
        || text
            .strip_prefix('(')
            .is_some_and(|rest| rest.trim_start().starts_with(';'))
}

pub(super) struct Games<'a>(pub Source<'a>);

impl Reader for Games<'_> {
    fn next(&mut self) -> Result<Option<Written>, FormatError> {
        let source = &mut self.0;
        if !source.until(b'(', Backslash::Plain)?.is_closed {
            return Ok(None);
        }
        let mut line = MainLine {
            game: Written {
                line: source.line,
                has_stones_only: true,
                ..Written::default()
            },
            moves: 0,
        };
        let (mut depth, mut is_main, mut name, mut had_value) = (1, true, String::new(), false);
        while depth > 0 {
            let cut_short = |source: &Source<'_>| {
                source.fault("the game has no closing bracket, so the file is cut short")
            };
            match source.next_byte()?.ok_or_else(|| cut_short(source))? {
                b'(' if depth == DEEPEST => {
                    return Err(source.fault(format!("variations nest deeper than {DEEPEST}")));
                }
                b'(' => depth += 1,
                // The main line is over where the first variation ends.
                b')' => (depth, is_main) = (depth - 1, false),
                b'[' => {
                    let Piece {
                        text: value,
                        is_closed: true,
                    } = source.until(b']', Backslash::Escapes)?
                    else {
                        return Err(cut_short(source));
                    };
                    if is_main {
                        line.set(&name, value.trim(), source)?;
                    }
                    had_value = true;
                }
                letter @ b'A'..=b'Z' => {
                    name.truncate(if std::mem::take(&mut had_value) { 0 } else { 8 });
                    name.push(letter.into());
                }
                _ => {}
            }
        }
        Ok(Some(line.game))
    }
}

struct MainLine {
    game: Written,
    moves: usize,
}

impl MainLine {
    fn set(&mut self, name: &str, value: &str, source: &Source<'_>) -> Result<(), FormatError> {
        let Written { header, about, .. } = &mut self.game;
        match name {
            "B" | "W" => self.play(
                if name == "B" {
                    Colour::Black
                } else {
                    Colour::White
                },
                value,
                source,
            )?,
            "XA" => self.game.add([value.to_owned()])?,
            "XT" => {
                (header.wins, header.kind) = (
                    value.parse().ok().or(header.wins),
                    value.parse().ok().or(header.kind),
                );
                (header.black, header.complete) =
                    (value.parse().ok().or(header.black), Some(false));
                self.game.has_stones_only = false;
            }
            "SZ" if !["15", "15:15"].contains(&value) => {
                return Err(
                    source.fault(format!("the board is SZ[{value:.10}], and renju's is 15"))
                );
            }
            "AB" | "AW" if !value.is_empty() => {
                return Err(
                    source.fault("it sets stones up with AB or AW, so their order is unknown")
                );
            }
            "RU" => header.opening_rule = value.to_lowercase().parse().ok(),
            "PB" => about.black = value.to_owned(),
            "PW" => about.white = value.to_owned(),
            "EV" => about.event = value.to_owned(),
            "RO" => about.round = value.to_owned(),
            "DT" => about.date = value.to_owned(),
            "RE" => about.result = result(&value.to_lowercase()),
            _ => {}
        }
        Ok(())
    }

    fn play(
        &mut self,
        colour: Colour,
        value: &str,
        source: &Source<'_>,
    ) -> Result<(), FormatError> {
        if colour != Colour::of_move(self.moves) {
            return Err(source.fault(format!(
                "move {} has the wrong colour; a pass is written B[] or W[]",
                self.moves + 1
            )));
        }
        let point = match *value.to_lowercase().as_bytes() {
            [] | [b't', b't'] => None,
            [column @ b'a'..=b'o', row @ b'a'..=b'o'] => Point::new(column - b'a', b'o' - row),
            _ => return Err(source.fault(format!("[{value:.10}] is not a point of the board"))),
        };
        let is_pick = self
            .game
            .actions
            .last()
            .is_some_and(|last| last.starts_with("offer:"));
        self.moves += 1;
        self.game.add([point
            .map_or(
                Action::Pass,
                if is_pick { Action::Pick } else { Action::Stone },
            )
            .to_string()])
    }
}

fn result(text: &str) -> Option<Option<Colour>> {
    match text {
        _ if text.contains("draw") || ["0", "jigo", "1/2-1/2", "和棋"].contains(&text) => {
            Some(None)
        }
        _ if text.starts_with("b+") || ["b", "1-0", "黑胜"].contains(&text) => {
            Some(Some(Colour::Black))
        }
        _ if text.starts_with("w+") || ["w", "0-1", "白胜"].contains(&text) => {
            Some(Some(Colour::White))
        }
        _ => None,
    }
}

pub(crate) fn write(
    Written {
        header,
        about,
        actions,
        ..
    }: &Written,
) -> String {
    let property = |name: &str, value: &str| {
        if value.is_empty() {
            String::new()
        } else {
            format!("{name}[{}]", value.replace('\\', r"\\").replace(']', r"\]"))
        }
    };
    let result = about.result.map_or("", |winner| {
        winner.map_or(
            "0",
            |colour| if colour == Colour::Black { "B+" } else { "W+" },
        )
    });
    let rule = header
        .opening_rule
        .map(|rule| rule.to_string())
        .unwrap_or_default();
    let root = [
        ("EV", &*about.event),
        ("RO", &about.round),
        ("DT", &about.date),
        ("PB", &about.black),
        ("PW", &about.white),
        ("RE", result),
        ("RU", &rule),
    ];
    let mut text = format!(
        "(;FF[4]GM[4]SZ[15]CA[UTF-8]{}",
        root.map(|(name, value)| property(name, value)).concat()
    );
    let terms = [
        header.wins.map(|wins| wins.to_string()),
        header.kind.map(|kind| kind.to_string()),
        header.black.map(|seat| seat.to_string()),
    ];
    for (index, term) in terms.iter().flatten().enumerate() {
        text += &property(if index == 0 { "XT" } else { "" }, term);
    }
    let (mut moves, mut is_listing) = (0, false);
    for action in actions {
        let point = match action.parse() {
            Ok(Action::Stone(point) | Action::Pick(point)) => {
                String::from_iter([b'a' + point.column(), b'o' - point.row()].map(char::from))
            }
            Ok(Action::Pass) => String::new(),
            _ => {
                text += &property(
                    if std::mem::replace(&mut is_listing, true) {
                        ""
                    } else {
                        "XA"
                    },
                    action,
                );
                continue;
            }
        };
        text += &format!(
            "{};{}[{point}]",
            if moves % 10 == 0 { "\n" } else { "" },
            ["B", "W"][moves % 2]
        );
        (moves, is_listing) = (moves + 1, false);
    }
    text + ")\n"
}
