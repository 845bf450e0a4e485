//! Gathers the cells that a reader finds, and refuses a file as soon as it passes a limit.

use super::{
    LARGEST_UNPACKED, MOST_CELLS, MOST_COLUMNS, MOST_ROWS, MOST_SHEETS, Row, Worksheet, too_large,
};
use crate::formats::FormatError;

#[derive(Default)]
pub(super) struct Collector {
    pub sheets: Vec<Worksheet>,
    cell_count: usize,
    byte_count: usize,
}

impl Collector {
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
        if rows.len() > MOST_ROWS || column >= MOST_COLUMNS {
            return Err(too_large());
        }

        // The empty cells to the left take memory too, so they count.
        let last_row = rows.len() - 1;
        let cells = &mut rows[last_row].cells;
        let width = cells.len().max(column + 1);
        self.cell_count += (width - cells.len()).max(1);
        self.byte_count += text.len();
        if self.cell_count > MOST_CELLS || self.byte_count > LARGEST_UNPACKED {
            return Err(too_large());
        }

        cells.resize(width, String::new());
        text.clone_into(&mut cells[column]);
        Ok(())
    }
}
