//! Adds what someone has typed about a registered player to the register, without replacing anything.

use serde_json::json;

use super::{PlayerDetails, holders_of, store_revision};
use crate::model::{Error, Player, PlayerId, Result};
use crate::service::core::{Context, Fields};
use crate::store::{self, Conn};

/// The offered details that the player lacks, and that contradict nothing in the register.
pub(in crate::service) fn gaps(
    conn: &mut Conn,
    player: &Player,
    offered: &PlayerDetails,
) -> Result<Fields> {
    let mut offered = without_taken_ids(conn, offered.clone())?;
    // The register may hold the whole name as the family name.
    offered.given_name = None;
    if player.birth_year.is_some() && player.birth_year != offered.birth_year {
        offered.birth_date = None;
    }
    let known = json!(PlayerDetails::of(player));
    let mut gaps = offered.given()?;
    gaps.0.retain(|name, _| known[name].is_null());
    Ok(gaps)
}

/// Says whether anything was added. The caller must be allowed to change the player.
pub(in crate::service) fn fill_gaps(
    cx: &Context<'_>,
    conn: &mut Conn,
    id: PlayerId,
    offered: &PlayerDetails,
) -> Result<bool> {
    let player = store::players::lock(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
    let gaps = gaps(conn, &player, offered)?;
    if gaps.0.is_empty() {
        return Ok(false);
    }
    store_revision(cx, conn, &player, gaps)?;
    Ok(true)
}

/// No two players share an id, so one that is in the register already stays with its holder.
pub(in crate::service) fn without_taken_ids(
    conn: &mut Conn,
    mut details: PlayerDetails,
) -> Result<PlayerDetails> {
    for holder in holders_of(conn, details.ids())? {
        details.leave_ids_to(&holder);
    }
    Ok(details)
}
