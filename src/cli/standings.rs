//! `tengen standings`, which ranks the players of a TRF file.

use std::io::Write;
use std::path::PathBuf;

use anyhow::ensure;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};
use strum::VariantNames;
use unicode_width::UnicodeWidthStr;

use super::files;
use crate::formats::spreadsheet::{Cell, Table};
use crate::formats::trf::{self, Label};
use crate::service::files::tables::{self, TableFormat};
use crate::tournament::Format;
use crate::tournament::standings::{Ledger, Ranking, Row, Tiebreak, Unplayed};

/// The one column that is not a number.
const NAME_COLUMN: usize = 2;

#[derive(Args)]
pub(super) struct Standings {
    /// A TRF file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    encoding: files::Encoding,
    /// In order, separated by commas. By default those that an event of the file's format gets
    #[arg(long, value_delimiter = ',', value_name = "NAMES", value_parser = one_of::<Tiebreak>(Tiebreak::VARIANTS))]
    tiebreaks: Option<Vec<Tiebreak>>,
    /// How unplayed rounds count in a Swiss's tie-breaks
    #[arg(long, default_value_t, value_parser = one_of::<Unplayed>(&["face_value", "fide"]))]
    unplayed: Unplayed,
    /// In place of what the file's 192 or 092 line says; without either it is a Swiss
    #[arg(long, value_parser = one_of::<Format>(&["swiss", "round_robin"]))]
    format: Option<Format>,
    /// The standings after this round
    #[arg(long, value_name = "NUMBER")]
    round: Option<usize>,
    /// What an unrated player counts as in rating tie-breaks
    #[arg(long, value_name = "RATING", value_parser = clap::value_parser!(i32).range(0..=4000))]
    unrated_rating: Option<i32>,
    /// Print JSON, and not a table
    #[arg(long)]
    json: bool,
    /// Print a file for a spreadsheet: csv, csv_semicolons or xlsx
    #[arg(long, conflicts_with = "json", value_name = "FORMAT")]
    to: Option<TableFormat>,
}

/// Parses one of these words, and lists them in the help.
fn one_of<T: std::str::FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static>(
    words: &[&'static str],
) -> impl TypedValueParser<Value = T> + use<T> {
    PossibleValuesParser::new(words.iter().copied()).try_map(|word| word.parse())
}

impl Standings {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let mut trf = files::read_text(&self.file, &self.encoding, trf::read)?;
        if trf.lists_tiebreaks() && self.tiebreaks.is_none() {
            trf.notices.add("tiebreaks_not_read", "");
        }
        for notice in trf.notices.all() {
            super::remark(files::warning(&self.file, notice));
        }

        let mut history = trf.history;
        let round = self.round.unwrap_or(history.rounds());
        ensure!(
            round <= history.rounds(),
            "the file has only {} rounds",
            history.rounds()
        );

        for entrant in &mut history.entrants {
            entrant.turns.truncate(round);
        }
        history.format = self.format.unwrap_or(history.format);
        history.treat_zero_byes_as_rests();

        let tiebreaks = self
            .tiebreaks
            .as_deref()
            .unwrap_or(Tiebreak::defaults(history.format));
        let ranking = Ranking {
            tiebreaks,
            unplayed: self.unplayed,
            unrated_rating: self.unrated_rating,
        };
        let ranked = Ranked {
            round,
            tiebreak_names: Tiebreak::column_names(tiebreaks),
            rows: Ledger::new(history, ranking).rank(),
            labels: trf.labels,
        };

        let mut out = std::io::stdout();
        match self.to {
            Some(format) => out.write_all(&tables::write(&ranked.spreadsheet(), format)?)?,
            None if self.json => writeln!(out, "{}", ranked.json())?,
            None => writeln!(out, "{}", ranked.text())?,
        }
        Ok(())
    }
}

/// The standings, ready to be printed in any form.
struct Ranked {
    round: usize,
    tiebreak_names: Vec<String>,
    rows: Vec<Row>,
    /// By entrant.
    labels: Vec<Label>,
}

impl Ranked {
    fn json(&self) -> Value {
        let rows: Vec<Value> = self.rows.iter().map(|row| self.row_as_json(row)).collect();
        json!({"round": self.round, "tiebreaks": self.tiebreak_names, "rows": rows})
    }

    fn row_as_json(&self, row: &Row) -> Value {
        let label = &self.labels[row.entrant];
        let values = row.values.iter().map(|value| value.map(f64::from));
        let tiebreaks: Value = self.tiebreak_names.iter().cloned().zip(values).collect();
        json!({
            "rank": row.rank,
            "start_number": label.start_number,
            "name": label.name,
            "points": row.points,
            "tiebreaks": tiebreaks,
        })
    }

    fn spreadsheet(&self) -> Table {
        Table {
            headings: self.headings(),
            rows: self
                .rows
                .iter()
                .map(|row| as_cells(self.texts(row)))
                .collect(),
        }
    }

    fn text(&self) -> String {
        let mut lines = vec![self.headings()];
        lines.extend(self.rows.iter().map(|row| self.texts(row)));
        aligned(&lines)
    }

    fn headings(&self) -> Vec<String> {
        let mut headings = ["rank", "no.", "name", "points"]
            .map(str::to_owned)
            .to_vec();
        headings.extend_from_slice(&self.tiebreak_names);
        headings
    }

    fn texts(&self, row: &Row) -> Vec<String> {
        let label = &self.labels[row.entrant];
        let mut texts = vec![
            row.rank.to_string(),
            label.start_number.to_string(),
            label.name.replace(char::is_control, " "),
            row.points.to_string(),
        ];
        for value in &row.values {
            texts.push(match value {
                Some(value) => f64::from(*value).to_string(),
                None => "-".to_owned(),
            });
        }
        texts
    }
}

fn as_cells(texts: Vec<String>) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (column, text) in texts.into_iter().enumerate() {
        if column == NAME_COLUMN {
            cells.push(Cell::Text(text));
        } else {
            cells.push(Cell::number(text.parse::<f64>().ok()));
        }
    }
    cells
}

/// Sets names to the left and numbers to the right. A Chinese character is two columns wide.
fn aligned(rows: &[Vec<String>]) -> String {
    let mut widths = vec![0; rows[0].len()];
    for row in rows {
        for (width, text) in widths.iter_mut().zip(row) {
            *width = text.width().max(*width);
        }
    }

    let mut lines = Vec::new();
    for row in rows {
        let mut cells = Vec::new();
        for (column, text) in row.iter().enumerate() {
            let padding = " ".repeat(widths[column] - text.width());
            if column == NAME_COLUMN {
                cells.push(format!("{text}{padding}"));
            } else {
                cells.push(format!("{padding}{text}"));
            }
        }
        lines.push(cells.join("  "));
    }
    lines.join("\n")
}
