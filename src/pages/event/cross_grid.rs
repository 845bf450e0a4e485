//! The crosstable: what its cells say, and how it is cut to fit paper.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::Range;

use askama::Template;
use askama::filters::HtmlSafe;

use super::ranking::{key_to_tiebreaks, numbered_tiebreaks, remarks_on_tiebreaks, stage_of};
use crate::model::{EntryId, Result};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::rules::Seat;
use crate::service::core::Context;
use crate::service::standings::StandingsQuery;
use crate::service::standings::crosstable::{self, Crosstable, CrosstableRow, RoundCell};
use crate::service::views::EventView;
use crate::tournament::{ByeKind, Format, Points, SeatResult};

/// How many cells fit beside the names, the points and the places at 9 pt. A tie-break takes two.
const CELLS_IN_PORTRAIT: usize = 14;
const CELLS_IN_LANDSCAPE: usize = 22;
const FEWEST_CELLS_IN_A_PART: usize = 4;

#[derive(Template)]
#[template(path = "event/parts/cross_grid.html")]
pub(super) struct CrossGrid<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    table: Crosstable,
    /// Each entry's line, counted from 1.
    lines: HashMap<EntryId, usize>,
}

impl HtmlSafe for CrossGrid<'_> {}

#[derive(Default)]
struct Cell {
    result: String,
    /// The opponent's line with a mark for who opened, or the sign of a bye.
    remark: String,
    /// The class that colours it.
    look: &'static str,
    /// The opponent's name, or the kind of bye.
    title: String,
}

/// Some of the columns, with the names and the totals.
struct Part {
    columns: Range<usize>,
    class: &'static str,
}

impl<'a> CrossGrid<'a> {
    pub(super) fn load(cx: &Context<'_>, ui: &'a Ui, event: &'a EventView) -> Result<Self> {
        let table = crosstable::get(cx, event.id, &StandingsQuery::default())?;
        let lines = table
            .rows
            .iter()
            .map(|row| row.standing.entry.entry_id)
            .zip(1..)
            .collect();
        Ok(Self {
            ui,
            event,
            table,
            lines,
        })
    }

    pub(super) fn stage(&self) -> String {
        stage_of(self.ui, self.event, &self.table.heading)
    }

    pub(super) fn needs_landscape(&self) -> bool {
        self.column_count() + self.room_of_tiebreaks() > CELLS_IN_PORTRAIT
    }

    /// Otherwise each column is a round.
    fn is_by_opponent(&self) -> bool {
        self.event.settings.format == Format::RoundRobin
    }

    fn column_count(&self) -> usize {
        if self.is_by_opponent() {
            self.table.rows.len()
        } else {
            self.table.heading.round as usize
        }
    }

    const fn room_of_tiebreaks(&self) -> usize {
        2 * self.table.heading.tiebreaks.len()
    }

    /// A screen scrolls a table of any width. Paper gets a wider one in parts.
    fn parts(&self) -> Vec<Part> {
        let count = self.column_count();
        let most = CELLS_IN_LANDSCAPE
            .saturating_sub(self.room_of_tiebreaks())
            .max(FEWEST_CELLS_IN_A_PART);
        if count <= most {
            return vec![Part {
                columns: 0..count,
                class: "",
            }];
        }

        let width = count.div_ceil(count.div_ceil(most));
        let mut parts = vec![Part {
            columns: 0..count,
            class: "screen-only",
        }];
        parts.extend((0..count).step_by(width).map(|start| Part {
            columns: start..count.min(start + width),
            class: "print-only",
        }));
        parts
    }

    fn cells(&self, row: &CrosstableRow, part: &Part) -> Vec<Cell> {
        let columns = part.columns.clone();
        if self.is_by_opponent() {
            let others = self.table.rows[columns].iter();
            others
                .map(|other| self.against(row, other.standing.entry.entry_id))
                .collect()
        } else {
            row.rounds[columns]
                .iter()
                .map(|round| self.in_round(round))
                .collect()
        }
    }

    fn against(&self, row: &CrosstableRow, other: EntryId) -> Cell {
        if other == row.standing.entry.entry_id {
            return Cell {
                look: "self",
                ..Cell::default()
            };
        }
        let meetings: Vec<&RoundCell> = row
            .rounds
            .iter()
            .filter(|round| {
                round
                    .opponent
                    .as_ref()
                    .is_some_and(|opponent| opponent.entry_id == other)
            })
            .collect();
        let results: Vec<String> = meetings.iter().map(|round| self.results(round)).collect();
        Cell {
            result: results.join(" "),
            look: look_of(&meetings),
            ..Cell::default()
        }
    }

    fn in_round(&self, round: &RoundCell) -> Cell {
        let Some(opponent) = &round.opponent else {
            let has_points = round.points != Points::ZERO;
            return Cell {
                result: if has_points {
                    round.points.to_text()
                } else {
                    String::new()
                },
                remark: if has_points || round.bye == Some(ByeKind::Rest) {
                    "○"
                } else {
                    "–"
                }
                .to_owned(),
                look: "bye",
                title: round
                    .bye
                    .map(|kind| self.ui.bye_name(self.event, kind))
                    .to_text(),
            };
        };
        let opens = round.seat.is_some_and(|seat| seat.0 == Seat::First);
        let line = self.lines.get(&opponent.entry_id).copied().to_text();
        Cell {
            result: self.results(round),
            remark: if opens { format!("▸{line}") } else { line },
            look: look_of(&[round]),
            title: opponent.name.clone(),
        }
    }

    /// A player's result in one or two games. Of more, or of a team's boards, it is the sum.
    fn results(&self, round: &RoundCell) -> String {
        let results = round.games.iter().filter_map(|game| game.result);
        let signs: Vec<String> = results.map(|result| result.to_text()).collect();
        let is_summed = self.event.settings.teams.is_some() || round.games.len() > 2;
        if is_summed && !signs.is_empty() {
            return round.game_points.to_text();
        }
        signs.join(" ")
    }
}

/// Who had the better of those meetings, once all their games are over.
fn look_of(meetings: &[&RoundCell]) -> &'static str {
    let games = meetings.iter().flat_map(|round| &round.games);
    let results: Option<Vec<_>> = games.map(|game| game.result).collect();
    let Some(results) = results.filter(|results| !results.is_empty()) else {
        return "";
    };
    let wins = results.iter().filter(|result| result.is_win()).count();
    let draws = results
        .iter()
        .filter(|result| **result == SeatResult::Draw)
        .count();
    match (2 * wins + draws).cmp(&results.len()) {
        Ordering::Greater => "won",
        Ordering::Equal => "drawn",
        Ordering::Less => "lost",
    }
}
