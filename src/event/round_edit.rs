//! Edits a draft, or repairs a published round. Tables that are not named stay as they are.

use std::collections::HashSet;

use serde::Deserialize;
use utoipa::ToSchema;

use super::settle::Cause;
use super::{EventState, Hall, NewTable, PairedRound, Rematches, Seating, Table};
use crate::model::{
    Code, EntryId, Error, Faults, PairingId, Result, TABLE_NUMBERS, WarningCode, check_version,
    fault,
};

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RoundEdit {
    /// The round's version that the caller saw. If it is no longer current, nothing changes.
    pub version: Option<i32>,
    /// The `id`s of the round's `pairings` to take apart first, which are neither table numbers nor games' ids. None of their games may have a record or a result.
    #[serde(default)]
    #[schema(example = json!([4]))]
    pub dissolve: Vec<PairingId>,
    /// Tables to add, from entries that have none. One who has a bye gives it up.
    #[serde(default)]
    #[schema(example = json!([{"first": 7, "second": 3}]))]
    pub add: Vec<HandTable>,
    /// In a Swiss, the `id` of the entry that gets the pairing's bye, in place of whoever has it.
    pub bye: Option<EntryId>,
    /// Lets the event's system pair everyone who is then left, the holder of the bye included.
    #[serde(default)]
    pub pair_rest: bool,
    /// Pairings to move to another table number, started or not.
    #[serde(default)]
    pub renumber: Vec<TableNumber>,
    /// The warnings to go ahead in spite of. They need a `reason`.
    #[serde(default)]
    pub overrides: Vec<WarningCode>,
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct HandTable {
    /// The `id` of the entry that opens, which is not its player's.
    pub first: EntryId,
    /// The `id` of the other entry.
    pub second: EntryId,
    /// By default a player's fixed table, or else the lowest that is free.
    #[schema(minimum = 1, maximum = 9999)]
    pub table: Option<i32>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct TableNumber {
    pub pairing_id: PairingId,
    #[schema(minimum = 1, maximum = 9999)]
    pub table: i32,
}

impl From<&HandTable> for NewTable {
    fn from(chosen: &HandTable) -> Self {
        let mut table = Self::between(chosen.first, chosen.second);
        table.number = chosen.table;
        table.reasons.by_hand = true;
        table
    }
}

impl RoundEdit {
    fn dissolves(&self, table: &Table) -> bool {
        self.dissolve.contains(&table.pairing.id)
    }

    fn kept_tables<'a>(&self, paired: &'a PairedRound) -> impl Iterator<Item = &'a Table> {
        paired.tables.iter().filter(|table| !self.dissolves(table))
    }

    /// The number that a kept table has afterwards.
    fn number_of(&self, table: &Table) -> i32 {
        match self
            .renumber
            .iter()
            .find(|moved| moved.pairing_id == table.pairing.id)
        {
            Some(moved) => moved.table,
            None => table.pairing.table_number,
        }
    }

    fn named_entries(&self) -> impl Iterator<Item = EntryId> {
        let at_tables = self
            .add
            .iter()
            .flat_map(|table| [table.first, table.second]);
        at_tables.chain(self.bye)
    }

    /// Whether whoever has the pairing's bye gives it up.
    fn reassigns_bye(&self) -> bool {
        self.pair_rest || self.bye.is_some()
    }

    fn changes_who_meets(&self) -> bool {
        !self.dissolve.is_empty() || !self.add.is_empty() || self.pair_rest
    }
}

/// Planning an edit, which changes nothing.
impl EventState {
    pub(crate) fn require_editable(&self, paired: &PairedRound) -> Result<()> {
        self.require_unlocked(paired)?;
        // Without a fixed field, the later rounds were paired on this one.
        if !self.format_rules().has_fixed_field && paired.number() < self.last_published() {
            return Err(Code::LaterRoundExists.in_round(self.last_published()));
        }
        Ok(())
    }

    /// Those who expect a table in the round, and have neither one nor the bye.
    pub(crate) fn unseated(&self, paired: &PairedRound) -> Vec<EntryId> {
        if self.has_bracket() {
            return Vec::new();
        }
        let entries = self.roster.entries().iter().zip(self.turns(paired));
        entries
            .filter(|(entry, turn)| !turn.is_paired() && self.is_present(entry, paired.number()))
            .map(|(entry, _)| entry.id)
            .collect()
    }

    pub(crate) fn plan_edit(&self, number: i32, edit: &RoundEdit) -> Result<Seating> {
        let paired = self.round(number)?;
        check_version(edit.version, paired.round.version)?;
        self.require_editable(paired)?;
        self.check_edit(paired, edit)?;

        let mut taken: HashSet<EntryId> = edit
            .kept_tables(paired)
            .flat_map(|table| table.pairing.entries())
            .collect();
        for entry in edit.named_entries() {
            if !taken.insert(entry) {
                return Err(self.already_seated(entry, number));
            }
        }

        let mut seating = Seating::default();
        if !edit.add.is_empty() {
            seating.merge(self.pair_by_hand(number, &edit.add, None)?)?;
        }
        if edit.pair_rest {
            seating.merge(self.pair_by_system(number, &taken, Rematches::AsLastResort)?)?;
        }
        if edit.bye.is_some() {
            seating.merge(self.pair_by_hand(number, &[], edit.bye)?)?;
        }

        let away = edit
            .named_entries()
            .filter(|entry| self.is_unavailable(*entry, number));
        seating
            .warnings
            .extend(self.roster.warning(WarningCode::Unavailable, away));
        if paired.is_published() {
            let stranded = self.stranded_by(paired, edit, &seating);
            seating
                .warnings
                .extend(self.roster.warning(WarningCode::Unpaired, stranded));
        }
        Ok(seating)
    }

    /// A late entry counts as available in the round that it has just missed, since seating it there is
    /// the usual repair.
    fn is_unavailable(&self, id: EntryId, round: i32) -> bool {
        let Some(mut entry) = self.roster.find(id).cloned() else {
            return false;
        };
        entry.first_round -= 1;
        !self.is_present(&entry, round)
    }

    /// Those who lose their table or bye, and get no other.
    fn stranded_by(
        &self,
        paired: &PairedRound,
        edit: &RoundEdit,
        seating: &Seating,
    ) -> Vec<EntryId> {
        let round = paired.number();
        let seated: HashSet<EntryId> = seating.entries().collect();
        let dissolved = paired.tables.iter().filter(|table| edit.dissolves(table));
        let unseated: HashSet<EntryId> = dissolved
            .flat_map(|table| table.pairing.entries())
            .collect();

        let mut stranded = Vec::new();
        for entry in self.roster.entries() {
            let loses_bye = edit.reassigns_bye() && self.has_allocated_bye(entry.id, round);
            let loses_place = loses_bye || unseated.contains(&entry.id);
            if loses_place && self.is_present(entry, round) && !seated.contains(&entry.id) {
                stranded.push(entry.id);
            }
        }
        stranded
    }

    fn check_edit(&self, paired: &PairedRound, edit: &RoundEdit) -> Result<()> {
        let mut faults = Faults::default();
        let does_something =
            edit.changes_who_meets() || !edit.renumber.is_empty() || edit.bye.is_some();
        faults.require(does_something, "add", "empty_edit");

        for (index, id) in edit.dissolve.iter().enumerate() {
            let exists = paired.tables.iter().any(|table| table.pairing.id == *id);
            faults.require(exists, &format!("dissolve[{index}]"), "no_such_pairing");
        }
        for (index, moved) in edit.renumber.iter().enumerate() {
            let field = |name| format!("renumber[{index}].{name}");
            let is_kept = edit
                .kept_tables(paired)
                .any(|table| table.pairing.id == moved.pairing_id);
            faults.require(is_kept, &field("pairing_id"), "no_such_pairing");
            faults.within(&field("table"), moved.table, TABLE_NUMBERS);
        }
        for (index, table) in edit.add.iter().enumerate() {
            let field = |name| format!("add[{index}].{name}");
            faults.require(
                self.roster.contains(table.first),
                &field("first"),
                "no_such_entry",
            );
            faults.require(
                self.roster.contains(table.second),
                &field("second"),
                "no_such_entry",
            );
            faults.require(
                table.first != table.second,
                &field("second"),
                "self_pairing",
            );
            faults.within(&field("table"), table.table, TABLE_NUMBERS);
        }
        if let Some(holder) = edit.bye {
            faults.require(self.roster.contains(holder), "bye", "no_such_entry");
            faults.require(
                !self.has_requested_bye(holder, paired.number()),
                "bye",
                "has_requested_bye",
            );
            faults.require(!self.format_rules().has_fixed_field, "bye", "swiss_only");
        }
        if self.has_bracket() {
            faults.require(!edit.changes_who_meets(), "add", "follows_the_bracket");
        }

        let kept_numbers = edit.kept_tables(paired).map(|table| edit.number_of(table));
        let mut numbers = kept_numbers.chain(edit.add.iter().filter_map(|table| table.table));
        let mut used = HashSet::new();
        if let Some(repeated) = numbers.find(|number| !used.insert(*number)) {
            let field = if edit.renumber.is_empty() {
                "add"
            } else {
                "renumber"
            };
            faults.add_with(field, "table_taken", |message| {
                message.number("table", repeated)
            });
        }
        faults.finish()
    }

    pub(super) fn already_seated(&self, entry: EntryId, round: i32) -> Error {
        Code::AlreadySeated.with(|message| {
            message
                .text("name", self.roster.name(entry))
                .number("round", round)
        })
    }
}

impl Seating {
    fn merge(&mut self, other: Self) -> Result<()> {
        if self.bye.is_some() && other.bye.is_some() {
            return Err(fault("bye", "two_byes"));
        }
        self.bye = self.bye.or(other.bye);
        self.tables.extend(other.tables);
        self.warnings.extend(other.warnings);
        Ok(())
    }
}

impl EventState {
    /// Carries out an edit, with the seating that `plan_edit` worked out for it.
    pub(crate) fn apply_edit(
        &mut self,
        number: i32,
        edit: &RoundEdit,
        seating: Seating,
        hall: &Hall,
    ) -> Result<()> {
        let before = self.round(number)?.clone();
        for table in before.tables.iter().filter(|table| edit.dissolves(table)) {
            // The plan cannot check this, since a first move may come while it is worked out.
            if table
                .games
                .iter()
                .any(|game| game.has_started() && !game.members().has_empty_seat())
            {
                let name = self.table_name(&before, table);
                return Err(Code::TableStarted.with(|message| message.part("table", name)));
            }
            self.remove_table(number, table.pairing.id)?;
        }
        for table in &mut self.round_mut(number)?.tables {
            table.pairing.table_number = edit.number_of(table);
        }

        if edit.reassigns_bye() {
            self.remove_allocated_byes(number);
        }
        for entry in seating.entries() {
            if self.has_allocated_bye(entry, number) {
                self.byes.remove(&(entry, number));
            }
        }

        if edit.pair_rest && self.round(number)?.tables.is_empty() {
            // Nothing is left of what was paired from older results.
            let inputs_hash = self.inputs_hash(number);
            let results_hash = self.results_hash(number);
            let round = &mut self.round_mut(number)?.round;
            round.inputs_hash = inputs_hash;
            round.results_hash = results_hash;
            round.results_changed = false;
        }
        self.seat(number, seating, hall)?;

        if before.is_published() {
            self.unsettled
                .insert(Cause::TablesPublished { round: number });
        }
        self.unsettled.insert(Cause::Results { round: number });
        Ok(())
    }
}
