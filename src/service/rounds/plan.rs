//! Pairing can take a while, so it is worked out on a snapshot and only then written.

use std::collections::HashSet;

use super::RoundView;
use super::tables::NewTable;
use crate::model::{Code, EntryId, Error, EventId, Result, Warning, WarningCode};
use crate::service::core::{Access, Context, Note, Power};
use crate::service::sheet::Sheet;
use crate::store::Conn;
use crate::tournament::pairing::dutch::{self, Unpairable};
use crate::tournament::pairing::{ByeReasons, Concern, Conditions, Field, Reasons, berger};

const ATTEMPTS: usize = 3;

/// Runs `plan` outside any transaction, and `apply` inside one if what it was made from still holds.
pub(super) fn plan_then_apply<P>(
    cx: &Context<'_>,
    (event, number): (EventId, i32),
    plan: impl Fn(&Sheet) -> Result<P>,
    apply: impl Fn(&mut Conn, &Access, &Sheet, P) -> Result<(Note, RoundView)>,
) -> Result<RoundView> {
    let fingerprint = |sheet: &Sheet| {
        let rounds: Vec<_> = sheet
            .rounds
            .iter()
            .map(|paired| (paired.round.id, paired.round.version))
            .collect();
        let results = sheet.has_bracket().then(|| sheet.results_hash(number));
        (
            sheet.inputs_hash(number),
            results,
            rounds,
            sheet.event.version,
        )
    };
    let mut attempts = (0..ATTEMPTS).map(|_| {
        let snapshot = cx.sheet(event, Power::Direct)?;
        let (planned, basis) = (plan(&snapshot)?, fingerprint(&snapshot));
        cx.change(event, Power::Direct, |conn, access| {
            let sheet = Sheet::load(conn, &access.event)?;
            if fingerprint(&sheet) == basis {
                apply(conn, access, &sheet, planned)
            } else {
                Err(Code::SimultaneousChange.into())
            }
        })
    });
    let is_settled = |attempt: &Result<RoundView>| {
        attempt
            .as_ref()
            .err()
            .is_none_or(|error| error.code() != Code::SimultaneousChange)
    };
    attempts
        .find(is_settled)
        .unwrap_or_else(|| Err(Code::SimultaneousChange.into()))
}

/// Tables and a bye to add to a round, with what is wrong with them.
#[derive(Default)]
pub(super) struct Seating {
    pub tables: Vec<NewTable>,
    /// A bye given by hand, or a round robin's rest, has no reasons.
    pub bye: Option<(EntryId, Option<ByeReasons>)>,
    pub warnings: Vec<Warning>,
}

impl Seating {
    pub(super) fn entries(&self) -> impl Iterator<Item = EntryId> {
        self.tables
            .iter()
            .flat_map(|table| [Some(table.first), table.second])
            .flatten()
            .chain(self.bye.map(|(holder, _)| holder))
    }
}

/// Seats entries in one round, by the event's system or by hand.
pub(super) struct Seater<'a> {
    sheet: &'a Sheet,
    number: i32,
    conditions: Conditions,
    field: Field,
    pub seating: Seating,
}

impl<'a> Seater<'a> {
    pub(super) fn new(sheet: &'a Sheet, number: i32) -> Self {
        let conditions = sheet.conditions(number);
        Self {
            sheet,
            number,
            field: sheet.field(number, &conditions),
            conditions,
            seating: Seating::default(),
        }
    }

    fn id(&self, place: usize) -> EntryId {
        self.sheet.roster.entries[place].id
    }

    fn berger(&self) -> crate::tournament::pairing::Pairing {
        berger::pair(
            self.sheet.roster.entries.len(),
            self.sheet.event.settings.cycles.into(),
            self.number as usize,
        )
    }

    /// Pairs everyone present who is not in `taken`.
    pub(super) fn by_system(
        &mut self,
        taken: &HashSet<EntryId>,
        allow_rematches: bool,
    ) -> Result<()> {
        let is_free = |place: &usize| !taken.contains(&self.id(*place));
        if !self.sheet.is_swiss() {
            let round = self.berger();
            let tables: Vec<_> = round
                .tables
                .into_iter()
                .filter(|(first, second)| is_free(first) && is_free(second))
                .collect();
            self.seating.bye = round
                .bye
                .filter(is_free)
                .map(|place| (self.id(place), None));
            tables
                .into_iter()
                .for_each(|table| self.add(table, None, Reasons::default(), Vec::new()));
            return Ok(());
        }
        let free_field = || {
            self.sheet
                .field(self.number, &self.conditions)
                .narrowed(is_free)
        };
        let field = free_field();
        let pairing = match dutch::pair(&field) {
            Err(Unpairable::NoLegalPairing) if allow_rematches => {
                dutch::pair_with_rematches(free_field())
            }
            paired => paired,
        };
        let pairing = pairing.map_err(|cause| match cause {
            Unpairable::NoLegalPairing => {
                Code::NoLegalPairing.with(|message| message.number("round", self.number))
            }
            Unpairable::TooHard => Code::PairingTooHard.into(),
            Unpairable::FailedCheck => Error::internal(cause),
        })?;
        for (first, second) in pairing.tables {
            // The system itself lets topscorers repeat a seat in the last round.
            let concerns = if field.may_meet(first, second) {
                Vec::new()
            } else {
                self.concerns(first, second)
            };
            self.add(
                (first, second),
                None,
                Reasons {
                    swiss: Some(field.table_reasons(first, second)),
                    ..Reasons::default()
                },
                concerns,
            );
        }
        if let Some(holder) = pairing.bye {
            self.give_bye(holder, Some(field.bye_reasons(holder)));
        }
        Ok(())
    }

    pub(super) fn by_hand(&mut self, (first, second): (usize, usize), table: Option<i32>) {
        let concerns = if self.sheet.is_swiss() {
            self.concerns(first, second)
        } else {
            let departs = !self.berger().tables.contains(&(first, second));
            WarningCode::OffSchedule
                .about(&self.sheet.roster, [self.id(first), self.id(second)])
                .into_iter()
                .filter(|_| departs)
                .collect()
        };
        self.add(
            (first, second),
            table,
            Reasons {
                by_hand: true,
                ..Reasons::default()
            },
            concerns,
        );
    }

    pub(super) fn give_bye(&mut self, holder: usize, reasons: Option<ByeReasons>) {
        let second_bye = self.field.bye_concern(holder).map(|_| self.id(holder));
        self.seating
            .warnings
            .extend(WarningCode::SecondBye.about(&self.sheet.roster, second_bye));
        self.seating.bye = Some((self.id(holder), reasons));
    }

    fn concerns(&self, first: usize, second: usize) -> Vec<Warning> {
        let warning = |concern| {
            let (code, places) = match concern {
                Concern::Rematch => (WarningCode::Rematch, vec![first, second]),
                Concern::KeptApart => (WarningCode::KeptApart, vec![first, second]),
                Concern::SecondBye => (WarningCode::SecondBye, vec![first]),
                // With two games each opens once, whoever is named first.
                _ if self.sheet.event.settings.games_per_pairing > 1 => return None,
                Concern::ThreeInARow(place) => (WarningCode::ThreeInARow, vec![place]),
                Concern::SeatImbalance(place) => (WarningCode::SeatImbalance, vec![place]),
            };
            code.about(
                &self.sheet.roster,
                places.into_iter().map(|place| self.id(place)),
            )
        };
        self.field
            .table_concerns(first, second)
            .into_iter()
            .filter_map(warning)
            .collect()
    }

    fn add(
        &mut self,
        (first, second): (usize, usize),
        number: Option<i32>,
        mut reasons: Reasons,
        warnings: Vec<Warning>,
    ) {
        reasons.overridden = warnings
            .iter()
            .map(|warning| warning.code.to_string())
            .collect();
        reasons.overridden.dedup();
        self.seating.warnings.extend(warnings);
        self.seating.tables.push(NewTable {
            first: self.id(first),
            second: Some(self.id(second)),
            number,
            reasons,
            bracket_place: None,
        });
    }
}
