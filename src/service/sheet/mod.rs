//! A whole event, as read in one transaction.

mod bracket;
mod conditions;
mod fingerprints;
mod history;
mod roster;

use std::collections::HashMap;

use super::games::delay;
use crate::model::{
    Adjustment, Code, EntryId, Error, Event, EventId, EventStatus, Game, GameStatus, Pairing,
    PairingId, Result, Round, RoundStatus, RoundTime,
};
use crate::service::core::{Access, Context, Power};
use crate::store::{Conn, adjustments, byes, games, pairings, round_times, rounds};
use crate::tournament::pairing::berger;
use crate::tournament::{ByeKind, Format, knockout};

pub(super) use roster::Roster;

pub(super) struct Sheet {
    pub event: Event,
    pub roster: Roster,
    /// Numbered from 1 without a gap, the published ones before the drafts.
    pub rounds: Vec<PairedRound>,
    pub byes: HashMap<(EntryId, i32), ByeKind>,
    pub adjustments: Vec<Adjustment>,
    times: Vec<RoundTime>,
    /// Each pairing's first seat.
    openers: HashMap<PairingId, Option<EntryId>>,
}

pub(super) struct PairedRound {
    pub round: Round,
    pub tables: Vec<Table>,
}

pub(super) struct Table {
    pub pairing: Pairing,
    pub games: Vec<Game>,
}

impl Context<'_> {
    pub(super) fn sheet(&self, event: EventId, needed: Power) -> Result<Sheet> {
        self.sheet_and_access(event, needed).map(|(sheet, _)| sheet)
    }

    pub(super) fn sheet_and_access(
        &self,
        event: EventId,
        needed: Power,
    ) -> Result<(Sheet, Access)> {
        self.read(|conn| {
            let access = self.access(conn, event, needed)?;
            let mut sheet = Sheet::load(conn, &access.event)?;
            if !access.has(Power::Inspect) {
                let tables = sheet
                    .rounds
                    .iter_mut()
                    .flat_map(|paired| &mut paired.tables);
                tables
                    .flat_map(|table| &mut table.games)
                    .for_each(|game| delay::veil(game, &access.event.settings));
            }
            Ok((sheet, access))
        })
    }
}

impl Sheet {
    pub(super) fn load(conn: &mut Conn, event: &Event) -> Result<Self> {
        let mut games: HashMap<_, Vec<Game>> = HashMap::new();
        for game in games::of_event(conn, event.id)? {
            games.entry(game.pairing_id).or_default().push(game);
        }
        let mut tables: HashMap<_, Vec<Table>> = HashMap::new();
        for pairing in pairings::of_event(conn, event.id)? {
            let games = games.remove(&pairing.id).unwrap_or_default();
            tables
                .entry(pairing.round_id)
                .or_default()
                .push(Table { pairing, games });
        }
        let openers = tables
            .values()
            .flatten()
            .map(|table: &Table| (table.pairing.id, table.pairing.first_entry_id))
            .collect();
        let paired = |round: Round| PairedRound {
            tables: tables.remove(&round.id).unwrap_or_default(),
            round,
        };
        Ok(Self {
            event: event.clone(),
            openers,
            roster: Roster::load(conn, event.id)?,
            rounds: rounds::of_event(conn, event.id)?
                .into_iter()
                .map(paired)
                .collect(),
            byes: byes::of_event(conn, event.id)?
                .into_iter()
                .map(|(entry, round, kind)| ((entry, round), kind))
                .collect(),
            adjustments: adjustments::of_event(conn, event.id)?,
            times: round_times::of_event(conn, event.id)?,
        })
    }

    pub(super) fn round(&self, number: i32) -> Result<&PairedRound> {
        self.rounds
            .iter()
            .find(|paired| paired.round.number == number)
            .ok_or_else(|| Error::not_found("round", number))
    }

    pub(super) fn require_unfinished(&self) -> Result<()> {
        if self.event.status == EventStatus::Finished {
            Err(Code::EventFinished.into())
        } else {
            Ok(())
        }
    }

    pub(super) fn published(&self) -> &[PairedRound] {
        &self.rounds[..self
            .rounds
            .iter()
            .take_while(|paired| paired.is_published())
            .count()]
    }

    pub(super) fn disputed_tables(&self) -> impl Iterator<Item = (&PairedRound, &Table)> {
        let tables = self
            .published()
            .iter()
            .flat_map(|paired| paired.tables.iter().map(move |table| (paired, table)));
        tables.filter(|(_, table)| table.games.iter().any(|game| game.disputed))
    }

    pub(super) fn last_published(&self) -> i32 {
        self.published().len() as i32
    }

    pub(super) fn last_paired(&self) -> i32 {
        self.rounds.len() as i32
    }

    pub(super) fn total_rounds(&self) -> i32 {
        total_rounds(&self.event, self.roster.entries.len())
    }

    pub(super) fn time(&self, number: i32) -> RoundTime {
        let unset = RoundTime {
            event_id: self.event.id,
            round_number: number,
            ..RoundTime::default()
        };
        self.times
            .iter()
            .find(|time| time.round_number == number)
            .copied()
            .unwrap_or(unset)
    }
}

pub(super) fn total_rounds(event: &Event, entries: usize) -> i32 {
    match event.settings.format {
        Format::RoundRobin => berger::rounds(entries, event.settings.cycles.into()) as i32,
        Format::Swiss => event.settings.rounds.unwrap_or(0),
        Format::Knockout | Format::Match => knockout::rounds(entries) as i32,
    }
}

impl PairedRound {
    pub(super) fn is_published(&self) -> bool {
        self.round.status == RoundStatus::Published
    }

    /// Those that count.
    pub(super) fn games(&self) -> impl Iterator<Item = &Game> {
        self.tables.iter().flat_map(Table::active_games)
    }

    pub(super) fn table_of(&self, entry: EntryId) -> Option<&Table> {
        self.tables
            .iter()
            .find(|table| table.pairing.entries().any(|seated| seated == entry))
    }
}

impl Table {
    pub(super) fn active_games(&self) -> impl Iterator<Item = &Game> {
        self.games
            .iter()
            .filter(|game| game.status == GameStatus::Active)
    }

    /// The entries in a game's own seats.
    pub(super) fn entries_in(&self, game: &Game) -> [Option<EntryId>; 2] {
        let (first, second) = (self.pairing.first_entry_id, self.pairing.second_entry_id);
        if game.is_reversed() {
            [second, first]
        } else {
            [first, second]
        }
    }

    pub(super) fn is_open(&self) -> bool {
        self.active_games().any(|game| game.result().is_none())
    }
}
