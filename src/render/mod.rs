//! Codes and positions as sentences and diagrams, in the reader's language.

pub(crate) mod diagram;
pub(crate) mod explanation;
mod language;

pub(crate) mod opening_rule;
pub(crate) mod pairing;

pub(crate) use language::Language;
