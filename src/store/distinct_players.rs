//! Namesakes whom an admin has found to be two people. A pair has the older player first.

use std::collections::HashSet;

use diesel::prelude::*;

use super::schema::distinct_players;
use super::{Conn, Result};
use crate::model::PlayerId;

pub(crate) fn all(conn: &mut Conn) -> Result<HashSet<(PlayerId, PlayerId)>> {
    let pairs: Vec<(PlayerId, PlayerId)> = query!(conn, |c| distinct_players::table.load(c))?;
    Ok(pairs.into_iter().collect())
}

pub(crate) fn add(conn: &mut Conn, older: PlayerId, newer: PlayerId) -> Result<()> {
    let pair = (
        distinct_players::older_id.eq(older),
        distinct_players::newer_id.eq(newer),
    );
    let insert = diesel::insert_into(distinct_players::table)
        .values(pair)
        .on_conflict_do_nothing();
    query!(conn, |c| insert.execute(c)).map(drop)
}
