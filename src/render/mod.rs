//! Codes and positions as sentences, in the reader's language.

mod language;
mod message;
mod refusal;

pub(crate) use language::Language;
pub(crate) use message::Message;
