//! Files as values of the domain, and back.

mod encoding;
mod error;
pub(crate) mod games;
pub(crate) mod results;
pub(crate) mod roster;
pub(crate) mod spreadsheet;
#[cfg(test)]
mod testing;
mod text;
pub(crate) mod trf;
mod xml;

pub(crate) use encoding::decode_exactly;
pub(crate) use error::{Flaw, FormatError};
pub(crate) use text::decode;
