//! Puts entries at numbered tables with their games, and takes tables apart.

use std::collections::HashSet;

use super::{EventState, Table};
use crate::model::{
    EntryId, Event, Game, GameId, GameStatus, Pairing, PairingId, Result, RoundId, Warning,
};
use crate::tournament::pairing::{ByeReasons, Reasons};

/// Tables and a bye to add to a round, with what is wrong with them.
#[derive(Default)]
pub(crate) struct Seating {
    pub tables: Vec<NewTable>,
    pub bye: Option<NewBye>,
    pub warnings: Vec<Warning>,
}

#[derive(Default)]
pub(crate) struct NewTable {
    pub first: EntryId,
    /// `None` for a walkover in a knockout.
    pub second: Option<EntryId>,
    pub bracket_place: Option<i32>,
    /// Without one it takes a player's fixed table, or else the lowest that is free.
    pub number: Option<i32>,
    pub reasons: Reasons,
}

#[derive(Clone, Copy)]
pub(crate) struct NewBye {
    pub holder: EntryId,
    /// A bye given by hand, or a round robin's rest, has none.
    pub reasons: Option<ByeReasons>,
}

/// The tables that are not free for an event. The sections of a series play in one hall, so no two
/// may have the same table.
#[derive(Clone, Default)]
pub(crate) struct Hall {
    /// How many of the lowest numbers are left to the sections that were created earlier.
    reserved: i32,
    in_use: HashSet<i32>,
}

impl Hall {
    /// Leaves `section` its tables, in the hall as `event` finds it.
    pub(crate) fn make_room_for(&mut self, section: &EventState, event: &Event) {
        if section.event.id < event.id && section.settings().first_table.is_none() {
            self.reserved += section.roster.entries().len().div_ceil(2) as i32;
        }
        for paired in &section.rounds {
            let is_latest = paired.number() == section.last_paired();
            let busy = paired
                .tables
                .iter()
                .filter(|table| is_latest || table.is_open());
            self.in_use
                .extend(busy.map(|table| table.pairing.table_number));
        }
    }

    pub(super) fn with_tables_in_use(&self, numbers: impl Iterator<Item = i32>) -> Self {
        let mut hall = self.clone();
        hall.in_use.extend(numbers);
        hall
    }
}

impl NewTable {
    pub(super) fn between(first: EntryId, second: EntryId) -> Self {
        Self {
            first,
            second: Some(second),
            ..Self::default()
        }
    }

    fn entries(&self) -> impl Iterator<Item = EntryId> + use<> {
        std::iter::once(self.first).chain(self.second)
    }
}

impl Seating {
    /// The table remembers its warnings, which must be overridden for it to be seated.
    pub(super) fn add(&mut self, mut table: NewTable, warnings: Vec<Warning>) {
        table.reasons.overridden = warnings
            .iter()
            .map(|warning| warning.code.to_string())
            .collect();
        table.reasons.overridden.dedup();
        self.tables.push(table);
        self.warnings.extend(warnings);
    }

    /// Everyone who gets a table or the bye.
    pub(super) fn entries(&self) -> impl Iterator<Item = EntryId> {
        let at_tables = self.tables.iter().flat_map(NewTable::entries);
        at_tables.chain(self.bye.map(|bye| bye.holder))
    }
}

impl EventState {
    /// Adds tables and a bye to a round, and raises its version.
    pub(super) fn seat(&mut self, round: i32, mut seating: Seating, hall: &Hall) -> Result<()> {
        let round_id = self.round_mut(round)?.round.revise().id;
        if let Some(bye) = seating.bye {
            self.byes
                .insert((bye.holder, round), self.format_rules().spare_bye);
            self.round_mut(round)?.round.bye_reasons = bye.reasons;
        }

        self.number_tables(
            &mut seating.tables,
            &hall.with_tables_in_use(self.table_numbers(round)),
        );
        let tables: Vec<Table> = seating
            .tables
            .into_iter()
            .map(|table| self.new_table(round_id, table))
            .collect();
        let paired = self.round_mut(round)?;
        paired.tables.extend(tables);
        paired.sort_tables();
        Ok(())
    }

    fn table_numbers(&self, round: i32) -> impl Iterator<Item = i32> {
        let tables = self
            .find_round(round)
            .into_iter()
            .flat_map(|paired| &paired.tables);
        tables.map(|table| table.pairing.table_number)
    }

    /// Chosen numbers come first, then players' fixed tables, then the lowest that are free.
    fn number_tables(&self, tables: &mut [NewTable], hall: &Hall) {
        let mut taken = hall.in_use.clone();
        taken.extend(tables.iter().filter_map(|table| table.number));

        for table in tables.iter_mut().filter(|table| table.number.is_none()) {
            let mut fixed = table
                .entries()
                .filter_map(|entry| self.roster.find(entry)?.fixed_table);
            table.number = fixed.find(|number| taken.insert(*number));
        }

        let lowest = self.settings().first_table.unwrap_or(1 + hall.reserved);
        let mut free = (lowest..).filter(|number| !taken.contains(number));
        for table in tables.iter_mut().filter(|table| table.number.is_none()) {
            table.number = free.next();
        }
    }

    fn new_table(&mut self, round_id: RoundId, table: NewTable) -> Table {
        let pairing = Pairing {
            id: PairingId(self.unsaved_id()),
            event_id: self.event.id,
            round_id,
            table_number: table.number.unwrap_or_default(),
            first_entry_id: Some(table.first),
            second_entry_id: table.second,
            is_void: false,
            reasons: table.reasons,
            bracket_place: table.bracket_place,
        };

        let mut games = Vec::new();
        if pairing.second_entry_id.is_some() {
            for board in 1..=self.settings().teams.map_or(1, |teams| teams.boards) {
                for sequence in 1..=self.settings().games_per_pairing {
                    games.push(self.new_game(&pairing, board.into(), sequence.into()));
                }
            }
        }
        Table { pairing, games }
    }

    /// A team's seats stay empty until its line-up is known.
    pub(super) fn new_game(&mut self, pairing: &Pairing, board: i32, sequence: i32) -> Game {
        let mut game = Game {
            id: GameId(self.unsaved_id()),
            event_id: pairing.event_id,
            pairing_id: pairing.id,
            version: 1,
            board,
            sequence,
            ..Game::default()
        };
        let players = pairing
            .seats()
            .map(|entry| Some(self.roster.player(entry?)?.id));
        game.set_members(if game.is_reversed() {
            players.swapped()
        } else {
            players
        });
        game
    }

    /// A draft's table is deleted. A published one is voided, since links and the log may name it.
    pub(super) fn remove_table(&mut self, round: i32, pairing: PairingId) -> Result<()> {
        let paired = self.round_mut(round)?;
        let is_published = paired.is_published();
        let Some(index) = paired
            .tables
            .iter()
            .position(|table| table.pairing.id == pairing)
        else {
            return Ok(());
        };
        let table = paired.tables.remove(index);
        if is_published {
            self.void_table(table)
        } else {
            Ok(())
        }
    }

    pub(super) fn void_table(&mut self, table: Table) -> Result<()> {
        if table.is_disputed() {
            return Err(self.disputes_open());
        }
        for mut game in table.games {
            game.revise().status = GameStatus::Annulled;
            self.voided.games.insert(game.id, game);
        }
        let pairing = Pairing {
            is_void: true,
            ..table.pairing
        };
        self.voided.pairings.insert(pairing.id, pairing);
        Ok(())
    }
}
