//! The events that a player has been in, and how each went.

use std::cmp::Reverse;

use super::card::{self, Card, CardQuery};
use crate::model::{Code, PlayerId, Result};
use crate::service::core::{Context, Page, Paging, Power};
use crate::service::views::EventView;
use crate::store;

pub(crate) struct Appearance {
    pub event: EventView,
    /// Their own, or their team's.
    pub card: Card,
}

/// Those that the caller may read, latest first.
pub(crate) fn list(
    cx: &Context<'_>,
    player: PlayerId,
    paging: &Paging,
) -> Result<Page<Appearance>> {
    let mut readable = cx.read(|conn| {
        let mut readable = Vec::new();
        for member in store::members::of_player(conn, player)? {
            match cx.access(conn, member.event_id, Power::Read) {
                Ok(access) => readable.push((access.event, member)),
                Err(error) if error.code() == Code::NotFound => {}
                Err(error) => return Err(error),
            }
        }
        Ok(readable)
    })?;
    readable.sort_by_key(|(event, _)| {
        let day = event.settings.start_date;
        (day.is_some(), Reverse((day, event.id)))
    });

    paging.fixed(readable)?.try_map(|(event, member)| {
        Ok(Appearance {
            event: cx.read(|conn| EventView::load(cx, conn, &event))?,
            card: card::get(cx, member.event_id, member.entry_id, &CardQuery::default())?,
        })
    })
}
