use std::ops::RangeInclusive;

use crate::formats::FormatError;
use crate::tournament::Points;

/// One record, whose fields lie in fixed columns of characters, counted from 1.
pub(super) struct Line {
    characters: Vec<char>,
    pub number: usize,
}

impl Line {
    pub(super) fn new(text: &str, number: usize) -> Self {
        Self {
            characters: text.trim_end().chars().collect(),
            number,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.characters.len()
    }

    pub(super) fn code(&self) -> String {
        self.text(1..=3).to_uppercase()
    }

    pub(super) fn text(&self, columns: RangeInclusive<usize>) -> String {
        let field: String = self
            .characters
            .iter()
            .take(*columns.end())
            .skip(columns.start() - 1)
            .collect();
        field.trim().to_owned()
    }

    /// All that follows the code.
    pub(super) fn rest(&self) -> String {
        self.text(4..=self.len())
    }

    pub(super) fn fault(&self, cause: impl Into<String>) -> FormatError {
        FormatError::Line(self.number, cause.into())
    }

    pub(super) fn unexpected(&self, columns: RangeInclusive<usize>, expected: &str) -> FormatError {
        self.fault(format!(
            "columns {} to {} hold `{:.40}`, where {expected} belongs",
            columns.start(),
            columns.end(),
            self.text(columns.clone())
        ))
    }

    /// A blank is zero.
    pub(super) fn whole(
        &self,
        columns: RangeInclusive<usize>,
        expected: &str,
    ) -> Result<usize, FormatError> {
        let text = self.text(columns.clone());
        if text.is_empty() {
            Ok(0)
        } else {
            text.parse().map_err(|_| self.unexpected(columns, expected))
        }
    }

    pub(super) fn points(
        &self,
        columns: RangeInclusive<usize>,
    ) -> Result<Option<Points>, FormatError> {
        let text = self.text(columns.clone());
        if text.is_empty() {
            Ok(None)
        } else {
            points(&text)
                .map(Some)
                .ok_or_else(|| self.unexpected(columns, "a number of points"))
        }
    }

    /// The start numbers from that column on.
    pub(super) fn numbers_from(&self, column: usize) -> Result<Vec<usize>, FormatError> {
        let number = |word: &str| {
            word.parse()
                .map_err(|_| self.fault(format!("`{word:.40}` is not a start number")))
        };
        self.text(column..=self.len())
            .split_whitespace()
            .map(number)
            .collect()
    }
}

pub(super) fn points(text: &str) -> Option<Points> {
    let number: f64 = text
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|number| (0.0..1000.0).contains(number))?;
    Some(Points::from_hundredths((number * 100.0).round() as i32))
}
