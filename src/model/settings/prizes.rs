//! What an event gives to its best, and on what terms.

use serde::{Deserialize, Serialize};
use strum::Display;
use utoipa::ToSchema;

use crate::model::Money;

/// The prizes of the whole field, and the terms of all. A category lists its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Prizes {
    /// From first place down.
    #[schema(example = json!([{"amount": 100, "item": "Cup"}]), max_items = 100)]
    pub places: Vec<Prize>,
    pub ties: PrizeTies,
    /// Whether each entry takes only its largest prize, and leaves the others to those after it.
    pub one_each: bool,
}

/// Money, a thing, or both.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Prize {
    pub amount: Option<Money>,
    /// It always follows the tie-breaks.
    #[schema(example = "Cup", max_length = 100)]
    pub item: Option<String>,
}

/// With `shared`, those who are level on points share their places' money equally. With `tiebreaks`,
/// the default, only those do whom no tie-break separates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum PrizeTies {
    #[default]
    Tiebreaks,
    Shared,
}

impl Prize {
    pub(crate) fn money(&self) -> Money {
        self.amount.unwrap_or_default()
    }
}
