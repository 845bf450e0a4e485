//! Lists of players, as people save them.

mod columns;
mod dates;
#[cfg(test)]
mod tests;
mod values;

pub(crate) use dates::DateOrder;
pub(super) use values::split_name;

use chrono::NaiveDate;

use self::columns::Field;
use self::dates::Dates;
use super::spreadsheet::{self, Sheet};
use super::{Flaw, FormatError};

/// How far down the headings may stand.
const MOST_TITLE_ROWS: usize = 50;

/// What settles a file that could be read in more than one way.
#[derive(Default)]
pub(crate) struct Options<'a> {
    pub encoding: Option<&'a str>,
    pub date_order: Option<DateOrder>,
    pub columns: Option<&'a str>,
    pub sheet: Option<&'a str>,
    /// Gives a year of two digits its century.
    pub this_year: i32,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Roster {
    /// Each row's number in the file, and its player.
    pub rows: Vec<(usize, Result<Person, Flaw>)>,
    pub ignored_columns: Vec<String>,
    /// The encoding that a text was read in. A workbook has none.
    pub encoding: Option<&'static str>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Person {
    pub family_name: String,
    pub given_name: Option<String>,
    pub native_name: Option<String>,
    pub external_id: Option<String>,
    pub country: Option<String>,
    pub club: Option<String>,
    pub team: Option<String>,
    pub rating: Option<i32>,
    pub rank: Option<String>,
    pub gender: Option<&'static str>,
    pub birth_date: Option<NaiveDate>,
    pub birth_year: Option<i32>,
    pub email: Option<String>,
    pub phone: Option<String>,
}

pub(crate) fn read(bytes: &[u8], options: &Options<'_>) -> Result<Roster, FormatError> {
    let contents = spreadsheet::read(bytes, options.encoding, &|cell| {
        columns::field_of(cell).is_some()
    })?;
    let Sheet {
        mut rows,
        has_commas,
        ..
    } = choose(contents.sheets, options)?;
    join_split_headings(&mut rows);
    let listed = options.columns.map(columns::listed).transpose()?;
    let (headings, body, fields) = match (heading_row(&rows), listed) {
        (Some((index, found)), listed) => (
            &rows[index].1[..],
            &rows[index + 1..],
            listed.unwrap_or(found),
        ),
        (None, Some(listed)) => (&[][..], &rows[..], listed),
        (None, None) => return Err(FormatError::flaw("no_headings", "")),
    };
    let column_name = |place: usize| {
        let heading = headings
            .get(place)
            .and_then(|heading| values::tidy(heading));
        heading.map_or_else(
            || rust_xlsxwriter::column_number_to_name(place as u16),
            |heading| format!("{heading:.100}"),
        )
    };
    let is_repeated = |place: &usize| {
        fields[*place]
            .is_some_and(|field| field != Field::Birth && fields[..*place].contains(&Some(field)))
    };
    if let Some(place) = (0..fields.len()).find(is_repeated) {
        return Err(FormatError::flaw("repeated_column", column_name(place)));
    }

    // A long list repeats its headings on each printed page.
    let body = || {
        body.iter()
            .filter(|(_, cells)| cells != headings && !is_remark(cells))
    };
    let dates = Dates::new(
        body().flat_map(|(_, cells)| of_field(&fields, cells, Field::Birth)),
        options
            .date_order
            .or_else(|| of_field(&fields, headings, Field::Birth).find_map(DateOrder::stated_in)),
        options.this_year,
    );
    let is_filled = |cells: &[String]| {
        fields.iter().zip(cells).any(|(field, cell)| {
            field.is_some()
                && values::tidy(cell).is_some_and(|text| text.contains(char::is_alphanumeric))
        })
    };
    let overflows =
        |cells: &[String]| has_commas && options.columns.is_none() && cells.len() > headings.len();
    let has_unheaded_column = body().all(|(_, cells)| overflows(cells)) && body().count() > 2;
    let read = |cells: &[String]| {
        if overflows(cells) && !has_unheaded_column {
            Err(Flaw::new("extra_cells", ""))
        } else {
            person(&fields, cells, &dates)
        }
    };
    let rows: Vec<_> = body()
        .filter(|(_, cells)| is_filled(cells))
        .map(|(number, cells)| (*number, read(cells)))
        .collect();
    if rows.is_empty() {
        return Err(FormatError::flaw("no_players", ""));
    }
    let width = body()
        .map(|(_, cells)| cells.len())
        .fold(headings.len(), usize::max);
    let is_used = |place: usize| {
        body()
            .map(|(_, cells)| &cells[..])
            .chain([headings])
            .any(|cells| cells.get(place).is_some_and(|cell| !cell.is_empty()))
    };
    let ignored = (0..width)
        .filter(|place| fields.get(*place).copied().flatten().is_none() && is_used(*place));
    Ok(Roster {
        rows,
        ignored_columns: ignored.map(column_name).collect(),
        encoding: contents.encoding,
    })
}

fn choose(mut sheets: Vec<Sheet>, options: &Options<'_>) -> Result<Sheet, FormatError> {
    let names = |sheets: &[Sheet]| {
        sheets
            .iter()
            .map(|sheet| sheet.name.as_str())
            .collect::<Vec<_>>()
            .join(", ")
    };
    if let Some(wanted) = options.sheet {
        let place = sheets
            .iter()
            .position(|sheet| sheet.name.trim().to_lowercase() == wanted.trim().to_lowercase());
        return Ok(sheets
            .swap_remove(place.ok_or_else(|| FormatError::flaw("which_sheet", names(&sheets)))?));
    }
    sheets.retain(|sheet| !sheet.rows.is_empty());
    if sheets
        .iter()
        .any(|sheet| heading_row(&sheet.rows).is_some())
    {
        sheets.retain(|sheet| heading_row(&sheet.rows).is_some());
    }
    if sheets.len() > 1 {
        return Err(FormatError::flaw("which_sheet", names(&sheets)));
    }
    sheets
        .pop()
        .ok_or_else(|| FormatError::flaw("no_players", ""))
}

/// The first of the rows that name the most columns.
fn heading_row(rows: &[(usize, Vec<String>)]) -> Option<(usize, Vec<Option<Field>>)> {
    let candidates = rows
        .iter()
        .take(MOST_TITLE_ROWS)
        .enumerate()
        .filter_map(|(index, (_, cells))| Some((index, columns::recognize(cells)?)));
    candidates.min_by_key(|(_, fields)| std::cmp::Reverse(fields.iter().flatten().count()))
}

/// A heading such as Name may span two that stand in the next row.
fn join_split_headings(rows: &mut Vec<(usize, Vec<String>)>) {
    let is_all_headings = |cells: &[String]| {
        cells
            .iter()
            .filter(|cell| !cell.is_empty())
            .all(|cell| columns::field_of(cell).is_some())
    };
    let Some((index, _)) = heading_row(rows) else {
        return;
    };
    if rows.get(index + 1).is_some_and(|(_, next)| {
        is_all_headings(next) && next.iter().filter(|cell| !cell.is_empty()).count() > 1
    }) {
        let (lower, upper) = (rows.remove(index + 1).1, &mut rows[index].1);
        upper.resize(upper.len().max(lower.len()), String::new());
        upper
            .iter_mut()
            .zip(lower)
            .filter(|(_, lower)| !lower.is_empty())
            .for_each(|(upper, lower)| *upper = lower);
    }
}

/// A total, or a line of its own such as `Women` or `Arbiter: Tamm`.
fn is_remark(cells: &[String]) -> bool {
    let mut filled = cells.iter().filter(|cell| !cell.is_empty());
    let first = filled
        .next()
        .map(|cell| cell.trim().to_lowercase())
        .unwrap_or_default();
    let is_total = ["total", "totals", "итого", "всего", "合计", "合計", "总计"]
        .contains(&first.split([':', '：']).next().unwrap_or_default().trim());
    is_total
        || filled.next().is_none()
            && (first.contains([':', '：'])
                || [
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
                ]
                .contains(&first.as_str()))
}

fn of_field<'a>(
    fields: &'a [Option<Field>],
    cells: &'a [String],
    wanted: Field,
) -> impl Iterator<Item = &'a str> {
    fields
        .iter()
        .zip(cells)
        .filter(move |(field, _)| **field == Some(wanted))
        .map(|(_, cell)| cell.as_str())
}

fn person(fields: &[Option<Field>], cells: &[String], dates: &Dates) -> Result<Person, Flaw> {
    let all = |field| of_field(fields, cells, field).filter_map(values::tidy);
    let text = |field| all(field).next();
    let (family_name, given_name) = match (
        text(Field::FamilyName),
        text(Field::Name).or_else(|| text(Field::NativeName)),
    ) {
        (Some(family), _) => (family, None),
        (None, Some(name)) => split_name(&name),
        (None, None) => return Err(Flaw::new("no_name", "")),
    };
    if let Some(failed) = [Some(&family_name), text(Field::GivenName).as_ref()]
        .into_iter()
        .flatten()
        .find(|name| name.starts_with('#'))
    {
        return Err(Flaw::new("failed_formula", failed));
    }
    let birth = all(Field::Birth)
        .map(|cell| dates.read(&cell))
        .collect::<Result<Vec<_>, _>>()?
        .into_iter()
        .flatten()
        .max();
    Ok(Person {
        family_name,
        given_name: text(Field::GivenName).or(given_name),
        native_name: text(Field::NativeName),
        external_id: text(Field::ExternalId)
            .map(values::identifier)
            .transpose()?,
        country: text(Field::Country),
        club: text(Field::Club),
        team: text(Field::Team),
        rating: text(Field::Rating)
            .map(|cell| values::rating(&cell))
            .transpose()?
            .flatten(),
        rank: text(Field::Rank),
        gender: text(Field::Gender)
            .map(|cell| values::gender(&cell))
            .transpose()?,
        birth_date: birth.and_then(|(date, _)| date),
        birth_year: birth.map(|(_, year)| year),
        email: text(Field::Email),
        phone: text(Field::Phone).map(values::identifier).transpose()?,
    })
}
