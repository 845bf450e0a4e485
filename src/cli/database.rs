//! The option `--database`, which several subcommands share.

use std::io::ErrorKind;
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
        if let Location::Sqlite(path) = &location {
            require_writable_folder(Path::new(path))?;
        }
        Service::open(location.clone()).with_context(|| format!("cannot open {location}"))
    }
}

/// SQLite keeps more files beside its database, and would say only that it is unable to open one.
fn require_writable_folder(database: &Path) -> anyhow::Result<()> {
    let database = std::path::absolute(database)?;
    let folder = database.parent().unwrap_or(&database);
    match tempfile::tempfile_in(folder) {
        // A full disk is no reason to keep the service from showing what it has.
        Err(cause) if cause.kind() != ErrorKind::StorageFull => bail!(
            "cannot write to the folder {} ({}). Start Tengen in a folder of your own, such as Documents, \
             or name a file in one with --database",
            folder.display(),
            cause.kind()
        ),
        _ => Ok(()),
    }
}
