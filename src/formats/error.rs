use std::fmt::Display;

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FormatError {
    /// A fault of syntax in that line, in English.
    Line(usize, String),
    /// The same of the whole file.
    File(String),
    /// What people meet with ordinary files, and so is translated.
    Flaw(Flaw),
}

/// A word of the `flaw` vocabulary, and the text that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub code: &'static str,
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
}
