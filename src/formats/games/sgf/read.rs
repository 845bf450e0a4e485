//! Reads the main line of each game in an SGF file.

use super::tokens::{Token, Tokens};
use crate::formats::games::source::Source;
use crate::formats::games::{Reader, Written};
use crate::formats::{FormatError, Notices};
use crate::rules::{Action, Colour, Point};

const DEEPEST: usize = 2000;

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
    tokens: Tokens<'a>,
    /// Whether the opening bracket of the next game has been read.
    is_at_a_game: bool,
}

impl Reader for Games<'_> {
    fn next(&mut self, notices: &mut Notices) -> Result<Option<Written>, FormatError> {
        if !self.is_at_a_game {
            return Ok(None);
        }
        let game = self.read_game(notices)?;
        // What follows the game may show that it has not ended.
        self.seek_game(notices)?;
        Ok(Some(game))
    }
}

impl<'a> Games<'a> {
    pub(in crate::formats::games) fn new(source: Source<'a>) -> Result<Self, FormatError> {
        let mut games = Self {
            tokens: Tokens::new(source)?,
            is_at_a_game: false,
        };
        // A program's own first line needs no notice.
        games.seek_game(&mut Notices::default())?;
        Ok(games)
    }

    /// Reads to just after the next game's opening bracket.
    fn seek_game(&mut self, notices: &mut Notices) -> Result<(), FormatError> {
        self.is_at_a_game = false;
        while let Some(token) = self.tokens.next()? {
            let skipped = match token {
                Token::Open => {
                    self.is_at_a_game = true;
                    break;
                }
                Token::Value { name, .. } if changes_the_board(&name) => {
                    return Err(self.after_the_end("game"));
                }
                Token::Value { name, text } => format!("{name}[{text}]"),
                Token::Close => ")".to_owned(),
                Token::Stray(text) => text,
            };
            notices.add_at(self.tokens.line, "skipped_text", skipped);
        }
        Ok(())
    }

    /// Reads from just after a game's opening bracket to its closing one.
    fn read_game(&mut self, notices: &mut Notices) -> Result<Written, FormatError> {
        let mut main_line = MainLine {
            game: Written::of_stones(self.tokens.line),
            move_count: 0,
        };
        let mut depth = 1;
        // The main line is the first variation of every branch, so it ends at the first closing
        // bracket. From then on, this is the depth of the branch whose other variations are skipped.
        let mut branch_depth: Option<usize> = None;

        while depth > 0 {
            let Some(token) = self.tokens.next()? else {
                return Err(self.tokens.cut_short());
            };
            let line = self.tokens.line;
            match token {
                Token::Open if depth == DEEPEST => {
                    let cause = format!("variations nest deeper than {DEEPEST}");
                    return Err(self.tokens.fault(cause));
                }
                Token::Open => depth += 1,
                Token::Close => {
                    depth -= 1;
                    branch_depth = Some(branch_depth.map_or(depth, |branch| branch.min(depth)));
                }
                Token::Stray(text) => notices.add_at(line, "skipped_text", text),
                Token::Value { name, text } if name.is_empty() => {
                    notices.add_at(line, "skipped_text", format!("[{text}]"));
                }
                Token::Value { name, text } if branch_depth.is_none() => {
                    if let Some(swallowed) = move_at_the_end_of(&text) {
                        notices.add_at(line, "move_in_comment", format!("{swallowed}]"));
                    }
                    main_line.read_property(&name, text.trim(), &self.tokens)?;
                }
                Token::Value { name, .. } => {
                    if branch_depth == Some(depth) && changes_the_board(&name) {
                        return Err(self.after_the_end("main line"));
                    }
                }
            }
        }
        Ok(main_line.game)
    }

    fn after_the_end(&self, of_what: &str) -> FormatError {
        self.tokens.fault(format!(
            "a move or a stone stands outside the brackets of the {of_what}; remove the `)` that \
             ends it too early, or write each `]` in a comment as `\\]`"
        ))
    }
}

fn changes_the_board(name: &str) -> bool {
    matches!(name, "B" | "W" | "AB" | "AW" | "AE" | "XA")
}

/// A value that has lost its closing bracket takes that of the next move.
fn move_at_the_end_of(value: &str) -> Option<&str> {
    let (_, last_node) = value.rsplit_once(';')?;
    let last_node = last_node.trim_start();
    let is_move = matches!(last_node.as_bytes(), [b'B' | b'W', b'[', _, _]);
    is_move.then_some(last_node)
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
        tokens: &Tokens<'_>,
    ) -> Result<(), FormatError> {
        let Written { header, about, .. } = &mut self.game;
        match name {
            "B" => self.play(Colour::Black, value, tokens)?,
            "W" => self.play(Colour::White, value, tokens)?,
            "XA" => self.game.push(value.to_owned())?,
            "XT" => self.read_term(value),
            "XW" => self.game.push_time(value),
            "SZ" if !matches!(value, "15" | "15:15") => {
                let cause = format!("the board is SZ[{value:.10}], and renju's is 15");
                return Err(tokens.fault(cause));
            }
            "AB" | "AW" | "AE" if !value.is_empty() => {
                let cause = format!(
                    "it sets stones up or removes them with {name}, so the order of play is \
                     unknown; write them as moves, with B and W"
                );
                return Err(tokens.fault(cause));
            }
            "RU" => header.opening_rule = value.to_lowercase().parse().ok(),
            "PB" => about.black = value.to_owned(),
            "PW" => about.white = value.to_owned(),
            "EV" => about.event = value.to_owned(),
            "RO" => about.round = value.to_owned(),
            "XB" => about.table = value.to_owned(),
            "GN" if about.table.is_empty() => about.table = table_in_title(value).to_owned(),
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
        tokens: &Tokens<'_>,
    ) -> Result<(), FormatError> {
        if colour != Colour::of_move(self.move_count) {
            let number = self.move_count + 1;
            let cause = format!("move {number} has the wrong colour; a pass is written B[] or W[]");
            return Err(tokens.fault(cause));
        }
        let point = match *value.to_lowercase().as_bytes() {
            [] | [b't', b't'] => None,
            [column @ b'a'..=b'o', row @ b'a'..=b'o'] => Point::new(column - b'a', b'o' - row),
            _ => return Err(tokens.fault(format!("[{value:.10}] is not a point of the board"))),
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

/// The number in a game's title such as `Table 3` or `Board 3.2`, or nothing.
fn table_in_title(title: &str) -> &str {
    match title.split_once(' ') {
        Some((word, number)) if matches!(word.to_lowercase().as_str(), "table" | "board") => {
            let number = number.trim();
            let is_number = number
                .chars()
                .all(|sign| sign.is_ascii_digit() || sign == '.');
            if is_number { number } else { "" }
        }
        _ => "",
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
