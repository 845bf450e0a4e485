//! Reading an event's history.

use std::collections::{HashMap, HashSet};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use crate::model::{DisputeId, EntryId, EventId, GameId, LogEntry, Result, UserId};
use crate::service::core::{Context, EventPage, Paging, Power};
use crate::store::{Conn, games, log, members, users};

/// One change to an event.
#[derive(Serialize, ToSchema)]
#[schema(as = LogEntry)]
pub(crate) struct LogView {
    /// The revision that this change made.
    pub revision: i64,
    pub at: DateTime<Utc>,
    pub user_id: Option<UserId>,
    /// The user's name, with that of the API token if one was used.
    #[schema(example = "arbiter1")]
    pub user: Option<String>,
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

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct LogSearch {
    #[param(value_type = Option<i64>)]
    pub game_id: Option<GameId>,
    /// Changes to the entry, to its games and to its cases.
    #[param(value_type = Option<i64>)]
    pub entry_id: Option<EntryId>,
    #[param(value_type = Option<i64>)]
    pub user_id: Option<UserId>,
    #[param(value_type = Option<i64>)]
    pub dispute_id: Option<DisputeId>,
    pub newest_first: Option<bool>,
}

impl LogSearch {
    fn admits(&self, entry: &LogEntry, entrys_games: &HashSet<GameId>) -> bool {
        let concerns = |id: EntryId| {
            let mut listed = entry.new_value["entry_ids"]
                .as_array()
                .into_iter()
                .flatten();
            entry.entry_id == Some(id)
                || listed.any(|listed| listed == id.0)
                || entry.games().any(|game| entrys_games.contains(&game))
        };
        self.game_id
            .is_none_or(|id| entry.games().any(|game| game == id))
            && self.user_id.is_none_or(|id| entry.user_id == Some(id))
            && self
                .dispute_id
                .is_none_or(|id| entry.new_value["dispute_id"] == id.0)
            && self.entry_id.is_none_or(concerns)
    }

    /// Reads on from `after` until it has enough.
    fn find(
        &self,
        conn: &mut Conn,
        event: EventId,
        mut after: Option<i64>,
        wanted: usize,
    ) -> Result<Vec<LogEntry>> {
        let entrys_games = self
            .entry_id
            .map(|entry| games_of(conn, event, entry))
            .transpose()?
            .unwrap_or_default();
        let mut found = Vec::new();
        while found.len() < wanted {
            let rows = (if after.is_none() {
                wanted
            } else {
                wanted.max(500)
            }) as i64;
            let batch = match self.newest_first {
                Some(true) => log::list_back(conn, event, after.unwrap_or(i64::MAX), rows)?,
                _ => log::list(conn, event, after.unwrap_or(0), rows)?,
            };
            let Some(last) = batch.last() else { break };
            after = Some(last.revision);
            found.extend(
                batch
                    .into_iter()
                    .filter(|entry| self.admits(entry, &entrys_games)),
            );
        }
        Ok(found)
    }
}

fn games_of(conn: &mut Conn, event: EventId, entry: EntryId) -> Result<HashSet<GameId>> {
    let members = members::of_event(conn, event)?;
    let theirs: Vec<_> = members
        .iter()
        .filter(|member| member.entry_id == entry)
        .map(|member| member.id)
        .collect();
    Ok(games::played_by(conn, &theirs)?
        .into_iter()
        .map(|game| game.id)
        .collect())
}

pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    search: &LogSearch,
    paging: &Paging,
) -> Result<EventPage<LogView>> {
    cx.read(|conn| {
        let access = cx.access(conn, event, Power::Inspect)?;
        let page = paging.page(
            search.find(conn, event, paging.after()?, paging.rows()? as usize)?,
            |entry| entry.revision,
        )?;
        let mut names = HashMap::new();
        for id in page
            .items
            .iter()
            .filter_map(|entry| entry.user_id)
            .collect::<HashSet<_>>()
        {
            names.extend(users::find(conn, id)?.map(|user| (id, user.username)));
        }
        Ok(page
            .map(|entry| view(entry, &names, access.is_official()))
            .at(access.event.revision))
    })
}

fn view(entry: LogEntry, names: &HashMap<UserId, String>, may_read_cases: bool) -> LogView {
    let is_open = may_read_cases || entry.new_value["dispute_id"].is_null();
    LogView {
        revision: entry.revision,
        at: entry.logged_at.and_utc(),
        user_id: entry.user_id,
        user: signed(
            entry.user_id.and_then(|id| names.get(&id)).cloned(),
            entry.label,
        ),
        kind: entry.kind,
        round: entry.round_number,
        game_id: entry.game_id,
        entry_id: entry.entry_id,
        before: entry.old_value,
        after: if is_open {
            entry.new_value
        } else {
            Value::Null
        },
        reason: entry.reason.filter(|_| is_open),
    }
}

/// A user's name, with that of their API token.
pub(super) fn signed(name: Option<String>, label: Option<String>) -> Option<String> {
    match (name, label) {
        (Some(name), Some(token)) => Some(format!("{name} ({token})")),
        (name, label) => name.or(label),
    }
}
