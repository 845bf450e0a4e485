//! An event's tables, for a spreadsheet.

mod entries;
mod pairings;
mod prizes;
mod standings;

use serde::Deserialize;
use strum::{Display, EnumString};
use utoipa::{IntoParams, ToSchema};

use crate::formats::spreadsheet::{Separator, Table};
use crate::model::{Error, EventId, Message, Result};
use crate::service::core::{Context, Document, Power};
use crate::service::standings::StandingsQuery;
use crate::service::standings::clubs::Affiliation;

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
    Clubs,
    Countries,
    Prizes,
    /// The entries with their fees and what is paid, for the staff. It imports again as a roster.
    Payments,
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
        TableName::Standings => standings::plain(cx, event, &query)?,
        TableName::Crosstable => standings::with_rounds(cx, event, &query)?,
        TableName::Boards => standings::by_board(cx, event)?,
        TableName::Clubs => standings::by_club(cx, event, Affiliation::Club)?,
        TableName::Countries => standings::by_club(cx, event, Affiliation::Country)?,
        TableName::Prizes => prizes::table(cx, event)?,
        TableName::Payments => {
            let state = cx.snapshot(event, Power::Inspect)?.state;
            entries::with_payments(cx, &state)
        }
        TableName::Pairings => {
            let state = cx.snapshot(event, Power::Read)?.state;
            pairings::table(cx, &state, request.round)?
        }
        TableName::Entries => {
            let state = cx.snapshot(event, Power::Read)?.state;
            entries::table(cx, &state)
        }
    };
    let name = format!("event-{event}-{}", request.table);
    document(&table, request.format, &name)
}

impl TableFormat {
    const fn media_type(self) -> &'static str {
        match self {
            Self::Csv | Self::CsvSemicolons => "text/csv; charset=utf-8",
            Self::Xlsx => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        }
    }

    const fn extension(self) -> &'static str {
        match self {
            Self::Csv | Self::CsvSemicolons => "csv",
            Self::Xlsx => "xlsx",
        }
    }
}

/// `name` is the file's, without an extension.
pub(super) fn document(table: &Table, format: Option<TableFormat>, name: &str) -> Result<Document> {
    let format = format.unwrap_or_default();
    let document = Document::new(format.media_type(), write(table, format)?);
    Ok(document.named(format!("{name}.{}", format.extension())))
}

pub(crate) fn write(table: &Table, format: TableFormat) -> Result<Vec<u8>> {
    match format {
        TableFormat::Csv => table.csv(Separator::Comma).map_err(Error::internal),
        TableFormat::CsvSemicolons => table.csv(Separator::Semicolon).map_err(Error::internal),
        TableFormat::Xlsx => table.xlsx().map_err(Error::internal),
    }
}

/// The messages of those ids, in the reader's language.
pub(super) fn headings(cx: &Context<'_>, labels: &[&'static str]) -> Vec<String> {
    labels
        .iter()
        .map(|label| cx.say(&Message::new(*label)))
        .collect()
}
