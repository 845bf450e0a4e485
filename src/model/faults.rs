//! Checks a request's values, and reports all that are wrong at once.

use std::ops::RangeInclusive;

use chrono::Datelike;
use unicode_normalization::UnicodeNormalization;

use super::{Error, Fault, Message, Result};

/// Characters of no width, which come along when text is pasted.
const INVISIBLE: [char; 7] = [
    '\u{200b}', '\u{200c}', '\u{200d}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{feff}',
];

/// The control characters that a text of several lines may hold.
const LAYOUT: [char; 3] = ['\n', '\r', '\t'];

/// What has been found wrong with a request so far.
#[derive(Default)]
pub(crate) struct Faults(Vec<Fault>);

/// The error for one field alone.
pub(crate) fn fault(field: &str, code: &'static str) -> Error {
    fault_with(field, code, |message| message)
}

pub(crate) fn fault_with(
    field: &str,
    code: &'static str,
    describe: impl FnOnce(Message) -> Message,
) -> Error {
    let mut faults = Faults::default();
    faults.add_with(field, code, describe);
    Error::invalid(faults.0)
}

impl Faults {
    pub(crate) fn add_with(
        &mut self,
        field: &str,
        code: &'static str,
        describe: impl FnOnce(Message) -> Message,
    ) {
        self.0.push(Fault {
            field: field.to_owned(),
            code,
            message: describe(Message::term("fault", code)),
        });
    }

    /// A fault that is already in words.
    pub(crate) fn add(&mut self, field: String, code: &'static str, message: Message) {
        self.0.push(Fault {
            field,
            code,
            message,
        });
    }

    pub(crate) fn require(&mut self, holds: bool, field: &str, code: &'static str) {
        if !holds {
            self.add_with(field, code, |message| message);
        }
    }

    /// Trims and normalizes one line of text that must not be empty.
    pub(crate) fn line(&mut self, field: &str, text: &mut String, longest: usize) {
        self.tidy(field, text, longest, &[]);
        self.require(!text.is_empty(), field, "required");
    }

    /// Likewise, but an empty line becomes no value.
    pub(crate) fn optional_line(&mut self, field: &str, text: &mut Option<String>, longest: usize) {
        if let Some(text) = text {
            self.tidy(field, text, longest, &[]);
        }
        text.take_if(|text| text.is_empty());
    }

    pub(crate) fn paragraphs(&mut self, field: &str, text: &mut String, longest: usize) {
        self.tidy(field, text, longest, &LAYOUT);
        self.require(!text.is_empty(), field, "required");
    }

    pub(crate) fn optional_paragraphs(
        &mut self,
        field: &str,
        text: &mut Option<String>,
        longest: usize,
    ) {
        if let Some(text) = text {
            self.tidy(field, text, longest, &LAYOUT);
        }
        text.take_if(|text| text.is_empty());
    }

    fn tidy(&mut self, field: &str, text: &mut String, longest: usize, allowed_controls: &[char]) {
        *text = text
            .trim_matches(|letter: char| letter.is_whitespace() || INVISIBLE.contains(&letter))
            .nfc()
            .collect();
        let has_stray_control = text
            .chars()
            .any(|letter| letter.is_control() && !allowed_controls.contains(&letter));
        self.require(!has_stray_control, field, "control_character");
        if text.chars().count() > longest {
            self.add_with(field, "too_long", |message| message.number("most", longest));
        }
    }

    pub(crate) fn within(
        &mut self,
        field: &str,
        number: impl Into<Option<i32>>,
        range: RangeInclusive<i32>,
    ) {
        if number.into().is_some_and(|number| !range.contains(&number)) {
            self.add_range(field, "out_of_range", range);
        }
    }

    /// A fault whose sentence names the least and the most that are allowed.
    fn add_range(&mut self, field: &str, code: &'static str, range: RangeInclusive<i32>) {
        self.add_with(field, code, |message| {
            message
                .number("least", *range.start())
                .number("most", *range.end())
        });
    }

    pub(crate) fn points(&mut self, field: &str, points: crate::tournament::Points) {
        if !points.is_modest() {
            self.add_range(field, "out_of_range", -100..=100);
        }
    }

    /// Keeps a date within what both databases store and order alike.
    pub(crate) fn date(&mut self, field: &str, date: Option<impl Datelike>) {
        let is_plausible = date.is_none_or(|date| (1800..=2999).contains(&date.year()));
        self.require(is_plausible, field, "implausible_date");
    }

    pub(crate) fn at_most(&mut self, field: &str, items: usize, most: usize) {
        if items > most {
            self.add_with(field, "too_many", |message| message.number("most", most));
        }
    }

    pub(crate) fn count(&mut self, field: &str, players: usize, range: RangeInclusive<i32>) {
        if !i32::try_from(players).is_ok_and(|count| range.contains(&count)) {
            self.add_range(field, "player_count", range);
        }
    }

    /// For a caller who has added at least one.
    pub(crate) fn into_error(self) -> Error {
        Error::invalid(self.0)
    }

    pub(crate) fn finish(self) -> Result<()> {
        if self.0.is_empty() {
            Ok(())
        } else {
            Err(Error::invalid(self.0))
        }
    }
}

/// A reason for the log, tidied. An empty one is none.
pub(crate) fn optional_reason(mut reason: Option<String>) -> Result<Option<String>> {
    let mut faults = Faults::default();
    faults.optional_paragraphs("reason", &mut reason, 2000);
    faults.finish()?;
    Ok(reason)
}

pub(crate) fn required_reason(text: Option<String>) -> Result<Option<String>> {
    let reason = optional_reason(text)?;
    if reason.is_none() {
        return Err(fault("reason", "reason_required"));
    }
    Ok(reason)
}
