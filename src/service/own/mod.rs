//! What players see of their own part in events, by a link or by an account.

pub(crate) mod games;
pub(crate) mod participation;

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::model::{EventId, Result};
use crate::service::core::Context;
use crate::service::views::EventView;
use crate::store;

/// The events in which the caller plays or captains, latest first.
pub(crate) fn events(cx: &Context<'_>) -> Result<Vec<EventView>> {
    cx.require_person()?;
    cx.read(|conn| {
        let person = cx.person();
        let mut ids: BTreeSet<EventId> = cx
            .entry_link()
            .map(|link| link.event_id)
            .into_iter()
            .collect();
        if let Some(player) = person.player {
            let members = store::members::of_player(conn, player)?;
            ids.extend(members.iter().map(|member| member.event_id));
        }
        if let Some(user) = person.user {
            ids.extend(store::entries::events_captained_by(conn, user)?);
        }

        let mut events = Vec::new();
        for id in ids {
            if let Some(event) = store::events::find(conn, id)?
                && cx.own_entry(conn, id)?.is_some()
            {
                events.push(EventView::load(cx, conn, &event)?);
            }
        }
        events.sort_by_key(|event| Reverse((event.settings.start_date, event.id)));
        Ok(events)
    })
}
