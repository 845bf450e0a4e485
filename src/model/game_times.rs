//! When a game's actions and its result were entered.

use chrono::{DateTime, NaiveDateTime, Utc};
use serde::{Deserialize, Serialize};

use super::Game;

pub(crate) fn unix_ms(time: NaiveDateTime) -> i64 {
    time.and_utc().timestamp_millis()
}

pub(crate) fn time_at(unix_ms: i64) -> DateTime<Utc> {
    DateTime::from_timestamp_millis(unix_ms).unwrap_or_default()
}

/// In Unix milliseconds. What came from a file or from an earlier version has no time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameTimes {
    /// In the order of the actions. It may stop short of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub actions_ms: Vec<Option<i64>>,
    /// A correction of the result keeps it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result_ms: Option<i64>,
}

impl GameTimes {
    pub(crate) fn is_unknown(&self) -> bool {
        *self == Self::default()
    }
}

impl Game {
    /// How many of its first actions `other` has too.
    pub(crate) fn actions_in_common(&self, other: &Self) -> usize {
        let side_by_side = self
            .actions
            .split_whitespace()
            .zip(other.actions.split_whitespace());
        side_by_side.take_while(|(own, other)| own == other).count()
    }

    pub(crate) fn action_count(&self) -> usize {
        self.actions.split_whitespace().count()
    }

    /// Notes that whatever it has and `before` had not was entered now, unless its actions came with times.
    pub(crate) fn note_times_since(&mut self, before: &Self, now: NaiveDateTime) {
        let now_ms = unix_ms(now);
        let mut times = before.times.clone();
        if self.times.actions_ms != before.times.actions_ms {
            times.actions_ms.clone_from(&self.times.actions_ms);
        } else if self.actions != before.actions {
            times
                .actions_ms
                .resize(self.actions_in_common(before), None);
            times.actions_ms.resize(self.action_count(), Some(now_ms));
        }
        if self.result().is_some() != before.result().is_some() {
            times.result_ms = self.result().map(|_| now_ms);
        }
        self.times = times;
    }

    /// One for each action.
    pub(crate) fn action_times(&self) -> Vec<Option<DateTime<Utc>>> {
        (0..self.action_count())
            .map(|index| self.time_of_action(index))
            .collect()
    }

    fn time_of_action(&self, index: usize) -> Option<DateTime<Utc>> {
        DateTime::from_timestamp_millis((*self.times.actions_ms.get(index)?)?)
    }

    /// The time of its first action, unless that came with the result or after it, as a scoresheet does.
    pub(crate) fn started_at(&self) -> Option<DateTime<Utc>> {
        let first = self.time_of_action(0).filter(|_| self.has_record())?;
        let came_before_result = match self.result() {
            Some(_) => self.finished_at().is_some_and(|finished| first < finished),
            None => true,
        };
        came_before_result.then_some(first)
    }

    pub(crate) fn finished_at(&self) -> Option<DateTime<Utc>> {
        DateTime::from_timestamp_millis(self.times.result_ms?)
    }
}
