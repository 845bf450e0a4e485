//! The use cases. Each authorizes, loads, decides, saves and logs, and returns a view.

pub(crate) mod accounts;
pub(crate) mod core;
pub(crate) mod demo;
pub(crate) mod disputes;
pub(crate) mod entries;
pub(crate) mod events;
pub(crate) mod files;
pub(crate) mod games;
pub(crate) mod judging;
pub(crate) mod log;
pub(crate) mod mirror;
pub(crate) mod openings;
pub(crate) mod outbound;
pub(crate) mod own;
pub(crate) mod players;
pub(crate) mod ratings;
pub(crate) mod requests;
pub(crate) mod rounds;
pub(crate) mod series;
pub(crate) mod standings;
pub(crate) mod stream;
pub(crate) mod upkeep;
pub(crate) mod uploads;
pub(crate) mod views;
pub(crate) mod webhooks;
