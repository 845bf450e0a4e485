//! Finds the list within a sheet: its headings and the rows of its players.

use std::cmp::Reverse;

use super::columns::Columns;
use super::headings::is_heading;
use super::{Options, values};
use crate::formats::FormatError;
use crate::formats::spreadsheet::lists::{MOST_TITLE_ROWS, filled, is_remark};
use crate::formats::spreadsheet::{Row, Worksheet, cells};

pub(super) fn has_headings(sheet: &Worksheet) -> bool {
    HeadingRow::find(&sheet.rows).is_some()
}

pub(super) struct Layout {
    /// Empty if the sheet has no row of headings.
    pub headings: Vec<String>,
    pub heading_number: Option<usize>,
    pub columns: Columns,
    /// The rows below the headings, without totals and remarks.
    pub body: Vec<Row>,
}

impl Layout {
    /// The options' list of columns takes the place of what the headings say.
    pub(super) fn of(mut rows: Vec<Row>, options: &Options<'_>) -> Result<Self, FormatError> {
        join_split_headings(&mut rows);
        let (mut columns, index) = match options.columns {
            Some(list) => {
                let columns = Columns::from_list(list)?;
                let index = find_headings_above(&columns, &rows);
                (columns, index)
            }
            None => {
                let found =
                    HeadingRow::find(&rows).ok_or_else(|| FormatError::flaw("no_headings", ""))?;
                (found.columns, Some(found.index))
            }
        };
        columns.narrow_to(options.entry_fields);
        let heading_row = index.and_then(|index| rows.drain(..=index).next_back());
        let heading_number = heading_row.as_ref().map(|row| row.number);
        let headings = heading_row.map(|row| row.cells).unwrap_or_default();

        // A long list repeats its headings on each printed page.
        rows.retain(|row| row.cells != headings && !is_remark(&row.cells));
        let layout = Self {
            headings,
            heading_number,
            columns,
            body: rows,
        };
        if let Some(column) = layout.columns.first_repeated() {
            return Err(FormatError::flaw(
                "repeated_column",
                layout.column_name(column),
            ));
        }
        Ok(layout)
    }

    pub(super) fn has_extra_cells(&self, row: &Row) -> bool {
        row.cells.len() > self.headings.len()
    }

    /// Whether so many rows reach beyond the headings that it cannot be a slip.
    pub(super) fn has_unheaded_column(&self) -> bool {
        self.body.len() > 2 && self.body.iter().all(|row| self.has_extra_cells(row))
    }

    /// The names of the columns that hold something and are not read.
    pub(super) fn ignored_columns(&self) -> Vec<String> {
        let all_rows = || {
            self.body
                .iter()
                .map(|row| &row.cells)
                .chain([&self.headings])
        };
        let width = all_rows().map(Vec::len).max().unwrap_or(0);

        let mut names = Vec::new();
        for column in (0..width).filter(|column| !self.columns.is_read(*column)) {
            let mut cells = all_rows().filter_map(|cells| cells.get(column));
            if cells.any(|cell| !cell.is_empty()) {
                names.push(self.column_name(column));
            }
        }
        names
    }

    /// Its heading or, without one, its letter.
    fn column_name(&self, column: usize) -> String {
        match self.headings.get(column).and_then(|cell| cells::tidy(cell)) {
            Some(heading) => format!("{heading:.100}"),
            None => rust_xlsxwriter::column_number_to_name(column as u16),
        }
    }
}

pub(super) struct HeadingRow {
    pub index: usize,
    pub columns: Columns,
}

impl HeadingRow {
    /// The first of the rows that name the most columns.
    pub(super) fn find(rows: &[Row]) -> Option<Self> {
        rows.iter()
            .take(MOST_TITLE_ROWS)
            .enumerate()
            .filter_map(|(index, row)| {
                let columns = Columns::from_headings(&row.cells)?;
                Some(Self { index, columns })
            })
            .min_by_key(|candidate| Reverse(candidate.columns.count_read()))
    }
}

/// A heading such as Name may span two that stand in the next row.
pub(super) fn join_split_headings(rows: &mut Vec<Row>) {
    let Some(HeadingRow { index, .. }) = HeadingRow::find(rows) else {
        return;
    };
    let Some(next) = rows.get(index + 1) else {
        return;
    };
    let is_all_headings = filled(&next.cells).all(is_heading);
    if !is_all_headings || filled(&next.cells).count() < 2 {
        return;
    }

    let lower = rows.remove(index + 1).cells;
    let upper = &mut rows[index].cells;
    upper.resize(upper.len().max(lower.len()), String::new());
    for (column, heading) in lower.into_iter().enumerate() {
        if !heading.is_empty() {
            upper[column] = heading;
        }
    }
}

/// The row of headings, if there is one, in a sheet whose columns the caller has listed. Its words
/// need not be known ones.
fn find_headings_above(columns: &Columns, rows: &[Row]) -> Option<usize> {
    // A title has one cell.
    let mut top = rows.iter().take(MOST_TITLE_ROWS);
    let first_of_table = top
        .position(|row| filled(&row.cells).count() > 1)
        .unwrap_or(0);
    let holds_a_value = |row: &Row| {
        let mut cells = row.cells.iter().enumerate();
        cells.any(|(column, cell)| columns.is_read(column) && is_a_value(cell))
    };
    let has_known_words = |row: &Row| {
        columns.is_any_named_in(&row.cells)
            || filled(&row.cells).filter(|cell| is_heading(cell)).count() > 1
    };

    if let Some(HeadingRow { index, .. }) = HeadingRow::find(rows)
        && !holds_a_value(&rows[index])
        && (index <= first_of_table || has_known_words(&rows[index]))
    {
        return Some(index);
    }

    let (first, below) = rows[first_of_table..].split_first()?;
    let is_headings = has_known_words(first) || stands_above_values(first, below);
    (is_headings && !holds_a_value(first)).then_some(first_of_table)
}

/// Whether the row has only words, and one of them is above nothing but values.
fn stands_above_values(row: &Row, below: &[Row]) -> bool {
    if filled(&row.cells).any(is_a_value) {
        return false;
    }
    row.cells.iter().enumerate().any(|(column, word)| {
        let is_a_label = cells::value(word).is_ok_and(|text| {
            text.is_some_and(|text| {
                !text.contains(char::is_numeric) && values::rating(&text).is_err()
            })
        });
        let sample = below.iter().take(MOST_TITLE_ROWS);
        let mut cells = sample
            .filter_map(|row| cells::tidy(row.cells.get(column)?))
            .peekable();
        is_a_label && cells.peek().is_some() && cells.all(|cell| is_a_value(&cell))
    })
}

/// Whether it looks like a number, a date or an email address.
fn is_a_value(cell: &str) -> bool {
    let digits = cell.chars().filter(|letter| letter.is_numeric()).count();
    let letters = cell.chars().filter(|letter| letter.is_alphabetic()).count();
    digits > letters || cell.contains('@')
}
