//! A team's name, roster and captain.

use serde_json::{Value, json};

use super::look_up_players;
use crate::event::{EligibilityIs, NewEntry, Roster, Team};
use crate::model::{EntryId, EventId, LogKind, Result};
use crate::service::core::{Context, EventChange, Note, Power};
use crate::service::views::EntryView;
use crate::store::Conn;

pub(crate) fn set(cx: &Context<'_>, event: EventId, id: EntryId, team: Team) -> Result<EntryView> {
    cx.change(event, Power::Direct, |conn, change| {
        revise(conn, change, id, team, EligibilityIs::Required)
    })
}

pub(super) fn revise(
    conn: &mut Conn,
    change: &mut EventChange<'_>,
    id: EntryId,
    team: Team,
    eligibility: EligibilityIs,
) -> Result<(Note, EntryView)> {
    change.state().event.require_unfinished()?;
    let before = logged_team(&change.state().roster, id)?;
    let as_entry = NewEntry {
        team: Some(team.clone()),
        ..NewEntry::default()
    };
    let register = look_up_players(conn, &[as_entry])?;
    change.edit().set_team(id, team, &register, eligibility)?;

    let after = logged_team(&change.state().roster, id)?;
    let note = Note::new(LogKind::TeamChanged)
        .entry(id)
        .changed(before, after);
    Ok((note, change.entry_view(id)?))
}

fn logged_team(roster: &Roster, id: EntryId) -> Result<Value> {
    let team = Team::of(roster, roster.entry(id)?);
    Ok(json!({"name": team.name, "player_ids": team.player_ids, "captain_id": team.captain_id}))
}
