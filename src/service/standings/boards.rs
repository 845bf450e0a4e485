//! A team event's players, ranked on each board that they played on.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use serde::Serialize;
use utoipa::ToSchema;

use crate::event::EventState;
use crate::model::{EntryId, Error, EventId, MemberId, Result};
use crate::rules::Seat;
use crate::service::core::{Context, Power};
use crate::service::views::MemberView;
use crate::tournament::Points;

#[derive(Serialize, ToSchema)]
pub(crate) struct BoardStandings {
    /// The event's revision when this was read.
    pub revision: i64,
    /// By board, then best first: by points, then by fewer games.
    pub rows: Vec<BoardRow>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct BoardRow {
    pub board: i32,
    pub rank: usize,
    #[serde(flatten)]
    pub player: MemberView,
    pub entry_id: EntryId,
    #[schema(example = "Estonia")]
    pub team: String,
    pub games: usize,
    pub points: Points,
}

#[derive(Default)]
struct Score {
    games: usize,
    points: Points,
}

pub(crate) fn get(cx: &Context<'_>, event: EventId) -> Result<BoardStandings> {
    let state = cx.snapshot(event, Power::Read)?.state;
    if state.settings().teams.is_none() {
        return Err(Error::not_found("boards", event));
    }

    let mut rows = Vec::new();
    for ((board, id), score) in scores(&state) {
        if let Some(member) = state.roster.member(id) {
            rows.push(BoardRow {
                board,
                rank: 0,
                player: member.into(),
                entry_id: member.entry_id,
                team: state.roster.name(member.entry_id),
                games: score.games,
                points: score.points,
            });
        }
    }

    let order = |row: &BoardRow| (row.board, Reverse(row.points), row.games);
    rows.sort_by_key(order);
    for board in rows.chunk_by_mut(|one, other| one.board == other.board) {
        for index in 0..board.len() {
            let ahead = board.partition_point(|row| order(row) < order(&board[index]));
            board[index].rank = ahead + 1;
        }
    }
    Ok(BoardStandings {
        revision: state.event.revision,
        rows,
    })
}

/// By board and player. Games against a team that was struck out count for nobody.
fn scores(state: &EventState) -> BTreeMap<(i32, MemberId), Score> {
    let struck_out = state
        .roster
        .entries()
        .iter()
        .filter(|entry| state.is_struck_out(entry));
    let struck_out: HashSet<EntryId> = struck_out.map(|entry| entry.id).collect();

    let mut scores: BTreeMap<(i32, MemberId), Score> = BTreeMap::new();
    for (_, table) in state.published_tables() {
        if table
            .pairing
            .entries()
            .any(|entry| struck_out.contains(&entry))
        {
            continue;
        }
        for game in table.active_games() {
            for seat in [Seat::First, Seat::Second] {
                if let Some((player, result)) = game.members()[seat].zip(game.result()) {
                    let score = scores.entry((game.board, player)).or_default();
                    score.games += 1;
                    score.points =
                        score.points + state.settings().scoring.for_result(result.of(seat));
                }
            }
        }
    }
    scores
}
