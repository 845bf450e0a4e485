//! Many games: what each entrant has played, who meets next, and who leads.

mod history;
pub(crate) mod pairing;
mod points;
mod result;
pub(crate) mod standings;

pub(crate) use history::{ByeKind, Entrant, Format, History, Meeting, Turn};
pub(crate) use points::{Points, Scoring};
pub(crate) use result::{GameResult, SeatResult};
