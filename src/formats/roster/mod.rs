//! Lists of players, as people save them.

mod columns;
mod headings;
mod layout;
mod outline;
mod person;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use columns::Field;
pub(crate) use outline::{Column, Outline, outline};
pub(crate) use person::Person;
pub(crate) use values::Payment;
pub(super) use values::{Name, identifier};

use self::layout::Layout;
use self::person::Dates;
use super::dates::{DateOrder, DateReader};
use super::spreadsheet::{self, Length, lists};
use super::{Flaw, FormatError};

/// A membership that ends in a year of two digits may end so far in the future.
const YEARS_AHEAD: i32 = 50;

/// What settles a file that could be read in more than one way.
#[derive(Default)]
pub(crate) struct Options<'a> {
    pub encoding: Option<&'a str>,
    pub date_order: Option<DateOrder>,
    /// What each column holds, in place of the headings, as in `name,-,rating`.
    pub columns: Option<&'a str>,
    pub sheet: Option<&'a str>,
    /// Gives a year of two digits its century.
    pub this_year: i32,
    /// Which of the columns about an entry are read.
    pub entry_fields: &'a [Field],
}

#[derive(Debug, PartialEq)]
pub(crate) struct Roster {
    /// Each row's number in the file, and its player.
    pub rows: Vec<(usize, Result<Person, Flaw>)>,
    /// The number of the row that was taken for the headings.
    pub heading_row: Option<usize>,
    pub ignored_columns: Vec<String>,
    /// The encoding that a text was read in. A workbook has none.
    pub encoding: Option<&'static str>,
}

pub(crate) fn read(file: &[u8], options: &Options<'_>) -> Result<Roster, FormatError> {
    let contents = spreadsheet::read(
        file,
        options.encoding,
        headings::is_heading,
        Length::Ordinary,
    )?;
    let sheet = lists::choose_sheet(contents.sheets, options.sheet, layout::has_headings)?
        .ok_or_else(|| FormatError::flaw("no_players", ""))?;
    let layout = Layout::of(sheet.rows, options)?;
    let dates = Dates {
        births: date_reader(&layout, options, Field::Birth, options.this_year),
        memberships: date_reader(
            &layout,
            options,
            Field::MemberUntil,
            options.this_year + YEARS_AHEAD,
        ),
    };

    // A comma within a cell pushes the row's last cell beyond the headings.
    let refuses_extra_cells =
        sheet.is_comma_separated && options.columns.is_none() && !layout.has_unheaded_column();

    let mut rows = Vec::new();
    for row in &layout.body {
        if !layout.columns.hold_anything(&row.cells) {
            continue;
        }
        let person = if refuses_extra_cells && layout.has_extra_cells(row) {
            Err(Flaw::new("extra_cells", ""))
        } else {
            person::read(&row.cells, &layout, &dates)
        };
        rows.push((row.number, person));
    }
    if rows.is_empty() {
        return Err(FormatError::flaw("no_players", ""));
    }

    Ok(Roster {
        rows,
        heading_row: layout.heading_number,
        ignored_columns: layout.ignored_columns(),
        encoding: contents.encoding,
    })
}

/// The order of day and month comes from the options, or the heading, or else the dates themselves.
fn date_reader(
    layout: &Layout,
    options: &Options<'_>,
    field: Field,
    latest_year: i32,
) -> DateReader {
    let columns = &layout.columns;
    let in_heading = columns
        .cells(field, &layout.headings)
        .find_map(DateOrder::stated_in);
    if let Some(order) = options.date_order.or(in_heading) {
        return DateReader::with_order(order, latest_year);
    }

    let dates = layout
        .body
        .iter()
        .flat_map(|row| columns.cells(field, &row.cells));
    DateReader::for_column(dates, latest_year)
}
