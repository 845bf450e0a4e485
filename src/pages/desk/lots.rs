//! Drawing an event's start numbers, by the program or by hand.

use std::collections::{BTreeMap, HashMap};

use askama::Template;
use askama::filters::HtmlSafe;
use serde::Deserialize;

use super::frame::Desk;
use crate::event::LotsRequest;
use crate::model::{EntryId, EventId, Faults, Message, Result};
use crate::pages::event::all_entries;
use crate::pages::forms::{Outcome, Question};
use crate::pages::ui::Ui;
use crate::service::core::Context;
use crate::service::entries::{EntrySearch, lots};
use crate::service::views::EntryView;
use crate::tournament::Format;

#[derive(Template)]
#[template(path = "desk/setup/lots.html")]
pub(super) struct LotsCard<'a> {
    ui: &'a Ui,
    entries: Vec<EntryView>,
    are_drawn: bool,
    can_part_compatriots: bool,
}

impl HtmlSafe for LotsCard<'_> {}

impl<'a> LotsCard<'a> {
    /// `None` unless the reader can draw lots now.
    pub(super) fn load(cx: &Context<'_>, ui: &'a Ui, desk: &Desk) -> Result<Option<Self>> {
        if !desk.agenda.may_direct || desk.agenda.paired_rounds > 0 || desk.event.entry_count < 2 {
            return Ok(None);
        }
        Ok(Some(Self {
            ui,
            entries: all_entries(cx, desk.event.id, &EntrySearch::default())?,
            are_drawn: desk.event.lots_drawn,
            can_part_compatriots: desk.event.settings.format == Format::RoundRobin,
        }))
    }
}

#[derive(Deserialize)]
struct Draw {
    compatriots_apart_rounds: Option<i32>,
}

#[derive(Deserialize)]
struct DrawnByHand {
    /// By the id of each entry.
    #[serde(default)]
    lots: HashMap<i64, usize>,
}

impl DrawnByHand {
    /// The entries from number 1 on.
    fn order_of(&self, entries: &[EntryView]) -> Result<Vec<EntryId>> {
        let mut faults = Faults::default();
        let mut holders: BTreeMap<usize, &EntryView> = BTreeMap::new();
        for entry in entries {
            let field = format!("lots[{}]", entry.id);
            let number = self.lots.get(&entry.id.0).copied().unwrap_or_default();
            if !(1..=entries.len()).contains(&number) {
                faults.add_with(&field, "out_of_range", |message| {
                    message.number("least", 1).number("most", entries.len())
                });
            } else if let Some(holder) = holders.insert(number, entry) {
                faults.add_with(&field, "lot_taken", |message| {
                    message.text("name", &holder.name)
                });
            }
        }
        faults.finish()?;
        Ok(holders.values().map(|entry| entry.id).collect())
    }
}

pub(super) fn draw(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    let sent: Draw = ui.form.parse()?;
    let question = Question::new(ui.t("draw-lots-question"), ui.t("draw-lots"))
        .saying(ui.t("draw-lots-effect"));
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }
    let request = LotsRequest {
        compatriots_apart_rounds: sent.compatriots_apart_rounds,
        ..LotsRequest::default()
    };
    lots::draw(cx, event, request)?;
    Ok(to_the_entries("lots-drawn", event))
}

pub(super) fn enter_by_hand(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    let entries = all_entries(cx, event, &EntrySearch::default())?;
    let request = LotsRequest {
        entry_ids: Some(ui.form.parse::<DrawnByHand>()?.order_of(&entries)?),
        ..LotsRequest::default()
    };
    lots::draw(cx, event, request)?;
    Ok(to_the_entries("lots-entered", event))
}

pub(super) fn undo(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    let question = Question::new(ui.t("undo-lots-question"), ui.t("undo-lots"))
        .saying(ui.t("undo-lots-effect"))
        .destructive();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }
    lots::undo(cx, event)?;
    Ok(Outcome::done(Message::new("lots-undone")))
}

/// That is where the new numbers show.
fn to_the_entries(told: &'static str, event: EventId) -> Outcome {
    Outcome::done_and_go(Message::new(told), format!("/desk/events/{event}/entries"))
}
