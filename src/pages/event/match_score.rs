//! How a match stands, and what has become of its title.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::model::{EventStatus, Message, Result};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::service::core::Context;
use crate::service::rounds::bracket::{self, BracketSlot};
use crate::service::views::{EntryName, EventView};
use crate::tournament::{Format, Points};

#[derive(Template)]
#[template(path = "event/parts/match_score.html")]
pub(in crate::pages) struct MatchScore<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    sides: [Side; 2],
}

impl HtmlSafe for MatchScore<'_> {}

struct Side {
    entry: EntryName,
    points: Points,
    has_won: bool,
    is_holder: bool,
}

impl<'a> MatchScore<'a> {
    /// `None` unless the event is a match that has both its players.
    pub(in crate::pages) fn load(
        cx: &Context<'_>,
        ui: &'a Ui,
        event: &'a EventView,
    ) -> Result<Option<Self>> {
        if event.settings.format != Format::Match {
            return Ok(None);
        }
        let rounds = bracket::get(cx, event.id)?.rounds;
        let Some(tie) = rounds.into_iter().flat_map(|round| round.matches).next() else {
            return Ok(None);
        };
        let side = |slot: BracketSlot| {
            let entry = slot.entry?;
            Some(Side {
                is_holder: event.settings.matches.holder_entry_id == Some(entry.entry_id),
                points: slot.points.unwrap_or_default(),
                has_won: slot.won,
                entry,
            })
        };
        let sides = side(tie.upper).zip(side(tie.lower));
        Ok(sides.map(|sides| Self {
            ui,
            event,
            sides: sides.into(),
        }))
    }

    fn verdict(&self) -> String {
        let [one, other] = &self.sides;
        let has_holder = one.is_holder || other.is_holder;
        let message = match self.sides.iter().find(|side| side.has_won) {
            Some(winner) => Message::new(match (winner.is_holder, has_holder) {
                (true, _) if one.points == other.points => "match-title-kept-level",
                (true, _) => "match-title-kept",
                (false, true) => "match-title-taken",
                (false, false) => "match-won",
            })
            .text("name", &winner.entry.name),
            None if self.event.status == EventStatus::Finished => {
                Message::new("match-without-winner")
            }
            None => Message::new("match-of-games")
                .number("count", self.event.settings.games_per_pairing),
        };
        self.ui.say(&message)
    }
}
