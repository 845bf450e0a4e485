use chrono::NaiveDate;
use diesel::prelude::*;

use super::players::Player;
use super::schema::{players, ratings};
use super::{Conn, Json, PlayerId, Result};

/// A player's line of the rating list.
#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = ratings, treat_none_as_default_value = false)]
pub(crate) struct Rating {
    pub player_id: PlayerId,
    /// Among everyone.
    pub place: i32,
    /// Among those who are established and active.
    pub rank: Option<i32>,
    pub rating: f64,
    pub games: i32,
    pub provisional: bool,
    pub inactive: bool,
    pub history: Json<Vec<(NaiveDate, f64)>>,
}

pub(crate) fn replace_all(conn: &mut Conn, list: &[Rating]) -> Result<()> {
    query!(conn, |c| diesel::delete(ratings::table).execute(c))?;
    list.iter().try_for_each(|row| {
        query!(conn, |c| diesel::insert_into(ratings::table)
            .values(row)
            .execute(c))
        .map(drop)
    })
}

pub(crate) fn find(conn: &mut Conn, player: PlayerId) -> Result<Option<Rating>> {
    query!(conn, |c| ratings::table
        .find(player)
        .select(Rating::as_select())
        .first(c)
        .optional())
}

/// Best first, after that place.
pub(crate) fn list(
    conn: &mut Conn,
    with_provisional: bool,
    with_inactive: bool,
    after: i32,
    limit: i64,
) -> Result<Vec<(Rating, Player)>> {
    let wanted = ratings::provisional
        .eq_any([false, with_provisional])
        .and(ratings::inactive.eq_any([false, with_inactive]));
    let page = ratings::table
        .inner_join(players::table)
        .filter(ratings::place.gt(after))
        .filter(wanted);
    query!(conn, |c| page
        .order(ratings::place)
        .limit(limit)
        .select((Rating::as_select(), Player::as_select()))
        .load(c))
}
