//! Seats entries at tables, with their games.

use std::collections::HashSet;

use super::plan::Seating;
use crate::model::{Code, EntryId, Game, GameStatus, Pairing, PairingId, Result, Round};
use crate::service::disputes;
use crate::service::sheet::{PairedRound, Sheet, Table};
use crate::store::{Conn, byes, games, pairings, rounds};
use crate::tournament::ByeKind;
use crate::tournament::pairing::Reasons;

#[derive(Default)]
pub(super) struct NewTable {
    pub first: EntryId,
    /// `None` for a walkover in a knockout.
    pub second: Option<EntryId>,
    pub bracket_place: Option<i32>,
    /// Without one it takes a player's fixed table, or else the lowest that is free.
    pub number: Option<i32>,
    pub reasons: Reasons,
}

/// Adds tables and a bye to a round in which the table numbers of `taken` are in use.
pub(super) fn seat(
    conn: &mut Conn,
    sheet: &Sheet,
    mut round: Round,
    seating: Seating,
    taken: &[i32],
) -> Result<()> {
    if let Some((holder, reasons)) = seating.bye {
        byes::set(
            conn,
            round.event_id,
            holder,
            round.number,
            Some(if sheet.is_swiss() {
                ByeKind::Pairing
            } else {
                ByeKind::Rest
            }),
        )?;
        round.bye_reasons = reasons;
    }
    round.version += 1;
    rounds::update(conn, &round)?;

    let mut tables = seating.tables;
    let (lowest, of_other_sections) = crate::service::series::tables::room(conn, &sheet.event)?;
    let mut taken: HashSet<i32> = tables
        .iter()
        .filter_map(|table| table.number)
        .chain(taken.iter().copied())
        .chain(of_other_sections)
        .collect();
    for table in tables.iter_mut().filter(|table| table.number.is_none()) {
        let mut fixed = [Some(table.first), table.second]
            .into_iter()
            .filter_map(|entry| sheet.roster.entry(entry?).ok()?.fixed_table);
        table.number = fixed.find(|number| taken.insert(*number));
    }
    let (mut free, settings) = (
        (lowest..).filter(|number| !taken.contains(number)),
        &sheet.event.settings,
    );
    for table in tables {
        let pairing = Pairing {
            id: PairingId::default(),
            event_id: round.event_id,
            round_id: round.id,
            table_number: table.number.or_else(|| free.next()).unwrap_or_default(),
            first_entry_id: Some(table.first),
            second_entry_id: table.second,
            is_void: false,
            reasons: (table.reasons),
            bracket_place: table.bracket_place,
        };
        let pairing = pairings::insert(conn, &pairing)?;
        let boards = if pairing.second_entry_id.is_some() {
            settings.teams.map_or(1, |teams| teams.boards)
        } else {
            0
        };
        for (board, sequence) in (1..=boards).flat_map(|board| {
            (1..=settings.games_per_pairing).map(move |sequence| (board, sequence))
        }) {
            add_game(conn, sheet, &pairing, board.into(), sequence.into())?;
        }
    }
    Ok(())
}

/// A team's seats stay empty until its line-up is known.
pub(super) fn add_game(
    conn: &mut Conn,
    sheet: &Sheet,
    pairing: &Pairing,
    board: i32,
    sequence: i32,
) -> Result<()> {
    let mut game = Game {
        event_id: pairing.event_id,
        pairing_id: pairing.id,
        version: 1,
        board,
        sequence,
        ..Game::default()
    };
    let mut seats = [pairing.first_entry_id, pairing.second_entry_id]
        .map(|entry| Some(sheet.roster.player(entry?)?.id));
    if game.is_reversed() {
        seats.reverse();
    }
    [game.first_member_id, game.second_member_id] = seats;
    Ok(games::insert(conn, &game).map(drop)?)
}

/// A draft's table is deleted, and a published one voided.
pub(super) fn remove(conn: &mut Conn, paired: &PairedRound, table: &Table) -> Result<()> {
    if paired.is_published() {
        void(conn, table)
    } else {
        Ok(pairings::delete(conn, table.pairing.id)?)
    }
}

/// What was published is never deleted.
pub(super) fn void(conn: &mut Conn, table: &Table) -> Result<()> {
    if table.games.iter().any(|game| game.disputed) {
        let pending = disputes::pending(conn, table.pairing.event_id)?;
        return Err(Code::DisputesOpen.with(|message| message.texts("ids", pending)));
    }
    for game in &table.games {
        games::update(
            conn,
            &Game {
                status: GameStatus::Annulled,
                version: game.version + 1,
                ..game.clone()
            },
        )?;
    }
    Ok(pairings::update(
        conn,
        &Pairing {
            is_void: true,
            ..table.pairing.clone()
        },
    )?)
}
