//! Where a player of the register is used: their events and their account.

use crate::model::{Code, EventId, PlayerId, Result};
use crate::service::core::{Context, Power};
use crate::store::{self, Conn};

pub(crate) struct Usage {
    /// Those that the caller may read, the newest first.
    pub events: Vec<PlayedEvent>,
    /// Whether any event, dated rating list or account names the player, which keeps them from being deleted.
    pub is_in_use: bool,
}

pub(crate) struct PlayedEvent {
    pub id: EventId,
    pub name: String,
}

pub(crate) fn of(cx: &Context<'_>, player: PlayerId) -> Result<Usage> {
    cx.require_signed_in_user()?;
    cx.read(|conn| {
        let mut memberships = store::members::of_player(conn, player)?;
        let is_in_use = is_in_use(conn, player)?;
        memberships.dedup_by_key(|member| member.event_id);

        let mut events = Vec::new();
        for member in memberships.iter().rev() {
            match cx.access(conn, member.event_id, Power::Read) {
                Ok(access) => events.push(PlayedEvent {
                    id: member.event_id,
                    name: access.event.settings.name,
                }),
                Err(error) if error.code() == Code::NotFound => {}
                Err(error) => return Err(error),
            }
        }
        Ok(Usage { events, is_in_use })
    })
}

pub(super) fn is_in_use(conn: &mut Conn, player: PlayerId) -> Result<bool> {
    Ok(!store::members::of_player(conn, player)?.is_empty()
        || !store::rating_lists::lines_of(conn, player)?.is_empty()
        || store::users::linked_to(conn, player)?.is_some())
}
