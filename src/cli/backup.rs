//! `tengen backup` and `tengen restore`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;

use super::Database;
use crate::store::backup;

#[derive(Args)]
pub(super) struct Backup {
    /// The file to write. It is a SQLite database, also when taken from PostgreSQL
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    overwrite: bool,
    #[command(flatten)]
    database: Database,
}

#[derive(Args)]
pub(super) struct Restore {
    /// A file from `tengen backup`, or an automatic backup
    file: PathBuf,
    /// Replace all that the database holds. Stop the service first
    #[arg(long)]
    overwrite: bool,
    #[command(flatten)]
    database: Database,
}

impl Backup {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let location = self.database.existing()?;
        backup::require_ours(&location).with_context(|| format!("cannot open {location}"))?;
        let name = self.file.display();
        ensure!(
            self.overwrite || !self.file.exists(),
            "{name} exists; to replace it, add --overwrite"
        );
        ensure!(
            !self.database.is_the_file(&self.file),
            "{name} is the database itself"
        );

        backup::write(&location, &self.file).with_context(|| format!("cannot write {name}"))?;
        writeln!(std::io::stdout(), "Backed up {location} to {name}.")?;
        Ok(())
    }
}

impl Restore {
    pub(super) fn run(self) -> anyhow::Result<()> {
        let location = self.database.location()?;
        let name = self.file.display();

        let existing = if self.overwrite {
            backup::Existing::Overwrite
        } else {
            backup::Existing::Refuse
        };
        backup::restore(&self.file, &location, existing)
            .with_context(|| format!("cannot restore {name}"))?;
        writeln!(std::io::stdout(), "Restored {name} to {location}.")?;
        Ok(())
    }
}
