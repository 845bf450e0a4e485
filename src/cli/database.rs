//! The option `--database`, which several subcommands share.

use std::path::Path;

use anyhow::{Context, bail};
use clap::Args;

use crate::service::core::Service;
use crate::store::{Location, Store};

#[derive(Args)]
pub(super) struct Database {
    /// A SQLite file, which is created if need be, or a postgres:// URL
    #[arg(
        long,
        env = "TENGEN_DATABASE",
        hide_env_values = true,
        default_value = "tengen.db",
        value_name = "PATH|URL"
    )]
    pub database: String,
}

impl Database {
    pub(super) fn location(&self) -> anyhow::Result<Location> {
        // Parsed here and not by clap, whose error would repeat a URL's password.
        self.database
            .parse()
            .map_err(|cause| anyhow::anyhow!("--database: {cause}"))
    }

    /// Refuses a SQLite file that is not there. Otherwise a run from the wrong folder would quietly
    /// make a second installation.
    pub(super) fn existing(&self) -> anyhow::Result<Location> {
        let location = self.location()?;
        if let Location::Sqlite(path) = &location
            && !Path::new(path).exists()
        {
            bail!(
                "there is no database at {path}; name it with --database, or start the service once"
            );
        }
        Ok(location)
    }

    pub(super) fn is_the_file(&self, path: &Path) -> bool {
        let Ok(own_path) = Path::new(&self.database).canonicalize() else {
            return false;
        };
        path.canonicalize().is_ok_and(|path| path == own_path)
    }

    /// Opens a database that exists, and does not migrate it.
    pub(super) fn open_as_it_is(&self) -> anyhow::Result<Store> {
        let location = self.existing()?;
        Store::open_as_it_is(location.clone()).with_context(|| format!("cannot open {location}"))
    }

    pub(super) fn open(&self) -> anyhow::Result<Service> {
        let location = self.location()?;
        Service::open(location.clone()).with_context(|| format!("cannot open {location}"))
    }
}
