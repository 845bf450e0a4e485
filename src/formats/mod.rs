//! Files as values of the domain.

pub(crate) mod notation;
mod text;
pub(crate) mod trf;

pub(crate) use text::decode;

/// Why a file cannot be read. The command line is in English, and so is this.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FormatError {
    #[error("line {0}: {1}")]
    Line(usize, String),
    #[error("{0}")]
    File(String),
}
