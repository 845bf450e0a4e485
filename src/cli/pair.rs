//! `tengen pair`, which pairs the next round of a TRF file as a pairing engine does.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;

use super::files;
use crate::formats::trf;
use crate::tournament::pairing::{Field, dutch};

#[derive(Args)]
#[command(
    after_help = "It prints the number of lines, then `first second` in start numbers for each table, and the bye as `number 0`."
)]
pub(super) struct Pair {
    /// A TRF file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    encoding: files::Encoding,
}

impl Pair {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let trf = files::read_text(&self.file, &self.encoding, trf::read)?;
        ensure!(
            !trf.is_round_robin(),
            "the file is a round robin, and only a Swiss is paired from its results"
        );

        let conditions = trf
            .conditions()
            .map_err(crate::model::Error::from)
            .context("cannot pair the file")?;
        for notice in trf.notices.all() {
            super::remark(files::warning(&self.file, notice));
        }
        let round = trf.history.rounds() + 1;
        ensure!(
            !conditions.present.is_empty(),
            "every player is absent from round {round}"
        );
        let pairing = dutch::pair(&Field::new(&trf.history, &conditions))
            .with_context(|| format!("cannot pair round {round}"))?;

        let start_number = |place: usize| trf.labels[place].start_number;
        let mut lines = Vec::new();
        for &(first, second) in &pairing.tables {
            lines.push(format!(
                "{} {}\n",
                start_number(first),
                start_number(second)
            ));
        }
        for place in trf.given_the_pairing_bye(round).chain(pairing.bye) {
            lines.push(format!("{} 0\n", start_number(place)));
        }
        write!(std::io::stdout(), "{}\n{}", lines.len(), lines.concat())?;
        Ok(())
    }
}
