//! Seats entries at tables, with their games.

use std::collections::HashSet;

use super::plan::Seating;
use crate::service::sheet::{Sheet, Table};
use crate::service::{Code, Result, disputes};
use crate::store::games::{self, Game, GameStatus};
use crate::store::pairings::{self, Pairing};
use crate::store::rounds::{self, Round};
use crate::store::{Conn, EntryId, Json, PairingId, byes};
use crate::tournament::ByeKind;
use crate::tournament::pairing::Reasons;

pub(super) struct NewTable {
    pub first: EntryId,
    pub second: EntryId,
    /// Without one it takes a player's fixed table, or else the lowest that is free.
    pub number: Option<i32>,
    pub reasons: Reasons,
}

/// Adds tables and a bye to a round in which the table numbers of `taken` are in use.
pub(super) fn seat(conn: &mut Conn, sheet: &Sheet, mut round: Round, seating: Seating, taken: &[i32]) -> Result<()> {
    if let Some((holder, reasons)) = seating.bye {
        byes::set(
            conn,
            round.event_id,
            holder,
            round.number,
            Some(if sheet.is_swiss() { ByeKind::Pairing } else { ByeKind::Rest }),
        )?;
        round.bye_reasons = Json(reasons);
    }
    round.version += 1;
    rounds::update(conn, &round)?;

    let mut tables = seating.tables;
    let mut taken: HashSet<i32> = tables.iter().filter_map(|table| table.number).chain(taken.iter().copied()).collect();
    for table in tables.iter_mut().filter(|table| table.number.is_none()) {
        let mut fixed =
            [table.first, table.second].into_iter().filter_map(|entry| sheet.roster.entry(entry).ok()?.fixed_table);
        table.number = fixed.find(|number| taken.insert(*number));
    }
    let mut free = (1..).filter(|number| !taken.contains(number));
    for table in tables {
        let pairing = Pairing {
            id: PairingId::default(),
            event_id: round.event_id,
            round_id: round.id,
            table_number: table.number.or_else(|| free.next()).unwrap_or_default(),
            first_entry_id: Some(table.first),
            second_entry_id: Some(table.second),
            is_void: false,
            reasons: Json(table.reasons),
        };
        let pairing = pairings::insert(conn, &pairing)?;
        let mut seats = [table.first, table.second].map(|entry| sheet.roster.player(entry).map(|member| member.id));
        for sequence in 1..=sheet.event.settings.games_per_pairing.into() {
            let [first_member_id, second_member_id] = seats;
            let game = Game {
                event_id: round.event_id,
                pairing_id: pairing.id,
                version: 1,
                board: 1,
                sequence,
                first_member_id,
                second_member_id,
                ..Game::default()
            };
            games::insert(conn, &game)?;
            seats.reverse();
        }
    }
    Ok(())
}

/// What was published is never deleted.
pub(super) fn void(conn: &mut Conn, table: &Table) -> Result<()> {
    if table.games.iter().any(|game| game.disputed) {
        let pending = disputes::pending(conn, table.pairing.event_id)?;
        return Err(Code::DisputesOpen.with(|message| message.texts("ids", pending)));
    }
    for game in &table.games {
        games::update(conn, &Game { status: GameStatus::Annulled, version: game.version + 1, ..game.clone() })?;
    }
    Ok(pairings::update(conn, &Pairing { is_void: true, ..table.pairing.clone() })?)
}
