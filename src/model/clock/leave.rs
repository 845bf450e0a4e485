//! Days on which a correspondence player's clocks stand still.

use serde::{Deserialize, Serialize};

use super::Clock;
use crate::model::SeatName;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Leave {
    pub from_ms: i64,
    pub days: u16,
}

impl Leave {
    pub(crate) fn ends_ms(self) -> i64 {
        self.from_ms + i64::from(self.days) * 86_400_000
    }
}

impl Clock {
    pub(crate) fn leaves_of(&self, seat: Seat) -> impl Iterator<Item = Leave> {
        let own = self.leaves.iter().filter(move |(taker, _)| taker.0 == seat);
        own.map(|(_, leave)| *leave)
    }

    /// Of the seat's last leave, which may be long over.
    pub(crate) fn leave_ends_ms(&self, seat: Seat) -> Option<i64> {
        self.leaves_of(seat).map(Leave::ends_ms).max()
    }

    /// The leave must have begun, or follow on one that has.
    pub(crate) fn grant_leave(&mut self, seat: Seat, leave: Leave, now: i64) {
        let runs_from = self.runs_from_ms;
        self.stop(now);
        self.leaves.push((SeatName(seat), leave));
        if let Some(from) = runs_from {
            self.run_from(from, now);
        }
    }
}
