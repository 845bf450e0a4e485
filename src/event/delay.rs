//! An event can keep the latest moves of its running games from the public.

use chrono::NaiveDateTime;

use super::{EventState, Replay, ResultsAre};
use crate::model::{Game, Settings};

/// What was entered after this moment, in Unix milliseconds, is still held back.
fn horizon(settings: &Settings, now: NaiveDateTime) -> i64 {
    now.and_utc().timestamp_millis() - 1000 * i64::from(settings.move_delay_seconds)
}

impl Game {
    /// Starts the delay of the actions that `before` did not have.
    pub(super) fn hold_back_new_actions(
        &mut self,
        before: &Self,
        settings: &Settings,
        now: NaiveDateTime,
    ) {
        let common = self.actions_in_common(before);
        let removed = before.action_count() - common;
        let added = self.action_count() - common;

        let times = &mut self.held_back;
        times.truncate(times.len().saturating_sub(removed));
        times.extend(std::iter::repeat_n(now.and_utc().timestamp_millis(), added));
        times.retain(|time| *time > horizon(settings, now));
    }

    /// How many of its last actions the public may not see yet. A result ends the delay.
    fn delayed_actions(&self, settings: &Settings, now: NaiveDateTime) -> usize {
        if self.held_back.is_empty() || self.result().is_some() {
            return 0;
        }
        let horizon = horizon(settings, now);
        self.held_back
            .iter()
            .filter(|time| **time > horizon)
            .count()
    }

    /// Cuts a copy of a game down to what the public may see of it.
    pub(crate) fn hide_delayed_actions(&mut self, settings: &Settings, now: NaiveDateTime) {
        let delayed = self.delayed_actions(settings, now);
        let shown = self.action_count().saturating_sub(delayed);
        if delayed > 0 {
            let replay = Replay::of(self, settings);
            self.set_record(replay.terms, &replay.cut_to(shown), ResultsAre::Frozen);
        }

        // A clock that was up to date would tell when a hidden move was made.
        if let Some(clock) = &mut self.clock {
            if let Some(entered_ms) = self.held_back.get(self.held_back.len() - delayed) {
                clock.rewind_to(shown, *entered_ms);
            }
            clock.lag_by(settings.move_delay_seconds);
        }
    }
}

impl EventState {
    /// How many actions of all its games the public may not see yet. It only falls as time passes.
    pub(crate) fn delayed_actions(&self, now: NaiveDateTime) -> usize {
        self.all_games()
            .map(|game| game.delayed_actions(self.settings(), now))
            .sum()
    }

    /// A copy with each game cut down to what the public may see of it.
    pub(crate) fn without_delayed_actions(&self, now: NaiveDateTime) -> Self {
        let mut copy = self.clone();
        for game in copy.all_games_mut() {
            game.hide_delayed_actions(self.settings(), now);
        }
        copy
    }
}
