//! What the clock does to one game, and the game to its clock. Like a move, it needs no more of the event.

use chrono::NaiveDateTime;

use super::forfeits::forfeited;
use super::{ClockSwitch, Recorder, Replay, ResultsAre, SeatedGame};
use crate::model::{
    BySeat, Clock, Code, Event, Faults, Game, MemberId, Pause, Result, ResultSource,
    SECONDS_IN_A_DAY, Settings, fault, unix_ms,
};
use crate::rules::{Action, Seat};

/// The most that an arbiter can give or take at once.
const LARGEST_ADJUSTMENT: i32 = 100 * SECONDS_IN_A_DAY;

/// How a game has ended at its deadline.
#[derive(Debug, PartialEq)]
pub(crate) enum TimeOut {
    /// With the action that says so.
    Flag(String),
    NoShow,
}

impl Game {
    /// Charges its new actions, restores those that were taken back, and lets the clock run only while the
    /// game is on. Doing so twice changes nothing.
    pub(super) fn follow_with_clock(
        &mut self,
        before: &Self,
        settings: &Settings,
        now: NaiveDateTime,
    ) {
        let Some(mut clock) = self.clock.take() else {
            return;
        };
        let is_open = self.result().is_none();
        if is_open && settings.server_clock().is_none() {
            return;
        }

        let now = unix_ms(now);
        if before.clock.is_none()
            || self.actions != before.actions
            || self.black_seat != before.black_seat
        {
            let replay = Replay::of(self, settings);
            let to_act = replay.game.next().map(|next| next.seat);
            clock.follow(&replay.actors(), to_act, now);
        }
        if is_open && self.is_active() && !self.disputed {
            clock.run(now);
        } else {
            clock.stop(now);
        }
        self.clock = Some(clock);
    }

    /// Whether nothing but its clock differs. That leaves its version alone, so that no move on its way goes stale.
    pub(super) fn differs_only_in_clock_from(&self, other: &Self) -> bool {
        self.clock != other.clock
            && *self
                == Self {
                    clock: self.clock.clone(),
                    ..other.clone()
                }
    }

    /// Its clock, while the game is still to be decided.
    pub(super) fn open_clock(&mut self) -> Result<&mut Clock> {
        let is_open = self.is_active() && self.result().is_none();
        let clock = self.clock.as_deref_mut().filter(|_| is_open);
        Ok(clock.ok_or(Code::NoClock)?)
    }

    /// The player whom its clock waits for.
    pub(crate) fn member_to_act(&self) -> Option<MemberId> {
        self.members()[self.clock.as_ref()?.to_act()?]
    }

    pub(crate) fn deadline_ms(&self) -> Option<i64> {
        self.clock.as_ref()?.deadline_ms()
    }
}

impl SeatedGame {
    /// Nobody can act after the deadline, even before the flag is stored. Only the staff can while the clock is stopped.
    pub(crate) fn require_time_to_act(
        &self,
        recorder: Recorder,
        event: &Event,
        now: NaiveDateTime,
    ) -> Result<()> {
        if event.settings.server_clock().is_none() || self.game.result().is_some() {
            return Ok(());
        }
        let now = unix_ms(now);
        let refusal = match (self.game.clock.as_deref(), recorder) {
            (Some(clock), _) if clock.is_overdue(now) => Code::TimeIsUp,
            (_, Recorder::Staff) => return Ok(()),
            (None, _) => Code::GameNotStarted,
            (Some(clock), _) if now < clock.start_ms => Code::GameNotStarted,
            (Some(clock), _) if clock.runs_from_ms().is_none() => Code::ClockPaused,
            (Some(_), _) => return Ok(()),
        };
        Err(refusal.into())
    }

    /// Whether the service has ended it on time.
    pub(crate) fn has_fallen_flag(&self) -> bool {
        let last = self
            .game
            .action_list()
            .pop()
            .and_then(|action| action.parse().ok());
        self.game.clock.is_some() && matches!(last, Some(Action::Flag(_)))
    }

    /// Ends a game whose deadline has passed.
    pub(crate) fn time_out(&mut self, event: &Event, now: NaiveDateTime) -> Result<TimeOut> {
        let replay = Replay::to_build_on(&self.game, &event.settings)?;
        let clock = self.game.open_clock()?;
        let next = replay
            .game
            .next()
            .filter(|_| clock.is_overdue(unix_ms(now)));
        let next = next.ok_or(Code::NoClock)?;
        if clock.has_shown_up[next.seat] {
            let flag = Action::Flag(next.colour).to_string();
            self.add_actions(std::slice::from_ref(&flag), Recorder::Staff, event)?;
            return Ok(TimeOut::Flag(flag));
        }

        // The opponent may never have had a turn. They too are late only where the event asks both to be there.
        let must_both_come = clock.lateness_seconds.is_some() && !clock.control.is_correspondence();
        let is_away = BySeat::from_fn(|seat| {
            !clock.has_shown_up[seat] && (seat == next.seat || must_both_come)
        });
        // If an arbiter lifts the forfeit, the game starts from the beginning.
        clock.think_afresh(unix_ms(now));
        self.game
            .set_record(replay.terms, &replay.cut_to(0), ResultsAre::Open);
        self.game
            .set_result(forfeited(is_away), ResultSource::Entered);
        Ok(TimeOut::NoShow)
    }

    pub(crate) fn say_ready(&mut self, seat: Seat, now: NaiveDateTime) -> Result<()> {
        let clock = self.game.open_clock()?;
        if clock.is_overdue(unix_ms(now)) {
            return Err(Code::TimeIsUp.into());
        }
        clock.has_shown_up[seat] = true;
        Ok(())
    }

    pub(crate) fn switch_clock(&mut self, switch: ClockSwitch) -> Result<()> {
        self.game.open_clock()?.pause = (switch == ClockSwitch::Pause).then_some(Pause::OfTheGame);
        Ok(())
    }

    /// A negative number takes time away, but never all of it: a slip of the finger must not lose a game.
    pub(crate) fn give_time(&mut self, seat: Seat, seconds: i32, now: NaiveDateTime) -> Result<()> {
        let (clock, ms) = (self.game.open_clock()?, 1000 * i64::from(seconds));
        let mut faults = Faults::default();
        faults.within("seconds", seconds, -LARGEST_ADJUSTMENT..=LARGEST_ADJUSTMENT);
        faults.finish()?;
        if clock.left_ms(seat, unix_ms(now)) + ms <= 0 {
            return Err(fault("seconds", "more_than_is_left"));
        }
        clock.add_time(seat, ms);
        Ok(())
    }
}
