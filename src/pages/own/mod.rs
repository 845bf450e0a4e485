//! A player's own pages, which open with their entry's link or with their account.

mod correspondence;
mod headline;
pub(super) mod home;
pub(super) mod link;
pub(super) mod participation;
mod waiting_room;

pub(super) use waiting_room::{WaitingRoom, say_ready};

use crate::model::EventId;

pub(super) const HOME: &str = "/me";

pub(super) fn address_in(event: EventId) -> String {
    format!("/events/{event}/me")
}
