//! What every use case stands on: who asks, what they may do, the frame of a change, and errors.

mod access;
mod change;
mod clock_work;
mod context;
mod derived;
mod document;
mod errors;
mod hs256;
pub(crate) mod idempotency;
mod input;
pub(in crate::service) mod jwt;
mod note;
mod pace;
mod page;
mod presence;
mod problem;
mod real_names;
mod rehearsal;
mod shared_states;

pub(in crate::service) use access::*;
pub(in crate::service) use change::*;
pub(crate) use context::*;
pub(in crate::service) use derived::concluded_fingerprint;
pub(crate) use document::*;
pub(crate) use input::*;
pub(in crate::service) use jwt::{Keys, random_secret};
pub(in crate::service) use note::*;
pub(crate) use pace::*;
pub(crate) use page::*;
pub(in crate::service) use presence::Presence;
pub(crate) use problem::*;
pub(in crate::service) use real_names::*;
pub(crate) use rehearsal::*;
pub(in crate::service) use shared_states::*;
