//! The standings, the crosstable and the standings by board, as tables.

use super::headings;
use crate::formats::spreadsheet::{Cell, Table};
use crate::model::{EventId, Message, Result, Settings};
use crate::rules::Seat;
use crate::service::core::Context;
use crate::service::events;
use crate::service::standings::boards::{self, BoardRow};
use crate::service::standings::clubs::{self, Affiliation, ClubQuery};
use crate::service::standings::crosstable::{self, Crosstable, RoundCell};
use crate::service::standings::{self, StandingsHeading, StandingsQuery, StandingsRow};
use crate::tournament::SeatResult;
use crate::tournament::teams::PrimaryScore;

pub(super) fn plain(cx: &Context<'_>, event: EventId, query: &StandingsQuery) -> Result<Table> {
    let standings = standings::get(cx, event, query)?;
    Ok(Table {
        headings: standings_headings(cx, &standings.heading),
        rows: standings.rows.iter().map(standing_cells).collect(),
    })
}

/// A round's opponent and points have columns of their own, since Excel takes `3-1` for a date.
pub(super) fn with_rounds(
    cx: &Context<'_>,
    event: EventId,
    query: &StandingsQuery,
) -> Result<Table> {
    let table = crosstable::get(cx, event, query)?;
    let settings = events::get(cx, event)?.settings;
    let extras = Extra::needed_by(&table, &settings);

    let mut all_headings = standings_headings(cx, &table.heading);
    let usual_labels = ["column-opponent", "column-opens", "column-points"];
    let extra_labels: Vec<_> = extras.iter().map(|extra| extra.label()).collect();
    for labels in [&usual_labels[..], &extra_labels] {
        for round in 1..=table.heading.round {
            let name = cx.say(&settings.unknown.name_of_round(round));
            for label in headings(cx, labels) {
                all_headings.push(format!("{name}: {label}"));
            }
        }
    }

    let mut rows = Vec::new();
    for row in &table.rows {
        let mut cells = standing_cells(&row.standing);
        cells.extend(row.rounds.iter().flat_map(|round| round_cells(cx, round)));
        for round in &row.rounds {
            cells.extend(extras.iter().map(|extra| extra.cell(round)));
        }
        rows.push(cells);
    }
    Ok(Table {
        headings: all_headings,
        rows,
    })
}

/// A column for each round, of what its points do not tell. These come last, so that the others
/// are in the same places in every file.
#[derive(Clone, Copy)]
enum Extra {
    GamePoints,
    /// The sign of each game, which tells a forfeit from a result at the board.
    Results,
}

impl Extra {
    fn needed_by(table: &Crosstable, settings: &Settings) -> Vec<Self> {
        let mut needed = Vec::new();
        if settings
            .teams
            .is_some_and(|teams| teams.primary == PrimaryScore::MatchPoints)
        {
            needed.push(Self::GamePoints);
        }

        let mut rounds = table.rows.iter().flat_map(|row| &row.rounds);
        let hides_results = |round: &RoundCell| {
            let mut results = round.games.iter().filter_map(|game| game.result);
            let has_several = settings.teams.is_none() && round.games.len() > 1;
            has_several || results.any(|result| !result.is_played())
        };
        if rounds.any(hides_results) {
            needed.push(Self::Results);
        }
        needed
    }

    const fn label(self) -> &'static str {
        match self {
            Self::GamePoints => "tiebreak-game_points",
            Self::Results => "column-result",
        }
    }

    fn cell(self, round: &RoundCell) -> Cell {
        let results = || round.games.iter().map(|game| game.result);
        let awaits_every_result =
            !round.games.is_empty() && results().all(|result| result.is_none());
        match self {
            _ if awaits_every_result => Cell::Empty,
            Self::GamePoints => Cell::Number(round.game_points.into()),
            Self::Results => {
                let signs: Vec<&str> = results()
                    .map(|result| result.map_or("?", SeatResult::sign))
                    .collect();
                Cell::text(signs.join(" "))
            }
        }
    }
}

pub(super) fn by_board(cx: &Context<'_>, event: EventId) -> Result<Table> {
    let rows = boards::get(cx, event)?.rows;
    let labels = [
        "column-board",
        "column-rank",
        "column-name",
        "team",
        "games",
        "column-points",
    ];
    Ok(Table {
        headings: headings(cx, &labels),
        rows: rows.into_iter().map(board_cells).collect(),
    })
}

fn standings_headings(cx: &Context<'_>, heading: &StandingsHeading) -> Vec<String> {
    let labels = [
        "column-rank",
        "column-number",
        "column-name",
        "native-name",
        "column-country",
        "column-rating",
        "column-points",
    ];
    let mut all = headings(cx, &labels);
    all.extend(
        heading
            .tiebreaks
            .iter()
            .map(|column| cx.say(&Message::tiebreak(column))),
    );
    all.push(cx.say(&Message::new("column-performance")));
    all
}

fn standing_cells(row: &StandingsRow) -> Vec<Cell> {
    let entry = row.entry.clone();
    let mut cells = vec![
        Cell::Number(row.rank as f64),
        Cell::Number(entry.start_number.into()),
        Cell::Text(entry.name),
        Cell::text(entry.native_name),
        Cell::text(entry.country),
        Cell::number(entry.rating),
        Cell::Number(row.points.into()),
    ];
    cells.extend(
        row.tiebreaks
            .values()
            .map(|value| Cell::number(value.as_f64())),
    );
    cells.push(Cell::number(row.performance));
    cells
}

fn round_cells(cx: &Context<'_>, round: &RoundCell) -> [Cell; 3] {
    let opponent = match &round.opponent {
        Some(opponent) => Cell::Number(opponent.start_number.into()),
        None => Cell::text(
            round
                .bye
                .map(|kind| cx.say(&Message::term("byekind", kind))),
        ),
    };
    let opens = round.seat.is_some_and(|seat| seat.0 == Seat::First);
    let tick = if opens {
        Cell::Text("✓".to_owned())
    } else {
        Cell::Empty
    };
    let is_open = round.games.iter().any(|game| game.result.is_none());
    let points = if is_open {
        Cell::Empty
    } else {
        Cell::Number(round.points.into())
    };
    [opponent, tick, points]
}

fn board_cells(row: BoardRow) -> Vec<Cell> {
    vec![
        Cell::Number(row.board.into()),
        Cell::Number(row.rank as f64),
        Cell::Text(row.player.name),
        Cell::Text(row.team),
        Cell::Number(row.games as f64),
        Cell::Number(row.points.into()),
    ]
}

pub(super) fn by_club(cx: &Context<'_>, event: EventId, by: Affiliation) -> Result<Table> {
    let query = ClubQuery {
        by: Some(by),
        best: None,
    };
    let rows = clubs::of_event(cx, event, &query)?
        .rows
        .into_iter()
        .map(|row| {
            let names: Vec<String> = row
                .players
                .into_iter()
                .map(|player| player.entry.name)
                .collect();
            vec![
                Cell::Number(row.rank as f64),
                Cell::Text(row.name),
                Cell::Number(row.points.into()),
                Cell::Number(row.sum_of_ranks as f64),
                Cell::text(names.join(", ")),
            ]
        });
    let name = match by {
        Affiliation::Club => "column-club",
        Affiliation::Country => "column-country",
    };
    Ok(Table {
        headings: headings(
            cx,
            &[
                "column-rank",
                name,
                "column-points",
                "sum-of-ranks",
                "players",
            ],
        ),
        rows: rows.collect(),
    })
}
