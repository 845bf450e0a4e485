//! Reads OpenDocument's `content.xml`.
//!
//! Its rows and cells repeat by a count. Empty ones repeat by the million, so they are only counted.

use std::io::BufRead;
use std::ops::Range;

use super::cells::is_error;
use super::collector::Collector;
use super::{MOST_COLUMNS, Worksheet, not_a_table, too_large};
use crate::formats::FormatError;
use crate::formats::xml::{Piece, Pieces, Tag};

/// More than any sheet has rows, and few enough that sums of them cannot overflow.
const MOST_REPEATS: usize = 1 << 24;

pub(super) fn read(
    content: impl BufRead,
    collector: Collector,
) -> Result<Vec<Worksheet>, FormatError> {
    let mut pieces = Pieces::new(content);
    let mut reader = Reader {
        collector,
        row: 0,
        row_repeats: 1,
        column: 0,
        open_cell: None,
        runs: Vec::new(),
        is_in_comment: false,
    };
    while let Some(piece) = pieces.next()? {
        match piece {
            Piece::Open(tag) => reader.open(&tag)?,
            Piece::Text(text) => reader.add_text(&text),
            Piece::Close(name) => reader.close(&name)?,
        }
    }
    Ok(reader.collector.sheets)
}

struct Reader {
    collector: Collector,
    row: usize,
    row_repeats: usize,
    column: usize,
    open_cell: Option<OpenCell>,
    /// What the open row holds so far.
    runs: Vec<Run>,
    is_in_comment: bool,
}

#[derive(Default)]
struct OpenCell {
    repeats: usize,
    /// The number or date behind the text, if there is one.
    value: String,
    text: String,
}

/// Neighbouring cells with the same text.
struct Run {
    columns: Range<usize>,
    text: String,
}

impl Reader {
    fn open(&mut self, tag: &Tag) -> Result<(), FormatError> {
        match tag.name.as_str() {
            "table" => {
                self.collector.begin_sheet(tag.attribute("name"))?;
                self.row = 0;
            }
            "table-row" => {
                self.row_repeats = repeats(tag.attribute("number-rows-repeated"));
                self.column = 0;
            }
            "table-cell" | "covered-table-cell" => {
                // Ten characters are the date without its time.
                let date = tag.attribute("date-value");
                let number = tag.attribute("value");
                self.open_cell = Some(OpenCell {
                    repeats: repeats(tag.attribute("number-columns-repeated")),
                    value: format!("{date:.10}{number}"),
                    text: String::new(),
                });
            }
            "annotation" => self.is_in_comment = true,
            "p" | "s" | "tab" | "line-break" => {
                if let Some(cell) = &mut self.open_cell {
                    cell.text.push(' ');
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        if let Some(cell) = &mut self.open_cell
            && !self.is_in_comment
        {
            cell.text.push_str(text);
        }
    }

    fn close(&mut self, name: &str) -> Result<(), FormatError> {
        match name {
            "annotation" => self.is_in_comment = false,
            "table-cell" | "covered-table-cell" => self.close_cell()?,
            "table-row" => self.close_row()?,
            _ => {}
        }
        Ok(())
    }

    fn close_cell(&mut self) -> Result<(), FormatError> {
        let cell = self.open_cell.take().unwrap_or_default();
        // A formula that has failed may have the value 0.
        let text = if cell.value.is_empty()
            || cell.text.trim().starts_with('#')
            || is_error(cell.text.trim())
        {
            cell.text.trim().to_owned()
        } else {
            cell.value
        };
        let columns = self.column..self.column + cell.repeats;
        self.column = columns.end;

        if !text.trim().is_empty() && !columns.is_empty() {
            self.runs.push(Run { columns, text });
        }
        if self.runs.len() > MOST_COLUMNS {
            return Err(too_large());
        }
        Ok(())
    }

    fn close_row(&mut self) -> Result<(), FormatError> {
        if self.collector.sheets.is_empty() {
            return Err(not_a_table());
        }
        let rows = self.row..self.row + self.row_repeats;
        self.row = rows.end;
        if self.runs.is_empty() {
            return Ok(());
        }

        for row in rows {
            for run in &self.runs {
                for column in run.columns.clone() {
                    self.collector.set(row, column, &run.text)?;
                }
            }
        }
        self.runs.clear();
        Ok(())
    }
}

fn repeats(count: &str) -> usize {
    count.parse::<usize>().unwrap_or(1).min(MOST_REPEATS)
}
