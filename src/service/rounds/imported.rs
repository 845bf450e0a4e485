//! Rounds that were paired elsewhere.

use super::attendance;
use super::plan::Seating;
use super::tables::{self, NewTable};
use crate::model::{EntryId, Event, Result, Round, RoundStatus};
use crate::service::sheet::Sheet;
use crate::store::{Conn, rounds};
use crate::tournament::GameResult;
use crate::tournament::pairing::Reasons;

/// Adds the next round as published, with its results. Its byes must be stored already.
pub(in crate::service) fn publish(
    conn: &mut Conn,
    event: &Event,
    number: i32,
    baku_groups: Option<[Vec<EntryId>; 2]>,
    games: Vec<([EntryId; 2], Option<GameResult>)>,
) -> Result<()> {
    let sheet = Sheet::load(conn, event)?;
    let round = Round {
        status: RoundStatus::Published,
        baku_groups: (baku_groups),
        ..sheet.new_round(number)
    };
    let reasons = || Reasons {
        by_hand: true,
        ..Reasons::default()
    };
    let seated = games.iter().map(|&([first, second], _)| NewTable {
        first,
        second: Some(second),
        reasons: reasons(),
        ..NewTable::default()
    });
    let round = rounds::insert(conn, &round)?;
    tables::seat(
        conn,
        &sheet,
        round,
        Seating {
            tables: seated.collect(),
            ..Seating::default()
        },
        &[],
    )?;

    let sheet = Sheet::load(conn, event)?;
    let results = sheet
        .round(number)?
        .games()
        .zip(games)
        .filter_map(|(game, (_, result))| Some((game, result?)));
    attendance::enter(conn, results).map(drop)
}
