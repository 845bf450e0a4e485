//! Start numbers, which run from 1 without a gap and follow the ratings unless lots were drawn.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{EventState, Roster};
use crate::model::{EntryId, MemberId, sort_key};

/// Sorts by rating with the unrated last, then by name, then as they entered.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Seeding {
    rating: Reverse<Option<i32>>,
    name: String,
    entry: EntryId,
}

impl Roster {
    fn seeding(&self, entry: EntryId) -> Seeding {
        Seeding {
            rating: Reverse(self.rating(entry)),
            name: sort_key(&self.name(entry)),
            entry,
        }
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
            self.renumber_by_rating(|entry| changed.contains(&entry));
        }
    }

    /// Only entries that have changed are placed by their names. Others of equal rating keep their
    /// order, which may be published, and may come from another version's order of names.
    pub(super) fn renumber_by_rating(&mut self, has_changed: impl Fn(EntryId) -> bool) {
        if self.event.lots_drawn {
            return;
        }
        let ids = self.roster.ids().into_iter();
        let (moving, mut settled): (Vec<_>, Vec<_>) = ids.partition(|id| has_changed(*id));
        settled.sort_by_cached_key(|id| Reverse(self.roster.rating(*id)));
        self.roster.sort_in(&settled, &moving);
    }
}
