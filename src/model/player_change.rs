//! One entry of the register's history.

use chrono::NaiveDateTime;
use serde_json::Value;

use super::{PlayerChangeId, PlayerId, UserId};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PlayerChange {
    pub id: PlayerChangeId,
    pub player_id: PlayerId,
    /// The player whose history this is part of, since the two were merged.
    pub merged_into: Option<PlayerId>,
    pub kind: PlayerChangeKind,
    pub changed_at: NaiveDateTime,
    pub user_id: Option<UserId>,
    /// As it was then, since an account can be renamed or deleted.
    pub username: Option<String>,
    /// All of the player's details, or null if there was no such player yet.
    pub old_details: Value,
    /// The same afterwards, or null if the player is gone.
    pub new_details: Value,
}

snake_case_enum! {
    /// A merge is `merged` for the player who is kept, and `merged_away` for the duplicate.
    enum PlayerChangeKind { Created, Changed, Merged, MergedAway, Erased, Deleted }
}
