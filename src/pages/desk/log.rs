//! An event's history, newest first.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::Deserialize;
use serde_json::Value;

use super::event::Desk;
use crate::model::{EntryId, EventId, GameId, LogKind, Result, StaffMember, UserId};
use crate::pages::event::all_entries;
use crate::pages::text::{ToText, venue_time};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, EventPage, Paging};
use crate::service::entries::EntrySearch;
use crate::service::events::staff;
use crate::service::log::{self, LogSearch, LogView};
use crate::service::views::EntryView;
use crate::tournament::GameResult;

#[derive(Template)]
#[template(path = "desk/log.html")]
struct Log<'a> {
    ui: &'a Ui,
    desk: Desk,
    log: EventPage<LogView>,
    entries: Vec<EntryView>,
    staff: Vec<StaffMember>,
}

impl Log<'_> {
    /// An archive from a later version may bring kinds that have no words here.
    fn kind(&self, change: &LogView) -> String {
        match change.kind.parse::<LogKind>() {
            Ok(kind) => self.ui.language.say(&kind.message()),
            Err(_) => change.kind.clone(),
        }
    }

    fn entry_name(&self, id: EntryId) -> Option<String> {
        let entry = self.entries.iter().find(|entry| entry.id == id)?;
        Some(entry.name.clone())
    }

    fn whom(&self, change: &LogView) -> String {
        change.entry_id.and_then(|id| self.entry_name(id)).to_text()
    }

    /// A field's value, with the entry's name in place of its id.
    fn field_value(&self, name: &str, value: &Value) -> String {
        if ["entry_id", "first", "second"].contains(&name)
            && let Some(id) = value.as_i64()
            && let Some(entry_name) = self.entry_name(EntryId(id))
        {
            return entry_name;
        }
        self.plain(value)
    }

    /// A field with its label, or nothing if it would tell a reader nothing.
    fn field(&self, name: &str, value: &Value) -> String {
        let text = self.field_value(name, value);
        match name {
            _ if text.is_empty() || text == "active" => String::new(),
            "entry_ids" | "pairing_id" | "action_count" | "player_id" => String::new(),
            "results" | "game" | "details" | "tables" | "entry_id" | "first" | "second" => text,
            "game_id" => format!("{} {text}", self.ui.t("see-game")),
            "actions" => format!("{}: {text}", self.ui.t("moves")),
            "dispute_id" => self.ui.with("case-number", "number", text),
            _ => format!("{}: {text}", self.ui.label(name)),
        }
    }

    /// A logged value on one line, without what is empty, and with entries by name.
    fn plain(&self, value: &Value) -> String {
        match value {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            Value::Array(items) => {
                let separator = if value[0].is_object() { "; " } else { " " };
                join_filled(items.iter().map(|item| self.plain(item)), separator)
            }
            Value::Object(fields) => {
                if let Ok(result) = GameResult::deserialize(value) {
                    return result.to_text();
                }
                let parts = fields.iter().map(|(name, value)| self.field(name, value));
                join_filled(parts, ", ")
            }
            Value::Bool(_) | Value::Number(_) => value.to_string(),
        }
    }
}

/// Joins the parts that are not empty.
fn join_filled(parts: impl Iterator<Item = String>, separator: &str) -> String {
    let filled: Vec<String> = parts.filter(|part| !part.is_empty()).collect();
    filled.join(separator)
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let search = LogSearch {
        game_id: ui.query.number("game_id").map(GameId),
        entry_id: ui.query.number("entry_id").map(EntryId),
        user_id: ui.query.number("user_id").map(UserId),
        dispute_id: None,
        newest_first: Some(true),
    };
    page(&Log {
        ui,
        desk: Desk::load(cx, id)?,
        log: log::list(cx, id, &search, &ui.paging(50))?,
        staff: Paging::all(|paging| staff::list(cx, id, paging))?,
        entries: all_entries(cx, id, &EntrySearch::default())?,
    })
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.run(move |cx, ui| show(cx, ui, *id)).await
}
