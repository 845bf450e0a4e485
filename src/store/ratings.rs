use chrono::NaiveDate;
use diesel::prelude::*;

use super::record::Record as _;
use super::schema::{players, ratings};
use super::{Conn, Json, Result};
use crate::model::{Player, PlayerId, Rating};

record! {
    Rating in ratings {
        player_id: PlayerId,
        place: i32,
        rank: Option<i32>,
        rating: f64,
        games: i32,
        provisional: bool,
        inactive: bool,
        history: Json<Vec<(NaiveDate, f64)>>,
    }
}

pub(crate) fn replace_all(conn: &mut Conn, list: &[Rating]) -> Result<()> {
    query!(conn, |c| diesel::delete(ratings::table).execute(c))?;
    list.iter().try_for_each(|row| {
        query!(conn, |c| diesel::insert_into(ratings::table)
            .values(row.values())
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
