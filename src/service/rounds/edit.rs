//! Edits a draft, or repairs a published round. Tables that are not named stay as they are.

use std::collections::HashSet;

use serde::Deserialize;
use utoipa::ToSchema;

use super::plan::{Seater, Seating, plan_then_apply};
use super::{
    RoundView, attendance, describe, follow_results, require_unlocked, reread, table_name, tables,
};
use crate::model::{
    Code, Entry, EntryId, EventId, Faults, LogKind, Pairing, PairingId, Result, WarningCode,
    check_version, fault, require_overrides,
};
use crate::service::core::{Context, Note};
use crate::service::sheet::{PairedRound, Sheet, Table};
use crate::store::{byes, pairings};

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RoundEdit {
    /// The round's version that the caller saw. If it is no longer current, nothing changes.
    pub version: Option<i32>,
    /// Pairings to take apart first. None of their games may have a record or a result.
    #[serde(default)]
    #[schema(example = json!([4]))]
    pub dissolve: Vec<PairingId>,
    /// Tables to add, from entries that have none. One who has a bye gives it up.
    #[serde(default)]
    #[schema(example = json!([{"first": 7, "second": 3}]))]
    pub add: Vec<HandTable>,
    /// In a Swiss, who gets the pairing's bye, in place of whoever has it.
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
    /// The entry that opens.
    pub first: EntryId,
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

pub(crate) fn apply(
    cx: &Context<'_>,
    event: EventId,
    number: i32,
    edit: &RoundEdit,
) -> Result<RoundView> {
    plan_then_apply(
        cx,
        (event, number),
        |sheet| edit.plan(sheet, sheet.round(number)?),
        |conn, access, sheet, mut seating: Seating| {
            let paired = sheet.round(number)?;
            let overridden = require_overrides(
                std::mem::take(&mut seating.warnings),
                &edit.overrides,
                &edit.reason,
            )?;
            let before = describe(&sheet.round_view(cx, access, paired));
            for table in paired.tables.iter().filter(|table| edit.dissolves(table)) {
                // Checked only here, since a first move changes no fingerprint.
                if table
                    .games
                    .iter()
                    .any(|game| game.has_started() && !game.members().contains(&None))
                {
                    return Err(Code::TableStarted
                        .with(|message| message.part("table", table_name(sheet, paired, table))));
                }
                tables::remove(conn, paired, table)?;
            }
            for table in edit
                .kept(paired)
                .filter(|table| edit.number_of(table) != table.pairing.table_number)
            {
                pairings::update(
                    conn,
                    &Pairing {
                        table_number: edit.number_of(table),
                        ..table.pairing.clone()
                    },
                )?;
            }
            if edit.pair_rest || edit.bye.is_some() {
                byes::delete_allocated(conn, event, number)?;
            }
            for id in seating.entries().filter(|id| {
                sheet
                    .byes
                    .get(&(*id, number))
                    .is_some_and(|kind| kind.is_allocated())
            }) {
                byes::set(conn, event, id, number, None)?;
            }
            let taken: Vec<i32> = edit
                .kept(paired)
                .map(|table| edit.number_of(table))
                .collect();
            let mut round = paired.round.clone();
            if edit.pair_rest && taken.is_empty() {
                // Nothing is left of what was paired from older results.
                (round.inputs_hash, round.results_hash, round.results_changed) =
                    (sheet.inputs_hash(number), sheet.results_hash(number), false);
            }
            tables::seat(conn, sheet, round, seating, &taken)?;
            if paired.is_published() {
                attendance::settle(conn, access, number)?;
            }
            follow_results(conn, &access.event, number)?;
            let view = reread(cx, conn, access, number)?;
            let note = Note::new(if paired.is_published() {
                LogKind::RoundRepaired
            } else {
                LogKind::DraftEdited
            });
            Ok((
                note.round(number)
                    .before(before)
                    .after(describe(&view))
                    .overriding(overridden),
                view,
            ))
        },
    )
}

impl RoundEdit {
    fn dissolves(&self, table: &Table) -> bool {
        self.dissolve.contains(&table.pairing.id)
    }

    fn kept<'a>(&self, paired: &'a PairedRound) -> impl Iterator<Item = &'a Table> {
        paired.tables.iter().filter(|table| !self.dissolves(table))
    }

    fn number_of(&self, table: &Table) -> i32 {
        self.renumber
            .iter()
            .find(|moved| moved.pairing_id == table.pairing.id)
            .map_or(table.pairing.table_number, |moved| moved.table)
    }

    fn named_entries(&self) -> impl Iterator<Item = EntryId> {
        self.add
            .iter()
            .flat_map(|table| [table.first, table.second])
            .chain(self.bye)
    }

    fn plan(&self, sheet: &Sheet, paired: &PairedRound) -> Result<Seating> {
        let (number, roster) = (paired.round.number, &sheet.roster);
        check_version(self.version, paired.round.version)?;
        require_unlocked(sheet, paired)?;
        if sheet.is_swiss() && number < sheet.last_published() {
            return Err(Code::LaterRoundExists
                .with(|message| message.number("round", sheet.last_published())));
        }
        self.check_references(sheet, paired)?;
        let mut taken: HashSet<EntryId> = self
            .kept(paired)
            .flat_map(|table| table.pairing.entries())
            .collect();
        if let Some(entry) = self.named_entries().find(|entry| !taken.insert(*entry)) {
            return Err(Code::AlreadySeated.with(|message| {
                message
                    .text("name", roster.name(entry))
                    .number("round", number)
            }));
        }

        let (mut seater, place) = (Seater::new(sheet, number), |entry| {
            roster.place(entry).unwrap_or_default()
        });
        self.add.iter().for_each(|table| {
            seater.by_hand((place(table.first), place(table.second)), table.table)
        });
        if self.pair_rest {
            seater.by_system(&taken, true)?;
        }
        if let Some(holder) = self.bye {
            seater
                .seating
                .bye
                .map_or(Ok(()), |_| Err(fault("bye", "two_byes")))?;
            seater.give_bye(place(holder), None);
        }

        let mut seating = seater.seating;
        // Seating a late entry in the round that they have just missed is the usual repair.
        let is_away = |id: &EntryId| {
            roster.entry(*id).is_ok_and(|entry| {
                !sheet.is_present(
                    &Entry {
                        first_round: entry.first_round - 1,
                        ..entry.clone()
                    },
                    number,
                )
            })
        };
        seating
            .warnings
            .extend(WarningCode::Unavailable.about(roster, self.named_entries().filter(is_away)));
        if paired.is_published() {
            let seated: HashSet<EntryId> = seating.entries().collect();
            let had_bye = |entry: &Entry| {
                (self.pair_rest || self.bye.is_some())
                    && sheet
                        .byes
                        .get(&(entry.id, number))
                        .is_some_and(|kind| kind.is_allocated())
            };
            let is_unseated = |entry: &&Entry| {
                had_bye(entry)
                    || paired
                        .table_of(entry.id)
                        .is_some_and(|table| self.dissolves(table))
            };
            let stranded = roster
                .entries
                .iter()
                .filter(is_unseated)
                .filter(|entry| sheet.is_present(entry, number) && !seated.contains(&entry.id));
            seating
                .warnings
                .extend(WarningCode::Unpaired.about(roster, stranded.map(|entry| entry.id)));
        }
        Ok(seating)
    }

    fn check_references(&self, sheet: &Sheet, paired: &PairedRound) -> Result<()> {
        let mut faults = Faults::default();
        faults.require(
            !self.dissolve.is_empty()
                || !self.renumber.is_empty()
                || self.pair_rest
                || self.named_entries().next().is_some(),
            "add",
            "empty_edit",
        );
        for (index, id) in self.dissolve.iter().enumerate() {
            faults.require(
                paired.tables.iter().any(|table| table.pairing.id == *id),
                &format!("dissolve[{index}]"),
                "no_such_pairing",
            );
        }
        for (index, moved) in self.renumber.iter().enumerate() {
            faults.require(
                self.kept(paired)
                    .any(|table| table.pairing.id == moved.pairing_id),
                &format!("renumber[{index}].pairing_id"),
                "no_such_pairing",
            );
            faults.within(&format!("renumber[{index}].table"), moved.table, 1..=9999);
        }
        for (index, table) in self.add.iter().enumerate() {
            faults.require(
                sheet.roster.place(table.first).is_some(),
                &format!("add[{index}].first"),
                "no_such_entry",
            );
            faults.require(
                sheet.roster.place(table.second).is_some(),
                &format!("add[{index}].second"),
                "no_such_entry",
            );
            faults.require(
                table.first != table.second,
                &format!("add[{index}].second"),
                "self_pairing",
            );
            faults.within(&format!("add[{index}].table"), table.table, 1..=9999);
        }
        faults.require(
            self.bye
                .is_none_or(|holder| sheet.roster.place(holder).is_some()),
            "bye",
            "no_such_entry",
        );
        let has_requested_bye = |holder| {
            sheet
                .byes
                .get(&(holder, paired.round.number))
                .is_some_and(|kind| !kind.is_allocated())
        };
        faults.require(
            !self.bye.is_some_and(has_requested_bye),
            "bye",
            "has_requested_bye",
        );
        faults.require(self.bye.is_none() || sheet.is_swiss(), "bye", "swiss_only");
        faults.require(
            !sheet.has_bracket()
                || self.dissolve.is_empty() && self.add.is_empty() && !self.pair_rest,
            "add",
            "follows_the_bracket",
        );
        let mut used = HashSet::new();
        let mut numbers = self
            .kept(paired)
            .map(|table| self.number_of(table))
            .chain(self.add.iter().filter_map(|table| table.table));
        if let Some(table) = numbers.find(|number| !used.insert(*number)) {
            faults.add_with(
                if self.renumber.is_empty() {
                    "add"
                } else {
                    "renumber"
                },
                "table_taken",
                |message| message.number("table", table),
            );
        }
        faults.finish()
    }
}
