//! Piskvork's format: a line with the board's size, then `x,y,milliseconds` for each stone.

use super::source::{Line, Source};
use super::{Reader, Written};
use crate::formats::{FormatError, Notices};
use crate::rules::Point;

pub(super) fn is_start(text: &str) -> bool {
    text.trim_start().to_lowercase().starts_with("piskvor")
}

pub(super) struct Games<'a> {
    source: Source<'a>,
    /// The game whose first line has been read.
    current: Option<Written>,
}

impl<'a> Games<'a> {
    pub(super) fn new(source: Source<'a>) -> Self {
        Self {
            source,
            current: None,
        }
    }

    /// After the moves come two names, in no known order, and codes, of which none is the result.
    fn read_trailer(&mut self, line: usize, text: &str, notices: &mut Notices) {
        let first_field = text.split(',').next().unwrap_or_default();
        if first_field.trim().parse::<i64>().is_ok() {
            return;
        }
        match &mut self.current {
            Some(game) if game.about.players.len() < 2 => game.about.players.push(text.to_owned()),
            Some(_) | None => notices.add_at(line, "skipped_text", text),
        }
    }
}

impl Reader for Games<'_> {
    fn next(&mut self, notices: &mut Notices) -> Result<Option<Written>, FormatError> {
        let mut is_past_the_moves = false;
        while let Some(Line { number, text }) = self.source.next_line()? {
            let fault = |cause: &str| FormatError::Line(number, cause.to_owned());

            if is_start(&text) {
                if !text.contains("15x15") {
                    return Err(fault("the board is not 15x15"));
                }
                if let Some(ended) = self.current.replace(Written::of_stones(number)) {
                    return Ok(Some(ended));
                }
                continue;
            }
            let text = text.trim();
            if text.is_empty() {
                continue;
            }
            if is_past_the_moves {
                if fields_of_a_move(text) >= 3 {
                    return Err(fault(
                        "a move follows a line that is none; mend or remove that line",
                    ));
                }
                self.read_trailer(number, text, notices);
                continue;
            }

            match (numbers(text).as_deref(), &mut self.current) {
                (Some(&[x @ 1..=15, y @ 1..=15, _]), Some(game)) => {
                    // Piskvork counts from 1, and its rows from the top.
                    if let Some(point) = Point::new(x as u8 - 1, 15 - y as u8) {
                        game.push(point.to_string())?;
                    }
                }
                (Some(&[1..=i64::MAX, _, ..]), _) => {
                    return Err(fault(
                        "this is no move on the board; the file may be cut short",
                    ));
                }
                _ if fields_of_a_move(text) >= 2 => {
                    return Err(fault("this move is not written as x,y,milliseconds"));
                }
                _ => {
                    is_past_the_moves = true;
                    self.read_trailer(number, text, notices);
                }
            }
        }
        Ok(self.current.take())
    }
}

/// How many fields a line has that starts like a move, whatever stands between them. Otherwise 0.
fn fields_of_a_move(line: &str) -> usize {
    let words: Vec<&str> = line
        .split(|sign: char| !sign.is_alphanumeric() && sign != '-')
        .filter(|word| !word.is_empty())
        .collect();
    let is_coordinate = |word: &&str| matches!(word.parse(), Ok(1..=15_u8));
    let starts_like_a_move = words.len() >= 2 && words[..2].iter().all(is_coordinate);
    if starts_like_a_move { words.len() } else { 0 }
}

/// Gives `None` unless the line is numbers between commas.
fn numbers(line: &str) -> Option<Vec<i64>> {
    line.split(',')
        .map(|number| number.trim().parse().ok())
        .collect()
}
