//! Start numbers, which run from 1 without a gap and follow the seeding unless lots were drawn.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{EventState, Roster};
use crate::model::{EntryId, GroupPlace, MemberId, sort_key};
use crate::tournament::groups::{self, Qualifier};

/// Sorts by place in a qualifying group, then by rating with the unrated last, then by name, then as
/// they entered.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Seeding {
    /// Whoever has none comes after all who do.
    group_place: usize,
    rating: Reverse<Option<i32>>,
    name: String,
    entry: EntryId,
}

impl Roster {
    fn seeding(&self, entry: EntryId) -> Seeding {
        Seeding {
            group_place: self
                .group_place(entry)
                .map_or(usize::MAX, |from| from.place),
            rating: Reverse(self.rating(entry)),
            name: sort_key(&self.name(entry)),
            entry,
        }
    }

    fn group_place(&self, entry: EntryId) -> Option<&GroupPlace> {
        self.find(entry)?.group_place.as_ref()
    }

    /// Numbers `settled` in their order, with each of `moving` ahead of the first that it outranks.
    fn sort_in(&mut self, settled: &[EntryId], moving: &[EntryId]) {
        let mut moving: Vec<Seeding> = moving.iter().map(|id| self.seeding(*id)).collect();
        moving.sort_unstable();
        let mut moving = moving.into_iter().peekable();

        let mut order = Vec::new();
        for &id in settled {
            let seeding = self.seeding(id);
            while let Some(ahead) = moving.next_if(|other| *other < seeding) {
                order.push(ahead.entry);
            }
            order.push(id);
        }
        order.extend(moving.map(|last| last.entry));
        self.renumber(&order);
    }
}

impl EventState {
    /// Moves the last `count` entries to their places. The others keep their order.
    pub(super) fn sort_in_last(&mut self, count: usize) {
        let ids = self.roster.ids();
        let (earlier, newcomers) = ids.split_at(ids.len() - count);
        self.roster.sort_in(earlier, newcomers);
    }

    /// Also numbers the entries anew, unless it is too late for that.
    pub(crate) fn set_ratings(
        &mut self,
        ratings: impl IntoIterator<Item = (MemberId, Option<i32>)>,
    ) {
        let mut changed = HashSet::new();
        for (id, rating) in ratings {
            if let Some(member) = self.roster.member(id)
                && member.rating != rating
            {
                changed.insert(member.entry_id);
                self.roster.set_rating(id, rating);
            }
        }
        if self.rounds.len() < self.format_rules().rounds_that_fix_numbers {
            self.renumber_by_seeding(|entry| changed.contains(&entry));
        }
    }

    /// Only entries that have changed are placed by their names. Others of equal rating keep their
    /// order, which may be published, and may come from another version's order of names.
    pub(super) fn renumber_by_seeding(&mut self, has_changed: impl Fn(EntryId) -> bool) {
        if self.event.lots_drawn {
            return;
        }
        let ids = self.roster.ids().into_iter();
        let (moving, mut settled): (Vec<_>, Vec<_>) = ids.partition(|id| has_changed(*id));
        settled.sort_by_cached_key(|id| {
            let seeding = self.roster.seeding(*id);
            (seeding.group_place, seeding.rating)
        });
        self.roster.sort_in(&settled, &moving);
        self.keep_groups_apart();
    }

    pub(crate) fn is_seeded_by_place(&self) -> bool {
        self.roster
            .entries()
            .iter()
            .any(|entry| entry.group_place.is_some())
    }

    /// Who meets whom in a bracket depends on the size of the field, so this is done anew whenever
    /// that changes.
    pub(super) fn keep_groups_apart(&mut self) {
        let can_renumber = self.rounds.is_empty() && !self.event.lots_drawn;
        if !(self.has_bracket() && can_renumber && self.is_seeded_by_place()) {
            return;
        }
        let mut order = self.roster.ids();
        order.sort_by_cached_key(|id| self.roster.seeding(*id));

        let qualifier = |id: &EntryId| {
            let from = self.roster.group_place(*id)?;
            Some(Qualifier {
                group: &from.group,
                place: from.place,
            })
        };
        let qualifiers: Vec<Qualifier<'_>> = order.iter().map_while(qualifier).collect();
        let apart = groups::keep_apart(&qualifiers, order.len());
        let apart: Vec<EntryId> = apart.into_iter().map(|index| order[index]).collect();
        order[..apart.len()].copy_from_slice(&apart);
        self.roster.renumber(&order);
    }
}
