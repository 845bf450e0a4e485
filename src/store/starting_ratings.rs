//! The ratings that the list starts from.

use chrono::{NaiveDate, NaiveDateTime};
use diesel::prelude::*;

use super::record::Record as _;
use super::schema::starting_ratings;
use super::{Conn, Result};
use crate::model::{PlayerId, StartingRating};

record! {
    StartingRating in starting_ratings {
        player_id: PlayerId,
        rating: i32,
        as_of: NaiveDate,
        given_at: NaiveDateTime,
    }
}

pub(crate) fn find(conn: &mut Conn, player: PlayerId) -> Result<Option<StartingRating>> {
    let row = starting_ratings::table.find(player);
    query!(conn, |c| row
        .select(StartingRating::as_select())
        .first(c)
        .optional())
}

pub(crate) fn all(conn: &mut Conn) -> Result<Vec<StartingRating>> {
    let rows = starting_ratings::table.order(starting_ratings::player_id);
    query!(conn, |c| rows.select(StartingRating::as_select()).load(c))
}

/// It takes the place of the player's earlier one.
pub(crate) fn set(conn: &mut Conn, starting: &StartingRating) -> Result<()> {
    delete(conn, starting.player_id)?;
    starting.insert_whole(conn)
}

pub(crate) fn delete(conn: &mut Conn, player: PlayerId) -> Result<()> {
    let row = starting_ratings::table.find(player);
    query!(conn, |c| diesel::delete(row).execute(c)).map(drop)
}

pub(crate) fn count(conn: &mut Conn) -> Result<usize> {
    let count: i64 = query!(conn, |c| starting_ratings::table.count().get_result(c))?;
    Ok(count as usize)
}

pub(crate) fn last_given_at(conn: &mut Conn) -> Result<Option<NaiveDateTime>> {
    let latest = starting_ratings::table
        .select(starting_ratings::given_at)
        .order(starting_ratings::given_at.desc());
    query!(conn, |c| latest.first(c).optional())
}
