//! The standings with what each entry did in each round.

use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::{RankedEvent, StandingsHeading, StandingsQuery, StandingsRow};
use crate::event::Table;
use crate::model::{EntryId, EventId, GameId, Result, SeatName};
use crate::service::core::Context;
use crate::tournament::{ByeKind, Points, SeatResult};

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
    /// Its seat in the pairing. It is `null` if the event does not know who opened.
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

impl RankedEvent {
    /// `table` is where the entry at that place sat in the round, if anywhere.
    pub(super) fn cell(&self, place: usize, round: i32, table: Option<&Table>) -> RoundCell {
        let history = self.placings.ledger.history();
        // Teams are ranked on their matches, and their games are kept beside those.
        let by_games = history.teams.as_ref().map_or(history, |teams| &teams.games);
        let turn = &history.entrants[place].turns[round as usize - 1];
        let turn_in_games = &by_games.entrants[place].turns[round as usize - 1];
        let mut cell = RoundCell {
            round,
            opponent: None,
            seat: None,
            games: Vec::new(),
            bye: None,
            points: history.points_for(turn),
            game_points: by_games.points_for(turn_in_games),
        };

        let Some(meeting) = turn_in_games.meeting() else {
            let entry = &self.state.roster.entries()[place];
            cell.bye = Some(self.state.bye_without_table(entry, round));
            return cell;
        };
        cell.opponent = Some(self.opponent(meeting.opponent));
        cell.seat = (!self.state.settings().unknown.openers).then_some(SeatName(meeting.seat));
        for (game, result) in table
            .into_iter()
            .flat_map(Table::active_games)
            .zip(&meeting.results)
        {
            cell.games.push(CellGame {
                game_id: game.id,
                result: *result,
            });
        }
        if history.entrants[meeting.opponent].struck_out {
            cell.points = Points::ZERO;
            cell.game_points = Points::ZERO;
        }
        cell
    }

    pub(super) fn opponent(&self, place: usize) -> Opponent {
        let entry = &self.state.roster.entries()[place];
        Opponent {
            entry_id: entry.id,
            start_number: entry.start_number,
            name: self.state.roster.name(entry.id),
            rank: self.placings.row_of(place).map(|row| row.rank),
        }
    }
}

pub(crate) fn get(cx: &Context<'_>, event: EventId, query: &StandingsQuery) -> Result<Crosstable> {
    let ranked = RankedEvent::load(cx, event, query.round)?;
    let mut tables: HashMap<(EntryId, i32), &Table> = HashMap::new();
    for (paired, table) in ranked.state.published_tables() {
        tables.extend(
            table
                .pairing
                .entries()
                .map(|entry| ((entry, paired.number()), table)),
        );
    }

    let mut rows = Vec::new();
    for (place, standing) in ranked.rows(query.category.as_deref())? {
        let table_in = |round| tables.get(&(standing.entry.entry_id, round)).copied();
        let rounds = (1..=ranked.placings.round)
            .map(|round| ranked.cell(place, round, table_in(round)))
            .collect();
        rows.push(CrosstableRow { standing, rounds });
    }
    Ok(Crosstable {
        heading: ranked.heading(),
        rows,
    })
}
