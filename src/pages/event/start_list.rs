//! The start list, and the list that is ticked at the door.

use std::cmp::Reverse;

use askama::Template;

use super::all_entries;
use crate::model::{Result, sort_key};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::service::core::Context;
use crate::service::entries::EntrySearch;
use crate::service::events::agenda;
use crate::service::views::{EntryView, EventView};

#[derive(Template)]
#[template(path = "event/start_list.html")]
struct StartList<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    entries: Vec<EntryView>,
    is_for_check_in: bool,
    /// The entry fee, on the staff's check-in list only.
    fee: Option<i32>,
}

impl StartList<'_> {
    fn owed(&self, entry: &EntryView) -> i32 {
        (self.fee.unwrap_or(0) - entry.details.paid.unwrap_or(0)).max(0)
    }

    fn total_paid(&self) -> i64 {
        let payments = self.entries.iter().filter_map(|entry| entry.details.paid);
        payments.map(i64::from).sum()
    }

    fn total_owed(&self) -> i64 {
        let debts = self.entries.iter().map(|entry| self.owed(entry));
        debts.map(i64::from).sum()
    }
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<Reply> {
    let is_for_check_in = ui.asked("for") == "check-in";
    let mut entries = all_entries(cx, event.id, &EntrySearch::default())?;
    if is_for_check_in {
        entries.sort_by_cached_key(|entry| sort_key(&entry.name));
    } else if ui.asked("by") == "rating" {
        entries.sort_by_key(|entry| Reverse(entry.details.rating));
    }

    // Only the staff have an agenda, and only they are shown who has paid.
    let shows_payments = || is_for_check_in && agenda::get(cx, event.id).is_ok();
    page(&StartList {
        ui,
        event,
        entries,
        is_for_check_in,
        fee: event.settings.entry_fee.filter(|_| shows_payments()),
    })
}
