//! A file's sheets and columns, for a person to choose from even when its list cannot be read.

use super::layout::{self, HeadingRow};
use super::{Field, Options, headings};
use crate::formats::FormatError;
use crate::formats::spreadsheet::{self, Contents, Length, Row, Worksheet, cells, lists};

/// How many cells stand for a column.
const SAMPLES: usize = 3;

/// `F` is what a column can hold.
pub(crate) struct Outline<F = Field> {
    /// The names of a workbook's sheets that hold anything.
    pub sheets: Vec<String>,
    /// The one of them that is read. `None` while that is in doubt.
    pub sheet: Option<String>,
    pub columns: Vec<Column<F>>,
    /// The encoding that a text was read in. A workbook has none.
    pub encoding: Option<&'static str>,
}

pub(crate) struct Column<F> {
    /// As a spreadsheet shows it above the column.
    pub letter: String,
    /// Its first cells, from the heading on.
    pub samples: Vec<String>,
    /// What its heading says that it holds.
    pub field: Option<F>,
}

impl<F> Default for Outline<F> {
    fn default() -> Self {
        Self {
            sheets: Vec::new(),
            sheet: None,
            columns: Vec::new(),
            encoding: None,
        }
    }
}

impl<F> Outline<F> {
    pub(in crate::formats) fn of(
        contents: Contents,
        options: &Options<'_>,
        has_headings: fn(&Worksheet) -> bool,
        columns_of: impl FnOnce(Vec<Row>) -> Vec<Column<F>>,
    ) -> Self {
        let mut outline = Self {
            encoding: contents.encoding,
            ..Self::default()
        };
        for sheet in &contents.sheets {
            if !sheet.name.is_empty() && !sheet.rows.is_empty() {
                outline.sheets.push(sheet.name.clone());
            }
        }
        if let Ok(Some(sheet)) = lists::choose_sheet(contents.sheets, options.sheet, has_headings) {
            outline.sheet = Some(sheet.name);
            outline.columns = columns_of(sheet.rows);
        }
        outline
    }
}

impl<F> Column<F> {
    /// `rows` start with the headings, if there are any.
    pub(in crate::formats) fn all_of(
        rows: &[Row],
        field_of: impl Fn(usize) -> Option<F>,
    ) -> Vec<Self> {
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let column = |column: usize| {
            let texts = rows
                .iter()
                .filter_map(|row| cells::tidy(row.cells.get(column)?));
            Self {
                letter: rust_xlsxwriter::column_number_to_name(column as u16),
                samples: texts
                    .take(SAMPLES)
                    .map(|text| format!("{text:.40}"))
                    .collect(),
                field: field_of(column),
            }
        };
        (0..width).map(column).collect()
    }
}

pub(crate) fn outline(file: &[u8], options: &Options<'_>) -> Result<Outline, FormatError> {
    let contents = spreadsheet::read(
        file,
        options.encoding,
        headings::is_heading,
        Length::Ordinary,
    )?;
    Ok(Outline::of(
        contents,
        options,
        layout::has_headings,
        |mut rows| {
            layout::join_split_headings(&mut rows);
            let Some(HeadingRow { index, mut columns }) = HeadingRow::find(&rows) else {
                return Column::all_of(&rows, |_| None);
            };
            columns.narrow_to(options.entry_fields);
            Column::all_of(&rows[index..], |column| columns.field_of(column))
        },
    ))
}
