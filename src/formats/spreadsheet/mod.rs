//! Tables as spreadsheets save them: delimited text, XLSX, XLS and ODS.

mod biff;
mod delimited;
mod ods;
mod workbook;
mod write;

pub(super) use write::FORMULA_STARTS;
pub(crate) use write::{Cell, Table};

use super::{FormatError, Text};

pub(crate) const LARGEST_FILE: usize = 16 << 20;
/// Of a workbook's parts together, and of the text in its cells.
const LARGEST_UNPACKED: usize = 64 << 20;
const MOST_ROWS: usize = 50_000;
const MOST_COLUMNS: usize = 256;
const MOST_SHEETS: usize = 100;
const MOST_CELLS: usize = 1_000_000;

/// Its rows without the empty ones, each with its number. A date is written as in ISO 8601.
pub(super) struct Sheet {
    pub name: String,
    pub rows: Vec<(usize, Vec<String>)>,
    /// Whether a comma that was typed in a cell may have split it.
    pub has_commas: bool,
}

/// The cells read so far, held within the limits.
#[derive(Default)]
struct Book {
    sheets: Vec<Sheet>,
    cells: usize,
    bytes: usize,
}

impl Book {
    fn begin(&mut self, name: &str) -> Result<(), FormatError> {
        self.sheets.push(Sheet {
            name: name.to_owned(),
            rows: Vec::new(),
            has_commas: false,
        });
        if self.sheets.len() > MOST_SHEETS {
            Err(too_large())
        } else {
            Ok(())
        }
    }

    /// Rows come in order. They and the columns count from 0.
    fn set(&mut self, row: usize, column: usize, text: &str) -> Result<(), FormatError> {
        let Some(Sheet { rows, .. }) = self.sheets.last_mut().filter(|_| !text.trim().is_empty())
        else {
            return Ok(());
        };
        if rows.last().is_none_or(|(number, _)| *number != row + 1) {
            rows.push((row + 1, Vec::new()));
        }
        let count = rows.len();
        let cells = &mut rows[count - 1].1;
        if count > MOST_ROWS || column >= MOST_COLUMNS {
            return Err(too_large());
        }
        self.cells += (column + 1).saturating_sub(cells.len()).max(1);
        self.bytes += text.len();
        cells.resize(cells.len().max(column + 1), String::new());
        text.clone_into(&mut cells[column]);
        if self.cells > MOST_CELLS || self.bytes > LARGEST_UNPACKED {
            Err(too_large())
        } else {
            Ok(())
        }
    }
}

fn too_large() -> FormatError {
    FormatError::flaw("table_too_large", "")
}

/// What a file holds.
pub(super) struct Contents {
    pub sheets: Vec<Sheet>,
    /// The encoding that a text was read in. A workbook has none.
    pub encoding: Option<&'static str>,
}

/// Recognizes the kind of file by its content. `is_heading` knows the names of columns, which
/// settle a text's separator.
pub(super) fn read(
    bytes: &[u8],
    label: Option<&str>,
    is_heading: &dyn Fn(&str) -> bool,
) -> Result<Contents, FormatError> {
    if bytes.len() > LARGEST_FILE {
        return Err(too_large());
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Ok(Contents {
            sheets: workbook::read(bytes)?,
            encoding: None,
        });
    }
    if bytes.starts_with(b"%PDF")
        || bytes.starts_with(b"\x89PNG")
        || bytes.starts_with(b"\xff\xd8\xff")
    {
        return Err(FormatError::flaw("not_a_table", ""));
    }
    let not_text = FormatError::flaw("not_text", "");
    let text = Text::read(bytes, label).map_err(|error| {
        if error == not_text {
            FormatError::flaw("not_a_table", "")
        } else {
            error
        }
    })?;
    text.require_no_lost_letters()?;
    Ok(Contents {
        sheets: delimited::read(&text.content, is_heading)?,
        encoding: Some(text.encoding),
    })
}
