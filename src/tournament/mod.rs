//! Many games: what each entrant has played, who meets next, and who leads.

pub(crate) mod groups;
mod history;
pub(crate) mod knockout;
pub(crate) mod matches;
pub(crate) mod pairing;
mod points;
pub(crate) mod promotion;
pub(crate) mod rating;
mod result;
pub(crate) mod standings;
pub(crate) mod statistics;
pub(crate) mod teams;

pub(crate) use history::{ByeKind, Entrant, Format, History, Meeting, PlayoffScores, Turn};
pub(crate) use points::{Points, Scoring};
pub(crate) use result::{GameResult, SeatResult};
