//! Which of the event's categories an entry is in, and what it therefore pays.

use super::EventState;
use crate::model::{Category, Entry, EntryId, Money, Result};

impl EventState {
    /// A team is in a category if all its players are.
    pub(crate) fn is_in_category(&self, entry: &Entry, category: &Category) -> bool {
        let mut squad = self.roster.squad(entry.id);
        squad.all(|player| category.admits(player, &entry.labels))
    }

    /// The lowest fee of its categories or, if none of them has one, the event's.
    pub(crate) fn fee_of(&self, entry: &Entry) -> Option<Money> {
        let categories = self.settings().categories.iter();
        let fees = categories.filter_map(|category| {
            category
                .fee
                .filter(|_| self.is_in_category(entry, category))
        });
        fees.min().or(self.settings().standard_fee())
    }

    pub(crate) fn note_payment(&mut self, id: EntryId, amount: Money) -> Result<()> {
        self.roster.entry_mut(id)?.revise().amount_paid = Some(amount);
        Ok(())
    }
}
