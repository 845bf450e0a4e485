//! All the games that are on the clock, for the arbiter.

use std::collections::HashSet;

use serde::Serialize;
use utoipa::ToSchema;

use crate::event::numbered_moves;
use crate::model::{EntryId, EventId, Result};
use crate::rules::Seat;
use crate::service::core::{Context, Power, Presence};
use crate::service::views::GameSummary;

#[derive(Serialize, ToSchema)]
pub(crate) struct ClockedBoards {
    /// The event's revision when this was read.
    pub revision: i64,
    /// The games that have a clock and no result, by round and table.
    #[schema(example = json!([]))]
    pub boards: Vec<ClockedBoard>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ClockedBoard {
    #[serde(flatten)]
    pub game: GameSummary,
    pub move_count: usize,
    /// Whether the seat's entry has one of the event's streams open, as its pages have. It is up to 15 seconds
    /// behind, and is never true in a correspondence event.
    pub first_connected: bool,
    pub second_connected: bool,
}

impl ClockedBoard {
    pub(crate) const fn is_connected(&self, seat: Seat) -> bool {
        match seat {
            Seat::First => self.first_connected,
            Seat::Second => self.second_connected,
        }
    }
}

pub(crate) fn list(cx: &Context<'_>, event: EventId) -> Result<ClockedBoards> {
    let state = cx.snapshot(event, Power::Inspect)?.state;
    let connected: HashSet<EntryId> = cx
        .look_up(|conn| Presence::connected(conn, event))?
        .into_iter()
        .collect();

    let mut boards = Vec::new();
    for (paired, table) in state.published_tables() {
        let games = table.active_games();
        for game in games.filter(|game| game.clock.is_some() && game.result().is_none()) {
            let entries = table.entries_in(game);
            let is_connected =
                entries.map(|entry| entry.is_some_and(|entry| connected.contains(&entry)));
            boards.push(ClockedBoard {
                game: GameSummary::at_table(&state, paired.number(), table, game),
                move_count: numbered_moves(&game.action_list()).len(),
                first_connected: is_connected.first,
                second_connected: is_connected.second,
            });
        }
    }
    Ok(ClockedBoards {
        revision: state.event.revision,
        boards,
    })
}
