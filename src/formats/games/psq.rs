//! Piskvork's format: a line with the board's size, then `x,y,milliseconds` for each stone.

use super::source::Source;
use super::{Reader, Written};
use crate::formats::FormatError;
use crate::rules::Point;

pub(super) struct Game<'a>(pub Option<Source<'a>>);

impl Reader for Game<'_> {
    fn next(&mut self) -> Result<Option<Written>, FormatError> {
        let Some(mut source) = self.0.take() else { return Ok(None) };
        let mut game = Written { has_stones_only: true, ..Written::default() };
        while let Some((line, text)) = source.next_line()? {
            let numbers: Option<Vec<i64>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
            match numbers.as_deref() {
                _ if text.trim().is_empty() => {}
                _ if game.line == 0 && text.contains("15x15") => game.line = line,
                _ if game.line == 0 => return Err(FormatError::Line(line, "the board is not 15x15".to_owned())),
                Some(&[x @ 1..=15, y @ 1..=15] | &[x @ 1..=15, y @ 1..=15, _]) => {
                    game.add(Point::new(x as u8 - 1, 15 - y as u8).map(|point| point.to_string()))?;
                }
                Some(&[x, y, _]) if x > 0 => return Err(FormatError::Line(line, format!("{x},{y} is off the board"))),
                // The engines' names and codes follow. None of them is the result.
                _ => break,
            }
        }
        Ok(Some(game))
    }
}
