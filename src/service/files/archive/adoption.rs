//! Makes an archive's event and log this installation's own, before anything is written.

use std::collections::HashMap;

use serde_json::value::RawValue;

use super::ids::Ids;
use super::players::is_provisional;
use super::values::LARGEST_NUMBER;
use super::{ArchivedEvent, checks};
use crate::event::EventState;
use crate::model::{Bond, Event, EventRows, HoldsIds, NewIds, PackedLogEntry, Result, RoundStatus};
use crate::store::{self, Conn};

/// Gives `event` the archive's settings and state.
pub(super) fn adopt_event(ids: &Ids, event: &mut Event, archived: ArchivedEvent) -> Result<()> {
    let mut settings = archived.settings;
    ids.adopt_settings(&mut settings)?;
    // A rule may have lost entries that were deleted.
    settings
        .keep_apart
        .retain(|rule| rule.by != Bond::Entries || rule.entry_ids.len() > 1);

    event.configure(settings);
    event.version = archived.version.min(LARGEST_NUMBER).max(event.version);
    event.status = archived.status;
    event.lots_drawn = archived.lots_drawn;
    Ok(())
}

/// Entries refer to this installation's own users and events, which no archive knows.
pub(super) fn keep_local_links(rows: &mut EventRows, stored: &EventRows) {
    let stored: HashMap<_, _> = stored
        .entries
        .iter()
        .map(|entry| (entry.id, entry))
        .collect();
    for entry in &mut rows.entries {
        let local = stored.get(&entry.id);
        entry.captain_id = local.and_then(|local| local.captain_id);
        entry.from_event_id = local.and_then(|local| local.from_event_id);
        entry.from_rank = local.and_then(|local| local.from_rank);
        entry.from_standings = local.and_then(|local| local.from_standings.clone());
    }
}

/// Fingerprints are made of ids, so the export left those empty that were current.
pub(super) fn renew_fingerprints(event: &Event, rows: &mut EventRows) {
    // Attachments are large, so they are set aside while the rows are copied.
    let attachments = std::mem::take(&mut rows.attachments);
    let state = EventState::new(event.clone(), rows.clone());
    rows.attachments = attachments;

    let results_hashes = state.results_hashes();
    for round in &mut rows.rounds {
        if round.status == RoundStatus::Void {
            continue;
        }
        if round.inputs_hash.is_empty() {
            round.inputs_hash = state.inputs_hash(round.number);
        }
        if round.results_hash.is_empty() {
            // The rounds were checked to be numbered from 1 without a gap.
            round
                .results_hash
                .clone_from(&results_hashes[round.number as usize - 1]);
        }
    }
}

/// Entries for the event's log.
#[derive(Default)]
pub(super) struct AdoptedLog {
    pub ready: Vec<PackedLogEntry>,
    /// These name players who are not registered yet.
    naming_newcomers: Vec<PackedLogEntry>,
}

impl AdoptedLog {
    /// Each entry raises the event's revision.
    pub(super) fn of<'a>(
        ids: &Ids,
        event: &mut Event,
        entries: impl IntoIterator<Item = &'a RawValue>,
    ) -> Result<Self> {
        let mut log = Self::default();
        for text in entries {
            let mut entry = checks::parse_log_entry(text)?;
            ids.adopt_log_entry(&mut entry)?;
            event.revision += 1;
            entry.revision = event.revision;

            let mut names_a_newcomer = false;
            entry.map_ids(&mut |reference| {
                names_a_newcomer |= is_provisional(reference.id);
                Some(reference.id)
            });
            if names_a_newcomer {
                log.naming_newcomers.push(entry.pack());
            } else {
                log.ready.push(entry.pack());
            }
        }
        Ok(log)
    }

    /// Writes the entries that had to wait for these ids.
    pub(super) fn write_rest(&self, conn: &mut Conn, newcomers: &NewIds) -> Result<()> {
        for entry in &self.naming_newcomers {
            store::log::append(conn, &newcomers.apply(entry.clone().unpack()?))?;
        }
        Ok(())
    }
}
