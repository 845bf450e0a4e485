//! A position that someone sets up stone by stone, or pastes as a record, and what the engine finds in it.

use super::{Explanation, Report};
use crate::formats::games::{GameFile, Letters, Options};
use crate::model::{Message, Result};
use crate::render::diagram::{Diagram, Stone};
use crate::rules::{Action, Board, Colour, Point, Scan};
use crate::service::core::Context;

/// No opening rule applies, and the colours need not be in balance.
#[derive(Default)]
pub(crate) struct Study {
    stones: Vec<Stone>,
}

/// As much of a text as could be read, and why the rest could not.
#[derive(Default)]
pub(crate) struct Reading {
    pub study: Study,
    pub fault: Option<Message>,
}

impl Reading {
    /// Reads the moves of a game in any notation of a game file. Its other actions place no stone.
    pub(crate) fn of_record(text: &str) -> Self {
        let mut study = Study::default();
        let fault = study.add_record(text).err();
        Self { study, fault }
    }

    /// Reads two lists of points, with spaces or commas between them.
    pub(crate) fn of_lists(black: &str, white: &str) -> Self {
        let mut study = Study::default();
        let black_fault = study.add_list(black, Colour::Black).err();
        let white_fault = study.add_list(white, Colour::White).err();
        Self {
            study,
            fault: black_fault.or(white_fault),
        }
    }
}

impl Study {
    fn add_record(&mut self, text: &str) -> Result<(), Message> {
        let mut moves = 0;
        for word in actions_of_first_game(text)? {
            match word.parse().map_err(|_| no_point(&word))? {
                Action::Stone(point) | Action::Pick(point) => self.add(Stone {
                    point,
                    colour: Colour::of_move(moves),
                    number: Some(moves + 1),
                })?,
                Action::Pass => {}
                _ => continue,
            }
            moves += 1;
        }
        Ok(())
    }

    fn add_list(&mut self, list: &str, colour: Colour) -> Result<(), Message> {
        for word in list.split([' ', ',']).filter(|word| !word.is_empty()) {
            self.add(Stone {
                point: word.to_lowercase().parse().map_err(|_| no_point(word))?,
                colour,
                number: None,
            })?;
        }
        Ok(())
    }

    fn add(&mut self, stone: Stone) -> Result<(), Message> {
        if self.colour_at(stone.point).is_some() {
            return Err(Message::new("refusal-occupied").text("point", stone.point));
        }
        self.stones.push(stone);
        Ok(())
    }

    /// Puts a stone on the point, or empties it. The position is then no game's, and loses its numbers.
    pub(crate) fn set(&mut self, point: Point, colour: Option<Colour>) {
        self.stones.retain(|stone| stone.point != point);
        for stone in &mut self.stones {
            stone.number = None;
        }
        self.stones.extend(colour.map(|colour| Stone {
            point,
            colour,
            number: None,
        }));
    }

    pub(crate) fn colour_at(&self, point: Point) -> Option<Colour> {
        let stone = self.stones.iter().find(|stone| stone.point == point);
        stone.map(|stone| stone.colour)
    }

    pub(crate) fn points(&self, colour: Colour) -> Vec<Point> {
        let own = self.stones.iter().filter(|stone| stone.colour == colour);
        own.map(|stone| stone.point).collect()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.stones.is_empty()
    }

    pub(crate) fn diagram(&self) -> Diagram {
        Diagram::of_stones(self.stones.clone())
    }

    /// Where a black stone would win or lose.
    pub(crate) fn scan(&self) -> Result<Scan> {
        Ok(self.board_without(None)?.scan()?)
    }

    /// Judges the stone on that point as if it came last, or else a black stone there.
    pub(crate) fn judge(&self, cx: &Context<'_>, point: Point) -> Result<Explanation> {
        let colour = self.colour_at(point).unwrap_or(Colour::Black);
        let stone = self.board_without(Some(point))?.explain(point, colour)?;
        Ok(Report::new(self.diagram(), Some(stone)).view(cx.language))
    }

    fn board_without(&self, lifted: Option<Point>) -> Result<Board> {
        let mut board = Board::new();
        for stone in &self.stones {
            if Some(stone.point) != lifted {
                board.place(stone.point, stone.colour)?;
            }
        }
        Ok(board)
    }
}

fn actions_of_first_game(text: &str) -> Result<Vec<String>, Message> {
    if text.trim().is_empty() {
        return Ok(Vec::new());
    }
    let options = Options {
        encoding: Some("utf-8"),
        letters: Some(Letters::Plain),
    };
    let file = GameFile::open(text.as_bytes(), options).ok();
    // RenjuNet's database may not be used in an online system.
    let game = file
        .filter(|file| !file.is_xml)
        .and_then(|mut file| file.next());
    match game {
        Some(Ok(game)) => Ok(game.actions),
        Some(Err(_)) | None => Err(Message::new("analysis-no-game")),
    }
}

fn no_point(word: &str) -> Message {
    Message::new("analysis-no-point").text("word", word)
}
