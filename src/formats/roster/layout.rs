//! Finds the list within a file: its sheet, its headings and the rows of its players.

use std::cmp::Reverse;

use super::columns::{self, Columns};
use super::values;
use crate::formats::FormatError;
use crate::formats::spreadsheet::{Row, Worksheet};

/// How far down the headings may stand.
const MOST_TITLE_ROWS: usize = 50;
const WORDS_FOR_TOTAL: [&str; 7] = ["total", "totals", "итого", "всего", "合计", "合計", "总计"];
const SECTION_TITLES: [&str; 10] = [
    "men",
    "women",
    "boys",
    "girls",
    "мужчины",
    "женщины",
    "男子",
    "女子",
    "男子组",
    "女子组",
];
const COLONS: [char; 2] = [':', '：'];

/// The sheet of that name or, without a name, the only one that looks like a list.
pub(super) fn choose_sheet(
    mut sheets: Vec<Worksheet>,
    name: Option<&str>,
) -> Result<Worksheet, FormatError> {
    if let Some(name) = name {
        let wanted = name.trim().to_lowercase();
        let index = sheets
            .iter()
            .position(|sheet| sheet.name.trim().to_lowercase() == wanted)
            .ok_or_else(|| which_sheet(&sheets))?;
        return Ok(sheets.swap_remove(index));
    }

    sheets.retain(|sheet| !sheet.rows.is_empty());
    if sheets.iter().any(has_headings) {
        sheets.retain(has_headings);
    }
    if sheets.len() > 1 {
        return Err(which_sheet(&sheets));
    }
    sheets
        .pop()
        .ok_or_else(|| FormatError::flaw("no_players", ""))
}

fn has_headings(sheet: &Worksheet) -> bool {
    HeadingRow::find(&sheet.rows).is_some()
}

fn which_sheet(sheets: &[Worksheet]) -> FormatError {
    let names: Vec<&str> = sheets.iter().map(|sheet| sheet.name.as_str()).collect();
    FormatError::flaw("which_sheet", names.join(", "))
}

pub(super) struct Layout {
    /// Empty if the sheet has no row of headings.
    pub headings: Vec<String>,
    pub columns: Columns,
    /// The rows below the headings, without totals and remarks.
    pub body: Vec<Row>,
}

impl Layout {
    /// `column_list` takes the place of what the headings say.
    pub(super) fn of(mut rows: Vec<Row>, column_list: Option<&str>) -> Result<Self, FormatError> {
        join_split_headings(&mut rows);
        let mut columns = column_list.map(Columns::from_list).transpose()?;

        let mut headings = Vec::new();
        if let Some(found) = HeadingRow::find(&rows) {
            headings = std::mem::take(&mut rows[found.index].cells);
            rows.drain(..=found.index);
            columns = columns.or(Some(found.columns));
        }
        let Some(columns) = columns else {
            return Err(FormatError::flaw("no_headings", ""));
        };

        // A long list repeats its headings on each printed page.
        rows.retain(|row| row.cells != headings && !is_remark(&row.cells));
        let layout = Self {
            headings,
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
        match self
            .headings
            .get(column)
            .and_then(|cell| values::tidy(cell))
        {
            Some(heading) => format!("{heading:.100}"),
            None => rust_xlsxwriter::column_number_to_name(column as u16),
        }
    }
}

struct HeadingRow {
    index: usize,
    columns: Columns,
}

impl HeadingRow {
    /// The first of the rows that name the most columns.
    fn find(rows: &[Row]) -> Option<Self> {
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
fn join_split_headings(rows: &mut Vec<Row>) {
    let Some(HeadingRow { index, .. }) = HeadingRow::find(rows) else {
        return;
    };
    let Some(next) = rows.get(index + 1) else {
        return;
    };
    let is_all_headings = filled(&next.cells).all(columns::is_heading);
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

/// Whether the row is a total, or a line of its own such as `Women` or `Arbiter: Tamm`.
fn is_remark(cells: &[String]) -> bool {
    let mut filled = filled(cells);
    let first = filled.next().unwrap_or_default().trim().to_lowercase();
    let label = first.split(COLONS).next().unwrap_or_default().trim();
    if WORDS_FOR_TOTAL.contains(&label) {
        return true;
    }
    let is_alone = filled.next().is_none();
    is_alone && (first.contains(COLONS) || SECTION_TITLES.contains(&first.as_str()))
}

fn filled(cells: &[String]) -> impl Iterator<Item = &str> {
    cells
        .iter()
        .map(String::as_str)
        .filter(|cell| !cell.is_empty())
}
