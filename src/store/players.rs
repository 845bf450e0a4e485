//! The register of players, and the search in it.

use std::collections::{BTreeMap, HashMap};

use chrono::NaiveDate;
use diesel::prelude::*;

use super::record::Record as _;
use super::schema::{player_aliases, players, registrations};
use super::{Conn, Result, player_changes, search};
use crate::model::search::spellings;
use crate::model::{
    Gender, IdScheme, Identifiers, Player, PlayerChange, PlayerId, UserId, sort_key,
};

/// Far fewer than either database can bind.
const VALUES_IN_A_QUERY: usize = 2000;

record! {
    Player in players by id: PlayerId {
        uid: String,
        version: i32,
        created_by: Option<UserId>,
        external_id: Option<String>,
        family_name: String,
        given_name: Option<String>,
        native_name: Option<String>,
        country: Option<String>,
        club: Option<String>,
        rating: Option<i32>,
        rank: Option<String>,
        gender: Option<Gender>,
        birth_date: Option<NaiveDate>,
        birth_year: Option<i32>,
        email: Option<String>,
        phone: Option<String>,
        search_key: String,
        sort_key: String,
        name_key: String,
        native_key: Option<String>,
        member_number: Option<String>,
        renjunet_id: Option<String>,
        online_name: Option<String>,
        member_until: Option<NaiveDate>,
    }
}

by_id!(players, Player, PlayerId:);

/// Stores the player, and `change` in the register's history.
pub(crate) fn update(conn: &mut Conn, player: &Player, change: &PlayerChange) -> Result<()> {
    player.overwrite(conn, players::id.eq(player.id))?;
    player_changes::insert(conn, change).map(drop)
}

/// Deletes the player whom `change` is about, and keeps that in the register's history.
pub(crate) fn delete(conn: &mut Conn, change: &PlayerChange) -> Result<()> {
    let delete = diesel::delete(players::table.find(change.player_id));
    query!(conn, |c| delete.execute(c))?;
    player_changes::insert(conn, change).map(drop)
}

/// Leaves out the stand-in for the players of an event that an import is still writing.
pub(super) fn is_real() -> diesel::dsl::Gt<players::id, i64> {
    players::id.gt(0)
}

pub(crate) fn find(conn: &mut Conn, id: PlayerId) -> Result<Option<Player>> {
    let player = players::table.find(id).filter(is_real());
    query!(conn, |c| player
        .select(Player::as_select())
        .first(c)
        .optional())
}

/// Reads a player and keeps other writers from them.
pub(crate) fn lock(conn: &mut Conn, id: PlayerId) -> Result<Option<Player>> {
    // SQLite has one writer anyway, and an import locks thousands.
    if let Conn::Sqlite(_) = conn {
        return find(conn, id);
    }
    let player = players::table.find(id).filter(is_real());
    let touch = diesel::update(player).set(players::version.eq(players::version));
    query!(conn, |c| touch
        .returning(Player::as_returning())
        .get_result(c)
        .optional())
}

/// A player also answers to the uids of those who were merged into them.
pub(crate) fn with_uid(conn: &mut Conn, uid: &str) -> Result<Option<Player>> {
    let alias = player_aliases::table
        .find(uid)
        .select(player_aliases::player_id);
    if let Some(id) = query!(conn, |c| alias.first(c).optional())? {
        return find(conn, id);
    }

    let player = players::table.filter(players::uid.eq(uid));
    query!(conn, |c| player
        .select(Player::as_select())
        .first(c)
        .optional())
}

/// Deletes a duplicate, whose uids, history and waiting registrations pass to the player who is kept.
pub(crate) fn absorb(
    conn: &mut Conn,
    kept: PlayerId,
    duplicate: &Player,
    change: &PlayerChange,
) -> Result<()> {
    let aliases = player_aliases::table.filter(player_aliases::player_id.eq(duplicate.id));
    let pass_aliases = diesel::update(aliases).set(player_aliases::player_id.eq(kept));
    query!(conn, |c| pass_aliases.execute(c))?;

    let alias = (
        player_aliases::uid.eq(&duplicate.uid),
        player_aliases::player_id.eq(kept),
    );
    let add_alias = diesel::insert_into(player_aliases::table).values(alias);
    query!(conn, |c| add_alias.execute(c))?;

    let waiting = registrations::table.filter(registrations::player_id.eq(duplicate.id));
    let pass_waiting = diesel::update(waiting).set(registrations::player_id.eq(kept));
    query!(conn, |c| pass_waiting.execute(c))?;

    delete(conn, change)?;
    player_changes::pass_on(conn, duplicate.id, kept)
}

pub(crate) fn with_ids(conn: &mut Conn, ids: &[PlayerId]) -> Result<Vec<Player>> {
    in_portions(ids, |ids| {
        let found = players::table
            .filter(players::id.eq_any(ids))
            .filter(is_real());
        query!(&mut *conn, |c| found.select(Player::as_select()).load(c))
    })
}

/// Those who have one of these as an id of any scheme.
pub(crate) fn with_identifiers(conn: &mut Conn, ids: &[&str]) -> Result<Vec<Player>> {
    in_portions(ids, |ids| {
        let any = players::external_id
            .eq_any(ids)
            .or(players::member_number.eq_any(ids))
            .or(players::renjunet_id.eq_any(ids))
            .or(players::online_name.eq_any(ids));
        let found = players::table.filter(any);
        query!(&mut *conn, |c| found.select(Player::as_select()).load(c))
    })
}

/// The player that each of these uids stands for, if it is known. See `with_uid`.
pub(crate) fn ids_by_uid(conn: &mut Conn, uids: &[&str]) -> Result<HashMap<String, PlayerId>> {
    let mut found = HashMap::new();
    for uids in uids.chunks(VALUES_IN_A_QUERY) {
        let own = players::table
            .filter(players::uid.eq_any(uids).and(is_real()))
            .select((players::uid, players::id));
        let aliases = player_aliases::table.filter(player_aliases::uid.eq_any(uids));
        found.extend(query!(&mut *conn, |c| own.load::<(String, PlayerId)>(c))?);
        found.extend(query!(&mut *conn, |c| aliases.load::<(String, PlayerId)>(c))?);
    }
    Ok(found)
}

/// Those whose printed or native name has one of these keys.
pub(crate) fn with_name_keys(conn: &mut Conn, keys: &[&str]) -> Result<Vec<Player>> {
    in_portions(keys, |keys| {
        let either = players::name_key
            .eq_any(keys)
            .or(players::native_key.eq_any(keys));
        let found = players::table.filter(either).filter(is_real());
        query!(&mut *conn, |c| found.select(Player::as_select()).load(c))
    })
}

/// All whom `load` finds for any of the values, oldest first.
fn in_portions<T: Copy + Ord>(
    values: &[T],
    mut load: impl FnMut(&[T]) -> Result<Vec<Player>>,
) -> Result<Vec<Player>> {
    let mut values = values.to_vec();
    values.sort_unstable();
    values.dedup();

    let mut found = BTreeMap::new();
    for portion in values.chunks(VALUES_IN_A_QUERY) {
        found.extend(load(portion)?.into_iter().map(|player| (player.id, player)));
    }
    Ok(found.into_values().collect())
}

/// The id of the last player who was registered, or the default.
pub(crate) fn newest(conn: &mut Conn) -> Result<PlayerId> {
    let last = players::table
        .filter(is_real())
        .select(players::id)
        .order(players::id.desc());
    let id: Option<PlayerId> = query!(conn, |c| last.first(c).optional())?;
    Ok(id.unwrap_or_default())
}

/// The first of those who were registered after that player.
pub(crate) fn after(conn: &mut Conn, id: PlayerId, limit: i64) -> Result<Vec<Player>> {
    let later = players::table
        .filter(players::id.gt(id))
        .order(players::id)
        .limit(limit);
    query!(conn, |c| later.select(Player::as_select()).load(c))
}

/// The whole register, in order of name.
pub(crate) fn all(conn: &mut Conn) -> Result<Vec<Player>> {
    let all = players::table
        .filter(is_real())
        .order((players::sort_key, players::id));
    query!(conn, |c| all.select(Player::as_select()).load(c))
}

pub(crate) struct Filter<'a> {
    pub words: &'a str,
    pub country: Option<&'a str>,
    /// Ids that the player must have.
    pub ids: Identifiers<'a>,
}

/// A place in the register's order. The default is before everyone.
#[derive(Default)]
pub(crate) struct Place {
    pub name: String,
    pub id: PlayerId,
}

/// In order of name, after that place.
pub(crate) fn list(
    conn: &mut Conn,
    filter: &Filter<'_>,
    after: &Place,
    limit: i64,
) -> Result<Vec<Player>> {
    let key = &sort_key(&after.name);
    let later = players::sort_key
        .ge(key)
        .and(players::sort_key.gt(key).or(players::id.gt(after.id)));
    let [as_typed, with_digraphs] = spellings(filter.words).map(|query| search::patterns(&query));
    query!(conn, |c| {
        let mut found = players::table
            .filter(later)
            .filter(is_real())
            .select(Player::as_select())
            .into_boxed();
        for (pattern, other) in as_typed.iter().zip(&with_digraphs) {
            let holds = |pattern| players::search_key.like(pattern).escape('\\');
            found = if pattern == other {
                found.filter(holds(pattern))
            } else {
                found.filter(holds(pattern).or(holds(other)))
            };
        }
        if let Some(country) = filter.country {
            found = found.filter(players::country.eq(country));
        }
        for (scheme, id) in filter.ids.all() {
            found = match scheme {
                IdScheme::ExternalId => found.filter(players::external_id.eq(id)),
                IdScheme::MemberNumber => found.filter(players::member_number.eq(id)),
                IdScheme::RenjunetId => found.filter(players::renjunet_id.eq(id)),
                IdScheme::OnlineName => found.filter(players::online_name.eq(id)),
            };
        }
        found
            .order((players::sort_key, players::id))
            .limit(limit)
            .load(c)
    })
}
