//! Reading an event's history.

mod names;
pub(crate) mod stories;

use std::collections::{HashMap, HashSet};

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use crate::model::{
    DisputeId, EntryId, EventId, GameId, LogEntry, LogKind, LogTopic, Result, UserId,
};
use crate::service::core::{Access, Context, EventPage, Paging, Power};
use crate::store::{self, Conn};

/// One change to an event.
#[derive(Serialize, ToSchema)]
#[schema(as = LogEntry)]
pub(crate) struct LogView {
    /// The revision that this change made.
    pub revision: i64,
    pub at: DateTime<Utc>,
    pub user_id: Option<UserId>,
    /// The entry whose link was used, in place of a user.
    pub author_entry_id: Option<EntryId>,
    /// The user's name, with that of the API token if one was used. For a link, its entry's name.
    #[schema(example = "arbiter1")]
    pub user: Option<String>,
    /// What happened. The `kind` of a `Change` lists them all. More kinds may be added.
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
    /// Changes that were made with that entry's private link.
    #[param(value_type = Option<i64>)]
    pub author_entry_id: Option<EntryId>,
    #[param(value_type = Option<i64>)]
    pub dispute_id: Option<DisputeId>,
    /// Changes to that round, to its games and to its cases.
    pub round: Option<i32>,
    /// One sort of change.
    #[param(inline)]
    pub topic: Option<LogTopic>,
    pub newest_first: Option<bool>,
}

/// The games of the entry and of the round that are searched for. A change to many games names neither.
#[derive(Default)]
struct WantedGames {
    of_entry: HashSet<GameId>,
    of_round: HashSet<GameId>,
}

impl LogSearch {
    fn admits(&self, logged: &LogEntry, wanted: &WantedGames) -> bool {
        let fits_game = self
            .game_id
            .is_none_or(|id| logged.games().any(|game| game == id));
        let fits_user = self.user_id.is_none_or(|id| logged.user_id == Some(id));
        let fits_link = self
            .author_entry_id
            .is_none_or(|id| logged.author_entry_id == Some(id));
        let fits_author = fits_user && fits_link;
        let fits_dispute = self
            .dispute_id
            .is_none_or(|id| logged.new_value["dispute_id"] == id.0);
        let fits_entry = self
            .entry_id
            .is_none_or(|id| concerns(logged, id, &wanted.of_entry));
        let fits_round = self.round.is_none()
            || logged.round_number == self.round
            || logged.games().any(|game| wanted.of_round.contains(&game));
        let fits_topic = self.topic.is_none_or(|topic| is_about(logged, topic));
        fits_game && fits_author && fits_dispute && fits_entry && fits_round && fits_topic
    }

    /// Reads on from `after` until it has enough.
    fn find(
        &self,
        cx: &Context<'_>,
        conn: &mut Conn,
        event: EventId,
        mut after: Option<i64>,
        wanted: usize,
    ) -> Result<Vec<LogEntry>> {
        let mut games = WantedGames::default();
        if let Some(entry) = self.entry_id {
            games.of_entry = games_of(conn, event, entry)?;
        }
        if let Some(number) = self.round {
            let snapshot = cx.snapshot_within(conn, event, Power::Inspect)?;
            let tables = snapshot.state.find_round(number).map(|round| &round.tables);
            let played = tables.into_iter().flatten().flat_map(|table| &table.games);
            games.of_round = played.map(|game| game.id).collect();
        }
        let mut found = Vec::new();
        while found.len() < wanted {
            // A search may pass over most entries, so it reads on in larger batches.
            let rows = match after {
                None => wanted as i64,
                Some(_) => wanted.max(500) as i64,
            };
            let mut batch = if self.newest_first == Some(true) {
                store::log::list_back(conn, event, after.unwrap_or(i64::MAX), rows)?
            } else {
                store::log::list(conn, event, after.unwrap_or(0), rows)?
            };
            let Some(last) = batch.last() else { break };
            after = Some(last.revision);
            batch.retain(|logged| self.admits(logged, &games));
            found.extend(batch);
        }
        Ok(found)
    }
}

/// Whoever asks for results also wants those that a move, a ruling or a withdrawal gave.
fn is_about(logged: &LogEntry, topic: LogTopic) -> bool {
    logged.known_kind().map(LogKind::topic) == Some(topic)
        || (topic == LogTopic::Results && logged.lists_a_new_result())
}

/// Whether a change names the entry, or one of its games.
fn concerns(logged: &LogEntry, entry: EntryId, its_games: &HashSet<GameId>) -> bool {
    let is_listed = logged.new_value["entry_ids"]
        .as_array()
        .is_some_and(|ids| ids.iter().any(|id| id == entry.0));
    logged.entry_id == Some(entry)
        || logged.author_entry_id == Some(entry)
        || is_listed
        || logged.games().any(|game| its_games.contains(&game))
}

fn games_of(conn: &mut Conn, event: EventId, entry: EntryId) -> Result<HashSet<GameId>> {
    let members = store::members::of_event(conn, event)?;
    let theirs: Vec<_> = members
        .iter()
        .filter(|member| member.entry_id == entry)
        .map(|member| member.id)
        .collect();
    let games = store::games::played_by(conn, &theirs)?;
    Ok(games.into_iter().map(|game| game.id).collect())
}

pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    search: &LogSearch,
    paging: &Paging,
) -> Result<EventPage<LogView>> {
    cx.read(|conn| {
        let access = cx.access(conn, event, Power::Inspect)?;
        let found = search.find(cx, conn, event, paging.after()?, paging.rows()? as usize)?;
        let page = paging.page(found, |entry| entry.revision)?;
        let names = usernames(conn, &page.items)?;
        let mut page = page.map(|entry| view(entry, &names, &access));
        if page
            .items
            .iter()
            .any(|logged| logged.author_entry_id.is_some())
        {
            let state = cx.state_of(conn, &access.event)?;
            for logged in &mut page.items {
                let holder = logged
                    .author_entry_id
                    .filter(|id| state.roster.contains(*id));
                logged.user = holder
                    .map(|id| state.roster.name(id))
                    .or(logged.user.take());
            }
        }
        Ok(page.at(access.event.revision))
    })
}

fn usernames(conn: &mut Conn, entries: &[LogEntry]) -> Result<HashMap<UserId, String>> {
    let ids: HashSet<UserId> = entries.iter().filter_map(|entry| entry.user_id).collect();
    let mut names = HashMap::new();
    for id in ids {
        if let Some(user) = store::users::find(conn, id)? {
            names.insert(id, user.username);
        }
    }
    Ok(names)
}

/// Only officials may read what was said in a case.
fn as_read_with(access: &Access, mut entry: LogEntry) -> LogEntry {
    let is_about_a_case = !entry.new_value["dispute_id"].is_null();
    if is_about_a_case && !access.is_official() {
        entry.new_value = Value::Null;
        entry.reason = None;
    }
    entry
}

fn view(entry: LogEntry, names: &HashMap<UserId, String>, access: &Access) -> LogView {
    let entry = as_read_with(access, entry);
    let username = entry.user_id.and_then(|id| names.get(&id)).cloned();
    LogView {
        revision: entry.revision,
        at: entry.logged_at.and_utc(),
        user_id: entry.user_id,
        author_entry_id: entry.author_entry_id,
        user: signed(username, entry.label),
        kind: entry.kind,
        round: entry.round_number,
        game_id: entry.game_id,
        entry_id: entry.entry_id,
        before: entry.old_value,
        after: entry.new_value,
        reason: entry.reason,
    }
}

/// A user's name, with that of their API token.
pub(super) fn signed(name: Option<String>, label: Option<String>) -> Option<String> {
    match (name, label) {
        (Some(name), Some(token)) => Some(format!("{name} ({token})")),
        (name, label) => name.or(label),
    }
}
