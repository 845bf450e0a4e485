//! `tengen roster`, which prints a list of players as an import would read it.

use std::io::Write;
use std::path::PathBuf;

use anyhow::ensure;
use clap::Args;
use serde_json::{Value, json};

use super::files;
use crate::formats::spreadsheet::{Cell, Table};
use crate::render::Language;
use crate::service::files::rosters::{self, ImportedRow, RosterOptions};
use crate::service::files::tables::{self, TableFormat};

/// The fields of an imported player that are printed, as the API names them.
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
/// These are printed after them, if the list has any.
const RARER_COLUMNS: [&str; 4] = [
    "member_number",
    "renjunet_id",
    "online_name",
    "member_until",
];

#[derive(Args)]
pub(super) struct Roster {
    /// CSV, TSV, XLSX, XLS or ODS; - is standard input
    file: PathBuf,
    #[command(flatten)]
    table: files::TableOptions,
    /// What each column holds, in place of the headings: name,-,rating
    #[arg(long, allow_hyphen_values = true)]
    columns: Option<String>,
    /// csv, csv_semicolons or xlsx
    #[arg(long, default_value = "csv", value_name = "FORMAT")]
    to: TableFormat,
}

impl Roster {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let options = RosterOptions {
            encoding: self.table.encoding.label,
            date_order: self.table.date_order,
            columns: self.columns,
            sheet: self.table.sheet,
            ..RosterOptions::default()
        };
        let roster = files::read_bytes(&self.file, |bytes| {
            rosters::read(bytes, &options, Language::English)
        })?;

        if let Some(encoding) = roster.encoding {
            super::remark(format_args!("Encoding: {encoding}"));
        }
        if let Some(row) = roster.heading_row.filter(|_| options.columns.is_some()) {
            super::remark(format_args!("Headings: row {row}"));
        }
        require_no_refusals(&roster.rows)?;
        if !roster.ignored_columns.is_empty() {
            super::remark(format_args!(
                "Columns left out: {}",
                roster.ignored_columns.join(", ")
            ));
        }

        let players: Vec<Value> = roster.rows.iter().map(|row| json!(row.player)).collect();
        let columns = columns_for(&players);
        let cells = |player: &Value| columns.iter().map(|field| cell(&player[field])).collect();
        let table = Table {
            headings: columns.iter().map(|field| (*field).to_owned()).collect(),
            rows: players.iter().map(cells).collect(),
        };
        std::io::stdout().write_all(&tables::write(&table, self.to)?)?;
        Ok(())
    }
}

fn require_no_refusals(rows: &[ImportedRow]) -> anyhow::Result<()> {
    let mut refusals = Vec::new();
    for row in rows {
        if let Some(error) = &row.error {
            refusals.push(format!("row {}: {}", row.row, error.detail));
        }
    }
    // Each line starts with the program's name, which the first gets as any error does.
    ensure!(refusals.is_empty(), "{}", refusals.join("\ntengen: "));
    Ok(())
}

fn columns_for(players: &[Value]) -> Vec<&'static str> {
    let says_more = |player: &Value, field: &str| {
        !player[field].is_null() && player[field] != player["external_id"]
    };
    let rarer = RARER_COLUMNS.into_iter();
    let used = rarer.filter(|field| players.iter().any(|player| says_more(player, field)));
    COLUMNS.into_iter().chain(used).collect()
}

fn cell(value: &Value) -> Cell {
    match value {
        Value::String(text) => Cell::text(text.clone()),
        _ => Cell::number(value.as_f64()),
    }
}
