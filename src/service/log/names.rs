//! Looks up the names that the log refers to by id, and that the event's state does not hold.

use std::collections::{HashMap, HashSet};

use crate::model::log_details::{LoggedEntry, read_details};
use crate::model::{
    EventId, IdKind, LogEntry, LogKind, PlayerId, Reference, Result, UserId, map_logged_ids,
};
use crate::render::narrator::OutsideNames;
use crate::service::core::{Context, Power, real_names};
use crate::store::{self, Conn};

pub(super) fn look_up(
    cx: &Context<'_>,
    conn: &mut Conn,
    event: EventId,
    entries: &[&LogEntry],
) -> Result<OutsideNames> {
    let removals = store::log::of_kind(conn, event, LogKind::EntryRemoved)?;
    let mut users: HashSet<UserId> = entries.iter().filter_map(|entry| entry.user_id).collect();
    let mut players = HashSet::new();
    let mut events = HashSet::new();
    let mut note = |reference: Reference| {
        match reference.kind {
            IdKind::User => users.insert(UserId(reference.id)),
            IdKind::Player => players.insert(PlayerId(reference.id)),
            IdKind::OtherEvent => events.insert(EventId(reference.id)),
            _ => false,
        };
        Some(reference.id)
    };
    for entry in entries.iter().copied().chain(&removals) {
        map_logged_ids(&mut entry.old_value.clone(), &mut note);
        map_logged_ids(&mut entry.new_value.clone(), &mut note);
    }

    let players = store::players::with_ids(conn, &Vec::from_iter(players))?;
    let players: HashMap<PlayerId, String> = players
        .iter()
        .map(|player| (player.id, player.name()))
        .collect();
    let removed_entries = removals.iter().filter_map(|removal| {
        let player = read_details::<LoggedEntry>(&removal.old_value).player_id?;
        Some((removal.entry_id?, players.get(&player)?.clone()))
    });
    let readable_events = events.into_iter().filter_map(|id| {
        let access = cx.access(conn, id, Power::Read).ok()?;
        Some((id, access.event.settings.name))
    });
    Ok(OutsideNames {
        events: readable_events.collect(),
        removed_entries: removed_entries.collect(),
        users: real_names(conn, users)?,
        players,
    })
}
