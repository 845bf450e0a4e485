//! A clock that the service runs, as it reads at one moment.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{BySeat, Clock, Game, SeatName, time_at, unix_ms};
use crate::rules::Seat;
use crate::service::core::now;

/// It ticks without any change being made, so count on from `at`. Under a move delay, the public's is delayed too.
#[derive(Serialize, ToSchema)]
#[schema(as = Clock)]
pub(crate) struct ClockView {
    /// What each seat has left, with the periods that it can fall back on.
    #[schema(example = 1794000)]
    pub first_ms: i64,
    #[schema(example = 1800000)]
    pub second_ms: i64,
    /// The seat whose time is passing.
    pub running: Option<SeatName>,
    /// The server's time when this was read.
    pub at: DateTime<Utc>,
    pub state: ClockState,
    /// `null` once it has stopped.
    pub to_act: Option<SeatName>,
    /// The players cannot act before then.
    pub starts_at: DateTime<Utc>,
    /// While it is `waiting`, when it will run.
    pub runs_from: Option<DateTime<Utc>>,
    /// When the seat that is to act loses, by the main time, the limit for a move or that for lateness.
    pub deadline: Option<DateTime<Utc>>,
    /// The length of each of a seat's `periods`, or 0.
    #[schema(example = 0)]
    pub period_ms: i64,
    pub first: ClockSide,
    pub second: ClockSide,
}

/// A clock is `waiting` before its start, in the grace after an outage and during a leave. It is `paused` by an
/// arbiter or by an open case, and `stopped` once the game is over.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ClockState {
    Waiting,
    Running,
    Paused,
    Stopped,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ClockSide {
    /// Whether they have acted, or said that they are ready.
    pub ready: bool,
    /// How many periods they could fall back on when their last turn ended.
    #[schema(example = 0)]
    pub periods: i32,
    /// The turns that they must make to get their next period.
    pub moves_due: Option<i32>,
    pub on_leave_until: Option<DateTime<Utc>>,
}

impl ClockView {
    pub(in crate::service) fn of(game: &Game) -> Option<Self> {
        let clock = game.clock.as_deref()?;
        let now = unix_ms(now());
        let state = match clock.runs_from_ms() {
            _ if game.result().is_some() || !game.is_active() => ClockState::Stopped,
            None => ClockState::Paused,
            Some(from) if from > now => ClockState::Waiting,
            Some(_) => ClockState::Running,
        };
        let to_act = clock.to_act().map(SeatName);
        let sides = BySeat::from_fn(|seat| ClockSide::of(clock, seat, now));
        Some(Self {
            first_ms: clock.left_ms(Seat::First, now),
            second_ms: clock.left_ms(Seat::Second, now),
            running: to_act.filter(|_| state == ClockState::Running),
            at: time_at(now),
            state,
            to_act: to_act.filter(|_| state != ClockState::Stopped),
            starts_at: time_at(clock.start_ms),
            runs_from: clock.runs_from_ms().filter(|from| *from > now).map(time_at),
            deadline: clock.deadline_ms().map(time_at),
            period_ms: clock.control.spare_period_ms(),
            first: sides.first,
            second: sides.second,
        })
    }

    pub(crate) const fn left_ms(&self, seat: Seat) -> i64 {
        match seat {
            Seat::First => self.first_ms,
            Seat::Second => self.second_ms,
        }
    }

    pub(crate) const fn side(&self, seat: Seat) -> &ClockSide {
        match seat {
            Seat::First => &self.first,
            Seat::Second => &self.second,
        }
    }

    pub(crate) fn has_started(&self) -> bool {
        self.starts_at <= self.at
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.state == ClockState::Paused
    }

    /// The seat whose clock runs though it has not shown up, and when it forfeits.
    pub(crate) fn looming_forfeit(&self) -> Option<(Seat, DateTime<Utc>)> {
        let absent = self.running.filter(|seat| !self.side(seat.0).ready)?;
        Some((absent.0, self.deadline?))
    }

    /// Whether the game waits for that seat, which can act now.
    pub(crate) fn awaits(&self, seat: Seat) -> bool {
        self.to_act == Some(SeatName(seat)) && self.has_started() && !self.is_paused()
    }
}

impl ClockSide {
    fn of(clock: &Clock, seat: Seat, now: i64) -> Self {
        let side = clock.side(seat);
        Self {
            ready: clock.has_shown_up[seat],
            periods: side.periods,
            moves_due: side.moves_due,
            on_leave_until: clock
                .leave_ends_ms(seat)
                .filter(|end| *end > now)
                .map(time_at),
        }
    }
}
