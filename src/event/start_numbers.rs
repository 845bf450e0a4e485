//! Start numbers, which run from 1 without a gap and follow the ratings unless lots were drawn.

use std::cmp::Reverse;

use super::{EventState, Roster};
use crate::model::{EntryId, MemberId};

impl Roster {
    /// Sorts by rating with the unrated last, then by name, then as they entered.
    fn seeding_key(&self, entry: EntryId) -> impl Ord + use<> {
        let name = deunicode::deunicode(&self.name(entry)).to_lowercase();
        (Reverse(self.rating(entry)), name, entry)
    }

    pub(super) fn ids_by_rating(&self) -> Vec<EntryId> {
        let mut order = self.ids();
        order.sort_by_cached_key(|id| self.seeding_key(*id));
        order
    }
}

impl EventState {
    /// Moves each of the last `count` entries ahead of the first that it outranks. The others keep their order.
    pub(super) fn sort_in_last(&mut self, count: usize) {
        let keyed = |id| (self.roster.seeding_key(id), id);
        let mut order: Vec<_> = self.roster.ids().into_iter().map(keyed).collect();
        let newcomers = order.split_off(order.len() - count);
        for newcomer in newcomers {
            let place = order.iter().position(|other| *other > newcomer);
            order.insert(place.unwrap_or(order.len()), newcomer);
        }

        let order: Vec<EntryId> = order.into_iter().map(|(_, id)| id).collect();
        self.roster.renumber(&order);
    }

    /// Also numbers the entries anew, unless it is too late for that.
    pub(crate) fn set_ratings(
        &mut self,
        ratings: impl IntoIterator<Item = (MemberId, Option<i32>)>,
    ) {
        for (member, rating) in ratings {
            self.roster.set_rating(member, rating);
        }
        if self.rounds.len() < self.format_rules().rounds_that_fix_numbers {
            self.renumber_by_rating();
        }
    }

    pub(super) fn renumber_by_rating(&mut self) {
        if !self.event.lots_drawn {
            self.roster.renumber(&self.roster.ids_by_rating());
        }
    }
}
