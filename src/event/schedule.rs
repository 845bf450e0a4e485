//! When rounds start and end. A time can be announced before its round is paired.

use chrono::{DateTime, NaiveDateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::EventState;
use crate::model::{Error, Faults, Result, RoundTime};

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RoundTimes {
    #[schema(example = "2027-03-27T08:00:00Z")]
    pub starts_at: Option<DateTime<Utc>>,
    pub ends_at: Option<DateTime<Utc>>,
}

impl RoundTimes {
    /// `prefix` goes before the names of the fields.
    pub(crate) fn check(&self, faults: &mut Faults, prefix: &str) {
        let starts_at = self.starts_at.map(whole_seconds);
        let ends_at = self.ends_at.map(whole_seconds);
        let end_field = format!("{prefix}ends_at");

        faults.date(&format!("{prefix}starts_at"), starts_at);
        faults.date(&end_field, ends_at);
        if let Some((start, end)) = starts_at.zip(ends_at) {
            faults.require(start <= end, &end_field, "before_start");
        }
    }
}

impl EventState {
    pub(crate) fn times_of(&self, round: i32) -> RoundTimes {
        let time = self.times.get(&round).copied().unwrap_or_default();
        RoundTimes {
            starts_at: time.starts_at.map(|time| time.and_utc()),
            ends_at: time.ends_at.map(|time| time.and_utc()),
        }
    }

    /// The deadline for line-ups that are still awaited moves with the start.
    pub(crate) fn set_times(
        &mut self,
        round: i32,
        times: &RoundTimes,
        now: NaiveDateTime,
    ) -> Result<()> {
        if !(1..=self.total_rounds()).contains(&round) {
            return Err(Error::not_found("round", round));
        }
        let mut faults = Faults::default();
        times.check(&mut faults, "");
        faults.finish()?;

        let time = RoundTime {
            event_id: self.event.id,
            round_number: round,
            starts_at: times.starts_at.map(whole_seconds),
            ends_at: times.ends_at.map(whole_seconds),
        };
        self.times.insert(round, time);
        self.move_lineup_deadline(round, now);
        Ok(())
    }
}

/// Without a fraction or a leap second, so that both databases keep it alike.
fn whole_seconds(time: DateTime<Utc>) -> NaiveDateTime {
    DateTime::from_timestamp(time.timestamp(), 0)
        .unwrap_or(time)
        .naive_utc()
}
