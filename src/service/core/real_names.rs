//! What people call a user. It is looked up for each reading and never copied, so that erasing it leaves no trace.

use std::collections::{HashMap, HashSet};

use crate::model::{Result, User, UserId};
use crate::store::{self, Conn};

/// The user's full name, or else the linked player's name, or else the username.
pub(in crate::service) fn real_name(conn: &mut Conn, user: &User) -> Result<String> {
    if let Some(name) = &user.full_name {
        return Ok(name.clone());
    }
    let player = match user.player_id {
        Some(id) => store::players::find(conn, id)?,
        None => None,
    };
    Ok(player.map_or_else(|| user.username.clone(), |player| player.name()))
}

/// Of those users that still exist.
pub(in crate::service) fn real_names(
    conn: &mut Conn,
    ids: impl IntoIterator<Item = UserId>,
) -> Result<HashMap<UserId, String>> {
    let mut names = HashMap::new();
    for id in HashSet::<UserId>::from_iter(ids) {
        if let Some(user) = store::users::find(conn, id)? {
            names.insert(id, real_name(conn, &user)?);
        }
    }
    Ok(names)
}
