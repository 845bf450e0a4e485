//! A round's life as a draft: it is planned, added, and then published or thrown away.

use std::collections::HashSet;

use chrono::NaiveDateTime;

use super::settle::Cause;
use super::{EventState, Hall, PairedRound, Rematches, Seating};
use crate::model::{Code, EventStatus, Result, Round, RoundId, RoundStatus, check_version};

#[derive(Clone, Copy)]
pub(crate) enum PairingMethod {
    BySystem(Rematches),
    /// An empty draft, to be filled by editing it.
    ByHand,
}

impl EventState {
    /// Works out the next round without changing anything, since that can take a while.
    pub(crate) fn plan_round(&self, number: i32, method: PairingMethod) -> Result<Seating> {
        self.require_next_round(number)?;
        match method {
            PairingMethod::BySystem(rematches) => {
                self.pair_by_system(number, &HashSet::new(), rematches)
            }
            PairingMethod::ByHand => self.pair_by_hand(number, &[], None),
        }
    }

    /// Refuses as pairing the next round would, without working the round out.
    pub(crate) fn require_ready_to_pair(&self) -> Result<()> {
        self.require_next_round(self.last_paired() + 1)?;
        if self.has_bracket() {
            self.require_bracket_ready()?;
        }
        Ok(())
    }

    fn require_next_round(&self, number: i32) -> Result<()> {
        self.event.require_unfinished()?;
        if self.find_round(number).is_some() {
            return Err(Code::RoundExists.in_round(number));
        }

        let next = self.last_paired() + 1;
        let total = self.total_rounds();
        if total > 0 && next > total {
            return Err(Code::AllRoundsPaired.with(|message| message.number("total", total)));
        }
        let present = self
            .roster
            .entries()
            .iter()
            .filter(|entry| self.is_present(entry, next));
        if present.count() < 2 {
            return Err(Code::TooFewEntries.into());
        }
        if number != next {
            return Err(Code::RoundOutOfOrder.in_round(next));
        }
        if !self.format_rules().pairs_ahead && self.last_published() < self.last_paired() {
            return Err(Code::RoundNotPublished.in_round(self.last_paired()));
        }
        Ok(())
    }

    /// Adds the round that `plan_round` worked out.
    pub(crate) fn add_draft(&mut self, number: i32, seating: Seating, hall: &Hall) -> Result<()> {
        let round = Round {
            inputs_hash: self.inputs_hash(number),
            results_hash: self.results_hash(number),
            baku_groups: if number == 1 {
                self.baku_groups()
            } else {
                None
            },
            ..self.blank_round(number)
        };
        self.add_round(round, seating, hall)
    }

    /// A draft that says nothing of what it was paired from.
    pub(super) fn blank_round(&mut self, number: i32) -> Round {
        Round {
            id: RoundId(self.unsaved_id()),
            event_id: self.event.id,
            version: 0,
            number,
            status: RoundStatus::Draft,
            locked: false,
            inputs_hash: String::new(),
            results_hash: String::new(),
            results_changed: false,
            bye_reasons: None,
            lineups_until: None,
            baku_groups: None,
        }
    }

    pub(super) fn add_round(&mut self, round: Round, seating: Seating, hall: &Hall) -> Result<()> {
        let number = round.number;
        self.rounds.push(PairedRound {
            round,
            tables: Vec::new(),
        });
        self.seat(number, seating, hall)
    }

    /// The round, unless it is published or its version is not the one that the caller saw.
    pub(crate) fn draft(&self, number: i32, version: Option<i32>) -> Result<&PairedRound> {
        let paired = self.round(number)?;
        check_version(version, paired.round.version)?;
        self.event.require_unfinished()?;
        if paired.is_published() {
            return Err(Code::RoundPublished.in_round(number));
        }
        Ok(paired)
    }

    pub(crate) fn require_next_to_publish(&self, number: i32) -> Result<()> {
        let next = self.last_published() + 1;
        if number != next {
            return Err(Code::RoundNotPublished.in_round(next));
        }
        Ok(())
    }

    pub(crate) fn publish(&mut self, number: i32, now: NaiveDateTime) -> Result<()> {
        let lineups_until = self
            .lineup_deadline(number)
            .filter(|deadline| *deadline > now);
        let round = self.round_mut(number)?.round.revise();
        round.status = RoundStatus::Published;
        round.lineups_until = lineups_until;

        self.event.status = EventStatus::Running;
        self.unsettled
            .insert(Cause::TablesPublished { round: number });
        Ok(())
    }

    pub(crate) fn delete_draft(&mut self, number: i32) -> Result<()> {
        self.require_last_round(number)?;
        self.rounds.pop();
        self.remove_allocated_byes(number);
        Ok(())
    }

    pub(super) fn require_last_round(&self, number: i32) -> Result<()> {
        if number != self.last_paired() {
            return Err(Code::LaterRoundExists.in_round(self.last_paired()));
        }
        Ok(())
    }
}
