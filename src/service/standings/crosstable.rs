use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::{StandingsHeading, StandingsQuery, StandingsRow, Table};
use crate::model::{EntryId, EventId, GameId, Result, SeatName};
use crate::service::core::Context;
use crate::tournament::standings::Row;
use crate::tournament::{ByeKind, Points, SeatResult, Turn};

#[derive(Serialize, ToSchema)]
pub(crate) struct Crosstable {
    #[serde(flatten)]
    pub heading: StandingsHeading,
    /// Best first.
    pub rows: Vec<CrosstableRow>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct CrosstableRow {
    #[serde(flatten)]
    pub standing: StandingsRow,
    pub rounds: Vec<RoundCell>,
}

/// What one entry did in one round: it has an opponent or a bye.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({"bye": null}))]
pub(crate) struct RoundCell {
    pub round: i32,
    pub opponent: Option<Opponent>,
    /// Its seat in the pairing.
    pub seat: Option<SeatName>,
    /// Its side of each game.
    pub games: Vec<CellGame>,
    pub bye: Option<ByeKind>,
    /// Nothing for a game against someone who was struck out.
    pub points: Points,
    /// The same, unless teams are ranked by match points.
    pub game_points: Points,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Opponent {
    #[schema(example = 2)]
    pub entry_id: EntryId,
    #[schema(example = 2)]
    pub start_number: i32,
    #[schema(example = "Nakamura Aoi")]
    pub name: String,
    /// In the whole event; `null` if struck out.
    pub rank: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct CellGame {
    pub game_id: GameId,
    pub result: Option<SeatResult>,
}

/// Looks up what a cell needs beyond the history.
pub(super) struct Cells<'a> {
    table: &'a Table,
    ranks: HashMap<usize, usize>,
    games: HashMap<(EntryId, i32), Vec<GameId>>,
}

impl<'a> Cells<'a> {
    pub(super) fn new(table: &'a Table, rows: &[Row]) -> Self {
        let mut games = HashMap::new();
        for (paired, at) in table
            .sheet
            .published()
            .iter()
            .flat_map(|paired| paired.tables.iter().map(move |at| (paired, at)))
        {
            games.extend(at.pairing.entries().map(|entry| {
                (
                    (entry, paired.round.number),
                    at.active_games().map(|game| game.id).collect(),
                )
            }));
        }
        Self {
            table,
            ranks: rows.iter().map(|row| (row.entrant, row.rank)).collect(),
            games,
        }
    }

    pub(super) fn of(&self, place: usize) -> Vec<RoundCell> {
        let (history, id) = (
            &self.table.history,
            self.table.sheet.roster.entries[place].id,
        );
        let boards = history.teams.as_ref().map_or(history, |teams| &teams.games);
        let cell = |(turn, round): (&Turn, i32)| {
            let meeting = boards.entrants[place].turns[round as usize - 1].meeting();
            let games = self
                .games
                .get(&(id, round))
                .into_iter()
                .flatten()
                .zip(meeting.iter().flat_map(|meeting| &meeting.results));
            let is_void =
                meeting.is_some_and(|meeting| history.entrants[meeting.opponent].struck_out);
            RoundCell {
                round,
                opponent: meeting.map(|meeting| self.opponent(meeting.opponent)),
                seat: meeting.map(|meeting| SeatName(meeting.seat)),
                games: games
                    .map(|(game_id, result)| CellGame {
                        game_id: *game_id,
                        result: *result,
                    })
                    .collect(),
                bye: meeting.is_none().then(|| {
                    self.table
                        .sheet
                        .bye(&self.table.sheet.roster.entries[place], round)
                }),
                points: if is_void {
                    Points::ZERO
                } else {
                    history.points_for(turn)
                },
                game_points: if is_void {
                    Points::ZERO
                } else {
                    boards.points_for(&boards.entrants[place].turns[round as usize - 1])
                },
            }
        };
        history.entrants[place]
            .turns
            .iter()
            .zip(1..)
            .map(cell)
            .collect()
    }

    pub(super) fn opponent(&self, place: usize) -> Opponent {
        let entry = self.table.name(place);
        Opponent {
            entry_id: entry.entry_id,
            start_number: entry.start_number,
            name: entry.name,
            rank: self.ranks.get(&place).copied(),
        }
    }
}

pub(crate) fn get(cx: &Context<'_>, event: EventId, query: &StandingsQuery) -> Result<Crosstable> {
    let table = Table::load(cx, event, query.round)?;
    let (ledger, rows) = (table.ledger(), table.ledger().rank());
    let cells = Cells::new(&table, &rows);
    let row = |row: &Row| CrosstableRow {
        standing: table.row(&ledger, row),
        rounds: cells.of(row.entrant),
    };
    Ok(Crosstable {
        heading: table.heading(),
        rows: table
            .narrow(rows, query.category.as_deref())?
            .iter()
            .map(row)
            .collect(),
    })
}
