//! The records, ids, settings and errors that the layers above share, as plain types.

#[macro_use]
mod macros;

mod account;
mod digest;
mod dispute;
mod entry;
mod error;
mod event;
mod faults;
mod game;
mod ids;
mod log;
mod log_kind;
mod log_references;
mod member;
pub(crate) mod message;
mod player;
mod references;
mod refusal;
mod remedy;
mod round;
mod rows;
mod ruling;
pub(crate) mod search;
mod seats;
mod settings;
mod spelled;
mod version;
mod warning;

pub(crate) use account::*;
pub(crate) use digest::digest;
pub(crate) use dispute::*;
pub(crate) use entry::*;
pub(crate) use error::*;
pub(crate) use event::*;
pub(crate) use faults::*;
pub(crate) use game::*;
pub(crate) use ids::*;
pub(crate) use log::*;
pub(crate) use log_kind::*;
pub(crate) use log_references::*;
pub(crate) use member::*;
pub(crate) use message::Message;
pub(crate) use player::*;
pub(crate) use references::*;
pub(crate) use remedy::*;
pub(crate) use round::*;
pub(crate) use rows::*;
pub(crate) use ruling::*;
pub(crate) use search::fold;
pub(crate) use seats::*;
pub(crate) use settings::*;
pub(crate) use spelled::*;
pub(crate) use version::*;
pub(crate) use warning::*;
