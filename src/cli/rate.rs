//! `tengen rate`, which works out ratings from a list of results.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::files;
use crate::formats::results;
use crate::formats::spreadsheet::{Cell, Table};
use crate::service::files::tables::{self, TableFormat};
use crate::tournament::rating::{self, Career};

const HEADINGS: [&str; 4] = ["player", "rating", "games", "last_played"];

#[derive(Args)]
pub(super) struct Rate {
    /// CSV with the columns date,first,second,score; - is standard input
    file: PathBuf,
    #[command(flatten)]
    encoding: files::Encoding,
}

impl Rate {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let results = files::read_text(&self.file, &self.encoding, results::read)?;
        let careers = rating::rate(&results.games);
        let table = Table {
            headings: HEADINGS.map(str::to_owned).to_vec(),
            rows: careers
                .iter()
                .map(|career| cells(career, &results.names))
                .collect(),
        };
        std::io::stdout().write_all(&tables::write(&table, TableFormat::Csv)?)?;
        Ok(())
    }
}

fn cells(career: &Career<usize>, names: &[String]) -> Vec<Cell> {
    let (last_played, rating) = career.latest();
    let to_three_decimals = (rating * 1000.0).round() / 1000.0;
    vec![
        Cell::Text(names[career.player].clone()),
        Cell::Number(to_three_decimals),
        Cell::Number(career.games as f64),
        Cell::Text(last_played.to_string()),
    ]
}
