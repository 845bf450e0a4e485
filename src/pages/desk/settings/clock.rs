//! The card for the time control, which people give in minutes and the service keeps in seconds.

use serde::Deserialize;

use super::Card;
use super::numbers::Decimal;
use crate::event::Progress;
use crate::model::{
    Clocks, Error, Faults, Message, Result, SECONDS_IN_A_DAY, Settings, TimeControl,
};
use crate::pages::text::ToText;

const MINUTES_IN_A_DAY: f64 = 1440.0;

#[derive(Clone, Copy, Default, Deserialize, PartialEq, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum ClockKind {
    #[default]
    None,
    Fischer,
    Periods,
    ByoYomi,
    Correspondence,
}

/// It holds the fields of every kind, and the chosen kind says which of them count.
#[derive(Default, Deserialize)]
pub(super) struct Clock {
    pub kind: ClockKind,
    pub main_minutes: Option<Decimal>,
    pub increment_seconds: Option<i32>,
    pub main_moves: Option<i32>,
    pub period_minutes: Option<Decimal>,
    pub period_moves: Option<i32>,
    pub period_seconds: Option<i32>,
    pub periods: Option<i32>,
    pub main_days: Option<Decimal>,
    pub move_days: Option<Decimal>,
    #[serde(default)]
    pub clocks: Clocks,
}

impl ToText for Decimal {
    fn to_text(&self) -> String {
        self.0.to_string()
    }
}

/// Three decimal places give the same seconds back.
pub(super) fn in_minutes(seconds: i32) -> Option<Decimal> {
    let thousandths = (f64::from(seconds) * 1000.0 / 60.0).round();
    Some(Decimal(thousandths / 1000.0))
}

fn in_seconds(faults: &mut Faults, field: &str, minutes: Option<Decimal>) -> i32 {
    let minutes = minutes.map(|minutes| minutes.0);
    let is_usable = minutes.is_some_and(|minutes| (0.0..=MINUTES_IN_A_DAY).contains(&minutes));
    faults.require(is_usable, field, "not_minutes");
    (minutes.unwrap_or_default() * 60.0).round() as i32
}

/// Six decimal places give the same seconds back.
fn in_days(seconds: i32) -> Option<Decimal> {
    let days = f64::from(seconds) / f64::from(SECONDS_IN_A_DAY);
    Some(Decimal((days * 1e6).round() / 1e6))
}

fn seconds_of_days(days: Option<Decimal>) -> i32 {
    (days.map_or(0.0, |days| days.0) * f64::from(SECONDS_IN_A_DAY)).round() as i32
}

impl Clock {
    /// What the fields start with.
    pub(super) fn showing(clock: Option<TimeControl>) -> Self {
        match clock {
            None => Self::default(),
            Some(TimeControl::Fischer {
                main_seconds,
                increment_seconds,
            }) => Self {
                kind: ClockKind::Fischer,
                main_minutes: in_minutes(main_seconds),
                increment_seconds: Some(increment_seconds),
                ..Self::default()
            },
            Some(TimeControl::Periods {
                main_seconds,
                main_moves,
                period_seconds,
                period_moves,
            }) => Self {
                kind: ClockKind::Periods,
                main_minutes: in_minutes(main_seconds),
                main_moves,
                period_minutes: in_minutes(period_seconds),
                period_moves: Some(period_moves),
                ..Self::default()
            },
            Some(TimeControl::ByoYomi {
                main_seconds,
                period_seconds,
                periods,
            }) => Self {
                kind: ClockKind::ByoYomi,
                main_minutes: in_minutes(main_seconds),
                period_seconds: Some(period_seconds),
                periods: Some(periods),
                ..Self::default()
            },
            Some(TimeControl::Correspondence {
                main_seconds,
                move_seconds,
            }) => Self {
                kind: ClockKind::Correspondence,
                main_days: in_days(main_seconds),
                move_days: in_days(move_seconds),
                ..Self::default()
            },
        }
    }
}

impl Card for Clock {
    const TITLE: &str = "time-control";

    /// A blank number counts as 0, so the service names its range if that will not do.
    fn write(&self, settings: &mut Settings, _: &Progress) -> Result<()> {
        let mut faults = Faults::default();
        let mut main_seconds = || in_seconds(&mut faults, "main_minutes", self.main_minutes);
        settings.time_control = match self.kind {
            ClockKind::None => None,
            ClockKind::Fischer => Some(TimeControl::Fischer {
                main_seconds: main_seconds(),
                increment_seconds: self.increment_seconds.unwrap_or(0),
            }),
            ClockKind::Periods => Some(TimeControl::Periods {
                main_seconds: main_seconds(),
                main_moves: self.main_moves,
                period_seconds: in_seconds(&mut faults, "period_minutes", self.period_minutes),
                period_moves: self.period_moves.unwrap_or(0),
            }),
            ClockKind::ByoYomi => Some(TimeControl::ByoYomi {
                main_seconds: main_seconds(),
                period_seconds: self.period_seconds.unwrap_or(0),
                periods: self.periods.unwrap_or(0),
            }),
            ClockKind::Correspondence => Some(TimeControl::Correspondence {
                main_seconds: seconds_of_days(self.main_days),
                move_seconds: seconds_of_days(self.move_days),
            }),
        };
        settings.clocks = self.clocks;
        faults.finish()
    }

    fn place_faults(&self, error: Error) -> Error {
        error.map_faults(|fault| {
            let field = fault.field.trim_start_matches("time_control.").to_owned();
            fault.field = match field.as_str() {
                "time_control" => "kind".to_owned(),
                "main_seconds" if self.kind == ClockKind::Correspondence => "main_days".to_owned(),
                "move_seconds" => "move_days".to_owned(),
                "main_seconds" => "main_minutes".to_owned(),
                "period_seconds" if self.kind == ClockKind::Periods => "period_minutes".to_owned(),
                _ => field,
            };
            // The service's range is in seconds.
            if fault.field.ends_with("_minutes") {
                fault.message = Message::new("fault-not_minutes");
            } else if fault.field.ends_with("_days") {
                fault.message = Message::new("fault-not_days");
            }
        })
    }
}
