//! All of a correspondence player's running games with their deadlines, and their days of leave.

use askama::Template;
use askama::filters::HtmlSafe;
use chrono::{DateTime, Utc};

use crate::model::{EventId, Message, Result};
use crate::pages::clock_face::ClockFace;
use crate::pages::forms::{Outcome, Question};
use crate::pages::ui::Ui;
use crate::service::clocks::leave::{self, LeaveView, NewLeave};
use crate::service::core::Context;
use crate::service::own::participation::{Participation, PlayedGame};

#[derive(Template)]
#[template(path = "own/correspondence.html")]
pub(super) struct RunningGames<'a> {
    ui: &'a Ui,
    own: &'a Participation,
    games: Vec<&'a PlayedGame>,
}

impl HtmlSafe for RunningGames<'_> {}

pub(super) fn deadline_of(played: &PlayedGame) -> Option<DateTime<Utc>> {
    played.game.heading.clock.as_ref()?.deadline
}

/// Those in which they are to act come first, and within each part the nearest deadline.
pub(super) fn running_games(own: &Participation) -> Vec<&PlayedGame> {
    let tables = own.rounds.iter().filter_map(|round| round.table.as_ref());
    let games = tables.flat_map(|table| &table.games);
    let mut running: Vec<_> = games.filter(|played| played.may_play).collect();
    running.sort_by_key(|played| {
        (
            !played.is_own_turn,
            deadline_of(played).unwrap_or(DateTime::<Utc>::MAX_UTC),
        )
    });
    running
}

impl<'a> RunningGames<'a> {
    /// `None` unless the event is played by correspondence, and they have a game in it.
    pub(super) fn of(ui: &'a Ui, own: &'a Participation) -> Option<Self> {
        let games = running_games(own);
        (own.event.settings.is_played_by_correspondence() && !games.is_empty()).then_some(Self {
            ui,
            own,
            games,
        })
    }

    fn opponent<'b>(&self, played: &'b PlayedGame) -> &'b str {
        played.game.heading.name_at(!played.seat)
    }

    fn own_clock(&self, played: &PlayedGame) -> Option<ClockFace<'_>> {
        Some(ClockFace::of(
            self.ui,
            played.game.heading.clock.as_ref()?,
            played.seat,
        ))
    }

    fn state_of(&self, played: &PlayedGame) -> String {
        let Some(clock) = &played.game.heading.clock else {
            return self.ui.t("game-not-started");
        };
        let at = |id, time| self.ui.with(id, "time", self.time(time));
        match clock.deadline {
            None => self.ui.t("game-paused"),
            Some(_) if !clock.has_started() => at("game-starts-at", clock.starts_at),
            Some(deadline) if played.is_own_turn => at("own-move-due-by", deadline),
            Some(deadline) => at("their-move-due-by", deadline),
        }
    }

    fn leave_in_words(&self, leave: &LeaveView) -> String {
        let days_left = self.ui.with("leave-days-left", "count", leave.days_left);
        match leave.until {
            Some(until) => format!(
                "{} {days_left}",
                self.ui.with("own-leave-until", "time", self.time(until))
            ),
            None => days_left,
        }
    }

    fn time(&self, time: DateTime<Utc>) -> String {
        self.ui
            .venue_time(&time, &self.own.event.settings.time_zone)
    }
}

pub(super) fn take_leave(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    let new: NewLeave = ui.form.parse()?;
    let question = Question::new(
        ui.with("take-leave-question", "count", new.days),
        ui.t("take-leave"),
    )
    .saying(ui.t("take-leave-effect"));
    if question.is_open(&ui.form) {
        cx.rehearse(|cx| leave::take(cx, event, &new))?;
        return Ok(Outcome::Ask(question));
    }
    leave::take(cx, event, &new)?;
    Ok(Outcome::done(Message::new("leave-taken")))
}
