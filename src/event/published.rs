//! What can be done to a whole round once it is published, and rounds that were paired elsewhere.

use super::{EventState, Hall, NewTable, PairedRound, Seating};
use crate::model::{
    BySeat, Code, EntryId, EntryStatus, EventStatus, Game, Result, ResultSource, Round,
    RoundStatus, check_version,
};
use crate::tournament::GameResult;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RoundLock {
    /// Its results and pairings cannot change. Its records can.
    Locked,
    Unlocked,
}

/// A table from another program's file.
pub(crate) struct ImportedTable {
    pub entries: BySeat<EntryId>,
    /// One for each of its games that is over, by the table's seats.
    pub results: Vec<GameResult>,
    pub is_unrated: bool,
}

impl EventState {
    /// The round, unless it is a draft or its version is not the one that the caller saw.
    pub(crate) fn published_round(
        &self,
        number: i32,
        version: Option<i32>,
    ) -> Result<&PairedRound> {
        let paired = self.round(number)?;
        check_version(version, paired.round.version)?;
        if !paired.is_published() {
            return Err(Code::RoundNotPublished.in_round(number));
        }
        Ok(paired)
    }

    /// The games that unpairing the round would give up. It refuses a round that cannot be unpaired.
    pub(crate) fn games_lost_by_unpairing<'a>(
        &self,
        paired: &'a PairedRound,
    ) -> Result<Vec<&'a Game>> {
        self.require_unlocked(paired)?;
        self.require_last_round(paired.number())?;
        Ok(paired
            .active_games()
            .filter(|game| game.has_started())
            .collect())
    }

    /// Voids the last round. Its games stay readable.
    pub(crate) fn unpair_last_round(&mut self) -> Result<()> {
        let Some(PairedRound { mut round, tables }) = self.rounds.pop() else {
            return Ok(());
        };
        let number = round.number;
        for table in tables {
            self.void_table(table)?;
        }
        round.revise().status = RoundStatus::Void;
        self.voided.rounds.insert(round.id, round);
        self.remove_allocated_byes(number);

        // Whoever came too late for this round is in time for it now.
        for entry in self.roster.entries_mut() {
            if entry.first_round == number + 1 && !entry.first_round_announced {
                entry.revise().first_round = number;
            }
        }
        if number == 1 {
            self.event.status = EventStatus::Upcoming;
        }
        Ok(())
    }

    pub(crate) fn set_round_lock(&mut self, number: i32, lock: RoundLock) -> Result<()> {
        if lock == RoundLock::Locked {
            self.require_results(std::slice::from_ref(self.round(number)?))?;
        }
        self.round_mut(number)?.round.revise().locked = lock == RoundLock::Locked;
        Ok(())
    }

    /// Adds the next round as published, with its results. It was never a draft here, so it has no
    /// `inputs_hash`, and its `results_hash` is left to `take_results_as_paired_on`.
    pub(crate) fn import_round(
        &mut self,
        tables: &[ImportedTable],
        baku_groups: Option<[Vec<EntryId>; 2]>,
    ) -> Result<()> {
        let number = self.last_paired() + 1;
        let mut seating = Seating::default();
        for imported in tables {
            let mut table = NewTable::between(imported.entries.first, imported.entries.second);
            table.reasons.by_hand = true;
            seating.tables.push(table);
        }
        let round = Round {
            status: RoundStatus::Published,
            baku_groups,
            ..self.blank_round(number)
        };
        self.add_round(round, seating, &Hall::default())?;

        let paired = self.round_mut(number)?;
        for (table, imported) in paired.tables.iter_mut().zip(tables) {
            for (game, result) in table.games.iter_mut().zip(&imported.results) {
                let result = if game.is_reversed() {
                    result.reversed()
                } else {
                    *result
                };
                game.revise()
                    .set_result(Some(result), ResultSource::Entered);
                if imported.is_unrated {
                    game.set_result_for_rating(None);
                }
            }
        }
        Ok(())
    }

    /// Sets when an imported entry joined and whether it has left, as the file tells it.
    pub(crate) fn import_attendance(
        &mut self,
        id: EntryId,
        first_round: i32,
        status: EntryStatus,
    ) -> Result<()> {
        let entry = self.roster.entry_mut(id)?;
        entry.first_round = first_round;
        entry.status = status;
        Ok(())
    }
}
