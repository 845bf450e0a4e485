//! Buchholz cut 1, then cut 2, and so on until the tie breaks, as youth events have it.

use super::working::Term;
use super::{Ledger, Value};

impl Ledger {
    /// For each member of a level group, how many of the others the cuts put below them.
    pub(super) fn repeated_cuts(&self, group: &[usize]) -> Vec<Value> {
        let all: Vec<Vec<Value>> = group
            .iter()
            .map(|entrant| self.every_cut(*entrant))
            .collect();
        let mut ascending: Vec<&Vec<Value>> = all.iter().collect();
        ascending.sort();
        let below = all
            .iter()
            .map(|own| ascending.partition_point(|other| *other < own));
        below.map(|count| Value::whole(count as i64)).collect()
    }

    /// The entrant's Buchholz at the deepest cut that it took to part them from any of the group.
    pub(crate) fn deciding_cut(&self, entrant: usize, group: &[usize]) -> Vec<Term> {
        let own = self.every_cut(entrant);
        let first_difference = |other: &usize| {
            let theirs = self.every_cut(*other);
            own.iter()
                .zip(theirs)
                .position(|(own, theirs)| *own != theirs)
        };
        let deepest = group.iter().filter_map(first_difference).max().unwrap_or(0);
        self.buchholz_without_lowest(entrant, deepest + 1).terms
    }

    /// Cut 1 first, and one for each round.
    fn every_cut(&self, entrant: usize) -> Vec<Value> {
        let mut terms = self.buchholz_without_lowest(entrant, 0).terms;
        terms.sort_by_key(Term::order_of_cutting);
        let without_lowest = |count| terms.iter().skip(count).map(|term| term.value).sum();
        (1..=self.history.rounds()).map(without_lowest).collect()
    }
}
