//! Byes, withdrawal and return.

use serde::Deserialize;
use utoipa::ToSchema;

use super::forfeits::Defeat;
use super::settle::Cause;
use super::{EventState, GivenResult};
use crate::model::{Code, EntryId, EntryStatus, Error, Result, fault};
use crate::tournament::ByeKind;

/// How a leaver's open games end: by `forfeit`, as a `loss` at the board, or not yet (`keep`).
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OpenGames {
    Forfeit,
    Loss,
    Keep,
}

/// Byes.
impl EventState {
    /// One that the entry asked for.
    pub(super) fn has_requested_bye(&self, entry: EntryId, round: i32) -> bool {
        self.byes
            .get(&(entry, round))
            .is_some_and(|kind| !kind.is_allocated())
    }

    /// One that pairing the round gave it.
    pub(super) fn has_allocated_bye(&self, entry: EntryId, round: i32) -> bool {
        self.byes
            .get(&(entry, round))
            .is_some_and(|kind| kind.is_allocated())
    }

    pub(super) fn remove_allocated_byes(&mut self, round: i32) {
        self.byes
            .retain(|(_, number), kind| *number != round || !kind.is_allocated());
    }

    pub(super) fn require_bye_possible(&self, entry: EntryId, round: i32) -> Result<()> {
        self.roster.entry(entry)?;
        self.event.require_unfinished()?;
        if self.format_rules().has_fixed_field {
            return Err(fault("kind", "no_byes_in_a_round_robin"));
        }
        if !(1..=self.total_rounds()).contains(&round) {
            return Err(Error::not_found("round", round));
        }
        if let Some(paired) = self.find_round(round) {
            self.require_unlocked(paired)?;
            if paired.table_of(entry).is_some() || self.has_allocated_bye(entry, round) {
                return Err(self.already_seated(entry, round));
            }
        }
        Ok(())
    }

    pub(crate) fn request_bye(&mut self, entry: EntryId, round: i32, kind: ByeKind) -> Result<()> {
        self.require_bye_possible(entry, round)?;
        self.byes.insert((entry, round), kind);
        self.unsettled.insert(Cause::Results { round });
        Ok(())
    }

    pub(crate) fn cancel_bye(&mut self, entry: EntryId, round: i32) -> Result<()> {
        if !self.byes.contains_key(&(entry, round)) {
            return Err(Error::not_found("bye", round));
        }
        self.roster.entry(entry)?;
        self.event.require_unfinished()?;
        if let Some(paired) = self.find_round(round) {
            self.require_unlocked(paired)?;
            if self.has_allocated_bye(entry, round) {
                return Err(self.already_seated(entry, round));
            }
        }

        self.byes.remove(&(entry, round));
        self.unsettled.insert(Cause::Results { round });
        Ok(())
    }

    /// Brings entries into line with a published round. None of this happens for a draft, which can
    /// still be thrown away.
    pub(super) fn record_attendance(&mut self, round: i32) -> Result<()> {
        let turns = self.turns(self.round(round)?);
        for (id, turn) in self.roster.ids().into_iter().zip(turns) {
            let needs_no_bye = turn.is_paired() || self.roster.has_withdrawn(id);
            if needs_no_bye && self.has_requested_bye(id, round) {
                self.byes.remove(&(id, round));
            }
            let entry = self.roster.entry_mut(id)?;
            if turn.is_paired() && entry.first_round > round {
                entry.revise().first_round = round;
            }
        }
        Ok(())
    }
}

/// Withdrawal and return.
impl EventState {
    /// Returns the results that the entry's open games got.
    pub(crate) fn withdraw(
        &mut self,
        entry: EntryId,
        open_games: Option<OpenGames>,
    ) -> Result<Vec<GivenResult>> {
        self.set_entry_status(entry, EntryStatus::Withdrawn)?;
        self.unsettled.insert(Cause::Results { round: 1 });

        let open_tables: Vec<_> = self
            .published_tables()
            .filter(|(_, table)| table.seats(entry) && table.is_open())
            .collect();
        let defeat = match open_games {
            Some(OpenGames::Forfeit) => Defeat::ByForfeit,
            Some(OpenGames::Loss) => Defeat::AtTheBoard,
            Some(OpenGames::Keep) => return Ok(Vec::new()),
            None if open_tables.is_empty() => return Ok(Vec::new()),
            None => {
                let names = open_tables
                    .iter()
                    .map(|(paired, table)| self.table_name(paired, table));
                return Err(Code::OpenGames.with(|message| {
                    message
                        .text("name", self.roster.name(entry))
                        .parts("tables", names)
                }));
            }
        };

        let mut rounds = Vec::new();
        let mut losses = Vec::new();
        for (paired, table) in open_tables {
            rounds.push(paired.number());
            for game in table.active_games().filter(|game| game.result().is_none()) {
                let result = defeat.of(table.seat_in(game, entry));
                losses.push(GivenResult {
                    game_id: game.id,
                    result,
                });
            }
        }

        // A team that leaves before play does not keep what it won on the other's empty boards. This
        // cannot wait for `settle`, since a loss at the board makes the match count as begun.
        for round in rounds {
            self.seat_lineups(round)?;
        }
        self.give_results(&losses)?;
        Ok(losses)
    }

    pub(crate) fn come_back(&mut self, entry: EntryId) -> Result<()> {
        self.set_entry_status(entry, EntryStatus::Active)?;
        self.forget_leaving(entry)
    }

    fn set_entry_status(&mut self, id: EntryId, status: EntryStatus) -> Result<()> {
        let entry = self.roster.entry(id)?;
        self.roster.require_not_disqualified(entry)?;
        if entry.status == status {
            return Err(Code::StatusUnchanged.with(|message| {
                message
                    .text("name", self.roster.name(id))
                    .text("status", status)
            }));
        }
        self.event.require_unfinished()?;
        self.roster.entry_mut(id)?.revise().status = status;
        Ok(())
    }
}
