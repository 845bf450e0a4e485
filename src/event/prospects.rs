//! What can still be done with an event's field and with one entry, so that nothing else is offered.

use super::EventState;
use crate::model::{EntryId, Result};

/// Whether newcomers can still be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entrance {
    /// They join in this round, which is not published yet.
    Open {
        round: i32,
    },
    /// Every round is published. They can still join the last, if it is repaired to seat them.
    LastRoundOnly {
        round: i32,
    },
    /// Round 1 has fixed who takes part.
    FieldFixed,
    Finished,
}

/// A published table of an entry that awaits a result.
pub(crate) struct OpenTable {
    pub round: i32,
    pub number: i32,
    pub opponent: String,
}

pub(crate) struct Prospects {
    /// The rounds for which a bye can be given or cancelled.
    pub bye_rounds: Vec<i32>,
    pub open_tables: Vec<OpenTable>,
    /// The first round that seats the entry and is not published.
    pub draft_round: Option<i32>,
    /// The rounds for which the team has a line-up.
    pub lineup_rounds: Vec<i32>,
    pub is_removable: bool,
}

impl EventState {
    pub(crate) fn entrance(&self) -> Entrance {
        let published = self.last_published();
        if self.event.is_finished() {
            Entrance::Finished
        } else if self.require_open_field().is_err() {
            Entrance::FieldFixed
        } else if published >= self.settings().rounds.unwrap_or(1) {
            Entrance::LastRoundOnly { round: published }
        } else {
            Entrance::Open {
                round: published + 1,
            }
        }
    }

    pub(crate) fn prospects(&self, entry: EntryId) -> Result<Prospects> {
        self.roster.entry(entry)?;
        let rounds = || 1..=self.total_rounds();
        let draft = self
            .rounds
            .iter()
            .find(|paired| !paired.is_published() && paired.table_of(entry).is_some());
        Ok(Prospects {
            bye_rounds: rounds()
                .filter(|round| self.require_bye_possible(entry, *round).is_ok())
                .collect(),
            open_tables: self.open_tables_of(entry),
            draft_round: draft.map(|paired| paired.number()),
            lineup_rounds: rounds()
                .filter(|round| self.lineups.contains_key(&(entry, *round)))
                .collect(),
            is_removable: self.require_removable(entry).is_ok(),
        })
    }

    fn open_tables_of(&self, entry: EntryId) -> Vec<OpenTable> {
        let mut open = Vec::new();
        for (paired, table) in self.published_tables() {
            if table.seats(entry) && table.is_open() {
                let opponent = table.pairing.entries().find(|seated| *seated != entry);
                open.push(OpenTable {
                    round: paired.number(),
                    number: table.pairing.table_number,
                    opponent: opponent.map(|id| self.roster.name(id)).unwrap_or_default(),
                });
            }
        }
        open
    }
}
