//! The answers that several features give: events, entries, rounds and games as clients see them.

mod clock;
mod entry;
mod event;
mod game;
mod game_state;
mod round;

pub(crate) use clock::*;
pub(crate) use entry::*;
pub(crate) use event::*;
pub(crate) use game::*;
pub(crate) use game_state::*;
pub(crate) use round::*;
