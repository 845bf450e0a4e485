//! A round robin, which follows the Berger tables.

use std::collections::HashSet;

use super::FormatRules;
use crate::event::{EventState, HandTable, NewBye, NewTable, Seating};
use crate::model::{EarlyLeavers, Entry, EntryId, EntryStatus, WarningCode};
use crate::tournament::ByeKind;
use crate::tournament::pairing::{self, berger};

pub(super) const RULES: FormatRules = FormatRules {
    most_entries: 100,
    has_fixed_field: true,
    pairs_ahead: true,
    rounds_that_fix_numbers: 1,
    spare_bye: ByeKind::Rest,
};

impl EventState {
    fn berger_round(&self, round: i32) -> pairing::Pairing {
        berger::pair(
            self.roster.entries().len(),
            self.settings().cycles.into(),
            round as usize,
        )
    }

    pub(super) fn pair_by_berger_tables(&self, round: i32, taken: &HashSet<EntryId>) -> Seating {
        let scheduled = self.berger_round(round);
        let mut seating = Seating::default();
        for (first, second) in scheduled.tables {
            let first = self.roster.id_at(first);
            let second = self.roster.id_at(second);
            if !taken.contains(&first) && !taken.contains(&second) {
                seating.add(NewTable::between(first, second), Vec::new());
            }
        }

        let resting = scheduled.bye.map(|place| self.roster.id_at(place));
        seating.bye = resting
            .filter(|holder| !taken.contains(holder))
            .map(|holder| NewBye {
                holder,
                reasons: None,
            });
        seating
    }

    pub(super) fn round_robin_tables_by_hand(&self, round: i32, tables: &[HandTable]) -> Seating {
        let scheduled = self.berger_round(round).tables;
        let mut seating = Seating::default();
        for table in tables {
            let places = self
                .roster
                .place(table.first)
                .zip(self.roster.place(table.second));
            let mut warnings = Vec::new();
            if !places.is_some_and(|places| scheduled.contains(&places)) {
                warnings.extend(
                    self.roster
                        .warning(WarningCode::OffSchedule, [table.first, table.second]),
                );
            }
            seating.add(NewTable::from(table), warnings);
        }
        seating
    }

    /// Whether the entry withdrew with fewer than half of its games played, in an event that strikes such a one out.
    pub(super) fn left_round_robin_early(&self, entry: &Entry) -> bool {
        let settings = self.settings();
        if entry.status != EntryStatus::Withdrawn
            || settings.early_leavers != EarlyLeavers::StrikeOut
        {
            return false;
        }

        let games_per_pairing = usize::from(settings.games_per_pairing);
        let mut played = 0;
        for table in self
            .published()
            .iter()
            .filter_map(|paired| paired.table_of(entry.id))
        {
            let at_table = table
                .active_games()
                .filter(|game| game.was_played())
                .count();
            // A team's match counts once, however many of its boards were played.
            played += at_table.min(games_per_pairing);
        }
        let opponents = self.roster.entries().len() - 1;
        2 * played < opponents * usize::from(settings.cycles) * games_per_pairing
    }
}
