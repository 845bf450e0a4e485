//! Settling shared places: a play-off for a tie, and a knockout's match for third place.

use askama::Template;
use askama::filters::HtmlSafe;
use serde::Deserialize;

use super::settings::small_number;
use crate::model::{Code, EntryId, EventId, Message, Result};
use crate::pages::forms::{Choice, Outcome};
use crate::pages::ui::Ui;
use crate::service::core::Context;
use crate::service::events::amendment::{self, Seen};
use crate::service::events::playoffs::{self, NewPlayoff, OpenTie};
use crate::service::views::EventView;

/// A shared place, with the form that starts its play-off or a link to the one under way.
#[derive(Template)]
#[template(path = "desk/setup/tie.html")]
pub(super) struct TieCard<'a> {
    ui: &'a Ui,
    pub tie: OpenTie,
    /// Teams play one match, on all their boards.
    asks_for_games: bool,
}

impl HtmlSafe for TieCard<'_> {}

impl<'a> TieCard<'a> {
    /// Best first.
    pub(super) fn all(cx: &Context<'_>, ui: &'a Ui, event: &EventView) -> Result<Vec<Self>> {
        let card = |tie| Self {
            ui,
            tie,
            asks_for_games: event.settings.teams.is_none(),
        };
        Ok(playoffs::open_ties(cx, event.id)?
            .into_iter()
            .map(card)
            .collect())
    }

    pub(super) fn sentence(&self) -> String {
        let names = self.tie.entries.iter().map(|tied| &tied.entry.name);
        let message = Message::new("place-shared-by")
            .number("rank", self.tie.rank)
            .texts("names", names);
        self.ui.say(&message)
    }

    fn players(&self) -> Vec<Choice> {
        let entries = self.tie.entries.iter();
        entries
            .map(|tied| Choice::new(tied.entry.entry_id, &tied.entry.name))
            .collect()
    }

    fn default_players(&self) -> Vec<EntryId> {
        let entries = self.tie.entries.iter();
        entries
            .filter(|tied| tied.plays_by_default)
            .map(|tied| tied.entry.entry_id)
            .collect()
    }
}

#[derive(Deserialize)]
struct PlayoffForm {
    #[serde(default)]
    entry_ids: Vec<EntryId>,
    games_per_pairing: Option<i32>,
}

pub(super) fn start(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    let sent: PlayoffForm = ui.form.parse()?;
    let rank = ui.form.id()?.try_into().map_err(|_| Code::FormExpired)?;
    let new = NewPlayoff {
        rank,
        entry_ids: Some(sent.entry_ids),
        games_per_pairing: sent.games_per_pairing.map(small_number),
    };
    let playoff = playoffs::create(cx, event, &new)?;
    let told = Message::new("playoff-started").number("rank", rank);
    Ok(Outcome::done_and_go(
        told,
        format!("/desk/events/{}", playoff.id),
    ))
}

pub(super) fn add_third_place(cx: &Context<'_>, event: EventId) -> Result<Outcome> {
    amendment::amend(cx, event, &Seen::default(), |settings, _| {
        settings.matches.third_place = true;
        Ok(())
    })?;
    Ok(Outcome::done(Message::new("third-place-added")))
}
