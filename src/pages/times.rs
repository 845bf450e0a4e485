//! Days and times, by the venue's clocks and in the reader's language.

use chrono::{DateTime, Offset, Utc};
use chrono_tz::Tz;

use super::text::time_zone;
use super::ui::Ui;
use crate::model::Message;
use crate::service::views::EventView;

pub(super) trait MaybeTime: Into<Option<DateTime<Utc>>> + Copy {
    fn at(self, zone: &str) -> Option<DateTime<Tz>> {
        Some(self.into()?.with_timezone(&time_zone(zone)))
    }
}

impl MaybeTime for DateTime<Utc> {}
impl MaybeTime for Option<DateTime<Utc>> {}

impl Ui {
    /// In full, with the offset from UTC. A missing time is blank, here and below.
    pub(super) fn venue_time(&self, time: &impl MaybeTime, zone: &str) -> String {
        let Some(local) = time.at(zone) else {
            return String::new();
        };
        let reading = format!("{} {}", self.clock_reading(time, zone), offset_of(&local));
        let message = Message::new("day-and-time").text("day", self.venue_day(time, zone));
        self.say(&message.text("time", reading))
    }

    pub(super) fn venue_day(&self, time: &impl MaybeTime, zone: &str) -> String {
        let day = time.at(zone).map(|local| local.date_naive());
        day.map(|day| self.language.date_with_weekday(day))
            .unwrap_or_default()
    }

    pub(super) fn clock_reading(&self, time: &impl MaybeTime, zone: &str) -> String {
        time.at(zone)
            .map(|local| local.format("%H:%M").to_string())
            .unwrap_or_default()
    }

    /// For someone at the venue: today's times are given without their day. A page that is kept
    /// for others cannot use it.
    pub(super) fn near_time(&self, time: DateTime<Utc>, zone: &str) -> String {
        let zone = time_zone(zone);
        let local = time.with_timezone(&zone);
        let reading = local.format("%H:%M").to_string();
        if local.date_naive() == Utc::now().with_timezone(&zone).date_naive() {
            return reading;
        }
        let day = self.language.date_without_year(local.date_naive());
        self.say(
            &Message::new("time-on-day")
                .text("day", day)
                .text("time", reading),
        )
    }

    /// When a folder of static pages was made.
    pub(super) fn folder_note(&self) -> String {
        self.with("folder-as-of", "time", self.venue_time(&Utc::now(), "UTC"))
    }

    /// The days of an event, or nothing if it has none yet.
    pub(super) fn days_of(&self, event: &EventView) -> String {
        let (start, end) = (event.settings.start_date, event.settings.end_date);
        match start.or(end).zip(end.or(start)) {
            Some((first, last)) => self.language.date_range(first, last),
            None => String::new(),
        }
    }
}

/// Such as `UTC+8`. An abbreviation would not do: CST is both China's time and Chicago's.
pub(super) fn offset_of(local: &DateTime<Tz>) -> String {
    let east = local.offset().fix().local_minus_utc() / 60;
    let sign = if east < 0 { '−' } else { '+' };
    match (east.abs() / 60, east.abs() % 60) {
        (0, 0) => "UTC".to_owned(),
        (hours, 0) => format!("UTC{sign}{hours}"),
        (hours, minutes) => format!("UTC{sign}{hours}:{minutes:02}"),
    }
}
