//! The kinds of clock that an event can have.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::{Faults, SECONDS_IN_A_DAY};

/// An event's clock. Its `clocks` say whether the service runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum TimeControl {
    /// A main time, and an increment for every move.
    Fischer {
        main_seconds: i32,
        increment_seconds: i32,
    },
    /// A main period, which may have a quota of moves, then repeated periods with a quota each.
    Periods {
        main_seconds: i32,
        main_moves: Option<i32>,
        period_seconds: i32,
        period_moves: i32,
    },
    /// A main time, then a number of periods. One is used up when a move takes longer than it.
    ByoYomi {
        main_seconds: i32,
        period_seconds: i32,
        periods: i32,
    },
    /// A main time for the whole game, and a limit for any one move.
    Correspondence {
        main_seconds: i32,
        move_seconds: i32,
    },
}

impl TimeControl {
    pub(crate) const fn is_correspondence(self) -> bool {
        matches!(self, Self::Correspondence { .. })
    }

    pub(crate) fn check(self, faults: &mut Faults) {
        const DAY: i32 = SECONDS_IN_A_DAY;
        const TWO_YEARS: i32 = 730 * DAY;
        const FULL_BOARD: i32 = 225;

        match self {
            Self::Fischer {
                main_seconds,
                increment_seconds,
            } => {
                faults.within("time_control.main_seconds", main_seconds, 1..=DAY);
                faults.within("time_control.increment_seconds", increment_seconds, 0..=DAY);
            }
            Self::Periods {
                main_seconds,
                main_moves,
                period_seconds,
                period_moves,
            } => {
                faults.within("time_control.main_seconds", main_seconds, 1..=DAY);
                faults.within("time_control.main_moves", main_moves, 1..=FULL_BOARD);
                faults.within("time_control.period_seconds", period_seconds, 1..=DAY);
                faults.within("time_control.period_moves", period_moves, 1..=FULL_BOARD);
            }
            Self::ByoYomi {
                main_seconds,
                period_seconds,
                periods,
            } => {
                faults.within("time_control.main_seconds", main_seconds, 0..=DAY);
                faults.within("time_control.period_seconds", period_seconds, 1..=DAY);
                faults.within("time_control.periods", periods, 1..=100);
            }
            Self::Correspondence {
                main_seconds,
                move_seconds,
            } => {
                faults.within("time_control.main_seconds", main_seconds, 1..=TWO_YEARS);
                faults.within("time_control.move_seconds", move_seconds, 1..=TWO_YEARS);
            }
        }
    }
}
