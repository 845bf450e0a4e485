//! The games and byes of published rounds, as a table.

use super::headings;
use crate::event::{self, EventState};
use crate::formats::spreadsheet::{Cell, Table};
use crate::model::{Game, Message, Result};
use crate::rules::Seat;
use crate::service::core::Context;
use crate::service::files::published_rounds;
use crate::service::views::ByeView;

const LABELS: [&str; 8] = [
    "round",
    "column-table",
    "column-board",
    "column-opens",
    "column-second",
    "points-first",
    "points-second",
    "column-remark",
];

pub(super) fn table(
    cx: &Context<'_>,
    state: &EventState,
    only_round: Option<i32>,
) -> Result<Table> {
    let unknown = state.settings().unknown;
    let labels = LABELS.map(|label| match label {
        "column-opens" if unknown.openers => "column-name",
        "points-first" if unknown.openers => "column-points",
        label => label,
    });
    let mut rows = Vec::new();
    for paired in published_rounds(state, only_round)? {
        let round = paired.round.number;
        for table in &paired.tables {
            for game in table.active_games() {
                rows.push(game_cells(cx, state, round, table, game));
            }
        }
        for bye in ByeView::all(cx, state, paired) {
            rows.push(bye_cells(cx, round_cell(state, round), bye));
        }
    }
    Ok(Table {
        headings: headings(cx, &labels),
        rows,
    })
}

fn round_cell(state: &EventState, round: i32) -> Cell {
    Cell::number(
        state
            .settings()
            .unknown
            .is_real_round(round)
            .then_some(round),
    )
}

fn game_cells(
    cx: &Context<'_>,
    state: &EventState,
    round: i32,
    table: &event::Table,
    game: &Game,
) -> Vec<Cell> {
    let scoring = state.settings().scoring;
    let is_forfeit = game.first_result.is_some_and(|result| !result.is_played());
    let remark = match game.rated_result() {
        Some(rated) => Some(Message::new("result-rated-as").text("result", rated.signs())),
        None if is_forfeit => Some(Message::new("forfeit")),
        None => game.is_unrated().then(|| Message::new("result-unrated")),
    };
    vec![
        round_cell(state, round),
        Cell::Number(table.pairing.table_number.into()),
        Cell::Number(game.board.into()),
        Cell::text(name_at(state, table, game, Seat::First)),
        Cell::text(name_at(state, table, game, Seat::Second)),
        Cell::number(game.first_result.map(|result| scoring.for_result(result))),
        Cell::number(game.second_result.map(|result| scoring.for_result(result))),
        Cell::text(remark.map(|remark| cx.say(&remark))),
    ]
}

/// The player's name and, in brackets, their team's. An empty board has only the team's.
fn name_at(state: &EventState, table: &event::Table, game: &Game, seat: Seat) -> String {
    let mut parts = Vec::new();
    if let Some(player) = state.roster.players_of(game)[seat] {
        parts.push(player.name());
    }
    if state.settings().teams.is_some()
        && let Some(team) = table.entries_in(game)[seat]
    {
        parts.push(format!("({})", state.roster.name(team)));
    }
    parts.join(" ")
}

fn bye_cells(cx: &Context<'_>, round: Cell, bye: ByeView) -> Vec<Cell> {
    vec![
        round,
        Cell::Empty,
        Cell::Empty,
        Cell::Text(bye.entry.name),
        Cell::Empty,
        Cell::Number(bye.points.into()),
        Cell::Empty,
        Cell::Text(cx.say(&Message::term("byekind", bye.kind))),
    ]
}
