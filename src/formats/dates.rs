//! Dates in their usual spellings, for every format.

use chrono::{Datelike, Days, NaiveDate};
use serde::Deserialize;
use strum::EnumString;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use super::Flaw;

/// How the name of each month starts, in English, Russian, Estonian, Swedish and German.
const MONTHS: [&str; 12] = [
    "jan янв jaan",
    "feb фев veebr",
    "mar мар mär mrz",
    "apr апр",
    "may мая май mai maj",
    "jun июн juun",
    "jul июл juul",
    "aug авг",
    "sep сен",
    "oct окт okt",
    "nov ноя",
    "dec дек dets dez",
];
/// The signs for a year, which stands first wherever they are used.
const YEAR_SIGNS: [char; 2] = ['年', '년'];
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
    pub(crate) fn stated_in(heading: &str) -> Option<Self> {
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
pub(crate) struct Birth {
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

/// Reads dates that were all written in one way, such as those of a column.
pub(crate) struct DateReader {
    /// A year of two digits is the last one, up to this, that ends in them.
    latest_year: i32,
    /// The order that was stated or, without one, each order that some date of the column needs.
    orders: Vec<DateOrder>,
}

impl DateReader {
    pub(crate) fn with_order(order: DateOrder, latest_year: i32) -> Self {
        Self {
            latest_year,
            orders: vec![order],
        }
    }

    /// Learns the order from those dates that can be read in only one.
    pub(crate) fn for_column<'a>(cells: impl Iterator<Item = &'a str>, latest_year: i32) -> Self {
        let mut orders = Vec::new();
        for cell in cells {
            if let Some(Spelling::Unordered(date)) = Spelling::of(cell, latest_year)
                && let Some(order) = date.needed_order()
                && !orders.contains(&order)
            {
                orders.push(order);
            }
        }
        Self {
            latest_year,
            orders,
        }
    }

    /// A whole date. A year alone is refused.
    pub(crate) fn day(&self, cell: &str) -> Result<NaiveDate, Flaw> {
        match self.birth(cell) {
            Ok(Some(Birth {
                date: Some(date), ..
            })) => Ok(date),
            Err(flaw) if flaw.code == "ambiguous_date" => Err(flaw),
            _ => Err(Flaw::new("bad_day", cell)),
        }
    }

    /// Gives `None` for the year 0, which lists write for an unknown birth.
    pub(crate) fn birth(&self, cell: &str) -> Result<Option<Birth>, Flaw> {
        let bad_date = || Flaw::new("bad_date", cell);
        let birth = match Spelling::of(cell, self.latest_year).ok_or_else(bad_date)? {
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
    fn of(cell: &str, latest_year: i32) -> Option<Self> {
        let text = cell.nfkc().collect::<String>().to_lowercase();
        let text = without_time(&text);
        if ERAS.iter().any(|era| text.contains(era)) {
            return None;
        }

        let numbers: Vec<&str> = text
            .split(|character: char| !character.is_ascii_digit())
            .filter(|digits| !digits.is_empty())
            .collect();
        let year = |digits| full_year(digits, latest_year);
        let birth = match (numbers.as_slice(), named_month(text)) {
            // 1988
            (&[only], _) if only.len() == 4 => Birth::in_year(year(only)?),
            // 32227
            (&[only], None) if only.len() == 5 => Birth::on(spreadsheet_day(number(only)?)?),
            // 32227.5, where the fraction is the time of day
            (&[day, _], None) if day.len() == 5 && text.contains(['.', ',']) => {
                Birth::on(spreadsheet_day(number(day)?)?)
            }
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
            (&[first, month, day], None) if first.len() == 4 || text.contains(YEAR_SIGNS) => {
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

/// Drops a time of day, or the `.0` that a spreadsheet puts after a number.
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

fn full_year(digits: &str, latest_year: i32) -> Option<i32> {
    let year = number(digits)? as i32;
    match digits.len() {
        4 => Some(year),
        2 => Some(latest_year - (latest_year - year).rem_euclid(100)),
        _ => None,
    }
}

/// Spreadsheets store a date as the number of days since the end of 1899.
fn spreadsheet_day(number: u32) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt(1899, 12, 30)?.checked_add_days(Days::new(number.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first of the dates, or the code of its flaw.
    fn first_day(cells: &[&str]) -> Result<String, &'static str> {
        let reader = DateReader::for_column(cells.iter().copied(), 2026);
        match reader.day(cells[0]) {
            Ok(date) => Ok(date.to_string()),
            Err(flaw) => Err(flaw.code),
        }
    }

    #[test]
    fn a_date_with_one_reading_is_read_in_any_spelling() {
        for cell in [
            "2021-03-14",
            "2021/3/14",
            "2021.03.14",
            "2021. 3. 14.",
            "20210314",
            "14/03/2021",
            "3/14/21",
            "14.03.2021",
            "Mar 14, 2021",
            "Sunday, March 14th, 2021",
            "14-Mar-21",
            "14. märts 2021",
            "14 марта 2021 г.",
            "2021年3月14日",
            "21년 3월 14일",
            "2021-03-14T18:30:00+02:00",
            "3/14/2021 6:30 PM",
            "44269",
            "44269.77",
        ] {
            assert_eq!(first_day(&[cell]).as_deref(), Ok("2021-03-14"), "{cell}");
        }
    }

    #[test]
    fn a_date_with_two_readings_needs_another_to_settle_it() {
        assert_eq!(first_day(&["03/08/2022"]), Err("ambiguous_date"));
        assert_eq!(
            first_day(&["03/08/2022", "27/08/2022"]).unwrap(),
            "2022-08-03"
        );
        assert_eq!(
            first_day(&["03/08/2022", "03/27/2022"]).unwrap(),
            "2022-03-08"
        );
    }

    #[test]
    fn a_day_needs_all_its_parts() {
        for cell in ["2021", "March 2021", "2021-02-30", "0000/00/00", "soon", ""] {
            assert_eq!(first_day(&[cell]), Err("bad_day"), "{cell}");
        }
    }
}
