//! `tengen rate`, which works out ratings from a list of results.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use chrono::{Datelike, Utc};
use clap::Args;

use super::files;
use crate::formats::results;
use crate::formats::roster::Options;
use crate::formats::spreadsheet::{Cell, Table};
use crate::model::names::{ByName, Names};
use crate::service::files::tables::{self, TableFormat};
use crate::tournament::rating::{self, Career};

const HEADINGS: [&str; 4] = ["player", "rating", "games", "last_played"];

#[derive(Args)]
pub(super) struct Rate {
    /// CSV, TSV, XLSX, XLS or ODS with the columns date,first,second,score; - is standard input
    file: PathBuf,
    #[command(flatten)]
    table: files::TableOptions,
    /// What each column holds, in place of the headings: date,-,first,second,score
    #[arg(long, allow_hyphen_values = true)]
    columns: Option<String>,
}

impl Rate {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let options = Options {
            encoding: self.table.encoding.label.as_deref(),
            date_order: self.table.date_order,
            columns: self.columns.as_deref(),
            sheet: self.table.sheet.as_deref(),
            this_year: Utc::now().year(),
            ..Options::default()
        };
        let results = files::read_bytes(&self.file, |file| Ok(results::read(file, &options)?))?;
        warn_of_namesakes(&results.names);

        let careers = rating::rate(&results.games, &BTreeMap::new());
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

/// A list has nothing but names to tell people apart by, so each spelling is rated on its own.
fn warn_of_namesakes(spellings: &[String]) {
    let all: Vec<Names> = spellings
        .iter()
        .map(|name| Names::new(name, None))
        .collect();
    let mut earlier = ByName::<usize>::default();
    for (place, names) in all.iter().enumerate() {
        let mut near = earlier.near(names).into_iter();
        if let Some(other) = near.find(|other| names.likeness(&all[*other]).is_some()) {
            super::remark(format_args!(
                "“{}” and “{}” are rated as two players. If they are one, spell them alike.",
                spellings[other], spellings[place]
            ));
        }
        earlier.add(names, place);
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
