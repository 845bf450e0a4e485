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
        let (count, differing) = verify::all(&self.database.open_as_it_is()?)?;
        let mut out = std::io::stdout().lock();
        for verify::Discrepancy {
            event_id,
            game_id,
            cause,
        } in &differing
        {
            writeln!(out, "event {event_id}, game {game_id}: {cause}")?;
        }
        ensure!(
            differing.is_empty(),
            "{} of {count} records no longer give their stored outcome; nothing was changed",
            differing.len()
        );
        Ok(writeln!(
            out,
            "Records replayed: {count}. Each gives its stored outcome."
        )?)
    }
}
