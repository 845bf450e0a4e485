//! Reads the games of renju in RenjuNet's layout, and passes over those of gomoku.

use std::collections::HashMap;
use std::io::BufRead;

use crate::formats::FormatError;
use crate::formats::games::{About, Reader, Written, moves};
use crate::formats::xml::{Piece, Pieces, Tag};
use crate::rules::Colour;

/// Bounds the memory that the tables of a file take.
const MOST_KNOWN: usize = 1_000_000;
/// The category of the rules of gomoku.
const GOMOKU: &str = "2";

pub(in crate::formats::games) struct Games<R> {
    pieces: Pieces<R>,
    /// A player's or a tournament's name, or a rule's category, by element and id. The file is
    /// read once, so a game knows only the tables that come before it.
    known: HashMap<(String, u64), String>,
}

impl<R: BufRead> Reader for Games<R> {
    fn next(&mut self) -> Result<Option<Written>, FormatError> {
        while let Some(piece) = self.pieces.next()? {
            let Piece::Open(tag) = piece else { continue };
            match tag.name.as_str() {
                "game" if self.look_up("rule", tag.attribute("rule")) != GOMOKU => {
                    return self.read_game(&tag).map(Some);
                }
                "rule" => self.remember(&tag, tag.attribute("category")),
                "player" | "tournament" => {
                    let surname = tag.attribute("surname");
                    let name = tag.attribute("name");
                    self.remember(&tag, &format!("{surname:.60} {name:.100}"));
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

    fn remember(&mut self, tag: &Tag, text: &str) {
        if let Ok(id) = tag.attribute("id").parse()
            && self.known.len() < MOST_KNOWN
        {
            let text = format!("{:.160}", text.trim());
            self.known.insert((tag.name.clone(), id), text);
        }
    }

    /// What is not known gets a name such as `player 12`.
    fn look_up(&self, element: &str, id: &str) -> String {
        if let Ok(id) = id.parse()
            && let Some(text) = self.known.get(&(element.to_owned(), id))
        {
            return text.clone();
        }
        format!("{element} {id:.20}")
    }

    fn read_game(&mut self, tag: &Tag) -> Result<Written, FormatError> {
        let mut game = Written::of_stones(self.pieces.line);
        game.about = self.about(tag);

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
            date: String::new(),
            black: self.look_up("player", game.attribute("black")),
            white: self.look_up("player", game.attribute("white")),
            result,
        }
    }
}
