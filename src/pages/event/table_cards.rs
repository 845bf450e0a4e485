//! Name cards that are folded to stand on the tables.

use askama::Template;

use super::all_entries;
use super::name_plate::NamePlate;
use crate::model::{EntryId, EntryStatus, Result};
use crate::pages::people::joined;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::service::core::Context;
use crate::service::entries::EntrySearch;
use crate::service::views::{EntryView, EventView, MemberView};

#[derive(Template)]
#[template(path = "event/table_cards.html")]
struct TableCards<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    cards: Vec<Card>,
}

struct Card {
    entry: EntryId,
    name: String,
    plate: NamePlate,
    details: String,
}

impl Card {
    fn of(entry: &EntryView, member: &MemberView) -> Self {
        let side = match entry.player_id {
            Some(_) => joined([
                entry.rank.to_text(),
                entry.country.to_text(),
                entry.club.to_text(),
            ]),
            None => entry.name.clone(),
        };
        Self {
            entry: entry.id,
            name: entry.name.clone(),
            plate: NamePlate::new(
                &member.name,
                member.native_name.as_deref(),
                entry.country.as_deref(),
            ),
            details: joined([member.rating.to_text(), side]),
        }
    }
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<Reply> {
    let only = ui.query.number("entry").map(EntryId);
    let mut entries = all_entries(cx, event.id, &EntrySearch::default())?;
    entries.retain(|entry| only.map_or(entry.status == EntryStatus::Active, |id| id == entry.id));

    let mut cards = Vec::new();
    for entry in &entries {
        cards.extend(entry.members.iter().map(|member| Card::of(entry, member)));
    }
    page(&TableCards { ui, event, cards })
}
