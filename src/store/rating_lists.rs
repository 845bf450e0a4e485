//! The dated lists that are kept of the ratings.

use chrono::{NaiveDate, NaiveDateTime};
use diesel::prelude::*;

use super::ratings::Filter;
use super::record::Record as _;
use super::schema::{kept_ratings, players, rating_lists};
use super::{Conn, Result, bulk};
use crate::model::{KeptRating, Player, PlayerId, RatingList};

record! {
    RatingList in rating_lists {
        list_date: NaiveDate,
        kept_at: NaiveDateTime,
        player_count: i32,
    }
}

record! {
    KeptRating in kept_ratings {
        list_date: NaiveDate,
        place: i32,
        player_id: PlayerId,
        rank: Option<i32>,
        rating: f64,
        games: i32,
        provisional: bool,
        inactive: bool,
        last_played: NaiveDate,
    }
}

/// Newest first.
pub(crate) fn all(conn: &mut Conn) -> Result<Vec<RatingList>> {
    let lists = rating_lists::table.order(rating_lists::list_date.desc());
    query!(conn, |c| lists.select(RatingList::as_select()).load(c))
}

pub(crate) fn find(conn: &mut Conn, date: NaiveDate) -> Result<Option<RatingList>> {
    let list = rating_lists::table.find(date);
    query!(conn, |c| list
        .select(RatingList::as_select())
        .first(c)
        .optional())
}

pub(crate) fn insert(conn: &mut Conn, list: &RatingList, lines: &[KeptRating]) -> Result<()> {
    list.insert_whole(conn)?;
    bulk::insert_all(conn, lines)
}

pub(crate) fn delete(conn: &mut Conn, date: NaiveDate) -> Result<()> {
    let list = rating_lists::table.find(date);
    query!(conn, |c| diesel::delete(list).execute(c)).map(drop)
}

/// Best first, after that place.
pub(crate) fn lines(
    conn: &mut Conn,
    date: NaiveDate,
    filter: &Filter,
    after: i32,
    limit: i64,
) -> Result<Vec<(KeptRating, Player)>> {
    let wanted = kept_ratings::provisional
        .eq_any([false, filter.with_provisional])
        .and(kept_ratings::inactive.eq_any([false, filter.with_inactive]));
    let page = kept_ratings::table
        .inner_join(players::table)
        .filter(kept_ratings::list_date.eq(date))
        .filter(kept_ratings::place.gt(after))
        .filter(wanted)
        .order(kept_ratings::place)
        .limit(limit);
    query!(conn, |c| {
        let columns = (KeptRating::as_select(), Player::as_select());
        page.select(columns).load(c)
    })
}

/// On all the lists. One who was merged from two can have two lines on one, of which the one with
/// more games comes first.
pub(crate) fn lines_of(conn: &mut Conn, player: PlayerId) -> Result<Vec<KeptRating>> {
    let lines = kept_ratings::table
        .filter(kept_ratings::player_id.eq(player))
        .order(kept_ratings::games.desc());
    query!(conn, |c| lines.select(KeptRating::as_select()).load(c))
}

pub(crate) fn pass_lines(conn: &mut Conn, from: PlayerId, to: PlayerId) -> Result<()> {
    let lines = kept_ratings::table.filter(kept_ratings::player_id.eq(from));
    let update = diesel::update(lines).set(kept_ratings::player_id.eq(to));
    query!(conn, |c| update.execute(c)).map(drop)
}
