//! The log as people read it: newest first, in sentences, with each game's moves gathered into runs.

use std::collections::HashMap;

use chrono::TimeDelta;

use super::{LogSearch, as_read_with, names};
use crate::model::{EventId, GameId, LogEntry, LogKind, Result, UserId, sort_key};
use crate::render::log::{Story, tell};
use crate::render::narrator::{Narrator, capitalized};
use crate::service::core::{Context, Page, Paging, Power, THE_SERVICE, real_names};
use crate::service::views::EntryName;
use crate::store;

/// How many entries are read for one page, most of which may be moves.
const ENTRIES_READ: i32 = 1000;
const STORIES_ON_A_PAGE: usize = 60;
/// A longer pause, such as a night, ends a run of moves.
const LONGEST_PAUSE: TimeDelta = TimeDelta::hours(2);

/// One page of the log, with all that it can be narrowed to.
pub(crate) struct Chronicle {
    pub page: Page<Story>,
    pub rounds: i32,
    /// Of the round that is searched for, and the game that is.
    pub games: Vec<GameChoice>,
    pub entries: Vec<EntryName>,
    pub authors: Vec<Author>,
    /// Those who have changed something with their private link.
    pub link_holders: Vec<EntryName>,
}

pub(crate) struct GameChoice {
    pub id: GameId,
    pub name: String,
}

pub(crate) struct Author {
    pub id: UserId,
    pub name: String,
}

pub(crate) fn read(
    cx: &Context<'_>,
    event: EventId,
    search: &LogSearch,
    cursor: Option<String>,
) -> Result<Chronicle> {
    let paging = Paging {
        limit: Some(ENTRIES_READ),
        cursor,
    };
    cx.read(|conn| {
        let snapshot = cx.snapshot_within(conn, event, Power::Inspect)?;
        let state = &*snapshot.state;
        let found = search.find(cx, conn, event, paging.after()?, paging.rows()? as usize)?;
        let found: Vec<LogEntry> = found
            .into_iter()
            .map(|entry| as_read_with(&snapshot.access, entry))
            .collect();

        let paging = Paging {
            limit: Some(fitting_a_page(&found)),
            cursor: None,
        };
        let page = paging.page(found, |entry| entry.revision)?;
        let runs = gather(&page.items);
        let names = names::look_up(cx, conn, event, &Vec::from_iter(&page.items))?;
        let narrator = Narrator {
            state,
            names: &names,
            language: cx.language,
        };
        let stories = runs.iter().filter_map(|run| tell(narrator, run)).collect();

        let authors = store::log::authors(conn, event)?;
        let mut authors: Vec<Author> = real_names(conn, authors)?
            .into_iter()
            .map(|(id, name)| Author { id, name })
            .collect();
        authors.sort_by_cached_key(|author| sort_key(&author.name));
        let entries = EntryName::all_by_name(&state.roster);
        let by_link = store::log::authors_by_link(conn, event)?;
        let mut link_holders = entries.clone();
        link_holders.retain(|entry| by_link.contains(&entry.entry_id));
        Ok(Chronicle {
            page: Page {
                items: stories,
                next_cursor: page.next_cursor,
            },
            rounds: state.last_paired(),
            games: games_to_choose(narrator, search),
            entries,
            authors,
            link_holders,
        })
    })
}

/// How many of the newest entries make a full page of stories.
fn fitting_a_page(newest_first: &[LogEntry]) -> i32 {
    let fitting = run_numbers(newest_first)
        .take_while(|run| *run < STORIES_ON_A_PAGE)
        .count();
    (fitting as i32).clamp(1, ENTRIES_READ)
}

/// Runs, newest first. Each is one entry or a run of moves, and is itself oldest first.
fn gather(newest_first: &[LogEntry]) -> Vec<Vec<LogEntry>> {
    let mut runs: Vec<Vec<LogEntry>> = Vec::new();
    for (entry, number) in newest_first.iter().zip(run_numbers(newest_first)) {
        match runs.get_mut(number) {
            Some(run) => run.insert(0, entry.clone()),
            None => runs.push(vec![entry.clone()]),
        }
    }
    runs
}

/// The only action that no person enters.
fn is_a_fallen_flag(entry: &LogEntry) -> bool {
    entry.user_id.is_none() && entry.label.as_deref() == Some(THE_SERVICE)
}

/// The run that each entry belongs to. Play at other tables does not break a game's run of moves, and
/// any other change to that game does.
fn run_numbers(newest_first: &[LogEntry]) -> impl Iterator<Item = usize> {
    struct OpenRun<'a> {
        number: usize,
        oldest: &'a LogEntry,
    }

    let mut open_runs: HashMap<GameId, OpenRun<'_>> = HashMap::new();
    let mut count = 0;
    newest_first.iter().map(move |entry| {
        let moved_in = entry.game_id.filter(|_| {
            entry.known_kind() == Some(LogKind::ActionsAdded) && !is_a_fallen_flag(entry)
        });
        let continued = moved_in
            .and_then(|game| open_runs.get(&game))
            .filter(|run| run.oldest.logged_at - entry.logged_at <= LONGEST_PAUSE);
        let number = continued.map_or(count, |run| run.number);
        count = count.max(number + 1);

        for game in entry.games() {
            open_runs.remove(&game);
        }
        if let Some(game) = moved_in {
            let oldest = entry;
            open_runs.insert(game, OpenRun { number, oldest });
        }
        number
    })
}

fn games_to_choose(narrator: Narrator<'_>, search: &LogSearch) -> Vec<GameChoice> {
    let state = narrator.state;
    let round = state.find_round(search.round.unwrap_or(state.last_published()));
    let tables = round.into_iter().flat_map(|round| &round.tables);
    let mut ids: Vec<GameId> = tables
        .flat_map(|table| &table.games)
        .map(|game| game.id)
        .collect();
    if let Some(id) = search.game_id.filter(|id| !ids.contains(id)) {
        ids.insert(0, id);
    }
    let choice = |id| GameChoice {
        id,
        name: capitalized(&narrator.game(Some(id))),
    };
    ids.into_iter().map(choice).collect()
}
