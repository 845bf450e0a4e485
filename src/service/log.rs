use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::access::Power;
use super::page::{EventPage, Paging};
use super::{Context, Result};
use crate::store::log::{self, LogEntry};
use crate::store::{EntryId, EventId, GameId, UserId};

/// One change to an event.
#[derive(Serialize, ToSchema)]
#[schema(as = LogEntry)]
pub(crate) struct LogView {
    /// The revision that this change made.
    pub revision: i64,
    pub at: DateTime<Utc>,
    pub user_id: Option<UserId>,
    /// What happened, such as `round_published` or `result_changed`. More kinds may be added.
    #[schema(example = "result_changed")]
    pub kind: String,
    pub round: Option<i32>,
    pub game_id: Option<GameId>,
    pub entry_id: Option<EntryId>,
    /// What was there before, as far as it changed.
    #[schema(example = json!({"result": {"first": "win", "second": "loss"}}))]
    pub before: Value,
    #[schema(example = json!({"result": {"first": "draw", "second": "draw"}}))]
    pub after: Value,
    pub reason: Option<String>,
}

pub(crate) fn list(cx: &Context<'_>, event: EventId, paging: &Paging) -> Result<EventPage<LogView>> {
    cx.read(|conn| {
        let access = cx.access(conn, event, Power::Inspect)?;
        let entries = log::list(conn, event, paging.after()?.unwrap_or(0), paging.rows()?)?;
        Ok(paging.page(entries, |entry| entry.revision)?.map(view).at(access.event.revision))
    })
}

fn view(entry: LogEntry) -> LogView {
    LogView {
        revision: entry.revision,
        at: entry.logged_at.and_utc(),
        user_id: entry.user_id,
        kind: entry.kind,
        round: entry.round_number,
        game_id: entry.game_id,
        entry_id: entry.entry_id,
        before: entry.old_value.0,
        after: entry.new_value.0,
        reason: entry.reason,
    }
}
