//! Whole events played in memory, with no server, database or clock.

mod clocks;
mod delay;
mod forfeits;
mod knockouts;
mod lineups;
mod losses;
mod random_days;
mod remedies;
pub(crate) mod support;
