//! One player's side of a clock, and what each time control does to it when a turn ends.

use crate::model::TimeControl;

/// How a seat's time stands between two actions.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Side {
    /// All that it has, with the periods that it can fall back on.
    pub left_ms: i64,
    /// How many of those periods there are.
    pub periods: i32,
    /// The turns to be made before it gets its next period.
    pub moves_due: Option<i32>,
    /// What the earlier actions of its present turn took.
    turn_ms: i64,
}

pub(super) fn in_ms(seconds: i32) -> i64 {
    1000 * i64::from(seconds)
}

impl TimeControl {
    /// The length of the periods that a player can fall back on, or 0.
    pub(crate) fn spare_period_ms(self) -> i64 {
        match self {
            Self::ByoYomi { period_seconds, .. }
            | Self::Periods {
                period_seconds,
                main_moves: None,
                ..
            } => in_ms(period_seconds),
            Self::Periods { .. } | Self::Fischer { .. } | Self::Correspondence { .. } => 0,
        }
    }
}

impl Side {
    pub(super) fn new(control: TimeControl) -> Self {
        let (main_seconds, periods, moves_due) = match control {
            TimeControl::Fischer { main_seconds, .. }
            | TimeControl::Correspondence { main_seconds, .. } => (main_seconds, 0, None),
            TimeControl::Periods {
                main_seconds,
                main_moves: None,
                ..
            } => (main_seconds, 1, None),
            TimeControl::Periods {
                main_seconds,
                main_moves,
                ..
            } => (main_seconds, 0, main_moves),
            TimeControl::ByoYomi {
                main_seconds,
                periods,
                ..
            } => (main_seconds, periods, None),
        };
        Self {
            left_ms: in_ms(main_seconds) + i64::from(periods) * control.spare_period_ms(),
            periods,
            moves_due,
            turn_ms: 0,
        }
    }

    /// How long its next action may take.
    pub(super) fn allowance_ms(self, control: TimeControl) -> i64 {
        match control {
            TimeControl::Correspondence { move_seconds, .. } => {
                (in_ms(move_seconds) - self.turn_ms).clamp(0, self.left_ms)
            }
            TimeControl::Fischer { .. }
            | TimeControl::Periods { .. }
            | TimeControl::ByoYomi { .. } => self.left_ms,
        }
    }

    pub(super) fn spend(&mut self, ms: i64) {
        self.left_ms = (self.left_ms - ms).max(0);
        self.turn_ms += ms;
    }

    /// Time that an arbiter gives also lengthens the limit for the move, or it might be of no use.
    pub(super) fn add(&mut self, ms: i64) {
        self.left_ms = (self.left_ms + ms).max(0);
        self.turn_ms -= ms.max(0);
    }

    pub(super) fn end_turn(&mut self, control: TimeControl) {
        self.turn_ms = 0;
        match control {
            TimeControl::Fischer {
                increment_seconds, ..
            } => self.left_ms += in_ms(increment_seconds),
            TimeControl::Periods {
                main_moves: Some(_),
                period_seconds,
                period_moves,
                ..
            } => {
                if self.completes_quota(period_moves) {
                    self.left_ms += in_ms(period_seconds);
                }
            }
            // Without a quota of its own, the main time simply runs out, and each period then starts afresh.
            TimeControl::Periods {
                main_moves: None,
                period_seconds,
                period_moves,
                ..
            } => {
                let period_ms = in_ms(period_seconds);
                let is_in_a_period = self.moves_due.is_some() || self.left_ms < period_ms;
                if is_in_a_period && self.completes_quota(period_moves) {
                    self.left_ms = self.left_ms.max(period_ms);
                }
            }
            // A period in which the turn ends is whole again.
            TimeControl::ByoYomi { period_seconds, .. } => {
                let period_ms = in_ms(period_seconds);
                while self.periods > 1 && self.left_ms <= i64::from(self.periods - 1) * period_ms {
                    self.periods -= 1;
                }
                self.left_ms = self.left_ms.max(i64::from(self.periods) * period_ms);
            }
            TimeControl::Correspondence { .. } => {}
        }
    }

    /// Counts a turn. If that was the last one due, the next quota begins.
    fn completes_quota(&mut self, quota: i32) -> bool {
        let still_due = self.moves_due.unwrap_or(quota) - 1;
        self.moves_due = Some(if still_due == 0 { quota } else { still_due });
        still_due == 0
    }
}
