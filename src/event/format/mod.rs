//! What differs between the formats. Each question has one exhaustive `match` here, so that a new
//! format does not compile until it has answered them all.

mod bracket;
mod round_robin;
mod swiss;

use std::collections::HashSet;

use super::{EventState, Hall, HandTable, PairedRound, Seating};
use crate::model::{Code, Entry, EntryId, Event, Result, Settings, Warning, WarningCode, fault};
use crate::tournament::pairing::berger;
use crate::tournament::{ByeKind, Format, knockout};

/// The plain facts about a format.
pub(super) struct FormatRules {
    most_entries: usize,
    /// Whether round 1 fixes who takes part. Nobody can then join late or ask for a bye, and
    /// whoever leaves is still seated, and forfeits.
    pub has_fixed_field: bool,
    /// Whether a round can be paired while the one before it is still a draft.
    pub pairs_ahead: bool,
    /// Once so many rounds are paired, a corrected rating leaves the start numbers alone.
    pub rounds_that_fix_numbers: usize,
    /// The bye of whoever is left over in an odd field.
    pub spare_bye: ByeKind,
}

const fn rules_of(format: Format) -> FormatRules {
    match format {
        Format::Swiss => swiss::RULES,
        Format::RoundRobin => round_robin::RULES,
        Format::Knockout => bracket::KNOCKOUT_RULES,
        Format::Match => bracket::MATCH_RULES,
    }
}

pub(crate) fn require_room(format: Format, entries: usize) -> Result<()> {
    let most = rules_of(format).most_entries;
    if entries > most {
        return Err(Code::TooManyEntries.with(|message| message.number("most", most)));
    }
    Ok(())
}

pub(crate) fn total_rounds(settings: &Settings, entries: usize) -> i32 {
    match settings.format {
        Format::Swiss => settings.rounds.unwrap_or(0),
        Format::RoundRobin => berger::rounds(entries, settings.cycles.into()) as i32,
        Format::Knockout | Format::Match => knockout::rounds(entries) as i32,
    }
}

impl Event {
    /// Whether `settle` has anything to do after a result, or else the game can be saved on its own.
    pub(crate) fn result_has_consequences(&self, round: i32, last_paired: i32) -> bool {
        let may_start_a_clock =
            self.settings.is_played_live() && self.settings.games_per_pairing > 1;
        match self.settings.format {
            Format::Swiss => may_start_a_clock || round < last_paired,
            Format::RoundRobin => may_start_a_clock,
            Format::Knockout | Format::Match => true,
        }
    }
}

impl EventState {
    pub(super) fn format_rules(&self) -> FormatRules {
        rules_of(self.settings().format)
    }

    pub(crate) fn has_bracket(&self) -> bool {
        self.settings().format.has_bracket()
    }

    pub(crate) fn total_rounds(&self) -> i32 {
        total_rounds(self.settings(), self.roster.entries().len())
    }

    /// Whether the entry expects a table in that round.
    pub(crate) fn is_present(&self, entry: &Entry, round: i32) -> bool {
        match self.settings().format {
            Format::Swiss => {
                self.has_arrived(entry, round) && !self.has_requested_bye(entry.id, round)
            }
            Format::RoundRobin => true,
            Format::Knockout | Format::Match => self
                .find_round(round)
                .is_none_or(|paired| paired.table_of(entry.id).is_some()),
        }
    }

    /// Seats everyone present who is not in `taken`, by the format's own system.
    pub(super) fn pair_by_system(
        &self,
        round: i32,
        taken: &HashSet<EntryId>,
        rematches: Rematches,
    ) -> Result<Seating> {
        match self.settings().format {
            Format::Swiss => self.pair_by_dutch_system(round, taken, rematches),
            Format::RoundRobin => Ok(self.pair_by_berger_tables(round, taken)),
            Format::Knockout | Format::Match => self.pair_by_bracket(round),
        }
    }

    /// Seats what an arbiter has chosen, with a warning for each rule of the format that it breaks.
    pub(super) fn pair_by_hand(
        &self,
        round: i32,
        tables: &[HandTable],
        bye: Option<EntryId>,
    ) -> Result<Seating> {
        match self.settings().format {
            Format::Swiss => Ok(self.swiss_tables_by_hand(round, tables, bye)),
            Format::RoundRobin => Ok(self.round_robin_tables_by_hand(round, tables)),
            Format::Knockout | Format::Match => Err(fault("by_hand", "follows_the_bracket")),
        }
    }

    /// Why it may be too early to pair that round.
    pub(super) fn unreadiness(&self, round: i32) -> Option<Warning> {
        match self.settings().format {
            Format::Swiss => self.missing_results_warning(),
            // Round 1 fixes the schedule, absentees and all.
            Format::RoundRobin | Format::Knockout | Format::Match if round == 1 => {
                self.check_in_warning(round)
            }
            Format::RoundRobin | Format::Knockout | Format::Match => None,
        }
    }

    /// What has changed under a draft since it was made.
    pub(super) fn staleness(&self, draft: &PairedRound) -> Vec<Warning> {
        let mut warnings = Vec::new();
        let is_stale = draft.round.inputs_hash != self.inputs_hash(draft.number());
        if is_stale {
            warnings.push(WarningCode::StaleDraft.into());
        }
        match self.settings().format {
            Format::Swiss if is_stale => warnings.extend(self.new_breaches(draft)),
            Format::Knockout | Format::Match if draft.round.results_changed => {
                warnings.push(WarningCode::StaleDraft.into())
            }
            Format::Swiss | Format::RoundRobin | Format::Knockout | Format::Match => {}
        }
        warnings
    }

    /// Draws what follows from a change to the results or byes of that round or later ones.
    pub(super) fn follow_results(&mut self, round: i32, hall: &Hall) -> Result<()> {
        match self.settings().format {
            Format::Swiss => self.mark_rounds_paired_on_other_results(round),
            Format::RoundRobin => {}
            Format::Knockout | Format::Match => self.advance_bracket(round, hall)?,
        }
        Ok(())
    }

    /// Whether the entry's games count for nobody.
    pub(crate) fn is_struck_out(&self, entry: &Entry) -> bool {
        match self.settings().format {
            Format::RoundRobin => self.left_round_robin_early(entry),
            Format::Swiss | Format::Knockout | Format::Match => false,
        }
    }

    /// How far each entry had come after that round, if that ranks them before points do.
    pub(super) fn stages(&self, through: i32) -> Option<Vec<usize>> {
        let reached = || self.bracket(through).stages(self.roster.entries().len());
        match self.settings().format {
            Format::Swiss | Format::RoundRobin => None,
            Format::Knockout => Some(reached()),
            // Points rank the players of a match until one has won it.
            Format::Match => Some(reached()).filter(|stages| stages.iter().any(|stage| *stage > 0)),
        }
    }

    /// The tables of a round that is not paired yet, if the format knows them in advance.
    pub(crate) fn foreseen_round(&self, round: i32) -> Option<Seating> {
        match self.settings().format {
            Format::RoundRobin => Some(self.pair_by_berger_tables(round, &HashSet::new())),
            Format::Swiss | Format::Knockout | Format::Match => None,
        }
    }
}

/// Whether a Swiss that has no legal pairing may waive as little as will give one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rematches {
    Forbidden,
    AsLastResort,
}
