//! Codes and positions as sentences and diagrams, in the reader's language.

pub(crate) mod actions;
pub(crate) mod automation;
pub(crate) mod case;
pub(crate) mod clock;
mod dates;
pub(crate) mod diagram;
pub(crate) mod explanation;
mod language;
pub(crate) mod log;
mod money;
pub(crate) mod narrator;
pub(crate) mod opening_rule;
pub(crate) mod packed;
pub(crate) mod pairing;
pub(crate) mod picture;
pub(crate) mod remedies;
pub(crate) mod rule_example;
mod time_zone;

pub(crate) use language::Language;
