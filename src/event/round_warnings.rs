//! What an arbiter should know before pairing a round, and before publishing it.

use super::{EventState, PairedRound};
use crate::model::{Entry, EntryStatus, Message, Warning, WarningCode};
use crate::tournament::{Meeting, SeatResult};

impl EventState {
    /// Each of these needs an override.
    pub(crate) fn warnings_before_pairing(&self, round: i32) -> Vec<Warning> {
        let mut warnings = Vec::from_iter(self.unreadiness(round));
        let disputed: Vec<Message> = self
            .published_tables()
            .filter(|(_, table)| table.is_disputed())
            .map(|(paired, table)| self.table_name(paired, table))
            .collect();
        if !disputed.is_empty() {
            warnings.push(WarningCode::Disputed.with(|message| message.parts("tables", disputed)));
        }
        warnings
    }

    /// Each of these needs an override.
    pub(crate) fn warnings_before_publishing(&self, draft: &PairedRound) -> Vec<Warning> {
        let round = draft.number();
        let turns = self.turns(draft);
        let unavailable = self.warning_about(WarningCode::Unavailable, |place, entry| {
            turns[place].is_paired() && !self.is_present(entry, round)
        });
        let unpaired = self.warning_about(WarningCode::Unpaired, |place, entry| {
            !turns[place].is_paired() && self.is_present(entry, round)
        });

        let mut warnings = self.staleness(draft);
        warnings.extend(unavailable);
        warnings.extend(unpaired);
        warnings
    }

    /// The warnings that stand in the way of publishing, and then those that are only worth a look.
    pub(crate) fn draft_warnings(&self, draft: &PairedRound) -> Vec<Warning> {
        let mut warnings = self.warnings_before_publishing(draft);
        warnings.extend(self.no_show_warning(draft.number() - 1));
        warnings.extend(self.check_in_warning(draft.number()));
        warnings
    }

    /// Names those who forfeited that whole round and have not withdrawn. A bracket has dropped them already.
    fn no_show_warning(&self, round: i32) -> Option<Warning> {
        if self.has_bracket() {
            return None;
        }
        let turns = self.turns(self.find_round(round)?);
        let stayed_away = |meeting: &Meeting| {
            meeting
                .results
                .iter()
                .all(|result| *result == Some(SeatResult::ForfeitLoss))
        };
        self.warning_about(WarningCode::NoShow, |place, entry| {
            entry.status == EntryStatus::Active && turns[place].meeting().is_some_and(stayed_away)
        })
    }

    pub(super) fn check_in_warning(&self, round: i32) -> Option<Warning> {
        if !self.settings().check_in {
            return None;
        }
        self.warning_about(WarningCode::NotCheckedIn, |_, entry| {
            entry.is_expected_in(round) && !entry.checked_in
        })
    }

    pub(super) fn missing_results_warning(&self) -> Option<Warning> {
        let open = self.open_table_names(self.published());
        if open.is_empty() {
            return None;
        }
        Some(WarningCode::ResultsMissing.with(|message| message.parts("tables", open)))
    }

    /// Names the entries for which `concerns` holds, given each one's place. `None` if there are none.
    pub(super) fn warning_about(
        &self,
        code: WarningCode,
        concerns: impl Fn(usize, &Entry) -> bool,
    ) -> Option<Warning> {
        let entries = self.roster.entries().iter().enumerate();
        let concerned = entries.filter(|(place, entry)| concerns(*place, entry));
        self.roster
            .warning(code, concerned.map(|(_, entry)| entry.id))
    }
}
