//! Tables as spreadsheets save them: delimited text, XLSX, XLS and ODS.

mod biff;
pub(super) mod cells;
mod collector;
mod delimited;
pub(super) mod lists;
mod ods;
mod package;
#[cfg(test)]
mod tests;
mod workbook;
mod write;

pub(crate) use write::{Cell, Separator, Table};

use super::{FormatError, Text};
use collector::Collector;

pub(crate) const LARGEST_FILE: usize = 16 << 20;
/// The most bytes in a workbook's parts together.
const LARGEST_UNPACKED: usize = 64 << 20;
/// The most bytes in the text of its cells, with a text counted each time that it is used.
const LARGEST_TEXT: usize = 32 << 20;
const MOST_ROWS: usize = 50_000;
const MOST_COLUMNS: usize = 256;
const MOST_SHEETS: usize = 100;
const MOST_CELLS: usize = 1_000_000;

/// How XLSX and ODS files start.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const XLS_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
/// How PDF, PNG and JPEG files start. People send these in place of a table.
const PICTURE_SIGNATURES: [&[u8]; 3] = [b"%PDF", b"\x89PNG", b"\xff\xd8\xff"];

/// How long a table may be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Length {
    Ordinary,
    /// For results: rows are not counted, and a text is bounded only by its file's size.
    Long,
}

/// What a file holds.
pub(super) struct Contents {
    pub sheets: Vec<Worksheet>,
    /// The encoding that a text was read in. A workbook has none.
    pub encoding: Option<&'static str>,
}

pub(super) struct Worksheet {
    pub name: String,
    /// Empty rows are left out.
    pub rows: Vec<Row>,
    /// Whether commas separate the cells, so that one typed within a cell may have split it.
    pub is_comma_separated: bool,
}

pub(super) struct Row {
    /// As the spreadsheet shows it, counted from 1.
    pub number: usize,
    /// A workbook's dates are written as in ISO 8601.
    pub cells: Vec<String>,
}

/// Recognizes the kind of file by its content. `is_heading` knows the names of columns, which
/// settle a text's separator.
pub(super) fn read(
    file: &[u8],
    encoding: Option<&str>,
    is_heading: fn(&str) -> bool,
    length: Length,
) -> Result<Contents, FormatError> {
    let is_workbook = file.starts_with(ZIP_SIGNATURE) || file.starts_with(XLS_SIGNATURE);
    if file.len() > LARGEST_FILE && (is_workbook || length == Length::Ordinary) {
        return Err(too_large());
    }
    if is_workbook {
        return Ok(Contents {
            sheets: workbook::read(file, Collector::for_workbook(length))?,
            encoding: None,
        });
    }
    if PICTURE_SIGNATURES
        .iter()
        .any(|start| file.starts_with(start))
    {
        return Err(not_a_table());
    }

    let text = match Text::read(file, encoding) {
        Err(FormatError::Flaw(flaw)) if flaw.code == "not_text" => return Err(not_a_table()),
        outcome => outcome?,
    };
    text.require_no_lost_letters()?;
    Ok(Contents {
        sheets: delimited::read(&text.content, is_heading, Collector::for_text(length))?,
        encoding: Some(text.encoding),
    })
}

fn too_large() -> FormatError {
    FormatError::flaw("table_too_large", "")
}

fn not_a_table() -> FormatError {
    FormatError::flaw("not_a_table", "")
}
