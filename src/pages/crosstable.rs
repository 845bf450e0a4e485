//! The text in a crosstable's cells.

use super::text::ToText;
use crate::rules::Seat;
use crate::service::standings::crosstable::{Crosstable, CrosstableRow, RoundCell};
use crate::service::views::EventView;
use crate::tournament::Format;

/// What each column stands for.
enum Layout {
    ByOpponent,
    ByRound,
}

impl Layout {
    fn of(event: &EventView) -> Self {
        match event.settings.format {
            Format::RoundRobin => Self::ByOpponent,
            Format::Swiss | Format::Knockout | Format::Match => Self::ByRound,
        }
    }
}

pub(super) fn columns(event: &EventView, table: &Crosstable) -> usize {
    match Layout::of(event) {
        Layout::ByOpponent => table.rows.len(),
        Layout::ByRound => table.heading.round as usize,
    }
}

pub(super) fn cells(event: &EventView, table: &Crosstable, row: &CrosstableRow) -> Vec<String> {
    match Layout::of(event) {
        Layout::ByOpponent => table
            .rows
            .iter()
            .map(|other| results_against(event, row, other))
            .collect(),
        Layout::ByRound => row
            .rounds
            .iter()
            .map(|cell| round_summary(event, table, cell))
            .collect(),
    }
}

pub(super) fn opens(cell: &RoundCell) -> bool {
    cell.seat.is_some_and(|seat| seat.0 == Seat::First)
}

fn results_against(event: &EventView, row: &CrosstableRow, other: &CrosstableRow) -> String {
    let other_id = other.standing.entry.entry_id;
    if other_id == row.standing.entry.entry_id {
        return "×".to_owned();
    }

    let mut meetings = Vec::new();
    for cell in &row.rounds {
        if let Some(opponent) = &cell.opponent
            && opponent.entry_id == other_id
        {
            meetings.push(results(event, cell));
        }
    }
    meetings.join(" ")
}

/// The opponent's line in the table, who opened, and the results. Such as `12 ▸ 1`.
fn round_summary(event: &EventView, table: &Crosstable, cell: &RoundCell) -> String {
    let Some(opponent) = &cell.opponent else {
        return format!("– {}", cell.points.to_text());
    };
    let index = table
        .rows
        .iter()
        .position(|row| row.standing.entry.entry_id == opponent.entry_id);
    let line = index.map(|index| index + 1);
    let seat = if opens(cell) { "▸" } else { "·" };
    format!("{} {seat} {}", line.to_text(), results(event, cell))
}

/// A player's result in each game, or a team's game points once it has any result.
fn results(event: &EventView, cell: &RoundCell) -> String {
    if event.settings.teams.is_none() {
        let signs: Vec<String> = cell
            .games
            .iter()
            .map(|game| game.result.to_text())
            .collect();
        return signs.join(" ");
    }
    if cell.games.iter().all(|game| game.result.is_none()) {
        return String::new();
    }
    cell.game_points.to_text()
}
