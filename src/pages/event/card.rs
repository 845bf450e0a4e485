//! One entry's event: its games, and how each tie-break comes about.

use askama::Template;

use crate::model::{EntryId, Result};
use crate::pages::people::joined;
use crate::pages::text::{ToText, score};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::rules::Seat;
use crate::service::core::Context;
use crate::service::entries;
use crate::service::standings::card::{self, Card, CardQuery, TiebreakTerm, TiebreakWorking};
use crate::service::standings::crosstable::RoundCell;
use crate::service::views::{EntryView, EventView};

#[derive(Template)]
#[template(path = "event/card.html")]
struct CardPage<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    card: Card,
    entry: EntryView,
}

impl CardPage<'_> {
    fn origins(&self) -> String {
        let entry = &self.card.entry;
        joined([&entry.native_name, &entry.country, &entry.club].map(ToText::to_text))
    }

    fn has_cuts(&self) -> bool {
        let mut terms = self
            .card
            .tiebreaks
            .iter()
            .flat_map(|working| &working.terms);
        terms.any(|term| term.cut)
    }
}

fn opens(cell: &RoundCell) -> bool {
    cell.seat.is_some_and(|seat| seat.0 == Seat::First)
}

fn total_of(working: &TiebreakWorking) -> String {
    working.value.map(score).to_text()
}

fn value_of(term: &TiebreakTerm) -> String {
    score(term.value)
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, event: &EventView, entry: EntryId) -> Result<Reply> {
    page(&CardPage {
        ui,
        event,
        entry: entries::get(cx, event.id, entry)?,
        card: card::get(cx, event.id, entry, &CardQuery::default())?,
    })
}
