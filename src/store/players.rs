use chrono::NaiveDate;
use diesel::prelude::*;

use super::schema::{player_aliases, players, registrations};
use super::{Conn, Result, search};
use crate::model::{Gender, Player, PlayerId, UserId, fold};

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
    }
}

by_id!(players, Player, PlayerId: find, update, delete, lock);

pub(crate) fn with_external_id(conn: &mut Conn, external_id: &str) -> Result<Option<Player>> {
    let player = players::table.filter(players::external_id.eq(external_id));
    query!(conn, |c| player
        .select(Player::as_select())
        .first(c)
        .optional())
}

/// A player also answers to the uids of those who were merged into them.
pub(crate) fn with_uid(conn: &mut Conn, uid: &str) -> Result<Option<Player>> {
    let alias = player_aliases::table
        .find(uid)
        .select(player_aliases::player_id);
    match query!(conn, |c| alias.first(c).optional())? {
        Some(id) => find(conn, id),
        None => query!(conn, |c| players::table
            .filter(players::uid.eq(uid))
            .select(Player::as_select())
            .first(c)
            .optional()),
    }
}

/// Deletes a duplicate, whose uids and waiting registrations pass to the player who is kept.
pub(crate) fn absorb(conn: &mut Conn, kept: PlayerId, duplicate: &Player) -> Result<()> {
    let aliases = player_aliases::table.filter(player_aliases::player_id.eq(duplicate.id));
    query!(conn, |c| diesel::update(aliases)
        .set(player_aliases::player_id.eq(kept))
        .execute(c))?;
    let alias = (
        player_aliases::uid.eq(&duplicate.uid),
        player_aliases::player_id.eq(kept),
    );
    query!(conn, |c| diesel::insert_into(player_aliases::table)
        .values(alias)
        .execute(c))?;
    let waiting = registrations::table.filter(registrations::player_id.eq(duplicate.id));
    query!(conn, |c| diesel::update(waiting)
        .set(registrations::player_id.eq(kept))
        .execute(c))?;
    delete(conn, duplicate.id)
}

/// Those whose Latin name is this one, but for case and accents.
pub(crate) fn named(conn: &mut Conn, name: &str) -> Result<Vec<Player>> {
    // A key has two spaces after the name, and `!` is the character after the space.
    let (from, to) = (fold(name) + "  ", fold(name) + " !");
    let alike = players::table
        .filter(players::search_key.ge(from))
        .filter(players::search_key.lt(to));
    query!(conn, |c| alike
        .order(players::id)
        .select(Player::as_select())
        .load(c))
}

pub(crate) struct Filter<'a> {
    pub words: &'a str,
    pub country: Option<&'a str>,
    pub external_id: Option<&'a str>,
}

/// In order of name, after the player with that search key and id.
pub(crate) fn list(
    conn: &mut Conn,
    filter: &Filter<'_>,
    (key, id): (&str, PlayerId),
    limit: i64,
) -> Result<Vec<Player>> {
    query!(conn, |c| {
        let later = players::search_key
            .ge(key)
            .and(players::search_key.gt(key).or(players::id.gt(id)));
        let mut found = players::table
            .filter(later)
            .select(Player::as_select())
            .into_boxed();
        for pattern in search::patterns(filter.words) {
            found = found.filter(players::search_key.like(pattern).escape('\\'));
        }
        if let Some(country) = filter.country {
            found = found.filter(players::country.eq(country));
        }
        if let Some(external_id) = filter.external_id {
            found = found.filter(players::external_id.eq(external_id));
        }
        found
            .order((players::search_key, players::id))
            .limit(limit)
            .load(c)
    })
}
