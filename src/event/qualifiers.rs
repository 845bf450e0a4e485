//! Fills an event from the top places of another.

use std::collections::{BTreeSet, HashMap};

use serde::Deserialize;
use utoipa::ToSchema;

use super::{EventState, NewEntry, Register, Roster};
use crate::model::{
    Code, Entry, EntryId, EntryStatus, EventId, GroupPlace, Message, Result, digest, fault_with,
};
use crate::tournament::standings::Row;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"from_event_id": 2}))]
pub(crate) struct Qualification {
    /// A finished event.
    pub from_event_id: EventId,
    /// How many come from it. Those who are entered already, withdrew or were disqualified are passed over.
    #[schema(example = 4, minimum = 0, maximum = 3000)]
    pub places: usize,
    /// Entries of that event who give up their place.
    #[serde(default)]
    #[schema(example = json!([]), max_items = 3000)]
    pub declined_entry_ids: Vec<EntryId>,
    #[serde(default)]
    pub seeding: Seeding,
}

/// What gives qualifiers their start numbers: their `rating` (the default), or their `place` in the
/// event that they come from. By place, the winners of several groups are the top seeds, and in a
/// knockout those of one group meet as late as they can.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schema(as = QualifierSeeding)]
pub(crate) enum Seeding {
    #[default]
    Rating,
    Place,
}

/// One who has earned a place in the next event.
pub(crate) struct Qualifier<'a> {
    /// In the event that they come from.
    pub entry: &'a Entry,
    rank: usize,
}

/// What filling an event did to its entries.
pub(crate) struct Qualified {
    /// Best first.
    pub entered: Vec<EntryId>,
    /// Those who had qualified from the same event before, and no longer do.
    pub dropped: Vec<EntryId>,
}

impl EventState {
    /// The best of `source` who are free to come, best first.
    pub(crate) fn choose_qualifiers<'a>(
        &self,
        source: &'a Self,
        request: &Qualification,
    ) -> Result<Vec<Qualifier<'a>>> {
        self.require_unpaired()?;
        if !source.event.is_finished() {
            return Err(Code::EventNotFinished.saying(Message::new("source-unfinished")));
        }

        let mut candidates = Vec::new();
        for row in source.placings().rows {
            let entry = &source.roster.entries()[row.entrant];
            let here = source.roster.counterpart(entry.id, &self.roster);
            let is_entered_otherwise = here.is_some_and(|here| !self.came_from(here, source));
            let has_declined = request.declined_entry_ids.contains(&entry.id);
            if entry.status == EntryStatus::Active && !has_declined && !is_entered_otherwise {
                candidates.push(Qualifier {
                    entry,
                    rank: row.rank,
                });
            }
        }
        if request.places > candidates.len() {
            return Err(fault_with("places", "out_of_range", |message| {
                message.number("least", 0).number("most", candidates.len())
            }));
        }

        let (chosen, left_out) = candidates.split_at(request.places);
        if let Some((last, next)) = chosen.last().zip(left_out.first())
            && last.rank == next.rank
        {
            let tied = candidates
                .iter()
                .filter(|candidate| candidate.rank == last.rank);
            let names = tied.map(|candidate| source.roster.name(candidate.entry.id));
            return Err(Code::TieForPlace
                .with(|message| message.number("rank", last.rank).texts("names", names)));
        }
        candidates.truncate(request.places);
        Ok(candidates)
    }

    pub(super) fn came_from(&self, entry: EntryId, source: &Self) -> bool {
        self.roster
            .find(entry)
            .is_some_and(|entry| entry.from_event_id == Some(source.event.id))
    }

    /// They replace those who came from that event before, so after a correction it is simply asked again.
    pub(crate) fn enter_qualifiers(
        &mut self,
        source: &Self,
        qualifiers: &[Qualifier<'_>],
        seeding: Seeding,
        register: &Register,
    ) -> Result<Qualified> {
        let here = |roster: &Roster, qualifier: &Qualifier<'_>| {
            source.roster.counterpart(qualifier.entry.id, roster)
        };
        let staying: Vec<Option<EntryId>> = qualifiers
            .iter()
            .map(|qualifier| here(&self.roster, qualifier))
            .collect();

        let was_seeded_by_place = self.is_seeded_by_place();
        let mut dropped = self.roster.ids();
        dropped.retain(|entry| self.came_from(*entry, source) && !staying.contains(&Some(*entry)));
        for entry in &dropped {
            self.remove_entry(*entry)?;
        }

        let newcomers = qualifiers
            .iter()
            .zip(&staying)
            .filter(|(_, staying)| staying.is_none())
            .map(|(qualifier, _)| NewEntry::like(&source.roster, qualifier.entry));
        let mut admitted = self.admit(newcomers.collect(), register)?.into_iter();

        let entered: Vec<EntryId> = staying
            .into_iter()
            .filter_map(|staying| staying.or_else(|| admitted.next()))
            .collect();
        let fingerprints = source.standings_fingerprints();
        for ((id, qualifier), place) in entered.iter().zip(qualifiers).zip(1..) {
            let entry = self.roster.entry_mut(*id)?;
            entry.from_event_id = Some(source.event.id);
            entry.from_rank = Some(qualifier.rank as i32);
            entry.from_standings = fingerprints.get(&qualifier.rank).cloned();
            entry.group_place = (seeding == Seeding::Place).then(|| GroupPlace {
                group: source.event.uid.clone(),
                place,
            });
        }

        if seeding == Seeding::Place && self.event.lots_drawn {
            self.undo_lots()?;
        } else if seeding == Seeding::Place || was_seeded_by_place {
            self.renumber_by_seeding(|_| true);
        }
        Ok(Qualified { entered, dropped })
    }

    /// The events that entries qualified from, until round 1 is published.
    pub(crate) fn qualifying_events(&self) -> BTreeSet<EventId> {
        if self.last_published() > 0 {
            return BTreeSet::new();
        }
        self.roster
            .entries()
            .iter()
            .filter_map(|entry| entry.from_event_id)
            .collect()
    }

    /// Whether the standings of `source` have changed since, as far down as someone qualified from them.
    pub(crate) fn has_outdated_qualifiers(&self, source: &Self) -> bool {
        let placings = source.placings();
        let fingerprints = source.standings_fingerprints();
        let rank_now = |entry: &Entry| {
            let there = self.roster.counterpart(entry.id, &source.roster)?;
            Some(placings.row_of(source.roster.place(there)?)?.rank)
        };
        let is_current = |entry: &Entry| {
            let Some(rank) = rank_now(entry) else {
                return false;
            };
            // Those who qualified in database version 1 have only their rank.
            let then = entry.from_standings.as_ref();
            entry.from_rank == Some(rank as i32)
                && then.is_none_or(|then| fingerprints.get(&rank) == Some(then))
        };

        let entries = self.roster.entries().iter();
        !entries
            .filter(|entry| entry.from_event_id == Some(source.event.id))
            .all(is_current)
    }

    /// For each rank, a fingerprint of who holds it and each rank above, and of whether they have left.
    /// Qualifiers store one, so the text that is hashed must never change.
    fn standings_fingerprints(&self) -> HashMap<usize, String> {
        let mut fingerprints = HashMap::new();
        let mut so_far = String::new();
        for level in self.placings().rows.chunk_by(Row::is_level_with) {
            for row in level {
                let entry = &self.roster.entries()[row.entrant];
                so_far += &format!(" {} {}", entry.id, entry.status);
            }
            so_far = digest(so_far);
            fingerprints.insert(level[0].rank, so_far.clone());
        }
        fingerprints
    }
}
