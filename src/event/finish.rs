//! Finishing an event freezes its results and pairings, but not its records.

use super::EventState;
use crate::model::{Code, Error, EventStatus, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    AfterLastRound,
    /// Although rounds remain.
    Early,
}

impl EventState {
    pub(crate) fn has_rounds_left(&self) -> bool {
        self.last_published() < self.total_rounds()
    }

    pub(super) fn rounds_remaining(&self) -> Error {
        Code::RoundsRemaining.with(|message| {
            message
                .number("played", self.last_published())
                .number("total", self.total_rounds())
        })
    }

    pub(crate) fn finish(&mut self, ending: Ending) -> Result<()> {
        self.require_ready_to_finish(ending)?;
        self.event.revise().status = EventStatus::Finished;
        Ok(())
    }

    pub(crate) fn require_ready_to_finish(&self, ending: Ending) -> Result<()> {
        self.event.require_unfinished()?;
        if self.pending_cases().next().is_some() {
            return Err(self.disputes_open());
        }
        self.require_results(self.published())?;

        let has_draft = self.last_published() < self.last_paired();
        let is_too_soon = self.has_rounds_left() && ending == Ending::AfterLastRound;
        if self.last_published() == 0 || has_draft || is_too_soon {
            return Err(self.rounds_remaining());
        }
        Ok(())
    }

    pub(crate) fn reopen(&mut self) -> Result<()> {
        if !self.event.is_finished() {
            return Err(Code::EventNotFinished.into());
        }
        self.event.revise().status = EventStatus::Running;
        Ok(())
    }
}
