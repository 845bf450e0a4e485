//! Dates of birth in their usual spellings.

use chrono::{Datelike, Days, NaiveDate};
use serde::Deserialize;
use strum::EnumString;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use crate::formats::Flaw;

/// How the name of each month starts, in English and in Russian.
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
/// Years that count from these Japanese and Taiwanese eras would be misread, so they are refused.
const ERAS: [&str; 5] = ["昭和", "平成", "令和", "民國", "民国"];

/// How to read 03/04/2010.
#[derive(Clone, Copy, Debug, EnumString, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum DateOrder {
    DayFirst,
    MonthFirst,
}

impl DateOrder {
    /// The order that a heading such as `Born (MM/DD/YYYY)` states.
    pub(super) fn stated_in(heading: &str) -> Option<Self> {
        let heading = heading
            .to_lowercase()
            .replace("дд", "dd")
            .replace("мм", "mm");
        let day = heading.find("dd")?;
        let month = heading.find("mm")?;
        Some(if day < month {
            Self::DayFirst
        } else {
            Self::MonthFirst
        })
    }
}

/// A date, or a year alone. Any date compares as greater than a year alone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Birth {
    pub date: Option<NaiveDate>,
    pub year: i32,
}

impl Birth {
    fn in_year(year: i32) -> Self {
        Self { date: None, year }
    }

    fn on(date: NaiveDate) -> Self {
        Self {
            date: Some(date),
            year: date.year(),
        }
    }

    /// Lists write day 0 where they know only the year.
    fn from_parts(year: i32, month: u32, day: u32) -> Option<Self> {
        if day == 0 && month <= 12 {
            return Some(Self::in_year(year));
        }
        NaiveDate::from_ymd_opt(year, month, day).map(Self::on)
    }
}

/// Reads the dates of one column.
pub(super) struct DateReader {
    this_year: i32,
    /// The order that was stated or, without one, each order that some date of the column needs.
    orders: Vec<DateOrder>,
}

impl DateReader {
    pub(super) fn with_order(order: DateOrder, this_year: i32) -> Self {
        Self {
            this_year,
            orders: vec![order],
        }
    }

    /// Learns the order from those dates that can be read in only one.
    pub(super) fn for_column<'a>(cells: impl Iterator<Item = &'a str>, this_year: i32) -> Self {
        let mut orders = Vec::new();
        for cell in cells {
            if let Some(Spelling::Unordered(date)) = Spelling::of(cell, this_year)
                && let Some(order) = date.needed_order()
                && !orders.contains(&order)
            {
                orders.push(order);
            }
        }
        Self { this_year, orders }
    }

    /// Gives `None` for the year 0, which lists write for an unknown birth.
    pub(super) fn read(&self, cell: &str) -> Result<Option<Birth>, Flaw> {
        let bad_date = || Flaw::new("bad_date", cell);
        let birth = match Spelling::of(cell, self.this_year).ok_or_else(bad_date)? {
            Spelling::Clear(birth) => birth,
            Spelling::Unordered(date) if date.first == 0 => Birth::in_year(date.year),
            Spelling::Unordered(date) => {
                let Some(order) = self.order_of(&date) else {
                    return Err(Flaw::new("ambiguous_date", cell));
                };
                let date = date.in_order(order).ok_or_else(bad_date)?;
                return Ok(Some(Birth::on(date)));
            }
        };
        Ok((birth.year > 0).then_some(birth))
    }

    fn order_of(&self, date: &UnorderedDate) -> Option<DateOrder> {
        match self.orders[..] {
            [order] => Some(order),
            _ if date.first > 12 || date.first == date.second => Some(DateOrder::DayFirst),
            _ if date.second > 12 => Some(DateOrder::MonthFirst),
            // No country writes the month first with dots.
            [] if date.has_dots => Some(DateOrder::DayFirst),
            _ => None,
        }
    }
}

/// What one cell says by itself.
enum Spelling {
    Clear(Birth),
    Unordered(UnorderedDate),
}

/// A day and a month, in an order that the cell does not state.
struct UnorderedDate {
    first: u32,
    second: u32,
    year: i32,
    has_dots: bool,
}

impl UnorderedDate {
    fn needed_order(&self) -> Option<DateOrder> {
        match (self.first, self.second) {
            (13..=31, 1..=12) => Some(DateOrder::DayFirst),
            (1..=12, 13..=31) => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }

    fn in_order(&self, order: DateOrder) -> Option<NaiveDate> {
        match order {
            DateOrder::DayFirst => NaiveDate::from_ymd_opt(self.year, self.second, self.first),
            DateOrder::MonthFirst => NaiveDate::from_ymd_opt(self.year, self.first, self.second),
        }
    }
}

impl Spelling {
    fn of(cell: &str, this_year: i32) -> Option<Self> {
        let text = cell.nfkc().collect::<String>().to_lowercase();
        let text = without_time(&text);
        if ERAS.iter().any(|era| text.contains(era)) {
            return None;
        }

        let numbers: Vec<&str> = text
            .split(|character: char| !character.is_ascii_digit())
            .filter(|digits| !digits.is_empty())
            .collect();
        let year = |digits| full_year(digits, this_year);
        let birth = match (numbers.as_slice(), named_month(text)) {
            // 1988
            (&[only], _) if only.len() == 4 => Birth::in_year(year(only)?),
            // 32227
            (&[only], None) if only.len() == 5 => Birth::on(spreadsheet_day(number(only)?)?),
            // 19880325
            (&[only], None) if only.len() == 8 => {
                Birth::from_parts(year(&only[..4])?, number(&only[4..6])?, number(&only[6..])?)?
            }
            // 1988 March 25
            (&[first, day], Some(month)) if first.len() == 4 => {
                Birth::from_parts(year(first)?, month, number(day)?)?
            }
            // 25 March 1988
            (&[day, last], Some(month)) => Birth::from_parts(year(last)?, month, number(day)?)?,
            // 1988-03
            (&[first, month], None) if first.len() == 4 => {
                Birth::from_parts(year(first)?, number(month)?, 0)?
            }
            // 1988-03-25, or 88年3月25日
            (&[first, month, day], None) if first.len() == 4 || text.contains('年') => {
                Birth::from_parts(year(first)?, number(month)?, number(day)?)?
            }
            // 03/04/1988
            (&[first, second, last], None) => {
                return Some(Self::Unordered(UnorderedDate {
                    first: number(first)?,
                    second: number(second)?,
                    year: year(last)?,
                    has_dots: text.contains('.'),
                }));
            }
            _ => return None,
        };
        Some(Self::Clear(birth))
    }
}

/// Drops a time of day, or the `.0` that stands for midnight after a day number.
fn without_time(text: &str) -> &str {
    let date = match text.split_once(':') {
        Some((date_and_hour, _)) => {
            date_and_hour.trim_end_matches(|character: char| character.is_ascii_digit())
        }
        None => text,
    };
    date.strip_suffix(".0").unwrap_or(date)
}

/// The number of the first month that the text names.
fn named_month(text: &str) -> Option<u32> {
    for word in text.split(|character: char| !character.is_alphabetic()) {
        for (names, month) in MONTHS.iter().zip(1..) {
            if names.split(' ').any(|name| word.starts_with(name)) {
                return Some(month);
            }
        }
    }
    None
}

fn number(digits: &str) -> Option<u32> {
    if digits.len() > 8 {
        return None;
    }
    digits.parse().ok()
}

fn full_year(digits: &str, this_year: i32) -> Option<i32> {
    let year = number(digits)? as i32;
    match digits.len() {
        4 => Some(year),
        // Nobody is born in the future, and nobody who plays is a hundred.
        2 => Some(this_year - (this_year - year).rem_euclid(100)),
        _ => None,
    }
}

/// Spreadsheets store a date as the number of days since the end of 1899.
fn spreadsheet_day(number: u32) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt(1899, 12, 30)?.checked_add_days(Days::new(number.into()))
}
