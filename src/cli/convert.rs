use std::io::{BufWriter, Write};

use anyhow::{Context, ensure};
use clap::{Args, ValueEnum};
use indicatif::ProgressBar;

use super::records::{Found, Records};
use crate::formats::games::{Header, Written, notation, sgf};
use crate::render::diagram::Diagram;
use crate::rules::Colour;

/// A sheet is drawn in memory.
const MOST_DIAGRAMS: usize = 3000;

#[derive(Args)]
pub(super) struct Convert {
    #[command(flatten)]
    records: Records,
    /// What to print: `text` is Tengen's notation
    #[arg(long)]
    to: Target,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Target {
    Sgf,
    Text,
    Svg,
}

impl Convert {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let (mut out, mut boards) = (BufWriter::new(std::io::stdout().lock()), Vec::new());
        for found in self.records.games(&ProgressBar::hidden()) {
            let Found { place, written } = found?;
            let record = self
                .records
                .record(&written)
                .with_context(|| place.clone())?;
            let game = record.game().with_context(|| place.clone())?;
            let (wins, kind, black) = (
                Some(record.wins.0),
                Some(record.kind.0),
                Some(game.seat_of(Colour::Black)),
            );
            let header = Header {
                opening_rule: Some(record.opening_rule.0),
                wins,
                kind,
                black,
                complete: Some(false),
            };
            let written = Written {
                header,
                actions: game.actions().iter().map(ToString::to_string).collect(),
                ..written
            };
            match self.to {
                Target::Sgf => out.write_all(sgf::write(&written).as_bytes())?,
                Target::Text => out.write_all(notation::write(&written).as_bytes())?,
                Target::Svg => boards.push((
                    Diagram::of_game(&game, game.moves().count()),
                    written.about.caption(),
                )),
            }
            ensure!(
                boards.len() <= MOST_DIAGRAMS,
                "one sheet holds at most {MOST_DIAGRAMS} games"
            );
        }
        if self.to == Target::Svg {
            out.write_all(Diagram::sheet(&boards).as_bytes())?;
        }
        Ok(out.flush()?)
    }
}
