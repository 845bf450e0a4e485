//! The register's history. A trigger notes each new player, and `players` notes every other change.

use chrono::NaiveDateTime;
use diesel::prelude::*;
use serde_json::Value;

use super::schema::player_changes;
use super::{Conn, Json, Result};
use crate::model::{PlayerChange, PlayerChangeId, PlayerChangeKind, PlayerId, UserId};

record! {
    PlayerChange in player_changes by id: PlayerChangeId {
        player_id: PlayerId,
        merged_into: Option<PlayerId>,
        kind: PlayerChangeKind,
        changed_at: NaiveDateTime,
        user_id: Option<UserId>,
        username: Option<String>,
        old_details: Json<Value>,
        new_details: Json<Value>,
    }
}

by_id!(player_changes, PlayerChange, PlayerChangeId: update_changed);

/// The player's own changes, and those of the duplicates that were merged into them.
#[diesel::dsl::auto_type(no_type_alias)]
fn is_about(player: PlayerId) -> _ {
    player_changes::player_id
        .eq(player)
        .or(player_changes::merged_into.eq(player))
}

/// Newest first, before that change.
pub(crate) fn list(
    conn: &mut Conn,
    player: Option<PlayerId>,
    before: PlayerChangeId,
    limit: i64,
) -> Result<Vec<PlayerChange>> {
    query!(conn, |c| {
        let mut found = player_changes::table
            .filter(player_changes::id.lt(before))
            .select(PlayerChange::as_select())
            .into_boxed();
        if let Some(player) = player {
            found = found.filter(is_about(player));
        }
        found.order(player_changes::id.desc()).limit(limit).load(c)
    })
}

pub(crate) fn of_player(conn: &mut Conn, player: PlayerId) -> Result<Vec<PlayerChange>> {
    list(conn, Some(player), PlayerChangeId(i64::MAX), i64::MAX)
}

/// Makes a duplicate's history part of that of the player who is kept.
pub(super) fn pass_on(conn: &mut Conn, duplicate: PlayerId, kept: PlayerId) -> Result<()> {
    let theirs = player_changes::table.filter(is_about(duplicate));
    let pass = diesel::update(theirs).set(player_changes::merged_into.eq(kept));
    query!(conn, |c| pass.execute(c)).map(drop)
}
