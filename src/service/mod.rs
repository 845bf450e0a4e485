//! The use cases. Each authorizes, loads, decides, saves and logs, and returns a view.

mod access;
pub(crate) mod accounts;
mod change;
mod context;
pub(crate) mod demo;
pub(crate) mod disputes;
mod document;
pub(crate) mod entries;
mod error;
pub(crate) mod events;
mod faults;
pub(crate) mod files;
pub(crate) mod games;
pub(crate) mod idempotency;
mod input;
pub(crate) mod judging;
pub(crate) mod log;
pub(crate) mod openings;
mod pace;
pub(crate) mod page;
pub(crate) mod players;
mod problem;
pub(crate) mod ratings;
pub(crate) mod rounds;
pub(crate) mod series;
mod sheet;
pub(crate) mod standings;
pub(crate) mod stream;
pub(crate) mod upkeep;
pub(crate) mod vocabulary;
mod warning;

pub(crate) use context::{Context, Service, digest};
pub(crate) use document::Document;
pub(crate) use error::{Code, Error, Result};
pub(crate) use input::{Fields, Reasoned, Versioned, parse};
pub(crate) use pace::RateLimits;
pub(crate) use problem::{FieldError, Problem};

pub(crate) use crate::store::fold;
