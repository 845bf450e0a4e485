//! Round by round, the games whose scoresheets are missing or disagree with their results.

use super::RecordFilter;
use crate::event::{EventState, PairedRound, Table};
use crate::model::{BySeat, EventId, Game, GameId, GamePlace, Member, Result};
use crate::service::core::{Context, Power, Snapshot};
use crate::tournament::GameResult;

pub(crate) struct RecordsDue {
    /// The published ones.
    pub rounds: Vec<RoundRecords>,
    pub may_type_in: bool,
}

pub(crate) struct RoundRecords {
    pub number: i32,
    /// How many of its games have a record.
    pub typed_in: usize,
    pub missing: Vec<DueGame>,
    pub disagreeing: Vec<DueGame>,
}

/// Its names and results are by the game's own seats, as on its scoresheet.
pub(crate) struct DueGame {
    pub id: GameId,
    /// Such as `3`, or `3.2` for the second board or game of table 3.
    pub place: String,
    pub names: BySeat<String>,
    pub result: Option<GameResult>,
    /// `None` if its record shows no end.
    pub recorded_result: Option<GameResult>,
}

pub(crate) fn get(cx: &Context<'_>, event: EventId) -> Result<RecordsDue> {
    let Snapshot { access, state, .. } = cx.snapshot(event, Power::Inspect)?;
    let rounds = state.published().iter();
    Ok(RecordsDue {
        rounds: rounds
            .map(|paired| RoundRecords::of(&state, paired))
            .collect(),
        may_type_in: access.has(Power::Score),
    })
}

impl RoundRecords {
    fn of(state: &EventState, paired: &PairedRound) -> Self {
        let games_whose_record = |filter: RecordFilter| {
            let mut due = Vec::new();
            for table in &paired.tables {
                // A board has no scoresheet until both its players are known.
                let seated = table
                    .active_games()
                    .filter(|game| !game.members().has_empty_seat());
                let wanted = seated.filter(|game| filter.admits(game));
                due.extend(wanted.map(|game| DueGame::of(state, table, game)));
            }
            due
        };
        Self {
            number: paired.number(),
            typed_in: paired
                .active_games()
                .filter(|game| game.has_record())
                .count(),
            missing: games_whose_record(RecordFilter::Missing),
            disagreeing: games_whose_record(RecordFilter::Disagrees),
        }
    }
}

impl DueGame {
    fn of(state: &EventState, table: &Table, game: &Game) -> Self {
        let players = state.roster.players_of(game);
        let place = GamePlace::of(
            state.settings(),
            table.pairing.table_number,
            game.board,
            game.sequence,
        );
        Self {
            id: game.id,
            place: place.to_string(),
            names: players.map(|player| player.map(Member::name).unwrap_or_default()),
            result: game.result(),
            recorded_result: game.result_shown(),
        }
    }
}
