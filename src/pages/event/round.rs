//! A round's pairings and its scoresheets, and the schedule of all rounds.

use askama::Template;

use super::all_entries;
use super::pairings::Pairings;
use crate::model::{Message, Result};
use crate::pages::people::joined;
use crate::pages::qr;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::render::diagram::Diagram;
use crate::service::core::Context;
use crate::service::entries::EntrySearch;
use crate::service::rounds::schedule::{self, Schedule};
use crate::service::rounds::{self};
use crate::service::views::{EventView, GameSummary, PairingView, RoundView};
use crate::tournament::Format;

#[derive(Template)]
#[template(path = "event/round.html")]
struct Round<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    pairings: Pairings<'a>,
}

impl Round<'_> {
    /// Those of a round robin are known in advance.
    fn has_foreseen_rounds(&self) -> bool {
        self.event.settings.format == Format::RoundRobin
            && self.event.published_rounds < self.event.total_rounds
    }

    /// Another round, with the same order and the same search.
    fn link_to_round(&self, number: &i32) -> String {
        let query = self
            .ui
            .query
            .clone()
            .without_blanks()
            .without("lang")
            .encode();
        let address = format!("/events/{}/rounds/{number}?{query}", self.event.id);
        address.trim_end_matches('?').to_owned()
    }
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, event: &EventView, number: i32) -> Result<Reply> {
    let mut pairings = Pairings::load(cx, ui, event, number)?;
    let words = ui.asked("q").trim();
    if !words.is_empty() {
        let search = EntrySearch {
            q: Some(words.to_owned()),
            ..EntrySearch::default()
        };
        let found = all_entries(cx, event.id, &search)?;
        pairings.narrow(&found.iter().map(|entry| entry.id).collect());
    }
    page(&Round {
        ui,
        event,
        pairings,
    })
}

#[derive(Template)]
#[template(path = "event/schedule.html")]
struct SchedulePage<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    schedule: Schedule,
}

pub(super) fn schedule(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<Reply> {
    page(&SchedulePage {
        ui,
        event,
        schedule: schedule::get(cx, event.id)?,
    })
}

#[derive(Template)]
#[template(path = "event/scoresheets.html")]
struct Scoresheets<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    round: RoundView,
    /// An empty board, as SVG.
    board: String,
}

impl Scoresheets<'_> {
    fn place_of(&self, pairing: &PairingView, game: &GameSummary) -> String {
        let message = if self.event.settings.teams.is_some() {
            Message::new("place-with-board").number("board", game.heading.board)
        } else if pairing.games.len() > 1 {
            Message::new("place-with-game").number("game", game.heading.sequence)
        } else {
            Message::new("place-at-table")
        };
        self.ui.say(
            &message
                .number("round", self.round.number)
                .number("table", pairing.table),
        )
    }

    fn terms(&self) -> String {
        let settings = &self.event.settings;
        let clock = settings.time_control.map(|clock| self.ui.clock(&clock));
        joined([
            self.ui.rule_name(settings.opening_rule.0),
            clock.unwrap_or_default(),
        ])
    }

    fn code_for(&self, game: &GameSummary) -> String {
        qr::svg(&format!("{}/games/{}", self.ui.origin, game.heading.id))
    }
}

pub(super) fn scoresheets(
    cx: &Context<'_>,
    ui: &Ui,
    event: &EventView,
    number: i32,
) -> Result<Reply> {
    page(&Scoresheets {
        ui,
        event,
        round: rounds::get(cx, event.id, number)?,
        board: Diagram::default().svg(&ui.t("scoresheets")),
    })
}
