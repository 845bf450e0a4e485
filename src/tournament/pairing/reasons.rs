//! Why a pairing is as it is. These are stored with it, since later corrections change its inputs.

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Field, Strength};
use crate::rules::Seat;
use crate::tournament::Points;

/// Why one table is as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Reasons {
    pub by_hand: bool,
    /// `None` unless the Dutch system made the pair.
    pub swiss: Option<SwissReasons>,
    /// The codes of the warnings that were overridden.
    pub overridden: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SwissReasons {
    pub first: SeatReasons,
    pub second: SeatReasons,
    pub opener: OpenerReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
    /// Nobody was denied the seat that they were due.
    Preferences,
    /// Both were due the same seat, and one of them more strongly.
    StrongerPreference,
    /// They exchange the seats of the latest game in which theirs differed.
    Alternation,
    /// Nothing else told them apart, so the higher player has the seat that both were due.
    HigherRanked,
    /// Neither had played yet.
    Lot,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ByeReasons {
    pub score: Points,
    /// How many ranked below the holder.
    pub ranked_below: usize,
    /// How many of those could not have the bye, having had a win without playing.
    pub barred_below: usize,
}

impl Field {
    pub(crate) fn table_reasons(&self, first: usize, second: usize) -> SwissReasons {
        SwissReasons {
            first: self.seat_reasons(first),
            second: self.seat_reasons(second),
            opener: self.seat_for(first, second).reason,
        }
    }

    fn seat_reasons(&self, entrant: usize) -> SeatReasons {
        let player = &self.players[entrant];
        SeatReasons {
            score: player.score,
            due_to_open: player
                .preference
                .map(|due| (due.seat == Seat::First, due.strength)),
        }
    }

    pub(crate) fn bye_reasons(&self, holder: usize) -> ByeReasons {
        let mut reasons = ByeReasons {
            score: self.players[holder].score,
            ranked_below: 0,
            barred_below: 0,
        };
        for &other in &self.ranking {
            if self.ranks_above(holder, other) {
                reasons.ranked_below += 1;
                if !self.players[other].may_have_bye {
                    reasons.barred_below += 1;
                }
            }
        }
        reasons
    }
}
