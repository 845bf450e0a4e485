//! SGF, with two properties of our own.
//!
//! Nothing standard holds swaps or offers, so `XA` lists the actions that follow a node's move, and
//! `XT` the terms that the record is judged under. A point is two letters from a to o: its column,
//! and its row from the top.

mod read;
mod tokens;
mod write;

pub(super) use read::{Games, is_start};
pub(crate) use write::write;
