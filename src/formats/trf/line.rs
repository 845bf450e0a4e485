//! One record of a TRF file, whose fields lie in fixed columns of characters, counted from 1.

use std::ops::RangeInclusive;

use crate::formats::FormatError;
use crate::tournament::Points;

pub(super) struct Line {
    characters: Vec<char>,
    pub number: usize,
}

impl Line {
    pub(super) fn new(text: &str, number: usize) -> Self {
        Self {
            // DOS programs end a file with Ctrl-Z.
            characters: text.trim_end_matches('\u{1a}').trim_end().chars().collect(),
            number,
        }
    }

    pub(super) fn last_column(&self) -> usize {
        self.characters.len()
    }

    /// The three characters that say what kind of record it is.
    pub(super) fn code(&self) -> String {
        self.text(1..=3).to_uppercase()
    }

    /// All that follows the code.
    pub(super) fn rest(&self) -> String {
        self.text(4..=self.last_column())
    }

    /// A field without the spaces around it. Columns past the line's end are blank.
    pub(super) fn text(&self, columns: RangeInclusive<usize>) -> String {
        let field: String = self
            .characters
            .iter()
            .take(*columns.end())
            .skip(columns.start() - 1)
            .collect();
        field.trim().to_owned()
    }

    /// A blank field is zero. `expected` says in an error what belongs there.
    pub(super) fn integer(
        &self,
        columns: RangeInclusive<usize>,
        expected: &str,
    ) -> Result<usize, FormatError> {
        let text = self.text(columns.clone());
        if text.is_empty() {
            return Ok(0);
        }
        text.parse().map_err(|_| self.unexpected(columns, expected))
    }

    pub(super) fn round(&self, columns: RangeInclusive<usize>) -> Result<usize, FormatError> {
        self.integer(columns, "a round")
    }

    pub(super) fn start_number(
        &self,
        columns: RangeInclusive<usize>,
    ) -> Result<usize, FormatError> {
        self.integer(columns, "a start number")
    }

    /// The start numbers from that column on, with any spaces between them.
    pub(super) fn start_numbers_from(&self, column: usize) -> Result<Vec<usize>, FormatError> {
        let mut numbers = Vec::new();
        for word in self.text(column..=self.last_column()).split_whitespace() {
            match word.parse() {
                // Programs fill unused fields with zeros.
                Ok(0) => {}
                Ok(number) => numbers.push(number),
                Err(_) => return Err(self.fault(format!("`{word:.40}` is not a start number"))),
            }
        }
        Ok(numbers)
    }

    /// Gives `None` for a blank field.
    pub(super) fn points(
        &self,
        columns: RangeInclusive<usize>,
    ) -> Result<Option<Points>, FormatError> {
        let text = self.text(columns.clone());
        if text.is_empty() {
            return Ok(None);
        }
        match parse_points(&text) {
            Some(points) => Ok(Some(points)),
            None => Err(self.unexpected(columns, "a number of points")),
        }
    }

    pub(super) fn fault(&self, cause: impl Into<String>) -> FormatError {
        FormatError::Line(self.number, cause.into())
    }

    pub(super) fn unexpected(&self, columns: RangeInclusive<usize>, expected: &str) -> FormatError {
        let first = *columns.start();
        let last = *columns.end();
        let found = self.text(columns);
        self.fault(format!(
            "columns {first} to {last} hold `{found:.40}`, where {expected} belongs"
        ))
    }
}

pub(super) fn parse_points(text: &str) -> Option<Points> {
    let number: f64 = text.replace(',', ".").parse().ok()?;
    if !(0.0..10_000.0).contains(&number) {
        return None;
    }
    Some(Points::from_hundredths((number * 100.0).round() as i32))
}

/// In full, with at least one decimal.
pub(super) fn spell_points(points: Points) -> String {
    if points.hundredths() % 10 == 0 {
        format!("{:4.1}", f64::from(points))
    } else {
        points.to_string()
    }
}

/// Four columns, with as many decimals as fit. Other programs refuse a blank field.
pub(super) fn points_field(points: Points) -> String {
    let number = f64::from(points);
    let spellings = [
        spell_points(points),
        format!("{number:4.1}"),
        format!("{number:4.0}"),
    ];
    let fitting = spellings.into_iter().find(|text| text.len() == 4);
    fitting.unwrap_or_else(|| " ".repeat(4))
}
