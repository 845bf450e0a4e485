//! Tables of results, with a row for each game.

pub(crate) mod past;
mod score;
mod table;
mod to_rate;

pub(crate) use table::{Field, outline};
pub(crate) use to_rate::read;
