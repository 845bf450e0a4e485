//! The rating list, which is always replaced as a whole.

use chrono::NaiveDate;
use diesel::prelude::*;

use super::schema::{players, ratings};
use super::{Conn, Json, Result, bulk};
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
    bulk::insert_all(conn, list)
}

pub(crate) fn find(conn: &mut Conn, player: PlayerId) -> Result<Option<Rating>> {
    let row = ratings::table.find(player);
    query!(conn, |c| row
        .select(Rating::as_select())
        .first(c)
        .optional())
}

/// Who is listed besides the players who are established and active.
pub(crate) struct Filter {
    pub with_provisional: bool,
    pub with_inactive: bool,
}

/// Best first, after that place.
pub(crate) fn list(
    conn: &mut Conn,
    filter: &Filter,
    after: i32,
    limit: i64,
) -> Result<Vec<(Rating, Player)>> {
    let wanted = ratings::provisional
        .eq_any([false, filter.with_provisional])
        .and(ratings::inactive.eq_any([false, filter.with_inactive]));
    let page = ratings::table
        .inner_join(players::table)
        .filter(ratings::place.gt(after))
        .filter(wanted)
        .order(ratings::place)
        .limit(limit);
    query!(conn, |c| {
        let columns = (Rating::as_select(), Player::as_select());
        page.select(columns).load(c)
    })
}
