//! Where a player waits for a live game: the countdown, saying that they are ready, and the way to the board.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::model::{GameId, Message, Result};
use crate::pages::clock_face::ClockFace;
use crate::pages::forms::Outcome;
use crate::pages::ui::Ui;
use crate::rules::Seat;
use crate::service::clocks;
use crate::service::core::Context;
use crate::service::views::{ClockView, GameHeading};

#[derive(Template)]
#[template(path = "own/waiting_room.html")]
pub(in crate::pages) struct WaitingRoom<'a> {
    ui: &'a Ui,
    game: &'a GameHeading,
    clock: &'a ClockView,
    seat: Seat,
    title: Option<String>,
}

impl HtmlSafe for WaitingRoom<'_> {}

impl<'a> WaitingRoom<'a> {
    /// `None` for a game without a clock.
    pub(in crate::pages) fn at(ui: &'a Ui, game: &'a GameHeading, seat: Seat) -> Option<Self> {
        Some(Self {
            ui,
            game,
            clock: game.clock.as_ref()?,
            seat,
            title: None,
        })
    }

    /// For a page that is about another game.
    pub(in crate::pages) fn naming_the_game(self) -> Self {
        let title = Message::new("next-game")
            .number("round", self.game.round)
            .text("name", self.game.name_at(!self.seat));
        Self {
            title: Some(self.ui.say(&title)),
            ..self
        }
    }

    /// What another page says while it waits to open this game.
    fn call(&self) -> String {
        self.ui
            .with("game-will-open", "name", self.game.name_at(!self.seat))
    }

    fn countdown(&self) -> ClockFace<'_> {
        ClockFace::counting_down_to(self.ui, self.clock.starts_at)
    }

    fn own_clock(&self) -> ClockFace<'_> {
        ClockFace::of(self.ui, self.clock, self.seat)
    }

    const fn is_ready(&self) -> bool {
        self.clock.side(self.seat).ready
    }

    fn opponent(&self) -> String {
        let other = !self.seat;
        let id = if self.clock.side(other).ready {
            "opponent-ready"
        } else {
            "opponent-not-ready"
        };
        self.ui.with(id, "name", self.game.name_at(other))
    }
}

pub(in crate::pages) fn say_ready(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    clocks::say_ready(cx, GameId(ui.form.id()?))?;
    Ok(Outcome::done(Message::new("you-are-ready")))
}
