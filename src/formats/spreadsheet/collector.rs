//! Gathers the cells that a reader finds, and refuses a file as soon as it passes a limit.

use super::{
    LARGEST_TEXT, Length, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, MOST_SHEETS, Row, Worksheet,
    too_large,
};
use crate::formats::FormatError;

/// As many as a text of 64 MB has when its rows are games.
const MOST_CELLS_OF_A_LONG_TEXT: usize = 16 * MOST_CELLS;

pub(super) struct Collector {
    pub sheets: Vec<Worksheet>,
    most_rows: usize,
    cells_left: usize,
    bytes_left: usize,
}

impl Collector {
    pub(super) fn for_workbook(length: Length) -> Self {
        Self {
            sheets: Vec::new(),
            most_rows: match length {
                Length::Ordinary => MOST_ROWS,
                Length::Long => MOST_CELLS,
            },
            cells_left: match length {
                Length::Ordinary => MOST_CELLS,
                Length::Long => 2 * MOST_CELLS,
            },
            bytes_left: LARGEST_TEXT,
        }
    }

    pub(super) fn for_text(length: Length) -> Self {
        match length {
            Length::Ordinary => Self::for_workbook(length),
            Length::Long => Self {
                sheets: Vec::new(),
                most_rows: MOST_CELLS_OF_A_LONG_TEXT / 4,
                cells_left: MOST_CELLS_OF_A_LONG_TEXT,
                bytes_left: usize::MAX,
            },
        }
    }

    pub(super) fn begin_sheet(&mut self, name: &str) -> Result<(), FormatError> {
        if self.sheets.len() == MOST_SHEETS {
            return Err(too_large());
        }
        self.sheets.push(Worksheet {
            name: name.to_owned(),
            rows: Vec::new(),
            is_comma_separated: false,
        });
        Ok(())
    }

    /// Fills a cell of the latest sheet. Rows must come in order. Rows and columns count from 0.
    pub(super) fn set(&mut self, row: usize, column: usize, text: &str) -> Result<(), FormatError> {
        let Some(Worksheet { rows, .. }) = self.sheets.last_mut() else {
            return Ok(());
        };
        // A blank text is not kept, but it takes time to see that it is blank.
        self.bytes_left = self
            .bytes_left
            .checked_sub(text.len())
            .ok_or_else(too_large)?;
        if text.trim().is_empty() {
            return Ok(());
        }

        let number = row + 1;
        if rows.last().is_none_or(|last| last.number != number) {
            rows.push(Row {
                number,
                cells: Vec::new(),
            });
        }
        if rows.len() > self.most_rows || column >= MOST_COLUMNS {
            return Err(too_large());
        }

        // The empty cells to the left take memory too, so they count.
        let last_row = rows.len() - 1;
        let cells = &mut rows[last_row].cells;
        let width = cells.len().max(column + 1);
        let added = (width - cells.len()).max(1);
        self.cells_left = self.cells_left.checked_sub(added).ok_or_else(too_large)?;

        cells.resize(width, String::new());
        text.clone_into(&mut cells[column]);
        Ok(())
    }
}
