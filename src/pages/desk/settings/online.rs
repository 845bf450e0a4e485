//! The card for the rules that the service enforces where it runs the clocks.

use serde::Deserialize;

use super::Card;
use super::clock::in_minutes;
use super::numbers::Decimal;
use crate::event::Progress;
use crate::model::{Error, Message, OnlineRules, Result, Settings};

#[derive(Deserialize)]
pub(super) struct Online {
    pub lateness_minutes: Option<Decimal>,
    pub withdraw_after_no_shows: Option<i32>,
    pub automatic_rounds: bool,
    pub notice_minutes: Option<Decimal>,
    pub draw_after_move: Option<i32>,
    /// Only a correspondence event shows it.
    pub leave_days: Option<i32>,
}

impl Online {
    /// What the fields start with.
    pub(super) fn showing(rules: OnlineRules) -> Self {
        Self {
            lateness_minutes: rules.lateness_seconds.and_then(in_minutes),
            withdraw_after_no_shows: rules.withdraw_after_no_shows,
            automatic_rounds: rules.automatic_rounds,
            notice_minutes: in_minutes(rules.notice_seconds),
            draw_after_move: rules.draw_after_move,
            leave_days: Some(rules.leave_days),
        }
    }
}

impl Card for Online {
    const TITLE: &str = "card-online";

    fn write(&self, settings: &mut Settings, _: &Progress) -> Result<()> {
        let in_seconds = |minutes: Decimal| (minutes.0 * 60.0).round() as i32;
        settings.online = OnlineRules {
            lateness_seconds: self.lateness_minutes.map(in_seconds),
            withdraw_after_no_shows: self.withdraw_after_no_shows,
            automatic_rounds: self.automatic_rounds,
            notice_seconds: self.notice_minutes.map_or(0, in_seconds),
            draw_after_move: self.draw_after_move,
            leave_days: self.leave_days.unwrap_or(0),
        };
        Ok(())
    }

    fn place_faults(&self, error: Error) -> Error {
        error.map_faults(|fault| {
            fault.field = fault
                .field
                .trim_start_matches("online.")
                .replace("_seconds", "_minutes");
            // The service's range is in seconds.
            if fault.field.ends_with("_minutes") {
                fault.message = Message::new("fault-wait_in_minutes");
            }
        })
    }
}
