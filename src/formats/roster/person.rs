//! One row of a roster as a player.

use chrono::NaiveDate;

use super::columns::Field;
use super::layout::Layout;
use super::values::{self, Name, Payment};
use crate::formats::Flaw;
use crate::formats::dates::{Birth, DateReader};
use crate::formats::spreadsheet::cells;

/// What Microsoft Forms writes as the address of someone who did not sign in.
const NO_ACCOUNT: [&str; 6] = [
    "anonymous",
    "анонимно",
    "анонимный",
    "匿名",
    "익명",
    "anonüümne",
];

/// What a file says of a player.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Person {
    pub family_name: String,
    pub given_name: Option<String>,
    pub native_name: Option<String>,
    pub external_id: Option<String>,
    pub member_number: Option<String>,
    pub renjunet_id: Option<String>,
    pub online_name: Option<String>,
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
    pub member_until: Option<NaiveDate>,
    pub uid: Option<String>,
    pub paid: Option<Payment>,
    pub section: Option<String>,
}

/// Each column of dates has its own order of day and month.
pub(super) struct Dates {
    pub births: DateReader,
    pub memberships: DateReader,
}

pub(super) fn read(row: &[String], layout: &Layout, dates: &Dates) -> Result<Person, Flaw> {
    let columns = &layout.columns;
    let text = |field| {
        columns
            .cells(field, row)
            .next()
            .map_or(Ok(None), cells::value)
    };

    let native_name = text(Field::NativeName)?;
    let whole_name = text(Field::Name)?.or_else(|| native_name.clone());
    let name = match (text(Field::FamilyName)?, whole_name) {
        (Some(family), _) => Name {
            family,
            given: None,
        },
        (None, Some(whole_name)) => Name::split(&whole_name),
        (None, None) => return Err(Flaw::new("no_name", "")),
    };
    let given_name = text(Field::GivenName)?.or(name.given);
    // No name starts so, and not every language's errors are known.
    let mut parts = std::iter::once(&name.family).chain(&given_name);
    if let Some(error) = parts.find(|part| part.starts_with('#')) {
        return Err(Flaw::new("failed_formula", error));
    }

    let birth = fullest_birth(columns.cells(Field::Birth, row), &dates.births)?;
    let identifier = |field| text(field)?.map(values::identifier).transpose();
    let external_id = identifier(columns.source_of_external_id())?;
    let rating = match text(Field::Rating)? {
        Some(cell) => values::rating(&cell)?,
        None => None,
    };
    let gender = match text(Field::Gender)? {
        Some(cell) => {
            let heading = columns.cells(Field::Gender, &layout.headings).next();
            values::gender(&cell, heading.unwrap_or_default())?
        }
        None => None,
    };
    let member_until = match text(Field::MemberUntil)? {
        Some(cell) => last_day(&cell, &dates.memberships)?,
        None => None,
    };

    Ok(Person {
        family_name: name.family,
        given_name,
        native_name,
        external_id,
        member_number: identifier(Field::MemberNumber)?,
        renjunet_id: identifier(Field::RenjunetId)?,
        online_name: text(Field::OnlineName)?,
        country: text(Field::Country)?,
        club: text(Field::Club)?,
        team: text(Field::Team)?,
        rating,
        rank: text(Field::Rank)?,
        gender,
        birth_date: birth.and_then(|birth| birth.date),
        birth_year: birth.map(|birth| birth.year),
        email: text(Field::Email)?
            .filter(|email| !NO_ACCOUNT.contains(&email.to_lowercase().as_str())),
        phone: identifier(Field::Phone)?,
        member_until,
        uid: text(Field::Uid)?.map(values::uid).transpose()?,
        paid: text(Field::Paid)?
            .map(|cell| values::payment(&cell))
            .transpose()?,
        section: text(Field::Section)?,
    })
}

/// A year alone lasts to its end.
fn last_day(cell: &str, dates: &DateReader) -> Result<Option<NaiveDate>, Flaw> {
    match cell.parse::<i32>() {
        Ok(year @ 1800..=2999) => Ok(NaiveDate::from_ymd_opt(year, 12, 31)),
        _ => dates.day(cell).map(Some),
    }
}

/// A roster may have one column for the date of birth and another for the year.
fn fullest_birth<'a>(
    column_cells: impl Iterator<Item = &'a str>,
    dates: &DateReader,
) -> Result<Option<Birth>, Flaw> {
    let mut fullest = None;
    for cell in column_cells {
        if let Some(text) = cells::value(cell)? {
            fullest = fullest.max(dates.birth(&text)?);
        }
    }
    Ok(fullest)
}
