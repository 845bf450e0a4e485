//! Gives an archive's rows the ids of this installation.

use std::collections::{HashMap, VecDeque};

use serde::Serialize;

use super::checks::damaged;
use super::places::{Part, Place, PlacedRows, places};
use super::players::Players;
use super::values;
use crate::model::{EventId, EventRows, HoldsIds, IdKind, LogEntry, Reference, Result, Settings};
use crate::service::core::Context;
use crate::store::sequences;

/// The id that each record of an archive has here.
pub(super) struct Ids {
    event: EventId,
    /// By the record's kind and its id in the archive.
    local: HashMap<(IdKind, i64), i64>,
}

impl Ids {
    pub(super) fn new(event: EventId, players: &Players) -> Self {
        let local = players
            .local_ids
            .iter()
            .map(|(archived, local)| ((IdKind::Player, archived.0), local.0));
        Self {
            event,
            local: local.collect(),
        }
    }

    /// A row that is stored already keeps its id, so that links to it go on working.
    pub(super) fn assign(
        &mut self,
        cx: &Context<'_>,
        stored: &EventRows,
        incoming: &EventRows,
    ) -> Result<()> {
        for (stored, incoming) in places(stored).into_iter().zip(places(incoming)) {
            self.assign_kind(cx, stored, incoming)?;
        }
        Ok(())
    }

    fn assign_kind(
        &mut self,
        cx: &Context<'_>,
        stored: PlacedRows,
        mut incoming: PlacedRows,
    ) -> Result<()> {
        let mut unclaimed: HashMap<Place, VecDeque<i64>> = HashMap::new();
        for row in stored.rows {
            unclaimed.entry(row.place).or_default().push_back(row.id);
        }

        let mut kept_ids: Vec<Option<i64>> = Vec::new();
        for row in &mut incoming.rows {
            row.place.map_ids(&mut |reference| self.find(reference));
            kept_ids.push(unclaimed.get_mut(&row.place).and_then(VecDeque::pop_front));
        }

        let part = incoming.part;
        let new_rows = kept_ids.iter().filter(|id| id.is_none()).count();
        let mut fresh_ids = match new_rows {
            0 => Vec::new(),
            _ => cx
                .service
                .store
                .write(|conn| sequences::reserve(conn, part.into(), new_rows))?,
        }
        .into_iter();
        for (row, kept_id) in incoming.rows.iter().zip(kept_ids) {
            let id = kept_id.or_else(|| fresh_ids.next()).unwrap_or(0);
            if self.local.insert((incoming.kind, row.id), id).is_some() {
                return Err(damaged(format_args!("two {part} have the id {}", row.id)));
            }
        }
        Ok(())
    }

    /// Replaces the rows' ids, and checks their other values.
    pub(super) fn adopt_rows(&self, rows: &mut EventRows) -> Result<()> {
        let EventRows {
            entries,
            members,
            byes,
            lineups,
            adjustments,
            round_times,
            rounds,
            pairings,
            games,
            disputes,
            rulings,
            attachments,
        } = rows;

        self.adopt_all(Part::Entries, entries)?;
        self.adopt_all(Part::Members, members)?;
        self.adopt_all(Part::Byes, byes)?;
        self.adopt_all(Part::Lineups, lineups)?;
        self.adopt_all(Part::Adjustments, adjustments)?;
        self.adopt_all(Part::RoundTimes, round_times)?;
        self.adopt_all(Part::Rounds, rounds)?;
        self.adopt_all(Part::Pairings, pairings)?;
        self.adopt_all(Part::Games, games)?;
        self.adopt_all(Part::Disputes, disputes)?;
        self.adopt_all(Part::Rulings, rulings)?;
        // Their content is large, and holds neither ids nor text.
        for filled in attachments {
            self.adopt(Part::Attachments, &mut filled.attachment)?;
        }
        Ok(())
    }

    pub(super) fn adopt_settings(&self, settings: &mut Settings) -> Result<()> {
        self.adopt(Part::Settings, settings)
    }

    pub(super) fn adopt_log_entry(&self, entry: &mut LogEntry) -> Result<()> {
        entry.map_ids(&mut |reference| self.find(reference));
        values::check_log_entry(entry)
    }

    fn adopt_all<T: HoldsIds + Serialize + Clone>(&self, part: Part, rows: &mut [T]) -> Result<()> {
        for row in rows {
            self.adopt(part, row)?;
        }
        Ok(())
    }

    fn adopt<T: HoldsIds + Serialize + Clone>(&self, part: Part, row: &mut T) -> Result<()> {
        let mut broken: Option<Reference> = None;
        row.map_ids(&mut |reference: Reference| {
            let id = self.find(reference);
            if id.is_none() && !reference.is_loose && !stays_behind(reference.kind) {
                broken.get_or_insert(reference);
            }
            id
        });

        if let Some(Reference { kind, id, .. }) = broken {
            return Err(damaged(format_args!(
                "the {kind}_id {id} of one of its {part} leads nowhere"
            )));
        }
        values::check_row(&*row)
    }

    /// It finds nothing for what stays behind, which clears those ids.
    fn find(&self, reference: Reference) -> Option<i64> {
        if reference.kind == IdKind::Event {
            return Some(self.event.0);
        }
        self.local.get(&(reference.kind, reference.id)).copied()
    }
}

/// Whether archives leave out the records of that kind.
const fn stays_behind(kind: IdKind) -> bool {
    match kind {
        IdKind::User | IdKind::OtherEvent => true,
        IdKind::Adjustment
        | IdKind::Attachment
        | IdKind::Dispute
        | IdKind::Entry
        | IdKind::Event
        | IdKind::Game
        | IdKind::Member
        | IdKind::Pairing
        | IdKind::Player
        | IdKind::Round
        | IdKind::Ruling => false,
    }
}
