//! What a round is paired from.

use std::collections::BTreeMap;

use super::Sheet;
use crate::model::{Acceleration, Bond, Entry, EntryId, EntryStatus, KeepApart, fold};
use crate::tournament::pairing::{Conditions, Field, dutch};
use crate::tournament::{Format, Points};

impl Sheet {
    pub(in crate::service) fn is_swiss(&self) -> bool {
        self.event.settings.format == Format::Swiss
    }

    /// Whether the entry expects a table in that round. A round robin seats everyone regardless.
    pub(in crate::service) fn is_present(&self, entry: &Entry, round: i32) -> bool {
        if self.has_bracket() {
            return self
                .round(round)
                .ok()
                .is_none_or(|paired| paired.table_of(entry.id).is_some());
        }
        let has_asked_for_bye = self
            .byes
            .get(&(entry.id, round))
            .is_some_and(|kind| !kind.is_allocated());
        !self.is_swiss() || self.has_arrived(entry, round) && !has_asked_for_bye
    }

    fn has_arrived(&self, entry: &Entry, round: i32) -> bool {
        entry.status == EntryStatus::Active
            && entry.first_round <= round
            && (entry.checked_in || !self.event.settings.check_in)
    }

    pub(in crate::service) fn conditions(&self, round: i32) -> Conditions {
        let (entries, settings) = (&self.roster.entries, &self.event.settings);
        Conditions {
            total_rounds: self.total_rounds() as usize,
            top_seed_opens: settings.top_seed_opens.unwrap_or(true),
            present: (0..entries.len())
                .filter(|place| self.is_present(&entries[*place], round))
                .collect(),
            bonuses: self.bonuses(),
            kept_apart: settings
                .keep_apart
                .iter()
                .filter(|rule| rule.applies_in(round))
                .flat_map(|rule| self.groups(rule))
                .collect(),
        }
    }

    pub(in crate::service) fn field(&self, round: i32, conditions: &Conditions) -> Field {
        Field::new(&self.history(round - 1), conditions)
    }

    /// Groups A and B as round 1 fixed them or, until then, of those who are here for it.
    pub(in crate::service) fn baku_groups(&self) -> Option<[Vec<EntryId>; 2]> {
        let split = || {
            let mut starters: Vec<_> = self
                .roster
                .entries
                .iter()
                .filter(|entry| self.has_arrived(entry, 1))
                .map(|entry| entry.id)
                .collect();
            let group_b = starters.split_off(dutch::baku_group(starters.len()));
            [starters, group_b]
        };
        let fixed = self
            .rounds
            .first()
            .and_then(|first| first.round.baku_groups.clone());
        (self.event.settings.acceleration == Acceleration::Baku)
            .then(|| fixed.unwrap_or_else(split))
    }

    /// A latecomer joins group A if they are numbered above its last member.
    fn bonuses(&self) -> Vec<Vec<Points>> {
        let Some([group_a, group_b]) = self.baku_groups() else {
            return Vec::new();
        };
        let last = group_a.last().and_then(|entry| self.roster.place(*entry));
        let is_in_a = |(place, entry): (usize, &Entry)| {
            group_a.contains(&entry.id) || Some(place) < last && !group_b.contains(&entry.id)
        };
        let members: Vec<bool> = self
            .roster
            .entries
            .iter()
            .enumerate()
            .map(is_in_a)
            .collect();
        let (scoring, games) = self.round_worth();
        let by_round =
            dutch::baku_bonuses(members.len(), self.total_rounds() as usize, scoring, games);
        by_round
            .into_iter()
            .map(|bonuses| {
                bonuses
                    .into_iter()
                    .zip(&members)
                    .map(|(bonus, is_member)| bonus * usize::from(*is_member))
                    .collect()
            })
            .collect()
    }

    pub(in crate::service) fn groups(&self, rule: &KeepApart) -> Vec<Vec<usize>> {
        if rule.by == Bond::Entries {
            return vec![
                rule.entry_ids
                    .iter()
                    .filter_map(|entry| self.roster.place(*entry))
                    .collect(),
            ];
        }
        let mut groups: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (place, entry) in self.roster.entries.iter().enumerate() {
            if let Some(name) = self.roster.shared(
                entry.id,
                if rule.by == Bond::Club {
                    |member| &member.club
                } else {
                    |member| &member.country
                },
            ) {
                groups.entry(fold(&name)).or_default().push(place);
            }
        }
        groups.into_values().collect()
    }
}
