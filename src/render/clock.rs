//! A time control in words.

use super::narrator::clock_reading;
use crate::model::{Message, TimeControl};

pub(crate) fn describe_clock(clock: &TimeControl) -> Message {
    match *clock {
        TimeControl::Fischer {
            main_seconds,
            increment_seconds,
        } => Message::new("clock-fischer")
            .text("minutes", minutes(main_seconds))
            .number("seconds", increment_seconds),
        TimeControl::Periods {
            main_seconds,
            main_moves,
            period_seconds,
            period_moves,
        } => {
            let id = match main_moves {
                Some(_) => "clock-periods-with-quota",
                None => "clock-periods",
            };
            Message::new(id)
                .text("minutes", minutes(main_seconds))
                .number("quota", main_moves.unwrap_or(0))
                .text("period", minutes(period_seconds))
                .number("moves", period_moves)
        }
        TimeControl::ByoYomi {
            main_seconds,
            period_seconds,
            periods,
        } => Message::new("clock-byo_yomi")
            .text("minutes", minutes(main_seconds))
            .number("periods", periods)
            .number("seconds", period_seconds),
        TimeControl::Correspondence {
            main_seconds,
            move_seconds,
        } => Message::new("clock-correspondence")
            .part("main", describe_span(main_seconds.into()))
            .part("move", describe_span(move_seconds.into())),
    }
}

/// Such as `12 d 3 h` or, below a day, as a clock reads.
pub(crate) fn describe_span(seconds: i64) -> Message {
    match (seconds / 86_400, seconds % 86_400 / 3600) {
        (0, _) => Message::new("span-short").text("time", clock_reading(seconds.max(0) as u32)),
        (days, 0) => Message::new("span-days").number("days", days),
        (days, hours) => Message::new("span-days-and-hours")
            .number("days", days)
            .number("hours", hours),
    }
}

/// To two decimal places.
fn minutes(seconds: i32) -> f64 {
    let hundredths = (f64::from(seconds) / 0.6).round();
    hundredths / 100.0
}
