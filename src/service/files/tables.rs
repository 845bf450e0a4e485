//! An event's tables, for a spreadsheet.

use serde::Deserialize;
use strum::{Display, EnumString};
use utoipa::{IntoParams, ToSchema};

use crate::event::EventState;
use crate::formats::spreadsheet::{Cell, Table};
use crate::model::{Entry, Error, EventId, Member, Message, Result};
use crate::rules::Seat;
use crate::service::core::{Context, Document, Power};
use crate::service::standings::boards::BoardRow;
use crate::service::standings::crosstable::{self, RoundCell};
use crate::service::standings::{self, StandingsHeading, StandingsQuery, StandingsRow};
use crate::service::views::ByeView;

#[derive(Clone, Copy, Display, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TableName {
    Standings,
    Crosstable,
    Pairings,
    Entries,
    /// A team event's standings for each board.
    Boards,
}

/// `csv_semicolons` has decimal commas too, as Excel expects in most of Europe.
#[derive(Clone, Copy, Default, EnumString, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum TableFormat {
    #[default]
    Csv,
    CsvSemicolons,
    Xlsx,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct TableExport {
    #[param(inline)]
    pub table: TableName,
    /// `csv` by default.
    #[param(inline)]
    pub format: Option<TableFormat>,
    /// The standings after this round, or its pairings alone.
    pub round: Option<i32>,
    pub category: Option<String>,
}

pub(crate) fn export(cx: &Context<'_>, event: EventId, request: TableExport) -> Result<Document> {
    let query = StandingsQuery {
        round: request.round,
        category: request.category,
    };
    let table = match request.table {
        TableName::Standings => {
            let standings = standings::get(cx, event, &query)?;
            Table {
                headings: standings_headings(cx, &standings.heading),
                rows: standings.rows.iter().map(standing).collect(),
            }
        }
        TableName::Crosstable => cross(cx, event, &query)?,
        TableName::Pairings => {
            pairings(cx, &cx.snapshot(event, Power::Read)?.state, request.round)?
        }
        TableName::Entries => entries(cx, &cx.snapshot(event, Power::Read)?.state),
        TableName::Boards => boards(cx, event)?,
    };
    document(
        &table,
        request.format,
        &format!("event-{event}-{}", request.table),
    )
}

pub(super) fn document(table: &Table, format: Option<TableFormat>, name: &str) -> Result<Document> {
    let format = format.unwrap_or_default();
    let (media_type, extension) = match format {
        TableFormat::Xlsx => (
            "application/vnd.openxmlformats-officedocument.spreadsheetml.state",
            "xlsx",
        ),
        TableFormat::Csv | TableFormat::CsvSemicolons => ("text/csv; charset=utf-8", "csv"),
    };
    Ok(Document::new(media_type, write(table, format)?).named(format!("{name}.{extension}")))
}

pub(crate) fn write(table: &Table, format: TableFormat) -> Result<Vec<u8>> {
    match format {
        TableFormat::Xlsx => table.xlsx().map_err(Error::internal),
        _ => table
            .csv(format == TableFormat::CsvSemicolons)
            .map_err(Error::internal),
    }
}

pub(super) fn headings(cx: &Context<'_>, labels: &str) -> Vec<String> {
    labels
        .split(' ')
        .map(|label| cx.say(&Message::new(label.to_owned())))
        .collect()
}

fn standings_headings(cx: &Context<'_>, heading: &StandingsHeading) -> Vec<String> {
    let tiebreaks = heading
        .tiebreaks
        .iter()
        .map(|column| cx.say(&Message::tiebreak(column)));
    let start = headings(
        cx,
        "column-rank column-number column-name native-name column-country column-rating column-points",
    );
    start
        .into_iter()
        .chain(tiebreaks)
        .chain(headings(cx, "column-performance"))
        .collect()
}

fn standing(row: &StandingsRow) -> Vec<Cell> {
    let entry = row.entry.clone();
    let start = [
        Cell::Number(row.rank as f64),
        Cell::Number(entry.start_number.into()),
        Cell::Text(entry.name),
        Cell::text(entry.native_name),
        Cell::text(entry.country),
        Cell::number(entry.rating),
        Cell::Number(row.points.into()),
    ];
    start
        .into_iter()
        .chain(
            row.tiebreaks
                .values()
                .map(|value| Cell::number(value.as_f64())),
        )
        .chain([Cell::number(row.performance)])
        .collect()
}

/// Each round has a column for the opponent's number and one for the points, since Excel takes `3-1` for a date.
fn cross(cx: &Context<'_>, event: EventId, query: &StandingsQuery) -> Result<Table> {
    let table = crosstable::get(cx, event, query)?;
    let of_round = |round| {
        let name = cx.say(&Message::new("round-number").number("round", round));
        headings(cx, "column-opponent column-opens column-points")
            .into_iter()
            .map(move |label| format!("{name}: {label}"))
    };
    let cells = |cell: &RoundCell| {
        let bye = Cell::text(cell.bye.map(|kind| cx.say(&Message::term("byekind", kind))));
        let is_open = cell.games.iter().any(|game| game.result.is_none());
        [
            cell.opponent
                .as_ref()
                .map_or(bye, |opponent| Cell::Number(opponent.start_number.into())),
            Cell::text(
                cell.seat
                    .filter(|seat| seat.0 == Seat::First)
                    .map(|_| "✓".to_owned()),
            ),
            Cell::number((!is_open).then_some(cell.points)),
        ]
    };
    Ok(Table {
        headings: standings_headings(cx, &table.heading)
            .into_iter()
            .chain((1..=table.heading.round).flat_map(of_round))
            .collect(),
        rows: table
            .rows
            .iter()
            .map(|row| {
                standing(&row.standing)
                    .into_iter()
                    .chain(row.rounds.iter().flat_map(cells))
                    .collect()
            })
            .collect(),
    })
}

fn pairings(cx: &Context<'_>, state: &EventState, round: Option<i32>) -> Result<Table> {
    if let Some(round) = round.filter(|round| !(1..=state.last_published()).contains(round)) {
        return Err(Error::not_found("round", round));
    }
    let (scoring, mut rows) = (state.event.settings.scoring, Vec::new());
    for paired in state
        .published()
        .iter()
        .filter(|paired| round.is_none_or(|number| number == paired.round.number))
    {
        let number = || Cell::Number(paired.round.number.into());
        for (table, game) in paired
            .tables
            .iter()
            .flat_map(|table| table.active_games().map(move |game| (table, game)))
        {
            let seat = |seat: Seat| {
                let team = table.entries_in(game)[seat]
                    .filter(|_| state.event.settings.teams.is_some())
                    .map(|entry| format!("({})", state.roster.name(entry)));
                Cell::text(
                    state.roster.players_of(game)[seat]
                        .map(Member::name)
                        .into_iter()
                        .chain(team)
                        .collect::<Vec<_>>()
                        .join(" "),
                )
            };
            let [first, second] = [Seat::First, Seat::Second].map(seat);
            let [won, lost] = [game.first_result, game.second_result]
                .map(|result| Cell::number(result.map(|result| scoring.for_result(result))));
            let remark = game
                .first_result
                .filter(|result| !result.is_played())
                .map(|_| cx.say(&Message::new("forfeit")));
            let [table, board] =
                [table.pairing.table_number, game.board].map(|number| Cell::Number(number.into()));
            rows.push(vec![
                number(),
                table,
                board,
                first,
                second,
                won,
                lost,
                Cell::text(remark),
            ]);
        }
        for bye in ByeView::all(cx, state, paired) {
            let kind = Cell::Text(cx.say(&Message::term("byekind", bye.kind)));
            rows.push(vec![
                number(),
                Cell::Empty,
                Cell::Empty,
                Cell::Text(bye.entry.name),
                Cell::Empty,
                Cell::Number(bye.points.into()),
                Cell::Empty,
                kind,
            ]);
        }
    }
    Ok(Table {
        headings: headings(
            cx,
            "round column-table column-board column-opens column-second points-first points-second column-remark",
        ),
        rows,
    })
}

/// It can be imported again as a roster.
fn entries(cx: &Context<'_>, state: &EventState) -> Table {
    let row = |(entry, member): (&Entry, Member)| {
        let texts = [
            Some(member.family_name),
            member.given_name,
            member.native_name,
            member.external_id,
            member.country,
            member.club,
            member.rank,
        ];
        let last = [Cell::number(member.rating)]
            .into_iter()
            .chain(entry.team_name.clone().map(Cell::Text));
        [Cell::Number(entry.start_number.into())]
            .into_iter()
            .chain(texts.map(Cell::text))
            .chain(last)
            .collect()
    };
    let mut labels = headings(
        cx,
        "column-number family-name given-name native-name external-id column-country column-club grade column-rating",
    );
    labels.extend(
        state
            .event
            .settings
            .teams
            .iter()
            .flat_map(|_| headings(cx, "team")),
    );
    let members = state.roster.entries().iter().flat_map(|entry| {
        state
            .roster
            .squad(entry.id)
            .map(move |member| (entry, member.clone()))
    });
    Table {
        headings: labels,
        rows: members.map(row).collect(),
    }
}

fn boards(cx: &Context<'_>, event: EventId) -> Result<Table> {
    let row = |row: BoardRow| {
        let [board, rank, games, points] = [
            row.board.into(),
            row.rank as f64,
            row.games as f64,
            row.points.into(),
        ]
        .map(Cell::Number);
        vec![
            board,
            rank,
            Cell::Text(row.player.name),
            Cell::Text(row.team),
            games,
            points,
        ]
    };
    let rows = standings::boards::get(cx, event)?
        .rows
        .into_iter()
        .map(row)
        .collect();
    Ok(Table {
        headings: headings(
            cx,
            "column-board column-rank column-name team games column-points",
        ),
        rows,
    })
}
