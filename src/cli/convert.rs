//! `tengen convert`, which writes games in another format.

use std::io::{BufWriter, Write};

use anyhow::{Context, ensure};
use clap::{Args, ValueEnum};
use indicatif::ProgressBar;

use super::records::{Found, Records};
use crate::formats::games::{Header, Written, notation, sgf};
use crate::render::diagram::Diagram;
use crate::rules::{Colour, Game};

/// A sheet of diagrams is drawn in memory, so it needs a limit.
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
        let mut out = BufWriter::new(std::io::stdout().lock());
        let mut diagrams = Vec::new();
        for found in self.records.games(&ProgressBar::hidden()) {
            let Found { place, mut written } = found?;
            let game = self.replay(&mut written).context(place)?;
            match self.to {
                Target::Sgf => out.write_all(sgf::write(&written).as_bytes())?,
                Target::Text => out.write_all(notation::write(&written).as_bytes())?,
                Target::Svg => {
                    ensure!(
                        diagrams.len() < MOST_DIAGRAMS,
                        "one sheet holds at most {MOST_DIAGRAMS} games"
                    );
                    let diagram = Diagram::of_game(&game, game.moves().count());
                    diagrams.push((diagram, written.about.caption()));
                }
            }
        }

        if self.to == Target::Svg {
            out.write_all(Diagram::sheet(&diagrams).as_bytes())?;
        }
        out.flush()?;
        Ok(())
    }

    /// Plays the game through, and spells out in `written` what its file left implied.
    fn replay(&self, written: &mut Written) -> anyhow::Result<Game> {
        let record = self.records.record(written)?;
        let game = record.game()?;
        let knows_black = self.records.knows_black(written, &record);
        written.header = Header {
            // Naming the free rule would say that nobody swapped.
            opening_rule: if knows_black {
                Some(record.opening_rule.0)
            } else {
                self.records.stated_rule(written)
            },
            wins: Some(record.wins.0),
            kind: Some(record.kind.0),
            black: knows_black.then(|| game.seat_of(Colour::Black)),
            complete: Some(false),
        };
        written.actions = game.actions().iter().map(ToString::to_string).collect();
        Ok(game)
    }
}
