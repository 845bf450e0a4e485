//! A team event's players, ranked on each board that they played on.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{EntryId, Error, EventId, MemberId, Result};
use crate::service::core::{Context, Power};
use crate::service::entries::MemberView;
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

pub(crate) fn get(cx: &Context<'_>, event: EventId) -> Result<BoardStandings> {
    let sheet = cx.sheet(event, Power::Read)?;
    sheet
        .event
        .settings
        .teams
        .ok_or_else(|| Error::not_found("boards", event))?;
    let history = sheet.history(0);
    let counts = |table: &&crate::service::sheet::Table| {
        table
            .pairing
            .entries()
            .filter_map(|entry| sheet.roster.place(entry))
            .all(|place| !history.entrants[place].struck_out)
    };
    let mut totals: BTreeMap<(i32, MemberId), (usize, Points)> = BTreeMap::new();
    for game in sheet
        .published()
        .iter()
        .flat_map(|paired| &paired.tables)
        .filter(counts)
        .flat_map(|table| table.active_games())
    {
        for (member, result) in game
            .members()
            .into_iter()
            .zip([game.first_result, game.second_result])
            .filter_map(|(member, result)| member.zip(result))
        {
            let (games, points) = totals.entry((game.board, member)).or_default();
            (*games, *points) = (
                *games + 1,
                *points + sheet.event.settings.scoring.for_result(result),
            );
        }
    }
    let row = |((board, id), (games, points))| {
        let member = sheet.roster.member(Some(id))?;
        Some(BoardRow {
            board,
            rank: 0,
            player: member.into(),
            entry_id: member.entry_id,
            team: sheet.roster.name(member.entry_id),
            games,
            points,
        })
    };
    let mut rows: Vec<BoardRow> = totals.into_iter().filter_map(row).collect();
    let order = |row: &BoardRow| (row.board, Reverse(row.points), row.games);
    rows.sort_by_key(order);
    for board in rows.chunk_by_mut(|one, other| one.board == other.board) {
        for index in 0..board.len() {
            board[index].rank = 1 + board.partition_point(|row| order(row) < order(&board[index]));
        }
    }
    Ok(BoardStandings {
        revision: sheet.event.revision,
        rows,
    })
}
