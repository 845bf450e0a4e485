use std::io::Write;
use std::path::PathBuf;

use anyhow::ensure;
use clap::Args;
use serde_json::json;

use super::files;
use crate::formats::roster::DateOrder;
use crate::formats::spreadsheet::{Cell, Table};
use crate::render::Language;
use crate::service::files::rosters::{self, RosterOptions};
use crate::service::files::tables::{self, TableFormat};

const COLUMNS: [&str; 13] = [
    "family_name",
    "given_name",
    "native_name",
    "external_id",
    "country",
    "club",
    "rating",
    "rank",
    "gender",
    "birth_date",
    "birth_year",
    "email",
    "phone",
];

#[derive(Args)]
pub(super) struct Roster {
    /// CSV, TSV, XLSX, XLS or ODS; - is standard input
    file: PathBuf,
    #[command(flatten)]
    encoding: files::Encoding,
    /// day_first or month_first
    #[arg(long, value_name = "ORDER")]
    date_order: Option<DateOrder>,
    /// What each column holds, in place of the headings: name,-,rating
    #[arg(long, allow_hyphen_values = true)]
    columns: Option<String>,
    /// In a workbook with several lists
    #[arg(long)]
    sheet: Option<String>,
    /// csv, csv_semicolons or xlsx
    #[arg(long, default_value = "csv", value_name = "FORMAT")]
    to: TableFormat,
}

impl Roster {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let Self {
            file,
            encoding,
            date_order,
            columns,
            sheet,
            to,
        } = self;
        let options = RosterOptions {
            encoding: encoding.label,
            date_order,
            columns,
            sheet,
            ..RosterOptions::default()
        };
        let roster = files::read_bytes(&file, |bytes| {
            rosters::read(bytes, &options, Language::English)
        })?;
        if let Some(encoding) = roster.encoding {
            eprintln!("Encoding: {encoding}");
        }
        let refused: Vec<_> = roster
            .rows
            .iter()
            .filter_map(|row| Some(format!("row {}: {}", row.row, row.error.as_ref()?.detail)))
            .collect();
        ensure!(refused.is_empty(), "{}", refused.join("\ntengen: "));
        if !roster.ignored_columns.is_empty() {
            eprintln!("Columns left out: {}", roster.ignored_columns.join(", "));
        }
        let cell = |value: &serde_json::Value| {
            value.as_f64().map_or_else(
                || Cell::text(value.as_str().map(str::to_owned)),
                Cell::Number,
            )
        };
        let rows = roster
            .rows
            .iter()
            .map(|row| json!(row.player))
            .map(|player| COLUMNS.iter().map(|name| cell(&player[name])).collect());
        let table = Table {
            headings: COLUMNS.map(str::to_owned).to_vec(),
            rows: rows.collect(),
        };
        Ok(std::io::stdout().write_all(&tables::write(&table, to)?)?)
    }
}
