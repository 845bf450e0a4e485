//! Piskvork's format: a line with the board's size, then `x,y,milliseconds` for each stone.

use super::source::{Line, Source};
use super::{Reader, Written};
use crate::formats::FormatError;
use crate::rules::Point;

pub(super) fn is_start(text: &str) -> bool {
    text.trim_start().to_lowercase().starts_with("piskvor")
}

pub(super) struct Games<'a> {
    pub source: Source<'a>,
    pub open: Option<Written>,
}

impl Reader for Games<'_> {
    fn next(&mut self) -> Result<Option<Written>, FormatError> {
        let mut is_over = false;
        while let Some(Line { number: line, text }) = self.source.next_line()? {
            let fault = |cause: &str| Err(FormatError::Line(line, cause.to_owned()));
            let numbers: Option<Vec<i64>> = text
                .split(',')
                .map(|number| number.trim().parse().ok())
                .collect();
            match (numbers.as_deref(), &mut self.open) {
                _ if is_start(&text) && !text.contains("15x15") => {
                    return fault("the board is not 15x15");
                }
                _ if is_start(&text) => {
                    if let Some(ended) = self.open.replace(Written {
                        line,
                        has_stones_only: true,
                        ..Written::default()
                    }) {
                        return Ok(Some(ended));
                    }
                }
                _ if is_over || text.trim().is_empty() => {}
                (Some(&[x @ 1..=15, y @ 1..=15, _]), Some(game)) => {
                    game.add(Point::new(x as u8 - 1, 15 - y as u8).map(|point| point.to_string()))?
                }
                (Some(&[1..=i64::MAX, _, ..]), _) => {
                    return fault("this is no move on the board; the file may be cut short");
                }
                // The engines' names and codes follow. None of them is the result.
                _ => is_over = true,
            }
        }
        Ok(self.open.take())
    }
}
