//! An event's history, newest first.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::Deserialize;
use serde_json::Value;

use super::event::Desk;
use crate::pages::event::all_entries;
use crate::pages::ui::{Shown, Ui, venue_time};
use crate::pages::visit::{Visit, page};
use crate::service::Context;
use crate::service::entries::{EntrySearch, EntryView};
use crate::service::events::staff::{self, StaffMember};
use crate::service::log::{self, LogSearch, LogView};
use crate::service::page::{EventPage, Paging};
use crate::service::vocabulary::{EntryId, EventId, GameId, UserId};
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
        let id = format!("logged-{}", change.kind);
        if self.ui.language.has_label(&id) {
            self.ui.t(id)
        } else {
            change.kind.clone()
        }
    }

    fn name(&self, id: Option<i64>) -> Option<String> {
        self.entries
            .iter()
            .find(|entry| Some(entry.id.0) == id)
            .map(|entry| entry.name.clone())
    }

    fn whom(&self, change: &LogView) -> String {
        self.name(change.entry_id.map(|id| id.0)).shown()
    }

    fn field(&self, name: &str, value: &Value) -> String {
        let is_entry = ["entry_id", "first", "second"].contains(&name);
        let text = self
            .name(value.as_i64().filter(|_| is_entry))
            .unwrap_or_else(|| self.plain(value));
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
        let join = |parts: Vec<String>, by| {
            parts
                .into_iter()
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(by)
        };
        match value {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            Value::Array(items) => join(
                items.iter().map(|item| self.plain(item)).collect(),
                if value[0].is_object() { "; " } else { " " },
            ),
            Value::Object(fields) => match GameResult::deserialize(value) {
                Ok(result) => result.shown(),
                Err(_) => join(
                    fields
                        .iter()
                        .map(|(name, value)| self.field(name, value))
                        .collect(),
                    ", ",
                ),
            },
            _ => value.to_string(),
        }
    }
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let work = move |cx: &Context<'_>, ui: &mut Ui| {
        let search = LogSearch {
            game_id: ui.query.number("game_id").map(GameId),
            entry_id: ui.query.number("entry_id").map(EntryId),
            user_id: ui.query.number("user_id").map(UserId),
            dispute_id: None,
            newest_first: Some(true),
        };
        let (desk, log) = (
            Desk::load(cx, *id)?,
            log::list(cx, *id, &search, &ui.paging(50))?,
        );
        let staff = Paging::all(|paging| staff::list(cx, *id, paging))?;
        page(&Log {
            ui,
            desk,
            log,
            entries: all_entries(cx, *id, &EntrySearch::default())?,
            staff,
        })
    };
    visit.run(work).await
}
