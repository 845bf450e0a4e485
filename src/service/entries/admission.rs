//! Entering and removing, as part of any change to an event.

use serde_json::json;

use crate::event::{NewEntry, Register};
use crate::model::{EntryId, LogKind, Result};
use crate::service::core::{EventChange, Note};
use crate::service::views::EntryView;
use crate::store::{self, Conn};

/// More than a team can have, so that a request which names thousands costs nothing before it is refused.
const MOST_LOOKED_UP: usize = 50;

/// Finds the players and captains that these entries name. The players are locked, so that a rename at
/// this moment cannot pass a new member by.
pub(in crate::service) fn look_up_players(
    conn: &mut Conn,
    newcomers: &[NewEntry],
) -> Result<Register> {
    let mut register = Register::default();
    for newcomer in newcomers {
        let in_team = newcomer.team.iter().flat_map(|team| &team.player_ids);
        for id in newcomer
            .player_id
            .iter()
            .chain(in_team)
            .take(MOST_LOOKED_UP)
        {
            if let Some(player) = store::players::lock(conn, *id)? {
                register.players.insert(*id, player);
            }
        }
        if let Some(captain) = newcomer.team.as_ref().and_then(|team| team.captain_id)
            && store::users::find(conn, captain)?.is_some()
        {
            register.users.insert(captain);
        }
    }
    Ok(register)
}

/// Returns their stored ids, in the same order.
pub(in crate::service) fn enter_all(
    conn: &mut Conn,
    change: &mut EventChange<'_>,
    newcomers: Vec<NewEntry>,
) -> Result<Vec<EntryId>> {
    let register = look_up_players(conn, &newcomers)?;
    let ids = change.edit().admit(newcomers, &register)?;
    Ok(change.save(conn)?.ids.apply(ids))
}

pub(in crate::service) fn enter(
    conn: &mut Conn,
    change: &mut EventChange<'_>,
    new: NewEntry,
) -> Result<(Note, EntryView)> {
    let ids = enter_all(conn, change, vec![new])?;
    let entry = change.entry_view(ids[0])?;
    let after = json!({
        "player_id": entry.player_id,
        "start_number": entry.start_number,
        "first_round": entry.first_round,
        "details": entry.details,
    });
    Ok((
        Note::new(LogKind::EntryAdded).entry(entry.id).after(after),
        entry,
    ))
}

pub(in crate::service) fn remove(change: &mut EventChange<'_>, id: EntryId) -> Result<Note> {
    let roster = &change.state().roster;
    let before = json!({
        "player_id": roster.player(id).map(|player| player.player_id),
        "start_number": roster.entry(id)?.start_number,
    });
    change.edit().remove_entry(id)?;
    Ok(Note::new(LogKind::EntryRemoved).entry(id).before(before))
}
