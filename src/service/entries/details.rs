use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::{Entry, Faults, Result};
use crate::tournament::Points;

/// What staff can change of an entry.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct EntryDetails {
    /// The player's rating, frozen when they entered.
    #[schema(example = 2310, minimum = 0, maximum = 4000)]
    pub rating: Option<i32>,
    #[serde(default)]
    pub checked_in: bool,
    /// How much of the `entry_fee` is paid. Only staff see it.
    #[schema(minimum = 0, maximum = 100000000)]
    pub paid: Option<i32>,
    /// The table that this entry always plays at.
    #[schema(minimum = 1, maximum = 9999)]
    pub fixed_table: Option<i32>,
    /// Free words for categories of the standings, such as `veteran`.
    #[serde(default)]
    #[schema(example = json!(["veteran"]), max_items = 20)]
    pub labels: Vec<String>,
    /// The result of a play-off or a lot, for the `playoff` tie-break. Higher is better.
    #[serde(default)]
    pub playoff_score: Points,
}

impl EntryDetails {
    pub(super) fn of(entry: &Entry, rating: Option<i32>) -> Self {
        let Entry {
            checked_in,
            paid,
            fixed_table,
            playoff_score,
            ..
        } = *entry;
        Self {
            rating,
            checked_in,
            paid,
            fixed_table,
            labels: entry.labels.clone(),
            playoff_score,
        }
    }

    pub(super) fn checked(mut self) -> Result<Self> {
        let mut faults = Faults::default();
        faults.within("rating", self.rating, 0..=4000);
        faults.within("fixed_table", self.fixed_table, 1..=9999);
        faults.within("paid", self.paid, 0..=100_000_000);
        faults.points("playoff_score", self.playoff_score);
        faults.at_most("labels", self.labels.len(), 20);
        for (index, label) in self.labels.iter_mut().enumerate().take(20) {
            faults.line(&format!("labels[{index}]"), label, 40);
        }
        faults.finish().map(|()| self)
    }

    pub(super) fn onto(&self, entry: Entry) -> Entry {
        let Self {
            checked_in,
            paid,
            fixed_table,
            playoff_score,
            ..
        } = *self;
        Entry {
            checked_in,
            paid,
            fixed_table,
            playoff_score,
            labels: (self.labels.clone()),
            ..entry
        }
    }
}
