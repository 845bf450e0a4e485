//! What an event with automatic rounds does next by itself.

use chrono::{DateTime, NaiveDateTime, TimeDelta, Timelike, Utc};

use super::{EventState, RoundTimes};
use crate::model::{Game, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AutomaticStep {
    Pair(i32),
    Publish(i32),
    Finish,
}

impl EventState {
    /// The next step, with the time at which it is due. `None` while games are on, or round 1 has no time.
    pub(crate) fn automatic_step(&self) -> Option<(AutomaticStep, DateTime<Utc>)> {
        let rules = self.settings().online;
        let is_playing = self
            .published()
            .iter()
            .any(|paired| paired.open_games() > 0);
        if !rules.automatic_rounds || self.event.is_finished() || is_playing {
            return None;
        }

        let last_result = self
            .all_games()
            .filter_map(Game::finished_at)
            .max()
            .unwrap_or_default();
        let next = self.last_published() + 1;
        if next > 1 && !self.has_rounds_left() {
            let time_to_protest = TimeDelta::minutes(self.settings().appeal_minutes.into());
            return Some((AutomaticStep::Finish, last_result + time_to_protest));
        }

        let due = match self.times_of(next).starts_at {
            Some(start) => start - TimeDelta::seconds(rules.notice_seconds.into()),
            None if next == 1 => return None,
            None => last_result,
        };
        let step = if self.last_paired() < next {
            AutomaticStep::Pair(next)
        } else {
            AutomaticStep::Publish(next)
        };
        Some((step, due))
    }

    /// A case may change the results that the next step rests on.
    pub(crate) fn require_no_pending_case(&self) -> Result<()> {
        match self.pending_cases().next() {
            Some(_) => Err(self.disputes_open()),
            None => Ok(()),
        }
    }

    /// The later times that a round needs for its players to have their notice, if it is published now.
    pub(crate) fn times_with_notice(&self, round: i32, now: NaiveDateTime) -> Option<RoundTimes> {
        // The service looks only so often, and a round that is on time must keep its time.
        const PUNCTUAL: TimeDelta = TimeDelta::seconds(5);
        let notice = TimeDelta::seconds(self.settings().online.notice_seconds.into());
        let earliest = (now + notice).and_utc();
        let times = self.times_of(round);
        if times
            .starts_at
            .is_some_and(|start| start + PUNCTUAL.min(notice / 2) >= earliest)
        {
            return None;
        }
        let start = earliest.with_nanosecond(0)?;
        Some(RoundTimes {
            starts_at: Some(start),
            ends_at: times.ends_at.filter(|end| *end >= start),
        })
    }
}
