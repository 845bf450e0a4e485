//! A Swiss, which the Dutch system pairs from the results so far.

use std::collections::{BTreeMap, HashSet};

use super::FormatRules;
use crate::event::{
    EventState, HandTable, NewBye, NewTable, PairedRound, Rematches, Roster, Seating, Table,
};
use crate::model::{
    Acceleration, Bond, Code, Entry, EntryId, Error, KeepApart, Message, Result, Warning,
    WarningCode, fold,
};
use crate::tournament::pairing::dutch::{self, Unpairable};
use crate::tournament::pairing::{ByeReasons, Concern, Conditions, Field};
use crate::tournament::{ByeKind, Points, Turn};

pub(super) const RULES: FormatRules = FormatRules {
    most_entries: 3000,
    has_fixed_field: false,
    pairs_ahead: false,
    rounds_that_fix_numbers: 4,
    spare_bye: ByeKind::Pairing,
};

/// What a round is paired from.
impl EventState {
    pub(super) fn has_arrived(&self, entry: &Entry, round: i32) -> bool {
        entry.is_expected_in(round) && (entry.checked_in || !self.settings().check_in)
    }

    pub(crate) fn conditions(&self, round: i32) -> Conditions {
        let entries = self.roster.entries();
        let rules = self
            .settings()
            .keep_apart
            .iter()
            .filter(|rule| rule.applies_in(round));
        Conditions {
            total_rounds: self.total_rounds() as usize,
            top_seed_opens: self.settings().top_seed_opens.unwrap_or(true),
            present: (0..entries.len())
                .filter(|place| self.is_present(&entries[*place], round))
                .collect(),
            bonuses: self.baku_bonuses(),
            kept_apart: rules
                .flat_map(|rule| self.groups_kept_apart(rule))
                .collect(),
        }
    }

    fn field(&self, round: i32) -> Field {
        Field::new(&self.history(round - 1), &self.conditions(round))
    }

    /// Groups of places, in each of which no two may meet.
    pub(crate) fn groups_kept_apart(&self, rule: &KeepApart) -> Vec<Vec<usize>> {
        match rule.by {
            Bond::Club => self.groups_by(Roster::club),
            Bond::Country => self.groups_by(Roster::country),
            Bond::Entries => {
                let places = rule
                    .entry_ids
                    .iter()
                    .filter_map(|entry| self.roster.place(*entry));
                vec![places.collect()]
            }
        }
    }

    /// The places of the entries that share each value of a detail, whatever its case and accents.
    pub(in crate::event) fn groups_by(
        &self,
        detail: fn(&Roster, EntryId) -> Option<&str>,
    ) -> Vec<Vec<usize>> {
        let mut groups: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (place, entry) in self.roster.entries().iter().enumerate() {
            if let Some(value) = detail(&self.roster, entry.id) {
                groups.entry(fold(value)).or_default().push(place);
            }
        }
        groups.into_values().collect()
    }

    /// Groups A and B as round 1 fixed them or, until then, as those who are here for it would form them.
    pub(in crate::event) fn baku_groups(&self) -> Option<[Vec<EntryId>; 2]> {
        if self.settings().acceleration != Acceleration::Baku {
            return None;
        }
        if let Some(fixed) = self
            .rounds
            .first()
            .and_then(|first| first.round.baku_groups.clone())
        {
            return Some(fixed);
        }
        let starters = self
            .roster
            .entries()
            .iter()
            .filter(|entry| self.has_arrived(entry, 1));
        let mut group_a: Vec<EntryId> = starters.map(|entry| entry.id).collect();
        let group_b = group_a.split_off(dutch::baku_group(group_a.len()));
        Some([group_a, group_b])
    }

    /// Virtual points by round, then by place. A latecomer joins group A if numbered above its last member.
    fn baku_bonuses(&self) -> Vec<Vec<Points>> {
        let Some([group_a, group_b]) = self.baku_groups() else {
            return Vec::new();
        };
        let last_of_a = group_a.last().and_then(|entry| self.roster.place(*entry));
        let entries = self.roster.entries();
        let worth = self.round_worth();
        let mut bonuses = dutch::baku_bonuses(
            entries.len(),
            self.total_rounds() as usize,
            worth.scoring,
            worth.games,
        );

        for (place, entry) in entries.iter().enumerate() {
            let is_numbered_within_a = last_of_a.is_some_and(|last| place < last);
            let is_in_a = group_a.contains(&entry.id)
                || (is_numbered_within_a && !group_b.contains(&entry.id));
            if !is_in_a {
                for bonus in bonuses
                    .iter_mut()
                    .filter_map(|of_round| of_round.get_mut(place))
                {
                    *bonus = Points::ZERO;
                }
            }
        }
        bonuses
    }
}

/// Pairing a round.
impl EventState {
    pub(super) fn pair_by_dutch_system(
        &self,
        round: i32,
        taken: &HashSet<EntryId>,
        rematches: Rematches,
    ) -> Result<Seating> {
        let is_free = |place: &usize| !taken.contains(&self.roster.id_at(*place));
        let field = self.field(round).narrowed(is_free);
        let pairing = match dutch::pair(&field) {
            Err(Unpairable::NoLegalPairing | Unpairable::GroupTooLarge { .. })
                if rematches == Rematches::AsLastResort =>
            {
                dutch::pair_with_rematches(self.field(round).narrowed(is_free))
            }
            paired => paired,
        };
        let pairing = pairing.map_err(|cause| match cause {
            Unpairable::NoLegalPairing => Code::NoLegalPairing.in_round(round),
            Unpairable::GroupTooLarge { group, players } => Code::NoLegalPairing.saying(
                Message::new("group-too-large")
                    .number("round", round)
                    .number("group", group)
                    .number("players", players),
            ),
            Unpairable::FailedCheck => Error::internal(cause),
        })?;

        let whole_field = self.field(round);
        let mut seating = Seating::default();
        for (first, second) in pairing.tables {
            // The system itself lets topscorers repeat a seat in the last round, which needs no warning.
            let warnings = if field.may_meet(first, second) {
                Vec::new()
            } else {
                self.table_warnings(&whole_field, first, second)
            };
            let mut table = NewTable::between(self.roster.id_at(first), self.roster.id_at(second));
            table.reasons.swiss = Some(field.table_reasons(first, second));
            seating.add(table, warnings);
        }
        if let Some(place) = pairing.bye {
            let reasons = Some(field.bye_reasons(place));
            self.give_bye(&mut seating, &whole_field, place, reasons);
        }
        Ok(seating)
    }

    pub(super) fn swiss_tables_by_hand(
        &self,
        round: i32,
        tables: &[HandTable],
        bye: Option<EntryId>,
    ) -> Seating {
        let field = self.field(round);
        let mut seating = Seating::default();
        for table in tables {
            if let Some((first, second)) = self
                .roster
                .place(table.first)
                .zip(self.roster.place(table.second))
            {
                seating.add(
                    NewTable::from(table),
                    self.table_warnings(&field, first, second),
                );
            }
        }
        if let Some(place) = bye.and_then(|holder| self.roster.place(holder)) {
            self.give_bye(&mut seating, &field, place, None);
        }
        seating
    }

    fn give_bye(
        &self,
        seating: &mut Seating,
        field: &Field,
        place: usize,
        reasons: Option<ByeReasons>,
    ) {
        let holder = self.roster.id_at(place);
        if field.bye_concern(place).is_some() {
            seating
                .warnings
                .extend(self.roster.warning(WarningCode::SecondBye, [holder]));
        }
        seating.bye = Some(NewBye { holder, reasons });
    }

    fn table_warnings(&self, field: &Field, first: usize, second: usize) -> Vec<Warning> {
        // With two games each player opens once, whoever is named first.
        let seats_matter = self.settings().games_per_pairing == 1;
        let mut warnings = Vec::new();
        for concern in field.table_concerns(first, second) {
            let (code, places) = match concern {
                Concern::Rematch => (WarningCode::Rematch, vec![first, second]),
                Concern::KeptApart => (WarningCode::KeptApart, vec![first, second]),
                Concern::SecondBye => (WarningCode::SecondBye, vec![first]),
                Concern::ThreeInARow(_) | Concern::SeatImbalance(_) if !seats_matter => continue,
                Concern::ThreeInARow(place) => (WarningCode::ThreeInARow, vec![place]),
                Concern::SeatImbalance(place) => (WarningCode::SeatImbalance, vec![place]),
            };
            let entries = places.into_iter().map(|place| self.roster.id_at(place));
            warnings.extend(self.roster.warning(code, entries));
        }
        warnings
    }
}

/// When what a round was paired from changes afterwards.
impl EventState {
    /// The absolute criteria that a draft has come to break since it was made.
    pub(super) fn new_breaches(&self, draft: &PairedRound) -> Vec<Warning> {
        let field = self.field(draft.number());
        let turns = self.turns(draft);
        let breach = |code: WarningCode, concern: Concern| {
            self.warning_about(code, |place, entry| {
                let Some(meeting) = turns[place].meeting() else {
                    return false;
                };
                let was_overridden =
                    |table: &Table| table.pairing.reasons.overridden.contains(&code.to_string());
                field
                    .table_concerns(place, meeting.opponent)
                    .contains(&concern)
                    && !draft.table_of(entry.id).is_some_and(was_overridden)
            })
        };

        let rematches = breach(WarningCode::Rematch, Concern::Rematch);
        let kept_apart = breach(WarningCode::KeptApart, Concern::KeptApart);
        let second_bye = self.warning_about(WarningCode::SecondBye, |place, _| {
            turns[place] == Turn::Bye(ByeKind::Pairing) && field.bye_concern(place).is_some()
        });
        [rematches, kept_apart, second_bye]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The mark goes again if the results are changed back.
    pub(super) fn mark_rounds_paired_on_other_results(&mut self, changed_round: i32) {
        if changed_round >= self.last_paired() {
            return;
        }
        let hashes = self.results_hashes();
        for (paired, hash) in self.rounds.iter_mut().zip(hashes) {
            if paired.number() > changed_round {
                paired.round.results_changed = paired.round.results_hash != hash;
            }
        }
    }
}
