//! An event's settings and the times of its rounds.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use chrono::{DateTime, NaiveDateTime, Utc};
use chrono_tz::Tz;
use serde_json::{Value, json};
use strum::VariantNames;

use super::frame::Desk;
use super::home;
use super::submit::{Destination, serve, to_same_page};
use crate::model::{Code, EventId, Result};
use crate::pages::event::all_entries;
use crate::pages::forms::Form;
use crate::pages::text::time_zone;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::rules::OpeningRule;
use crate::service::core::{Context, Versioned, parse};
use crate::service::entries::EntrySearch;
use crate::service::events;
use crate::service::rounds::schedule::{self, Schedule};
use crate::service::views::EntryView;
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

/// A setting as its field holds it.
fn field_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(field_text).collect::<Vec<_>>().join(", "),
        _ => value.to_string().trim_end_matches(".0").to_owned(),
    }
}

impl SettingsDesk<'_> {
    /// The setting that a field of that name is for.
    fn setting(&self, name: &str) -> &Value {
        let path = name.split('#').next().unwrap_or_default().replace('.', "/");
        self.settings
            .pointer(&format!("/{path}"))
            .unwrap_or(&Value::Null)
    }

    /// What the field of that name starts with.
    fn saved_value(&self, name: impl AsRef<str>) -> String {
        let name = name.as_ref();
        let value = self.setting(name);
        match value.as_f64() {
            Some(seconds) if name.ends_with("#m") => (seconds / 60.0).to_string(),
            _ => field_text(value),
        }
    }

    /// The names of a list's rows, with spare ones.
    fn rows(&self, list: &str, spare: usize) -> Vec<String> {
        let filled = self.setting(list).as_array().map_or(0, Vec::len);
        (0..filled + spare)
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

    /// A time as its field holds it, on the venue's clocks.
    fn local(&self, time: &Option<DateTime<Utc>>) -> String {
        let Some(time) = time else {
            return String::new();
        };
        let local = time.with_timezone(&time_zone(&self.schedule.time_zone));
        local.format(LOCAL_TIME).to_string()
    }
}

/// The options of a list, between spaces. The first is blank, and stands for no tie-break.
fn tiebreak_words() -> String {
    format!(" {}", Tiebreak::VARIANTS.join(" "))
}

/// A time that was typed as on the venue's clocks, for the service. What is no time stays as it
/// was typed, so that the service refuses it.
fn typed_time(form: &Form, name: &str, zone: Tz) -> Value {
    let typed = form.get(name).unwrap_or_default();
    if typed.is_empty() {
        return Value::Null;
    }
    if let Ok(local) = NaiveDateTime::parse_from_str(typed, LOCAL_TIME)
        && let Some(time) = local.and_local_timezone(zone).earliest()
    {
        return json!(time.to_utc());
    }
    json!(typed)
}

/// Saves the rounds whose times were changed.
fn set_times(cx: &Context<'_>, form: &Form, id: EventId) -> Result<()> {
    let saved = schedule::get(cx, id)?;
    let zone = time_zone(&saved.time_zone);
    for round in &saved.rounds {
        let number = round.number;
        let times = json!({
            "starts_at": typed_time(form, &format!("_starts.{number}"), zone),
            "ends_at": typed_time(form, &format!("_ends.{number}"), zone),
        });
        if times != json!(round.times) {
            schedule::set(cx, id, number, &parse(times)?)?;
        }
    }
    Ok(())
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let desk = Desk::load(cx, id)?;
    let entries = all_entries(cx, id, &EntrySearch::default())?;
    page(&SettingsDesk {
        ui,
        settings: json!(desk.event.settings),
        desk,
        schedule: schedule::get(cx, id)?,
        rules: home::opening_rules(cx)?,
        entries,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Destination> {
    match ui.form.action() {
        "times" => set_times(cx, &ui.form, id).map(to_same_page),
        "delete-event" => {
            events::delete(cx, id, &Versioned::default())?;
            Ok(Destination::Address("/desk".to_owned()))
        }
        "general" | "system" | "swiss" | "ranking" | "fischer" | "periods" | "byo_yomi"
        | "no-clock" | "categories" | "keep-apart" | "matches" | "teams" | "section" => {
            // The form shows both rounds and cycles, and only a Swiss has a number of rounds.
            let unused = match ui.form.get("format") {
                Some("swiss") | None => "cycles#n",
                Some(_) => "rounds#n",
            };
            let form = ui.form.clone().without(unused);
            events::update(cx, id, form.read()?).map(to_same_page)
        }
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show(cx, ui, *id)))
        .await
}
