//! Reads the main line of each game in an SGF file.

use crate::formats::FormatError;
use crate::formats::games::source::{Backslash, Source};
use crate::formats::games::{Reader, Written};
use crate::rules::{Action, Colour, Point};

const DEEPEST: usize = 2000;
/// Every name that is read is shorter. The limit keeps a damaged file from filling the memory.
const LONGEST_NAME: usize = 9;

pub(in crate::formats::games) fn is_start(text: &str) -> bool {
    if let Some(rest) = text.strip_prefix('(')
        && rest.trim_start().starts_with(';')
    {
        return true;
    }
    // Some programs put a line of their own before the first game.
    text.lines()
        .take(5)
        .any(|line| line.trim_start().starts_with("(;"))
}

pub(in crate::formats::games) struct Games<'a> {
    source: Source<'a>,
}

impl Reader for Games<'_> {
    fn next(&mut self) -> Result<Option<Written>, FormatError> {
        let before_game = self.source.until(b'(', Backslash::Plain)?;
        if !before_game.is_closed {
            return Ok(None);
        }
        self.read_game().map(Some)
    }
}

impl<'a> Games<'a> {
    pub(in crate::formats::games) fn new(source: Source<'a>) -> Self {
        Self { source }
    }

    /// Reads from just after a game's opening bracket to its closing one.
    fn read_game(&mut self) -> Result<Written, FormatError> {
        let mut main_line = MainLine {
            game: Written::of_stones(self.source.line),
            move_count: 0,
        };
        let mut is_in_main_line = true;
        let mut depth = 1;
        let mut name = String::new();
        // A name holds for all the values after it, until a letter starts the next.
        let mut is_name_complete = false;

        while depth > 0 {
            let Some(byte) = self.source.next_byte()? else {
                return Err(self.cut_short());
            };
            match byte {
                b'(' if depth == DEEPEST => {
                    let cause = format!("variations nest deeper than {DEEPEST}");
                    return Err(self.source.fault(cause));
                }
                b'(' => depth += 1,
                b')' => {
                    depth -= 1;
                    // The main line is the first variation of every branch.
                    is_in_main_line = false;
                }
                b'[' => {
                    let value = self.source.until(b']', Backslash::Escapes)?;
                    if !value.is_closed {
                        return Err(self.cut_short());
                    }
                    if is_in_main_line {
                        main_line.read_property(&name, value.text.trim(), &self.source)?;
                    }
                    is_name_complete = true;
                }
                b'A'..=b'Z' => {
                    if is_name_complete {
                        name.clear();
                        is_name_complete = false;
                    }
                    if name.len() < LONGEST_NAME {
                        name.push(byte.into());
                    }
                }
                _ => {}
            }
        }
        Ok(main_line.game)
    }

    fn cut_short(&self) -> FormatError {
        self.source
            .fault("the game has no closing bracket, so the file is cut short")
    }
}

struct MainLine {
    game: Written,
    move_count: usize,
}

impl MainLine {
    fn read_property(
        &mut self,
        name: &str,
        value: &str,
        source: &Source<'_>,
    ) -> Result<(), FormatError> {
        let Written { header, about, .. } = &mut self.game;
        match name {
            "B" => self.play(Colour::Black, value, source)?,
            "W" => self.play(Colour::White, value, source)?,
            "XA" => self.game.push(value.to_owned())?,
            "XT" => self.read_term(value),
            "SZ" if !matches!(value, "15" | "15:15") => {
                let cause = format!("the board is SZ[{value:.10}], and renju's is 15");
                return Err(source.fault(cause));
            }
            "AB" | "AW" if !value.is_empty() => {
                let cause = "it sets stones up with AB or AW, so their order is unknown";
                return Err(source.fault(cause));
            }
            "RU" => header.opening_rule = value.to_lowercase().parse().ok(),
            "PB" => about.black = value.to_owned(),
            "PW" => about.white = value.to_owned(),
            "EV" => about.event = value.to_owned(),
            "RO" => about.round = value.to_owned(),
            "DT" => about.date = value.to_owned(),
            "RE" => about.result = stated_result(&value.to_lowercase()),
            _ => {}
        }
        Ok(())
    }

    /// The terms have no word in common, so a value shows which of them it is.
    fn read_term(&mut self, value: &str) {
        let header = &mut self.game.header;
        if let Ok(wins) = value.parse() {
            header.wins = Some(wins);
        }
        if let Ok(kind) = value.parse() {
            header.kind = Some(kind);
        }
        if let Ok(seat) = value.parse() {
            header.black = Some(seat);
        }
        // A file with terms is one of ours, which lists every action, claims included.
        header.complete = Some(false);
        self.game.has_stones_only = false;
    }

    fn play(
        &mut self,
        colour: Colour,
        value: &str,
        source: &Source<'_>,
    ) -> Result<(), FormatError> {
        if colour != Colour::of_move(self.move_count) {
            let number = self.move_count + 1;
            let cause = format!("move {number} has the wrong colour; a pass is written B[] or W[]");
            return Err(source.fault(cause));
        }
        let point = match *value.to_lowercase().as_bytes() {
            [] | [b't', b't'] => None,
            [column @ b'a'..=b'o', row @ b'a'..=b'o'] => Point::new(column - b'a', b'o' - row),
            _ => return Err(source.fault(format!("[{value:.10}] is not a point of the board"))),
        };

        let last_action = self.game.actions.last();
        let follows_offers = last_action.is_some_and(|action| action.starts_with("offer:"));
        let action = match point {
            None => Action::Pass,
            Some(point) if follows_offers => Action::Pick(point),
            Some(point) => Action::Stone(point),
        };
        self.move_count += 1;
        self.game.push(action.to_string())
    }
}

/// Takes the value of `RE` in lower case.
fn stated_result(text: &str) -> Option<Option<Colour>> {
    if text.contains("draw") || matches!(text, "0" | "jigo" | "1/2-1/2" | "和棋") {
        return Some(None);
    }
    if text.starts_with("b+") || matches!(text, "b" | "1-0" | "黑胜") {
        return Some(Some(Colour::Black));
    }
    if text.starts_with("w+") || matches!(text, "w" | "0-1" | "白胜") {
        return Some(Some(Colour::White));
    }
    None
}
