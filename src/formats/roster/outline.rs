//! A file's sheets and columns, for a person to choose from even when its list cannot be read.

use super::layout::{self, HeadingRow};
use super::{Field, Options, headings};
use crate::formats::FormatError;
use crate::formats::spreadsheet::{self, Length, Row, cells, lists};

/// How many cells stand for a column.
const SAMPLES: usize = 3;

#[derive(Default)]
pub(crate) struct Outline {
    /// The names of a workbook's sheets that hold anything.
    pub sheets: Vec<String>,
    /// The one of them that is read. `None` while that is in doubt.
    pub sheet: Option<String>,
    pub columns: Vec<Column>,
    /// The encoding that a text was read in. A workbook has none.
    pub encoding: Option<&'static str>,
}

pub(crate) struct Column {
    /// As a spreadsheet shows it above the column.
    pub letter: String,
    /// Its first cells, from the heading on.
    pub samples: Vec<String>,
    /// What its heading says that it holds.
    pub field: Option<Field>,
}

pub(crate) fn outline(file: &[u8], options: &Options<'_>) -> Result<Outline, FormatError> {
    let contents = spreadsheet::read(
        file,
        options.encoding,
        headings::is_heading,
        Length::Ordinary,
    )?;
    let mut outline = Outline {
        encoding: contents.encoding,
        ..Outline::default()
    };
    for sheet in &contents.sheets {
        if !sheet.name.is_empty() && !sheet.rows.is_empty() {
            outline.sheets.push(sheet.name.clone());
        }
    }
    if let Ok(Some(sheet)) =
        lists::choose_sheet(contents.sheets, options.sheet, layout::has_headings)
    {
        outline.sheet = Some(sheet.name);
        outline.columns = columns_of(sheet.rows);
    }
    Ok(outline)
}

fn columns_of(mut rows: Vec<Row>) -> Vec<Column> {
    layout::join_split_headings(&mut rows);
    let headings = HeadingRow::find(&rows);
    let rows = &rows[headings.as_ref().map_or(0, |found| found.index)..];
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);

    let mut columns = Vec::new();
    for column in 0..width {
        let texts = rows
            .iter()
            .filter_map(|row| cells::tidy(row.cells.get(column)?));
        columns.push(Column {
            letter: rust_xlsxwriter::column_number_to_name(column as u16),
            samples: texts
                .take(SAMPLES)
                .map(|text| format!("{text:.40}"))
                .collect(),
            field: headings
                .as_ref()
                .and_then(|found| found.columns.field_of(column)),
        });
    }
    columns
}
