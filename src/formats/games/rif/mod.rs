//! RenjuNet's XML layout, as its public readers describe it.

mod read;
mod write;

pub(super) use read::Games;
pub(crate) use write::{Report, ReportedGame, ReportedPlayer};
