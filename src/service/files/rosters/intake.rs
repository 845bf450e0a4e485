//! Writes a roster's accepted rows to the register, and enters them in an event.

use serde_json::json;

use super::RosterOptions;
use crate::event::{NewEntry, Team};
use crate::model::{EventId, LogKind, Player, PlayerId, Result, UserId, fault, fold};
use crate::service::core::{Context, Note, Power};
use crate::service::entries;
use crate::service::files::matching::{Judged, Verdict};
use crate::service::players::{self, PlayerDetails};
use crate::store::{Conn, events, members};

/// Gives each row's player, in the rows' order.
pub(super) fn register(
    cx: &Context<'_>,
    conn: &mut Conn,
    by: UserId,
    options: &RosterOptions,
    rows: &[Judged],
) -> Result<Vec<PlayerId>> {
    let mut ids = Vec::new();
    for row in rows {
        ids.push(row.settle(conn, by)?);
    }

    if options.update == Some(true) {
        for row in rows {
            if let Verdict::Match(player) = &row.verdict
                && let Some(details) = &row.details
            {
                update(cx, conn, player, details)?;
            }
        }
    }
    Ok(ids)
}

fn update(
    cx: &Context<'_>,
    conn: &mut Conn,
    player: &Player,
    details: &PlayerDetails,
) -> Result<()> {
    let old = json!(PlayerDetails::of(player));
    let mut patch = details.given()?;
    // A whole name in one cell must not undo its split into family and given name.
    let is_unsplit = details.given_name.is_none() && player.given_name.is_some();
    patch
        .0
        .retain(|name, value| old[name] != *value && !(is_unsplit && name == "family_name"));

    if !patch.0.is_empty() {
        players::revise(cx, conn, player.id, patch)?;
    }
    Ok(())
}

/// Enters those who are not in the event yet. `ids` are the rows' players.
pub(super) fn enter(
    cx: &Context<'_>,
    conn: &mut Conn,
    event: EventId,
    options: &RosterOptions,
    rows: &[Judged],
    ids: &[PlayerId],
) -> Result<()> {
    let has_teams = events::lock(conn, event)?.is_some_and(|event| event.settings.teams.is_some());
    let mut newcomers = Vec::new();
    for (row, player) in rows.iter().zip(ids.iter().copied()) {
        if members::entry_of(conn, event, player)?.is_some() {
            continue;
        }
        if has_teams {
            join_team(&mut newcomers, row, player)?;
        } else {
            let rating = row.details.as_ref().and_then(|details| details.rating);
            newcomers.push(NewEntry::of_player(player, rating));
        }
    }
    if newcomers.is_empty() {
        return Ok(());
    }

    for newcomer in &mut newcomers {
        newcomer.despite_eligibility = options.despite_eligibility.unwrap_or(false);
    }
    let mut change = cx.begin_change(conn, event, Power::Direct)?;
    let entered = entries::enter_all(conn, &mut change, newcomers)?;
    let note = Note::new(LogKind::EntriesImported).after(json!({"entry_ids": entered}));
    change.finish(conn, note)
}

/// The first row that names a team founds it.
fn join_team(newcomers: &mut Vec<NewEntry>, row: &Judged, player: PlayerId) -> Result<()> {
    let Some(name) = &row.team else {
        return Err(fault(&format!("rows[{}]", row.row), "no_team"));
    };
    let founded = newcomers
        .iter_mut()
        .filter_map(|new| new.team.as_mut())
        .find(|team| fold(&team.name) == fold(name));
    match founded {
        Some(team) => team.player_ids.push(player),
        None => newcomers.push(NewEntry {
            team: Some(Team {
                name: name.clone(),
                player_ids: vec![player],
                captain_id: None,
            }),
            ..NewEntry::default()
        }),
    }
    Ok(())
}
