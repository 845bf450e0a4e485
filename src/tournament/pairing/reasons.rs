//! Why a pairing is as it is. These are stored with it, since later corrections change its inputs.

use serde::{Deserialize, Serialize};
use strum::Display;

use super::Strength;
use crate::tournament::Points;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Reasons {
    pub by_hand: bool,
    pub swiss: Option<SwissReasons>,
    /// The codes of the warnings that were overridden.
    pub overridden: Vec<String>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct SwissReasons {
    pub first: SeatReasons,
    pub second: SeatReasons,
    pub opener: OpenerReason,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct SeatReasons {
    /// The score group, with any virtual points.
    pub score: Points,
    /// Whether they were due to open, and how strongly.
    pub due_to_open: Option<(bool, Strength)>,
}

/// The first of the colour allocation rules that decided who opens.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum OpenerReason {
    Preferences,
    StrongerPreference,
    Alternation,
    HigherRanked,
    Lot,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct ByeReasons {
    pub score: Points,
    /// How many ranked below the holder, and how many of those had already had a free point.
    pub ranked_below: usize,
    pub barred_below: usize,
}
