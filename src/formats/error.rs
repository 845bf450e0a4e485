//! Why a file cannot be read.

use std::fmt::Display;
use std::io;

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FormatError {
    /// A fault of syntax: the number of its line, and its cause in English.
    Line(usize, String),
    /// A fault of the whole file, in English.
    File(String),
    /// A fault that people meet with ordinary files, and that is therefore translated.
    Flaw(Flaw),
    /// Such a fault in the row of that number.
    InRow(usize, Flaw),
    /// That line has bytes that mean nothing in that encoding.
    Undecodable { line: usize, encoding: &'static str },
}

/// A fault that has a translated message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    /// The message's id in the locales, without its prefix `flaw-`.
    pub code: &'static str,
    /// The text that the message is about.
    pub value: String,
}

impl Flaw {
    pub(crate) fn new(code: &'static str, value: impl Display) -> Self {
        Self {
            code,
            value: format!("{:.300}", value.to_string()),
        }
    }
}

impl FormatError {
    pub(crate) fn flaw(code: &'static str, value: impl Display) -> Self {
        Self::Flaw(Flaw::new(code, value))
    }

    pub(crate) fn damaged(cause: impl Display) -> Self {
        Self::flaw("damaged", cause)
    }

    /// The error that a reader has passed on as an I/O error, if this is one.
    pub(super) fn carried_by(error: &io::Error) -> Option<Self> {
        let Carried(carried) = error.get_ref()?.downcast_ref()?;
        Some(carried.clone())
    }
}

/// Takes a [`FormatError`] through `Read`, which knows only I/O errors.
#[derive(Debug, thiserror::Error)]
#[error("{0:?}")]
struct Carried(FormatError);

impl From<FormatError> for io::Error {
    fn from(error: FormatError) -> Self {
        Self::new(io::ErrorKind::InvalidData, Carried(error))
    }
}

impl From<io::Error> for FormatError {
    fn from(error: io::Error) -> Self {
        Self::carried_by(&error).unwrap_or_else(|| Self::File(error.to_string()))
    }
}
