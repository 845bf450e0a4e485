//! Keeps the keys that are stored with each player as this version of the program makes them.

use diesel::prelude::*;

use super::schema::players;
use super::statements::{Cell, Update};
use super::{Conn, Result, Store, derived};
use crate::model::{Player, PlayerId, digest};

const DERIVED_NAME: &str = "player_keys";
const PLAYERS_AT_A_TIME: i64 = 5000;

/// Makes the keys anew if another version made them, or if a player has none.
pub(super) fn refresh(store: &Store) -> Result<()> {
    let basis = fingerprint();
    if store.read(|conn| are_current(conn, &basis))? {
        return Ok(());
    }
    store.write(|conn| {
        derived::set(conn, DERIVED_NAME, &basis, "")?;
        let mut after = PlayerId::default();
        loop {
            let some = super::players::after(conn, after, PLAYERS_AT_A_TIME)?;
            let Some(last) = some.last() else {
                return Ok(());
            };
            after = last.id;
            for player in some {
                save_keys(conn, player)?;
            }
        }
    })
}

/// The keys of a name in every script. They change with our rules and with the libraries' tables.
fn fingerprint() -> String {
    let mut sample = Player {
        family_name: "Müller-Øst O'Dvořák Zß 19".to_owned(),
        given_name: Some("Ёж Яй Ωα Աբ".to_owned()),
        native_name: Some("王 龍あン 김힣".to_owned()),
        ..Player::default()
    };
    sample.index();
    let keys = [
        sample.search_key,
        sample.sort_key,
        sample.name_key,
        sample.native_key.unwrap_or_default(),
    ];
    digest(keys.join("\n"))
}

fn are_current(conn: &mut Conn, basis: &str) -> Result<bool> {
    let keyless = players::table.filter(players::sort_key.eq("").and(super::players::is_real()));
    let any_keyless = diesel::select(diesel::dsl::exists(keyless));
    let is_any_keyless: bool = query!(&mut *conn, |c| any_keyless.get_result(c))?;
    Ok(!is_any_keyless && derived::basis(conn, DERIVED_NAME)?.as_deref() == Some(basis))
}

fn save_keys(conn: &mut Conn, mut player: Player) -> Result<()> {
    player.index();
    let keys = vec![
        Cell::new(players::search_key, player.search_key),
        Cell::new(players::sort_key, player.sort_key),
        Cell::new(players::name_key, player.name_key),
        Cell::new(players::native_key, player.native_key),
    ];
    // Whoever has changed the player meanwhile has stored the keys of the new name.
    let unchanged = players::id
        .eq(player.id)
        .and(players::version.eq(player.version));
    Update::new("players", keys, unchanged).run(conn).map(drop)
}
