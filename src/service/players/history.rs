//! The register's history: who changed which player, when, and from what to what.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::{IntoParams, ToSchema};

use super::PlayerDetails;
use crate::model::{
    Code, Error, Player, PlayerChange, PlayerChangeId, PlayerChangeKind, PlayerId, Result, UserId,
};
use crate::service::core::{Context, Page, Paging, now};
use crate::store::{self, Conn};

/// One change to the register.
#[derive(Serialize, ToSchema)]
#[schema(as = PlayerChange)]
pub(crate) struct PlayerChangeView {
    pub id: PlayerChangeId,
    pub at: DateTime<Utc>,
    pub user_id: Option<UserId>,
    /// The name that the user had then.
    #[schema(example = "organizer1")]
    pub user: Option<String>,
    /// `created`, `changed`, `erased` or `deleted`. A merge is `merged` for the player who is kept,
    /// and `merged_away` for the duplicate. More kinds may be added.
    #[schema(value_type = String, example = "changed")]
    pub kind: PlayerChangeKind,
    pub player_id: PlayerId,
    /// The player whom this one has been merged into since.
    pub merged_into: Option<PlayerId>,
    /// `null` for a new player.
    pub before: Option<PlayerDetails>,
    /// `null` for a player who is gone.
    pub after: Option<PlayerDetails>,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct HistorySearch {
    /// Changes to this player, who may be deleted, and to the duplicates that were merged into them.
    #[param(value_type = Option<i64>)]
    pub player_id: Option<PlayerId>,
}

/// Newest first.
pub(crate) fn list(
    cx: &Context<'_>,
    search: &HistorySearch,
    paging: &Paging,
) -> Result<Page<PlayerChangeView>> {
    cx.require_admin()?;
    let before = PlayerChangeId(paging.after()?.unwrap_or(i64::MAX));
    cx.read(|conn| {
        let found = store::player_changes::list(conn, search.player_id, before, paging.rows()?)?;
        paging.page(found, |change| change.id)?.try_map(view)
    })
}

fn view(change: PlayerChange) -> Result<PlayerChangeView> {
    Ok(PlayerChangeView {
        id: change.id,
        at: change.changed_at.and_utc(),
        user_id: change.user_id,
        user: change.username,
        kind: change.kind,
        player_id: change.player_id,
        merged_into: change.merged_into,
        before: serde_json::from_value(change.old_details)?,
        after: serde_json::from_value(change.new_details)?,
    })
}

/// What the caller is doing to a player. `new` is `None` if that is the end of the player.
pub(super) fn change(
    cx: &Context<'_>,
    kind: PlayerChangeKind,
    old: &Player,
    new: Option<&Player>,
) -> Result<PlayerChange> {
    let user = cx.responsible_user()?;
    Ok(PlayerChange {
        id: PlayerChangeId::default(),
        player_id: old.id,
        merged_into: None,
        kind,
        changed_at: now(),
        user_id: Some(user.id),
        username: Some(user.username.clone()),
        old_details: json!(PlayerDetails::of(old)),
        new_details: json!(new.map(PlayerDetails::of)),
    })
}

/// Leaves of all the details in a player's history only what `remaining` makes of them.
pub(super) fn erase(
    conn: &mut Conn,
    player: PlayerId,
    remaining: impl Fn(PlayerDetails) -> PlayerDetails,
) -> Result<()> {
    let erased = |details: &Value| -> Result<Value> {
        let details = Option::<PlayerDetails>::deserialize(details)?;
        Ok(json!(details.map(&remaining)))
    };
    for old in store::player_changes::of_player(conn, player)? {
        let new = PlayerChange {
            old_details: erased(&old.old_details)?,
            new_details: erased(&old.new_details)?,
            ..old.clone()
        };
        store::player_changes::update_changed(conn, &old, &new)?;
    }
    Ok(())
}

/// A deleted player cannot be erased, and their name is still in the history.
pub(crate) fn anonymize_deleted(cx: &Context<'_>, id: PlayerId) -> Result<()> {
    cx.require_admin()?;
    cx.write(|conn| {
        if store::players::find(conn, id)?.is_some() {
            return Err(Code::PlayerNotDeleted.into());
        }
        if store::player_changes::of_player(conn, id)?.is_empty() {
            return Err(Error::not_found("player", id));
        }
        erase(conn, id, |details| details.anonymous(id))
    })
}
