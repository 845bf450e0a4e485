//! Piskvork's format: a line with the board's size, then `x,y,milliseconds` for each stone.

use super::source::{Line, Source};
use super::{Reader, Written};
use crate::formats::FormatError;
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
}

impl Reader for Games<'_> {
    fn next(&mut self) -> Result<Option<Written>, FormatError> {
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
            if is_past_the_moves || text.trim().is_empty() {
                continue;
            }

            match (numbers(&text).as_deref(), &mut self.current) {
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
                // The engines' names and codes follow. None of them is the result.
                _ => is_past_the_moves = true,
            }
        }
        Ok(self.current.take())
    }
}

/// Gives `None` unless the line is numbers between commas.
fn numbers(line: &str) -> Option<Vec<i64>> {
    line.split(',')
        .map(|number| number.trim().parse().ok())
        .collect()
}
