//! How the pages write values, in the ways that are the same in every language.

use chrono::NaiveDate;
use chrono_tz::Tz;

use crate::model::{Gender, Money};
use crate::service::judging::SentenceView;
use crate::service::views::GamePlayer;
use crate::tournament::{GameResult, Points, SeatResult};

/// The stylesheet indents no further, so that a deep tree still fits a phone.
const DEEPEST_INDENT: usize = 4;

pub(super) fn indent(sentence: &SentenceView) -> usize {
    sentence.depth.min(DEEPEST_INDENT)
}

pub(super) fn time_zone(name: &str) -> Tz {
    name.parse().unwrap_or(chrono_tz::UTC)
}

/// How a value is written in a table or a field, where a missing one is blank.
pub(super) trait ToText {
    fn to_text(&self) -> String;
}

impl<T: ToText> ToText for Option<T> {
    fn to_text(&self) -> String {
        self.as_ref().map(T::to_text).unwrap_or_default()
    }
}

macro_rules! written_as_displayed {
    ($($type:ty),*) => {$(
        impl ToText for $type {
            fn to_text(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

written_as_displayed!(String, bool, Gender, Money, i32, usize, f64, NaiveDate);

/// The value of a tie-break, which is a number or `null`.
impl ToText for serde_json::Value {
    fn to_text(&self) -> String {
        self.as_f64().map(score).to_text()
    }
}

impl ToText for GamePlayer {
    fn to_text(&self) -> String {
        self.name.clone()
    }
}

impl ToText for Points {
    fn to_text(&self) -> String {
        score((*self).into())
    }
}

/// The one way in which points and tie-breaks are written: 8½ and 20¼, but 1.3 for want of a sign.
pub(super) fn score(value: f64) -> String {
    let decimal = value.to_string();
    let (whole, fraction) = match decimal.split_once('.') {
        Some((whole, "25")) => (whole, '¼'),
        Some((whole, "5")) => (whole, '½'),
        Some((whole, "75")) => (whole, '¾'),
        _ => return decimal,
    };
    match whole {
        "0" => fraction.to_string(),
        "-0" => format!("-{fraction}"),
        _ => format!("{whole}{fraction}"),
    }
}

impl ToText for SeatResult {
    fn to_text(&self) -> String {
        self.sign().to_owned()
    }
}

impl ToText for GameResult {
    fn to_text(&self) -> String {
        self.signs()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_and_quarters_have_their_own_signs() {
        let written = [0.0, 0.5, -0.5, 31.5, 20.25, 10.75, 1.3].map(score);

        assert_eq!(written, ["0", "½", "-½", "31½", "20¼", "10¾", "1.3"]);
    }
}
