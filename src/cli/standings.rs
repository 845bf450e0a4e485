use std::io::Write;
use std::path::PathBuf;

use anyhow::ensure;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};
use strum::VariantNames;
use unicode_width::UnicodeWidthStr;

use super::files;
use crate::formats::trf;
use crate::tournament::Format;
use crate::tournament::standings::{Ledger, Ranking, Row, Tiebreak, Unplayed};

use crate::formats::spreadsheet::{Cell, Table};
use crate::service::files::tables::{self, TableFormat};

/// The one column that is not a number.
const NAME: usize = 2;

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

fn one_of<T: std::str::FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static>(
    words: &[&'static str],
) -> impl TypedValueParser<Value = T> + use<T> {
    PossibleValuesParser::new(words.iter().copied()).try_map(|word| word.parse())
}

impl Standings {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let trf::Trf {
            mut history, names, ..
        } = files::read_text(&self.file, &self.encoding, trf::read)?;
        let round = self.round.unwrap_or(history.rounds());
        ensure!(
            round <= history.rounds(),
            "the file has only {} rounds",
            history.rounds()
        );
        history
            .entrants
            .iter_mut()
            .for_each(|entrant| entrant.turns.truncate(round));
        history.format = self.format.unwrap_or(history.format);
        history.treat_zero_byes_as_rests();

        let tiebreaks = self
            .tiebreaks
            .as_deref()
            .unwrap_or(Tiebreak::defaults(history.format));
        let rows = Ledger::new(
            history,
            Ranking {
                tiebreaks,
                unplayed: self.unplayed,
                unrated_rating: self.unrated_rating,
            },
        )
        .rank();
        let columns = Tiebreak::column_names(tiebreaks);
        let as_json = |row: &Row| {
            let (number, name) = &names[row.entrant];
            let values: Value = columns
                .iter()
                .cloned()
                .zip(row.values.iter().map(|value| value.map(f64::from)))
                .collect();
            json!({"rank": row.rank, "start_number": number, "name": name, "points": row.points, "tiebreaks": values})
        };
        let as_cells = |row: &Row| {
            let (number, name) = &names[row.entrant];
            let values = row.values.iter().map(|value| {
                value.map_or_else(|| "-".to_owned(), |value| f64::from(value).to_string())
            });
            [
                row.rank.to_string(),
                number.to_string(),
                name.replace(char::is_control, " "),
                row.points.to_string(),
            ]
            .into_iter()
            .chain(values)
            .collect()
        };
        let heading: Vec<_> = ["rank", "no.", "name", "points"]
            .map(str::to_owned)
            .into_iter()
            .chain(columns.iter().cloned())
            .collect();
        if let Some(format) = self.to {
            let cell = |(column, text): (usize, String)| {
                if column == NAME {
                    Cell::Text(text)
                } else {
                    Cell::number(text.parse::<f64>().ok())
                }
            };
            let rows = rows
                .iter()
                .map(as_cells)
                .map(|row: Vec<String>| row.into_iter().enumerate().map(cell).collect());
            return Ok(std::io::stdout().write_all(&tables::write(
                &Table {
                    headings: heading,
                    rows: rows.collect(),
                },
                format,
            )?)?);
        }
        let text = if self.json {
            json!({"round": round, "tiebreaks": columns, "rows": rows.iter().map(as_json).collect::<Value>()})
                .to_string()
        } else {
            table(
                &[heading]
                    .into_iter()
                    .chain(rows.iter().map(as_cells))
                    .collect::<Vec<_>>(),
            )
        };
        Ok(writeln!(std::io::stdout(), "{text}")?)
    }
}

/// Names to the left, and numbers to the right.
fn table(rows: &[Vec<String>]) -> String {
    let widths: Vec<usize> = (0..rows[0].len())
        .map(|column| {
            rows.iter()
                .map(|row| row[column].width())
                .max()
                .unwrap_or(0)
        })
        .collect();
    let cell = |(column, text): (usize, &String)| {
        let padding = " ".repeat(widths[column] - text.width());
        if column == NAME {
            format!("{text}{padding}")
        } else {
            format!("{padding}{text}")
        }
    };
    rows.iter()
        .map(|row| {
            row.iter()
                .enumerate()
                .map(cell)
                .collect::<Vec<_>>()
                .join("  ")
        })
        .collect::<Vec<_>>()
        .join("\n")
}
