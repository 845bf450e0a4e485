//! What staff can change of an entry.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::EventState;
use crate::model::{Entry, EntryId, Faults, Money, RATINGS, Result, TABLE_NUMBERS, fault};
use crate::tournament::Points;

/// What staff can change of an entry.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct EntryDetails {
    /// The player's rating, frozen when they entered.
    #[schema(example = 2310, minimum = 0, maximum = 4000)]
    pub rating: Option<i32>,
    #[serde(default)]
    pub checked_in: bool,
    /// How much of its fee is paid. Only staff see it.
    pub amount_paid: Option<Money>,
    /// The same in whole units, rounded down. Setting either sets the other.
    #[schema(minimum = 0, maximum = 100000000)]
    pub paid: Option<i32>,
    /// The table that this entry always plays at.
    #[schema(minimum = 1, maximum = 9999)]
    pub fixed_table: Option<i32>,
    /// Free words for categories of the standings, such as `veteran`.
    #[serde(default)]
    #[schema(example = json!(["veteran"]), max_items = 20)]
    pub labels: Vec<String>,
    /// The result of a play-off or a lot, for the `playoff` tie-break. Higher is better. One that is
    /// given once play is over counts only in the tie that the entry is in then.
    #[serde(default)]
    pub playoff_score: Points,
}

const MOST_LABELS: usize = 20;

impl EntryDetails {
    pub(crate) fn of(state: &EventState, entry: &Entry) -> Self {
        Self {
            rating: state.roster.rating(entry.id),
            checked_in: entry.checked_in,
            amount_paid: entry.amount_paid,
            paid: entry.amount_paid.map(Money::whole_units),
            fixed_table: entry.fixed_table,
            labels: entry.labels.clone(),
            playoff_score: state.playoff_score(entry),
        }
    }

    /// Also tidies the labels.
    pub(crate) fn checked(mut self) -> Result<Self> {
        let mut faults = Faults::default();
        faults.within("rating", self.rating, RATINGS);
        faults.within("fixed_table", self.fixed_table, TABLE_NUMBERS);
        faults.within("paid", self.paid, 0..=100_000_000);
        faults.points("playoff_score", self.playoff_score);
        faults.at_most("labels", self.labels.len(), MOST_LABELS);
        for (index, label) in self.labels.iter_mut().enumerate().take(MOST_LABELS) {
            faults.line(&format!("labels[{index}]"), label, 40);
        }
        faults.finish()?;

        self.amount_paid = self.amount_paid.or(self.paid.map(Money::from_whole_units));
        self.paid = self.amount_paid.map(Money::whole_units);
        Ok(self)
    }

    /// All but the rating, which is kept with the entry's member, and the score, which belongs to a tie.
    pub(super) fn write_to(&self, entry: &mut Entry) {
        entry.checked_in = self.checked_in;
        entry.amount_paid = self.amount_paid;
        entry.fixed_table = self.fixed_table;
        entry.labels.clone_from(&self.labels);
    }
}

impl EventState {
    /// A corrected rating can change the start numbers.
    pub(crate) fn set_entry_details(&mut self, id: EntryId, details: &EntryDetails) -> Result<()> {
        if details.playoff_score != self.playoff_score(self.roster.entry(id)?) {
            self.enter_playoff_score(id, details.playoff_score)?;
        }
        details.write_to(self.roster.entry_mut(id)?.revise());
        if details.rating != self.roster.rating(id) {
            let player = self
                .roster
                .player(id)
                .ok_or_else(|| fault("rating", "not_for_teams"))?;
            self.set_ratings([(player.id, details.rating)]);
        }
        Ok(())
    }
}
