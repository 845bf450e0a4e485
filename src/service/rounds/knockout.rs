//! Pairs a bracket's rounds, and keeps its matches in step with their results.

use serde_json::json;

use super::plan::Seating;
use super::tables::{self, NewTable};
use super::{attendance, require_results};
use crate::model::{Event, Game, GameStatus, Result, Round, fault};
use crate::service::sheet::{Sheet, Table};
use crate::store::{Conn, games, rounds};
use crate::tournament::knockout::{Slot, Tie};
use crate::tournament::matches::{TieRule, Verdict};

pub(super) fn plan(sheet: &Sheet, number: i32, by_hand: bool) -> Result<Seating> {
    let rules = sheet.event.settings.matches;
    if by_hand {
        return Err(fault("by_hand", "follows_the_bracket"));
    } else if rules.tie == TieRule::Holder
        && rules
            .holder_entry_id
            .and_then(|holder| sheet.roster.place(holder))
            .is_none()
    {
        return Err(fault("matches.holder_entry_id", "name_the_holder"));
    }
    require_results(sheet, &sheet.rounds)?;
    let ties = &sheet.bracket(number - 1).0[number as usize - 1];
    let mut tables: Vec<NewTable> = ties
        .iter()
        .enumerate()
        .filter_map(|(place, tie)| table(sheet, place, tie))
        .collect();
    // Those who play get the first tables.
    tables.sort_by_key(|table| table.second.is_none());
    Ok(Seating {
        tables,
        ..Seating::default()
    })
}

fn table(sheet: &Sheet, place: usize, tie: &Tie) -> Option<NewTable> {
    let mut seeds: Vec<usize> = tie.due.iter().filter_map(|slot| slot.entrant()).collect();
    seeds.sort_unstable();
    if sheet.event.settings.top_seed_opens == Some(false) {
        seeds.reverse();
    }
    let entry = |index: usize| Some(sheet.roster.entries[*seeds.get(index)?].id);
    Some(NewTable {
        first: entry(0)?,
        second: entry(1),
        bracket_place: Some(place as i32),
        ..NewTable::default()
    })
}

/// Goes round by round, since each decides who belongs in the next.
pub(super) fn settle(conn: &mut Conn, event: &Event) -> Result<()> {
    for number in 1..=rounds::of_event(conn, event.id)?.len() as i32 {
        let sheet = Sheet::load(conn, event)?;
        let sheet = if reseed(conn, &sheet, number)? {
            Sheet::load(conn, event)?
        } else {
            sheet
        };
        settle_matches(conn, &sheet, number)?;
    }
    Ok(())
}

/// Someone who has left forfeits the games that this adds, which can decide the match in turn.
fn settle_matches(conn: &mut Conn, sheet: &Sheet, number: i32) -> Result<()> {
    let paired = sheet.round(number)?;
    paired
        .tables
        .iter()
        .try_for_each(|table| settle_match(conn, sheet, table))?;
    let has_leaver = |table: &Table| {
        table
            .pairing
            .entries()
            .any(|entry| sheet.roster.has_left(Some(entry)))
    };
    if !paired.is_published() || !paired.tables.iter().any(has_leaver) {
        return Ok(());
    }
    let earlier: Vec<_> = paired
        .tables
        .iter()
        .flat_map(Table::active_games)
        .map(|game| game.id)
        .collect();
    let grown = Sheet::load(conn, &sheet.event)?;
    if attendance::forfeit_leavers(conn, &grown, number, &earlier)? == json!([]) {
        return Ok(());
    }
    let forfeited = Sheet::load(conn, &sheet.event)?;
    settle_matches(conn, &forfeited, number)
}

/// Seats anew each tie that a correction has changed. One that has begun stays, and marks its round.
/// Says whether `sheet` may now be out of date.
fn reseed(conn: &mut Conn, sheet: &Sheet, number: i32) -> Result<bool> {
    let (paired, bracket) = (sheet.round(number)?, sheet.bracket(number));
    let (ties, old) = (&bracket.0[number as usize - 1], |place| {
        sheet.tie_table(number as usize - 1, place)
    });
    let mut stays: Vec<bool> = (0..ties.len())
        .map(|place| {
            let has_begun = old(place).is_some_and(|table| {
                table
                    .games
                    .iter()
                    .any(|game| game.has_started() || game.disputed)
            });
            has_begun || paired.round.locked || ties[place].due.contains(&Slot::Undecided)
        })
        .collect();
    // The final and the match for third place share their players.
    if ties.iter().any(|tie| tie.is_for_third_place) && stays.contains(&true) {
        stays.fill(true);
    }
    let (mut seating, mut results_changed) = (Seating::default(), false);
    for (place, tie) in ties.iter().enumerate().filter(|(_, tie)| tie.is_outdated()) {
        if stays[place] {
            results_changed = true;
            continue;
        }
        let old = old(place);
        old.map(|old| tables::remove(conn, paired, old))
            .transpose()?;
        seating
            .tables
            .extend(table(sheet, place, tie).map(|new| NewTable {
                number: old.map(|old| old.pairing.table_number),
                ..new
            }));
    }
    if seating.tables.is_empty() && results_changed == paired.round.results_changed {
        return Ok(ties.iter().any(Tie::is_outdated));
    }
    let (taken, is_reseeded): (Vec<i32>, _) = (
        paired
            .tables
            .iter()
            .map(|table| table.pairing.table_number)
            .collect(),
        !seating.tables.is_empty(),
    );
    tables::seat(
        conn,
        sheet,
        Round {
            results_changed,
            ..paired.round.clone()
        },
        seating,
        &taken,
    )?;
    if is_reseeded && paired.is_published() {
        let sheet = Sheet::load(conn, &sheet.event)?;
        attendance::forfeit_leavers(conn, &sheet, number, &[])?;
    }
    Ok(true)
}

/// Drops the games that can no longer matter, brings back those that can, and adds play-off games.
fn settle_match(conn: &mut Conn, sheet: &Sheet, table: &Table) -> Result<()> {
    let (verdict, length) = sheet.decide(table);
    for (index, game) in table.games.iter().enumerate() {
        let counts = index < length && (verdict == Verdict::Open || game.result().is_some());
        let status = if counts {
            GameStatus::Active
        } else {
            GameStatus::NotNeeded
        };
        if status != game.status {
            games::update(
                conn,
                &Game {
                    status,
                    version: game.version + 1,
                    ..game.clone()
                },
            )?;
        }
    }
    (table.games.len()..length)
        .try_for_each(|index| tables::add_game(conn, sheet, &table.pairing, 1, index as i32 + 1))
}
