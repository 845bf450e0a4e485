//! How the pages write values, in the ways that are the same in every language.

use chrono::NaiveDate;
use chrono_tz::Tz;

use crate::model::Gender;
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

written_as_displayed!(String, bool, Gender, i32, usize, f64, NaiveDate);

/// The value of a tie-break, which is a number or `null`.
impl ToText for serde_json::Value {
    fn to_text(&self) -> String {
        self.as_f64().to_text()
    }
}

impl ToText for GamePlayer {
    fn to_text(&self) -> String {
        self.name.clone()
    }
}

impl ToText for Points {
    fn to_text(&self) -> String {
        let decimal = self.to_string();
        match decimal.strip_suffix(".5") {
            Some("0") => "½".to_owned(),
            Some("-0") => "-½".to_owned(),
            Some(whole) => format!("{whole}½"),
            None => decimal,
        }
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
