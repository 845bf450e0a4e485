//! Time in which the service could take no move is charged to nobody.
//!
//! While clocks run, the service keeps noting that it is alive. A longer silence than usual was an outage,
//! and is taken to have begun with the last note.

use super::Clock;
use crate::model::{SECONDS_IN_A_DAY, TimeControl};

/// How closely a clock must be watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pace {
    Live,
    /// Any move may take a day or more.
    Slow,
}

impl Pace {
    /// How often the service notes that it is alive.
    pub(crate) const fn heartbeat_ms(self) -> i64 {
        match self {
            Self::Live => 500,
            Self::Slow => 60_000,
        }
    }

    /// A busy service can be this late with its note.
    pub(crate) const fn longest_silence_ms(self) -> i64 {
        self.heartbeat_ms() + 1500
    }

    /// The time for the players' browsers to find the service again.
    const fn grace_ms(self) -> i64 {
        match self {
            Self::Live => 10_000,
            Self::Slow => 0,
        }
    }
}

impl Clock {
    pub(crate) const fn pace(&self) -> Pace {
        match self.control {
            TimeControl::Correspondence {
                main_seconds,
                move_seconds,
            } if main_seconds >= SECONDS_IN_A_DAY && move_seconds >= SECONDS_IN_A_DAY => Pace::Slow,
            _ => Pace::Live,
        }
    }

    /// Gives back the time since the service was last alive, if that is over `longest_silence_ms`.
    /// Returns how long the outage was.
    pub(crate) fn forgive_outage(
        &mut self,
        alive_ms: i64,
        longest_silence_ms: i64,
        now: i64,
    ) -> Option<i64> {
        let from = self.runs_from_ms?;
        let outage_start = alive_ms.max(self.set_going_ms);
        let resumption = now + self.pace().grace_ms();
        let would_have_stood_still = self.runs_from_ms().is_some_and(|from| from >= resumption);
        if now - outage_start <= longest_silence_ms || would_have_stood_still {
            return None;
        }
        self.stop(outage_start);
        self.run_from(from.max(resumption), now);
        Some(now - outage_start)
    }
}
