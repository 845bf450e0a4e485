//! An event's settings and the times of its rounds.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use chrono::{DateTime, NaiveDateTime, Utc};
use chrono_tz::Tz;
use serde_json::{Value, json};
use strum::VariantNames;

use super::event::Desk;
use super::{home, serve, stay};
use crate::pages::event::all_entries;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::rules::OpeningRule;
use crate::service::entries::{EntrySearch, EntryView};
use crate::service::rounds::schedule::{self, Schedule};
use crate::service::vocabulary::EventId;
use crate::service::{Code, Context, Result, Versioned, events, parse};
use crate::tournament::Format;
use crate::tournament::standings::Tiebreak;

const LOCAL_TIME: &str = "%Y-%m-%dT%H:%M";

#[derive(Template)]
#[template(path = "desk/settings.html")]
struct SettingsDesk<'a> {
    ui: &'a Ui,
    desk: Desk,
    /// As the API spells them, which is how the forms name them.
    settings: Value,
    schedule: Schedule,
    rules: Vec<OpeningRule>,
    entries: Vec<EntryView>,
}

fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(text).collect::<Vec<_>>().join(", "),
        _ => value.to_string().trim_end_matches(".0").to_owned(),
    }
}

impl SettingsDesk<'_> {
    fn setting(&self, name: &str) -> &Value {
        let path = name.split('#').next().unwrap_or_default().replace('.', "/");
        self.settings
            .pointer(&format!("/{path}"))
            .unwrap_or(&Value::Null)
    }

    /// What the field of that name starts with.
    fn now(&self, name: impl AsRef<str>) -> String {
        let (value, is_minutes) = (self.setting(name.as_ref()), name.as_ref().ends_with("#m"));
        value
            .as_f64()
            .filter(|_| is_minutes)
            .map_or_else(|| text(value), |seconds| (seconds / 60.0).to_string())
    }

    /// The names of a list's rows, with spare ones.
    fn rows(&self, list: &str, spare: usize) -> Vec<String> {
        (0..self.setting(list).as_array().map_or(0, Vec::len) + spare)
            .map(|index| format!("{list}.{index}"))
            .collect()
    }

    fn is_kept_apart(&self, row: &str, entry: &EntryView) -> bool {
        let listed = self
            .setting(&format!("{row}.entry_ids"))
            .as_array()
            .cloned()
            .unwrap_or_default();
        self.ui
            .typed_list("keep-apart", format!("{row}.entry_ids#l"), &listed)
            .contains(&entry.id.to_string())
    }

    fn local(&self, time: &Option<DateTime<Utc>>) -> String {
        time.map(|time| {
            time.with_timezone(&zone(&self.schedule))
                .format(LOCAL_TIME)
                .to_string()
        })
        .unwrap_or_default()
    }
}

fn tiebreak_words() -> String {
    format!(" {}", Tiebreak::VARIANTS.join(" "))
}

fn zone(schedule: &Schedule) -> Tz {
    schedule.time_zone.parse().unwrap_or(chrono_tz::UTC)
}

/// Saves the rounds whose times were changed. They are typed as on the venue's clocks.
fn set_times(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<()> {
    let current = schedule::get(cx, id)?;
    let instant = |name: String| {
        let typed = ui.form.get(&name).filter(|typed| !typed.is_empty())?;
        let local = NaiveDateTime::parse_from_str(typed, LOCAL_TIME).ok();
        let time = local.and_then(|time| time.and_local_timezone(zone(&current)).earliest());
        Some(time.map_or_else(|| json!(typed), |time| json!(time.to_utc())))
    };
    for round in &current.rounds {
        let number = round.number;
        let times = json!({"starts_at": instant(format!("_starts.{number}")), "ends_at": instant(format!("_ends.{number}"))});
        if times != json!(round.times) {
            schedule::set(cx, id, number, &parse(times)?)?;
        }
    }
    Ok(())
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let (desk, entries) = (
        Desk::load(cx, id)?,
        all_entries(cx, id, &EntrySearch::default())?,
    );
    let (settings, schedule) = (json!(desk.event.settings), schedule::get(cx, id)?);
    page(&SettingsDesk {
        ui,
        desk,
        settings,
        schedule,
        rules: home::opening_rules(cx)?,
        entries,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Option<String>> {
    match ui.form.action() {
        "times" => stay(set_times(cx, ui, id)),
        "delete-event" => {
            events::delete(cx, id, &Versioned::default()).map(|()| Some("/desk".to_owned()))
        }
        "general" | "system" | "swiss" | "ranking" | "fischer" | "periods" | "byo_yomi"
        | "no-clock" | "categories" | "keep-apart" | "matches" | "teams" | "section" => {
            // A round robin has no number of rounds, and the form shows the field for both.
            let mut form = ui.form.clone();
            let is_swiss = form.get("format").is_none_or(|format| format == "swiss");
            form.0
                .retain(|(name, _)| name != if is_swiss { "cycles#n" } else { "rounds#n" });
            stay(events::update(cx, id, form.read()?))
        }
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show(cx, ui, *id)))
        .await
}
