//! The start list, and the list that is ticked at the door.

use std::cmp::Reverse;

use askama::Template;

use super::all_entries;
use crate::model::{Money, Result, sort_key};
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
    /// On the staff's check-in list only.
    has_payments: bool,
}

impl StartList<'_> {
    /// Without the currency, which the totals give.
    fn sum(&self, amount: Option<Money>) -> String {
        amount
            .map(|amount| self.ui.language.money(amount, None))
            .to_text()
    }

    fn total_paid(&self) -> String {
        let payments = self
            .entries
            .iter()
            .filter_map(|entry| entry.details.amount_paid);
        self.ui.money(self.event, payments.sum::<Money>())
    }

    fn total_owed(&self) -> String {
        let debts = self.entries.iter().map(EntryView::owed);
        self.ui.money(self.event, debts.sum::<Money>())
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
        has_payments: event.settings.has_fees() && shows_payments(),
    })
}
