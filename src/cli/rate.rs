use std::io::Write;
use std::path::PathBuf;

use clap::Args;

use super::files;
use crate::formats::results;
use crate::formats::spreadsheet::{Cell, Table};
use crate::tournament::rating::{self, Career};

#[derive(Args)]
pub(super) struct Rate {
    /// CSV with the columns date,first,second,score; - is standard input
    file: PathBuf,
    #[command(flatten)]
    encoding: files::Encoding,
}

impl Rate {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let (names, games) = files::read_text(&self.file, &self.encoding, results::read)?;
        let row = |career: Career<usize>| {
            let (date, rating) = career.latest();
            vec![
                Cell::Text(names[career.player].clone()),
                Cell::Number((rating * 1000.0).round() / 1000.0),
                Cell::Number(career.games as f64),
                Cell::Text(date.to_string()),
            ]
        };
        let headings = ["player", "rating", "games", "last_played"]
            .map(str::to_owned)
            .to_vec();
        Ok(std::io::stdout().write_all(
            &Table {
                headings,
                rows: rating::rate(&games).into_iter().map(row).collect(),
            }
            .csv(false)?,
        )?)
    }
}
