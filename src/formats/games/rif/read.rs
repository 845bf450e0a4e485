//! Reads the games of renju in RenjuNet's layout, and passes over those of gomoku.

use std::collections::HashMap;
use std::io::BufRead;

use crate::formats::games::{About, Reader, Written, moves};
use crate::formats::xml::{Piece, Pieces, Tag};
use crate::formats::{FormatError, Notices};
use crate::rules::{Colour, OpeningRule, Seat};

/// Bounds the memory that the tables of a file take.
const MOST_KNOWN: usize = 1_000_000;
/// The category of the rules of gomoku.
const GOMOKU: &str = "2";

pub(in crate::formats::games) struct Games<R> {
    pieces: Pieces<R>,
    /// What the tables say of a player, a tournament or a rule, by what it is and by id. The file
    /// is read once, so a game knows only the tables that come before it.
    known: HashMap<(&'static str, u64), String>,
}

impl<R: BufRead> Reader for Games<R> {
    fn next(&mut self, notices: &mut Notices) -> Result<Option<Written>, FormatError> {
        while let Some(piece) = self.pieces.next()? {
            let tag = match piece {
                Piece::Open(tag) => tag,
                Piece::Text(text)
                    if self.pieces.is_outside_all_tags() && !text.trim().is_empty() =>
                {
                    notices.add_at(self.pieces.line, "skipped_text", text.trim());
                    continue;
                }
                Piece::Text(_) | Piece::Close(_) => continue,
            };
            let name = tag.attribute("name");
            match tag.name.as_str() {
                "game" if self.look_up("category", &self.rule_id(&tag)) == GOMOKU => {
                    self.read_game(&tag, &mut Notices::default())?;
                    notices.add("gomoku_skipped", "");
                }
                "game" => return self.read_game(&tag, notices).map(Some),
                "move" => {
                    let cause = "these moves are outside any game; put them before its `</game>`";
                    return Err(FormatError::Line(self.pieces.line, cause.to_owned()));
                }
                "rule" => {
                    self.remember("rule", &tag, name);
                    self.remember("category", &tag, tag.attribute("category"));
                }
                "player" => {
                    let surname = tag.attribute("surname");
                    self.remember("player", &tag, &format!("{surname:.60} {name:.100}"));
                }
                "tournament" => {
                    self.remember("tournament", &tag, name);
                    self.remember("rule of tournament", &tag, tag.attribute("rule"));
                }
                _ => {}
            }
        }
        Ok(None)
    }
}

impl<R: BufRead> Games<R> {
    pub(in crate::formats::games) fn new(source: R) -> Self {
        Self {
            pieces: Pieces::new(source),
            known: HashMap::new(),
        }
    }

    fn remember(&mut self, what: &'static str, tag: &Tag, text: &str) {
        if let Ok(id) = tag.attribute("id").parse()
            && self.known.len() < MOST_KNOWN
        {
            let text = format!("{:.160}", text.trim());
            self.known.insert((what, id), text);
        }
    }

    fn find(&self, what: &'static str, id: &str) -> Option<&String> {
        self.known.get(&(what, id.parse().ok()?))
    }

    /// What is not known gets a name such as `player 12`.
    fn look_up(&self, what: &'static str, id: &str) -> String {
        match self.find(what, id) {
            Some(text) => text.clone(),
            None => format!("{what} {id:.20}"),
        }
    }

    /// A game's own, or else its tournament's. It is empty if neither has one.
    fn rule_id(&self, game: &Tag) -> String {
        match game.attribute("rule") {
            "" | "0" => {
                let of_tournament = self.find("rule of tournament", game.attribute("tournament"));
                of_tournament.cloned().unwrap_or_default()
            }
            own => own.to_owned(),
        }
    }

    fn rule(&self, game: &Tag, notices: &mut Notices) -> Option<OpeningRule> {
        let id = self.rule_id(game);
        if id.is_empty() {
            return None;
        }
        let name = self.look_up("rule", &id);
        let rule = name.parse().ok();
        if rule.is_none() {
            notices.add("unknown_rule", name);
        }
        rule
    }

    fn read_game(&mut self, tag: &Tag, notices: &mut Notices) -> Result<Written, FormatError> {
        let mut game = Written::of_stones(self.pieces.line);
        game.about = self.about(tag);
        game.header.opening_rule = self.rule(tag, notices);
        if game
            .header
            .opening_rule
            .is_some_and(OpeningRule::allows_swap)
        {
            game.header.black = black_after(tag.attribute("swap"));
        }

        let mut is_in_moves = false;
        while let Some(piece) = self.pieces.next()? {
            match piece {
                Piece::Open(tag) => is_in_moves = tag.name == "move",
                Piece::Text(text) if is_in_moves => game.extend(moves::split(&text))?,
                Piece::Text(_) => {}
                Piece::Close(name) if name == "game" => break,
                Piece::Close(_) => is_in_moves = false,
            }
        }
        Ok(game)
    }

    fn about(&self, game: &Tag) -> About {
        let result = match game.attribute("bresult") {
            "1" | "1.0" => Some(Some(Colour::Black)),
            "0" | "0.0" => Some(Some(Colour::White)),
            "0.5" => Some(None),
            _ => None,
        };
        About {
            event: self.look_up("tournament", game.attribute("tournament")),
            round: game.attribute("round").to_owned(),
            table: String::new(),
            date: String::new(),
            black: self.look_up("player", game.attribute("black")),
            white: self.look_up("player", game.attribute("white")),
            players: Vec::new(),
            result,
        }
    }
}

/// `swaps` has a sign for each chance to swap: `R` if it was taken, and `-` if not.
fn black_after(swaps: &str) -> Option<Seat> {
    if swaps.is_empty() || swaps.contains(|sign| sign != 'R' && sign != '-') {
        return None;
    }
    if swaps.matches('R').count().is_multiple_of(2) {
        Some(Seat::First)
    } else {
        Some(Seat::Second)
    }
}
