//! A time that counts down: one side of a game's clock, or the wait for a start.
//!
//! It is drawn as it reads now, with what `clocks.js` needs to keep it ticking.

use actix_web::HttpResponse;
use actix_web::http::header::CACHE_CONTROL;
use askama::Template;
use askama::filters::HtmlSafe;
use chrono::{DateTime, Utc};

use super::ui::Ui;
use crate::model::SeatName;
use crate::render::clock::describe_span;
use crate::rules::Seat;
use crate::service::views::ClockView;

#[derive(Template)]
#[template(path = "parts/clock.html")]
pub(super) struct ClockFace<'a> {
    ui: &'a Ui,
    left_ms: i64,
    /// The server's time from which it counts down, unless it stands.
    from_ms: Option<i64>,
    period_ms: i64,
    periods: i32,
    moves_due: Option<i32>,
    is_countdown: bool,
}

impl HtmlSafe for ClockFace<'_> {}

impl<'a> ClockFace<'a> {
    pub(super) fn of(ui: &'a Ui, clock: &ClockView, seat: Seat) -> Self {
        let side = clock.side(seat);
        let runs = clock.to_act == Some(SeatName(seat)) && !clock.is_paused() && !ui.is_for_folder;
        Self {
            ui,
            left_ms: clock.left_ms(seat),
            from_ms: runs.then(|| clock.runs_from.unwrap_or(clock.at).timestamp_millis()),
            period_ms: clock.period_ms,
            periods: side.periods,
            moves_due: side.moves_due,
            is_countdown: false,
        }
    }

    /// The page reads itself anew when it ends.
    pub(super) fn counting_down_to(ui: &'a Ui, end: DateTime<Utc>) -> Self {
        let now = Utc::now();
        Self {
            ui,
            left_ms: (end - now).num_milliseconds().max(0),
            from_ms: Some(now.timestamp_millis()),
            period_ms: 0,
            periods: 0,
            moves_due: None,
            is_countdown: true,
        }
    }

    /// The periods that come after the main time, or after the one that is running.
    fn spare_periods(&self) -> i64 {
        match self.period_ms {
            0 => 0,
            period => ((self.left_ms - 1).max(0) / period).min(self.periods.into()),
        }
    }

    fn reading(&self) -> String {
        self.in_words(self.left_ms - self.spare_periods() * self.period_ms)
    }

    fn period(&self) -> String {
        self.in_words(self.period_ms)
    }

    /// Rounded up, so that only a fallen flag reads 0:00.
    fn in_words(&self, ms: i64) -> String {
        self.ui.say(&describe_span((ms + 999) / 1000))
    }
}

/// In Unix milliseconds. A phone's own time may be minutes off.
pub(super) async fn server_time() -> HttpResponse {
    HttpResponse::Ok()
        .insert_header((CACHE_CONTROL, "no-store"))
        .json(Utc::now().timestamp_millis())
}
