//! Files as values of the domain, and back.

pub(crate) mod dates;
mod error;
pub(crate) mod games;
mod notice;
pub(crate) mod results;
pub(crate) mod roster;
pub(crate) mod spreadsheet;
#[cfg(test)]
mod testing;
mod text;
pub(crate) mod trf;
mod xml;

pub(crate) use error::{Flaw, FormatError};
pub(crate) use notice::{Notice, Notices};
pub(crate) use text::Text;
