//! `tengen verify`, which replays every stored record with this version of the rules.

use std::io::Write;

use anyhow::ensure;
use clap::Args;

use super::Database;
use crate::service::games::verify;

#[derive(Args)]
pub(super) struct Verify {
    #[command(flatten)]
    database: Database,
}

impl Verify {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let store = self.database.open_as_it_is()?;
        let (count, discrepancies) = verify::all(&store)?;

        let mut out = std::io::stdout().lock();
        for discrepancy in &discrepancies {
            let verify::Discrepancy {
                event_id,
                game_id,
                cause,
            } = discrepancy;
            // The failure below must be reported even if nobody reads on.
            writeln!(out, "event {event_id}, game {game_id}: {cause}").ok();
        }
        ensure!(
            discrepancies.is_empty(),
            "{} of {count} records no longer give their stored outcome; nothing was changed",
            discrepancies.len()
        );
        writeln!(
            out,
            "Records replayed: {count}. Each gives its stored outcome."
        )?;
        Ok(())
    }
}
