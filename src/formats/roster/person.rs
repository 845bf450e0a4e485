//! One row of a roster as a player.

use chrono::NaiveDate;

use super::columns::{Columns, Field};
use super::values::{self, Name};
use crate::formats::Flaw;
use crate::formats::dates::{Birth, DateReader};

/// What a file says of a player.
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

pub(super) fn read(
    cells: &[String],
    columns: &Columns,
    dates: &DateReader,
) -> Result<Person, Flaw> {
    let text = |field| columns.cells(field, cells).find_map(values::tidy);

    let whole_name = text(Field::Name).or_else(|| text(Field::NativeName));
    let name = match (text(Field::FamilyName), whole_name) {
        (Some(family), _) => Name {
            family,
            given: None,
        },
        (None, Some(whole_name)) => Name::split(&whole_name),
        (None, None) => return Err(Flaw::new("no_name", "")),
    };
    refuse_failed_formula(&name.family)?;
    let given_name = text(Field::GivenName);
    if let Some(given_name) = &given_name {
        refuse_failed_formula(given_name)?;
    }

    let birth = fullest_birth(columns.cells(Field::Birth, cells), dates)?;
    let external_id = text(Field::ExternalId)
        .map(values::identifier)
        .transpose()?;
    let rating = match text(Field::Rating) {
        Some(cell) => values::rating(&cell)?,
        None => None,
    };
    let gender = text(Field::Gender)
        .as_deref()
        .map(values::gender)
        .transpose()?;
    let phone = text(Field::Phone).map(values::identifier).transpose()?;

    Ok(Person {
        family_name: name.family,
        given_name: given_name.or(name.given),
        native_name: text(Field::NativeName),
        external_id,
        country: text(Field::Country),
        club: text(Field::Club),
        team: text(Field::Team),
        rating,
        rank: text(Field::Rank),
        gender,
        birth_date: birth.and_then(|birth| birth.date),
        birth_year: birth.map(|birth| birth.year),
        email: text(Field::Email),
        phone,
    })
}

/// A formula that fails leaves a text such as `#REF!`.
fn refuse_failed_formula(name: &str) -> Result<(), Flaw> {
    if name.starts_with('#') {
        return Err(Flaw::new("failed_formula", name));
    }
    Ok(())
}

/// A roster may have one column for the date of birth and another for the year.
fn fullest_birth<'a>(
    cells: impl Iterator<Item = &'a str>,
    dates: &DateReader,
) -> Result<Option<Birth>, Flaw> {
    let mut fullest = None;
    for cell in cells.filter_map(values::tidy) {
        fullest = fullest.max(dates.birth(&cell)?);
    }
    Ok(fullest)
}
