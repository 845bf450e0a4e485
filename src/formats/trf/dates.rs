//! The days of the event and of its players' births, which only an import needs.

use chrono::NaiveDate;

use super::Trf;

use crate::formats::dates::{Birth, DateOrder, DateReader};

/// A year of two digits may be so far ahead.
const YEARS_PLANNED_AHEAD: i32 = 5;
const EARLIEST_YEAR: i32 = 1800;

/// A date as the file spells it.
#[derive(Clone)]
pub(super) struct WrittenDate {
    pub line: usize,
    pub text: String,
}

impl Trf {
    /// Fills in the dates of `about` and `people`. What is no date is left out with a notice.
    pub(crate) fn read_dates(&mut self, order: Option<DateOrder>, this_year: i32) {
        let days = [self.headers.first_day.take(), self.headers.last_day.take()];
        let reader = reader_of(&days, order, this_year + YEARS_PLANNED_AHEAD);
        let [first_day, last_day] = days;
        self.headers.about.start_date = self.read_day(&reader, first_day);
        self.headers.about.end_date = self.read_day(&reader, last_day);

        let births = std::mem::take(&mut self.births);
        let reader = reader_of(&births, order, this_year);
        for (place, written) in births.into_iter().enumerate() {
            if let Some(birth) = written.and_then(|written| self.read_birth(&reader, &written)) {
                let (_, person) = &mut self.people[place];
                person.birth_date = birth.date;
                person.birth_year = Some(birth.year);
            }
        }
    }

    fn read_day(&mut self, reader: &DateReader, written: Option<WrittenDate>) -> Option<NaiveDate> {
        let WrittenDate { line, text } = written?;
        match reader.day(&text) {
            Ok(day) => {
                // The standard puts the year first, and the rest of the world puts a short one last.
                if !text.contains(&day.format("%Y").to_string()) {
                    self.notices.add_at(line, "short_year", day);
                }
                Some(day)
            }
            Err(flaw) => {
                let notice = if flaw.code == "ambiguous_date" {
                    "ambiguous_day"
                } else {
                    "unreadable_value"
                };
                self.notices.add_at(line, notice, text);
                None
            }
        }
    }

    /// A birth whose day is in doubt still gives its year.
    fn read_birth(&mut self, reader: &DateReader, written: &WrittenDate) -> Option<Birth> {
        let WrittenDate { line, text } = written;
        let notice = match reader.birth(text) {
            Ok(birth) if birth.is_none_or(|birth| birth.year >= EARLIEST_YEAR) => return birth,
            Err(flaw) if flaw.code == "ambiguous_date" => "ambiguous_birth",
            Ok(_) | Err(_) => "unreadable_value",
        };
        self.notices.add_at(*line, notice, text);

        let mut numbers = text.split(|sign: char| !sign.is_ascii_digit());
        let year = numbers.find(|digits| digits.len() == 4)?;
        let birth = reader.birth(year).ok()??;
        (birth.year >= EARLIEST_YEAR).then_some(birth)
    }
}

fn reader_of(
    dates: &[Option<WrittenDate>],
    order: Option<DateOrder>,
    latest_year: i32,
) -> DateReader {
    let texts = dates.iter().flatten().map(|date| date.text.as_str());
    match order {
        Some(order) => DateReader::with_order(order, latest_year),
        None => DateReader::for_column(texts, latest_year),
    }
}
