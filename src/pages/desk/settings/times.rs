//! The card for when rounds start and end, on the venue's clocks.

use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDateTime, Utc};
use chrono_tz::Tz;
use serde::Deserialize;

use crate::event::RoundTimes;
use crate::model::{EventId, Faults, Message, Result};
use crate::pages::forms::{Outcome, Question};
use crate::pages::text::time_zone;
use crate::pages::ui::Ui;
use crate::service::core::Context;
use crate::service::rounds::schedule::{self, Schedule, TimesOfRound};

/// As a browser's field for a date and a time holds it.
const LOCAL_TIME: &str = "%Y-%m-%dT%H:%M";

#[derive(Deserialize)]
struct TimesForm {
    /// The zone that the card was shown in.
    time_zone: String,
    /// By number.
    #[serde(default)]
    rounds: BTreeMap<i32, TimesRow>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct TimesRow {
    pub starts_at: String,
    pub ends_at: String,
    /// Both, as the row was drawn. A row that its sender left alone must not undo another's change.
    pub seen: String,
}

impl TimesRow {
    /// By the number of each round.
    pub(super) fn all_of(schedule: &Schedule) -> BTreeMap<i32, Self> {
        let zone = time_zone(&schedule.time_zone);
        let local = |time: Option<DateTime<Utc>>| {
            time.map(|time| time.with_timezone(&zone).format(LOCAL_TIME).to_string())
                .unwrap_or_default()
        };
        let mut rows = BTreeMap::new();
        for round in &schedule.rounds {
            let mut row = Self {
                starts_at: local(round.times.starts_at),
                ends_at: local(round.times.ends_at),
                seen: String::new(),
            };
            row.seen = row.both_times();
            rows.insert(round.number, row);
        }
        rows
    }

    fn is_changed(&self) -> bool {
        self.both_times() != self.seen
    }

    fn both_times(&self) -> String {
        format!("{}/{}", self.starts_at, self.ends_at)
    }
}

fn read_time(faults: &mut Faults, field: &str, typed: &str, zone: Tz) -> Option<DateTime<Utc>> {
    if typed.is_empty() {
        return None;
    }
    let Ok(local) = NaiveDateTime::parse_from_str(typed, LOCAL_TIME) else {
        faults.require(false, field, "bad_date");
        return None;
    };
    let time = local.and_local_timezone(zone).earliest();
    faults.require(time.is_some(), field, "skipped_time");
    time.map(|time| time.to_utc())
}

/// A round may have been put off, but a wrong day is likelier.
fn doubts_about_order(ui: &Ui, rounds: &BTreeMap<i32, TimesRow>) -> Option<Question> {
    let timed: Vec<_> = rounds
        .iter()
        .filter(|(_, row)| !row.starts_at.is_empty())
        .collect();
    let mut question = None;
    for (&(earlier, before), &(round, row)) in timed.iter().zip(timed.iter().skip(1)) {
        // Times that are written so are in the order of their texts.
        if row.starts_at < before.starts_at && (row.is_changed() || before.is_changed()) {
            let sentence = Message::new("schedule-out-of-order")
                .number("round", *round)
                .number("earlier", *earlier);
            let so_far = question
                .unwrap_or_else(|| Question::new(ui.t("schedule-order-question"), ui.t("save")));
            question = Some(so_far.saying(ui.say(&sentence)));
        }
    }
    question
}

pub(super) fn save(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let sent: TimesForm = ui.form.parse()?;
    let zone = time_zone(&sent.time_zone);
    let mut faults = Faults::default();
    let mut changed = Vec::new();
    for (&number, row) in &sent.rounds {
        if !row.is_changed() {
            continue;
        }
        let field = |name: &str| format!("rounds[{number}].{name}");
        let times = RoundTimes {
            starts_at: read_time(&mut faults, &field("starts_at"), &row.starts_at, zone),
            ends_at: read_time(&mut faults, &field("ends_at"), &row.ends_at, zone),
        };
        changed.push(TimesOfRound { number, times });
    }
    faults.finish()?;

    if let Some(question) = doubts_about_order(ui, &sent.rounds)
        && question.is_open(&ui.form)
    {
        return Ok(Outcome::Ask(question));
    }
    schedule::set_many(cx, id, &changed)?;
    Ok(super::saved("schedule"))
}
