//! Dates of birth in their usual spellings.

use chrono::{Datelike, Days, NaiveDate};
use serde::Deserialize;
use strum::EnumString;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use crate::formats::Flaw;

/// How to read 03/04/2010.
#[derive(Clone, Copy, Debug, EnumString, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum DateOrder {
    DayFirst,
    MonthFirst,
}

impl DateOrder {
    /// By a heading such as `Born (MM/DD/YYYY)`.
    pub(super) fn stated_in(heading: &str) -> Option<Self> {
        let heading = heading
            .to_lowercase()
            .replace("дд", "dd")
            .replace("мм", "mm");
        Some(if heading.find("dd")? < heading.find("mm")? {
            Self::DayFirst
        } else {
            Self::MonthFirst
        })
    }
}

/// A date, or a year alone.
pub(super) type Birth = (Option<NaiveDate>, i32);

const MONTHS: [&str; 12] = [
    "jan янв",
    "feb фев",
    "mar мар",
    "apr апр",
    "may мая май",
    "jun июн",
    "jul июл",
    "aug авг",
    "sep сен",
    "oct окт",
    "nov ноя",
    "dec дек",
];

enum Spelling {
    Plain(Birth),
    /// The day and the month, in an order that the cell does not state.
    Unordered {
        first: u32,
        second: u32,
        year: i32,
        has_dots: bool,
    },
}

fn spelling(cell: &str, this_year: i32) -> Option<Spelling> {
    let text = cell.nfkc().collect::<String>().to_lowercase();
    let text = text.split_once(':').map_or(&*text, |(start, _)| {
        start.trim_end_matches(|sign: char| sign.is_ascii_digit())
    });
    let text = text.strip_suffix(".0").unwrap_or(text);
    let words = text.split(|sign: char| !sign.is_alphabetic());
    let month = words
        .filter_map(|word| {
            MONTHS
                .iter()
                .position(|names| names.split(' ').any(|name| word.starts_with(name)))
        })
        .next();
    let parts: Vec<&str> = text
        .split(|sign: char| !sign.is_ascii_digit())
        .filter(|part| !part.is_empty())
        .collect();
    let number = |part: &str| part.parse::<u32>().ok().filter(|_| part.len() <= 8);
    let year = |part: &str| match (part.len(), number(part)? as i32) {
        (4, year) => Some(year),
        // Nobody is born in the future, and nobody who plays is a hundred.
        (2, year) => Some(this_year - (this_year - year).rem_euclid(100)),
        _ => None,
    };
    let on = |year: i32, month: u32, day: u32| match day {
        0 if month <= 12 => Some(Spelling::Plain((None, year))),
        _ => Some(Spelling::Plain((
            Some(NaiveDate::from_ymd_opt(year, month, day)?),
            year,
        ))),
    };
    if ["昭和", "平成", "令和", "民國", "民国"]
        .iter()
        .any(|era| text.contains(era))
    {
        return None;
    }
    match (&parts[..], month.map(|index| index as u32 + 1)) {
        ([only], _) if only.len() == 4 => on(year(only)?, 0, 0),
        ([serial], None) if serial.len() == 5 => {
            let date = NaiveDate::from_ymd_opt(1899, 12, 30)?
                .checked_add_days(Days::new(number(serial)?.into()))?;
            on(date.year(), date.month(), date.day())
        }
        ([solid], None) if solid.len() == 8 => on(
            year(&solid[..4])?,
            number(&solid[4..6])?,
            number(&solid[6..])?,
        ),
        ([first, day], Some(month)) if first.len() == 4 => on(year(first)?, month, number(day)?),
        ([day, last], Some(month)) => on(year(last)?, month, number(day)?),
        ([first, month], None) if first.len() == 4 => on(year(first)?, number(month)?, 0),
        ([first, month, day], None) if first.len() == 4 || text.contains('年') => {
            on(year(first)?, number(month)?, number(day)?)
        }
        ([first, second, last], None) => Some(Spelling::Unordered {
            first: number(first)?,
            second: number(second)?,
            year: year(last)?,
            has_dots: text.contains('.'),
        }),
        _ => None,
    }
}

/// Reads the dates of one column.
pub(super) struct Dates {
    this_year: i32,
    /// Each order that was asked for or, without one, that some date of the column needs.
    orders: Vec<DateOrder>,
}

impl Dates {
    pub(super) fn new<'a>(
        cells: impl Iterator<Item = &'a str>,
        asked: Option<DateOrder>,
        this_year: i32,
    ) -> Self {
        let mut orders: Vec<DateOrder> = asked.into_iter().collect();
        for cell in cells.filter(|_| asked.is_none()) {
            let needed = match spelling(cell, this_year) {
                Some(Spelling::Unordered {
                    first: 13..=31,
                    second: 1..=12,
                    ..
                }) => DateOrder::DayFirst,
                Some(Spelling::Unordered {
                    first: 1..=12,
                    second: 13..=31,
                    ..
                }) => DateOrder::MonthFirst,
                _ => continue,
            };
            orders.extend(Some(needed).filter(|needed| !orders.contains(needed)));
        }
        Self { this_year, orders }
    }

    pub(super) fn read(&self, cell: &str) -> Result<Option<Birth>, Flaw> {
        let bad = || Flaw::new("bad_date", cell);
        let (first, second, year, has_dots) =
            match spelling(cell, self.this_year).ok_or_else(bad)? {
                Spelling::Plain(birth) => return Ok(Some(birth).filter(|(_, year)| *year > 0)),
                Spelling::Unordered { first: 0, year, .. } => {
                    return Ok((year > 0).then_some((None, year)));
                }
                Spelling::Unordered {
                    first,
                    second,
                    year,
                    has_dots,
                } => (first, second, year, has_dots),
            };
        let (day, month) = match self.orders[..] {
            [DateOrder::DayFirst] => (first, second),
            [DateOrder::MonthFirst] => (second, first),
            _ if first > 12 || first == second => (first, second),
            _ if second > 12 => (second, first),
            // No country writes the month first with dots.
            [] if has_dots => (first, second),
            _ => return Err(Flaw::new("ambiguous_date", cell)),
        };
        Ok(Some((
            Some(NaiveDate::from_ymd_opt(year, month, day).ok_or_else(bad)?),
            year,
        )))
    }
}
