//! Dates as each language writes them.

use chrono::{Datelike, NaiveDate};
use icu_datetime::fieldsets::enums::DateFieldSet;
use icu_datetime::fieldsets::{MD, MDE, YMD, YMDE};
use icu_datetime::input::Date;
use icu_datetime::{DateTimeFormatterPreferences, FixedCalendarDateTimeFormatter};
use icu_locale_core::{Locale, locale};

use super::Language;

impl Language {
    pub(super) const fn locale(self) -> Locale {
        match self {
            // The day comes before the month, as in most places where renju is played in English.
            Self::English => locale!("en-GB"),
            Self::Chinese => locale!("zh"),
            Self::Russian => locale!("ru"),
            Self::Japanese => locale!("ja"),
            Self::Korean => locale!("ko"),
            Self::Estonian => locale!("et"),
        }
    }

    /// Such as `27 March 2027`.
    pub(crate) fn date(self, day: NaiveDate) -> String {
        self.write(day, DateFieldSet::YMD(YMD::long()))
    }

    /// Such as `Sat, 27 Mar 2027`.
    pub(crate) fn date_with_weekday(self, day: NaiveDate) -> String {
        self.write(day, DateFieldSet::YMDE(YMDE::medium()))
    }

    /// Such as `Sat 27 Mar`.
    pub(crate) fn date_without_year(self, day: NaiveDate) -> String {
        self.write(day, DateFieldSet::MDE(MDE::medium()))
    }

    /// Such as `26 March – 28 March 2027`.
    pub(crate) fn date_range(self, first: NaiveDate, last: NaiveDate) -> String {
        let without_year = |day| self.write(day, DateFieldSet::MD(MD::long()));
        let (start, end) = match self {
            _ if first == last => return self.date(first),
            _ if first.year() != last.year() => (self.date(first), self.date(last)),
            Self::Chinese | Self::Japanese | Self::Korean => (self.date(first), without_year(last)),
            Self::English | Self::Russian if first.month() == last.month() => {
                return format!("{}–{}", first.day(), self.date(last));
            }
            Self::Estonian if first.month() == last.month() => {
                return format!("{}.–{}", first.day(), self.date(last));
            }
            Self::English | Self::Russian | Self::Estonian => {
                (without_year(first), self.date(last))
            }
        };
        format!("{start} – {end}")
    }

    fn write(self, day: NaiveDate, fields: DateFieldSet) -> String {
        let preferences = DateTimeFormatterPreferences::from(self.locale());
        let formatter = FixedCalendarDateTimeFormatter::try_new(preferences, fields);
        let date = Date::try_new_gregorian(day.year(), day.month() as u8, day.day() as u8);
        match (formatter, date) {
            (Ok(formatter), Ok(date)) => formatter.format(&date).to_string(),
            _ => day.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_gives_its_year_once_where_the_language_has_it() {
        let [first, last] = ["2027-03-26", "2027-04-02"].map(|day| day.parse().unwrap());

        assert_eq!(
            Language::English.date_range(first, last),
            "26 March – 2 April 2027"
        );
        assert_eq!(
            Language::Chinese.date_range(first, last),
            "2027年3月26日 – 4月2日"
        );
        assert!(
            Language::Russian
                .date_range(first, last)
                .starts_with("26 марта – 2 апреля 2027")
        );
    }
}
