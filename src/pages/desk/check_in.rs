//! The list at the door: who has come, and who has paid.

use serde::Deserialize;
use serde_json::json;

use super::frame::Desk;
use crate::event::Entrance;
use crate::model::search::{key_of_names, spellings, words};
use crate::model::{Code, EntryId, EntryStatus, EventId, Message, Money, Result, sort_key};
use crate::pages::event::all_entries;
use crate::pages::forms::{Outcome, Question};
use crate::pages::people::joined;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::service::core::{Context, Fields};
use crate::service::entries::check_in::{self, CheckIn};
use crate::service::entries::{self, EntrySearch};
use crate::service::events;
use crate::service::views::{EntryView, EventView};

/// Whether checking someone in would change anything.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum CheckInIs {
    On,
    /// It would have an effect if it were turned on.
    Off,
    /// It was on, and who plays is settled now.
    Over,
    /// It is off, and too late to turn on.
    Unused,
}

pub(super) struct Door {
    pub rows: Vec<Row>,
    pub check_in: CheckInIs,
    pub has_fees: bool,
    /// Whether the reader may mark anyone.
    pub is_editable: bool,
}

pub(super) struct Row {
    pub entry: EntryView,
    /// Every spelling by which the row can be found.
    pub search_key: String,
    /// Whether the query's search and filter admit it.
    pub is_shown: bool,
    pub has_paid: bool,
}

/// The button that was pressed, with the entry that it belongs to.
#[derive(Deserialize)]
struct Mark {
    present: Option<EntryId>,
    absent: Option<EntryId>,
    paid: Option<EntryId>,
    unpaid: Option<EntryId>,
}

impl Door {
    pub(super) fn new(ui: &Ui, desk: &Desk, entrance: Entrance, entries: Vec<EntryView>) -> Self {
        let settings = &desk.event.settings;
        let mut rows: Vec<Row> = entries
            .into_iter()
            .map(|entry| Row::new(ui, entry))
            .collect();
        if ui.asked("by") != "number" {
            rows.sort_by_cached_key(|row| sort_key(&row.entry.name));
        }

        let has_round_to_pair = matches!(entrance, Entrance::Open { .. })
            && desk.agenda.paired_rounds < desk.event.total_rounds.max(1);
        let check_in = match (settings.check_in, desk.agenda.check_in) {
            (true, Some(_)) => CheckInIs::On,
            (true, None) => CheckInIs::Over,
            (false, _) if has_round_to_pair => CheckInIs::Off,
            (false, _) => CheckInIs::Unused,
        };
        Self {
            rows,
            check_in,
            has_fees: settings.has_fees(),
            is_editable: desk.agenda.may_arbitrate && entrance != Entrance::Finished,
        }
    }

    pub(super) fn has_check_in(&self) -> bool {
        self.check_in == CheckInIs::On
    }

    pub(super) fn is_check_in_off(&self) -> bool {
        self.check_in == CheckInIs::Off
    }

    pub(super) fn is_check_in_over(&self) -> bool {
        self.check_in == CheckInIs::Over
    }

    fn expected_rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| !row.has_withdrawn())
    }

    pub(super) fn expected(&self) -> usize {
        self.expected_rows().count()
    }

    pub(super) fn present(&self) -> usize {
        self.expected_rows().filter(|row| row.is_present()).count()
    }

    pub(super) fn paid(&self) -> usize {
        self.expected_rows().filter(|row| row.has_paid).count()
    }

    pub(super) fn shows_nobody(&self) -> bool {
        !self.rows.iter().any(|row| row.is_shown)
    }
}

impl Row {
    fn new(ui: &Ui, entry: EntryView) -> Self {
        let mut keys = Vec::new();
        if entry.player_id.is_none() {
            keys.push(key_of_names(&entry.name, None));
        }
        for member in &entry.members {
            keys.push(key_of_names(&member.name, member.native_name.as_deref()));
        }
        let mut row = Self {
            has_paid: entry.owed() == Money::ZERO,
            entry,
            search_key: keys.join(" "),
            is_shown: true,
        };
        row.is_shown = row.answers_to(ui.asked("q")) && row.passes(ui.asked("only"));
        row
    }

    fn answers_to(&self, query: &str) -> bool {
        let is_spelled_so = |spelling: &String| {
            words(spelling)
                .iter()
                .all(|word| self.search_key.contains(word))
        };
        query.trim() == self.entry.start_number.to_string()
            || spellings(query).iter().any(is_spelled_so)
    }

    fn passes(&self, filter: &str) -> bool {
        match filter {
            "absent" => !self.has_withdrawn() && !self.is_present(),
            "unpaid" => !self.has_withdrawn() && !self.has_paid,
            _ => true,
        }
    }

    pub(super) fn is_present(&self) -> bool {
        self.entry.details.checked_in
    }

    pub(super) fn has_withdrawn(&self) -> bool {
        self.entry.status == EntryStatus::Withdrawn
    }

    /// What is left to pay, unless that is just the event's usual fee.
    pub(super) fn unusual_debt(&self, event: &EventView) -> Option<Money> {
        let owed = self.entry.owed();
        (owed > Money::ZERO && Some(owed) != event.settings.standard_fee()).then_some(owed)
    }

    /// What was paid beyond the fee, as after a change to a cheaper category.
    pub(super) fn overpayment(&self) -> Option<Money> {
        let excess = self.entry.details.amount_paid? - self.entry.fee?;
        (excess > Money::ZERO).then_some(excess)
    }

    /// The line under the name.
    pub(super) fn remark(&self) -> String {
        let entry = &self.entry;
        if entry.player_id.is_none() {
            return joined(entry.members.iter().map(|member| member.name.clone()));
        }
        joined([
            entry.native_name.to_text(),
            entry.country.to_text(),
            entry.club.to_text(),
        ])
    }
}

/// Each button names the state that it asks for, so that two people who mark one player agree.
pub(super) fn mark(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    let mark: Mark = ui.form.parse()?;
    let (id, patch, told) = if let Some(id) = mark.present {
        (id, json!({"checked_in": true}), "marked-present")
    } else if let Some(id) = mark.absent {
        (id, json!({"checked_in": false}), "marked-absent")
    } else if let Some(id) = mark.paid {
        let fee = entries::get(cx, event, id)?.fee;
        (id, json!({"amount_paid": fee}), "marked-paid")
    } else if let Some(id) = mark.unpaid {
        (id, json!({"amount_paid": null}), "marked-unpaid")
    } else {
        return Err(Code::FormExpired.into());
    };
    let entry = entries::update(cx, event, id, Fields::of(&patch)?)?;
    Ok(Outcome::done(Message::new(told).text("name", entry.name)))
}

/// It asks first, since afterwards the list no longer shows who had really come.
pub(super) fn mark_everyone(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    let request: CheckIn = ui.form.parse()?;
    let (question, told) = if request.checked_in {
        let question = Question::new(ui.t("check-in-all-question"), ui.t("check-in-all"));
        (
            question.saying(ui.t("check-in-all-effect")),
            "all-checked-in",
        )
    } else {
        let question = Question::new(ui.t("clear-check-in-question"), ui.t("clear-check-in"));
        let question = question.saying(ui.t("clear-check-in-effect"));
        (question.destructive(), "check-in-cleared")
    };
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    let changed = check_in::everyone(cx, event, &request)?.entry_ids;
    Ok(Outcome::done(
        Message::new(told).number("count", changed.len()),
    ))
}

pub(super) fn turn_on(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    let is_under_way = events::get(cx, event)?.published_rounds > 0;
    let absent = EntrySearch {
        checked_in: Some(false),
        ..EntrySearch::default()
    };
    if is_under_way && !all_entries(cx, event, &absent)?.is_empty() {
        let question = Question::new(ui.t("turn-on-check-in-question"), ui.t("turn-on-check-in"))
            .saying(ui.t("turn-on-check-in-effect"));
        if question.is_open(&ui.form) {
            return Ok(Outcome::Ask(question));
        }
    }

    events::update(cx, event, Fields::of(&json!({"check_in": true}))?)?;
    Ok(Outcome::done(Message::new("check-in-turned-on")))
}
