//! The subcommands.

mod adjudicate;
mod backup;
mod chores;
mod convert;
mod files;
mod pair;
mod rate;
mod records;
mod roster;
mod serve;
mod standings;
mod summary;
mod user;
mod verify;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, bail};
use clap::{Args, Parser, Subcommand};

use crate::api::spec;
use crate::service::Service;
use crate::store::{Location, Store};

/// Runs renju tournaments.
#[derive(Parser)]
#[command(name = "tengen", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Start the service
    Serve(serve::Serve),
    /// Create a user, or reset a lost password
    #[command(subcommand)]
    User(user::User),
    /// Judge the games in some files, and explain the verdicts
    Adjudicate(adjudicate::Adjudicate),
    /// Write the games in some files as SGF, Tengen's notation or SVG
    Convert(convert::Convert),
    /// Read a list of players as an import would, and print it clean
    Roster(roster::Roster),
    /// Pair the next round of a Swiss in a TRF file, by the FIDE Dutch system
    Pair(pair::Pair),
    /// Rank the players of a TRF file
    Standings(standings::Standings),
    /// Work out Whole-History Ratings from a list of results
    Rate(rate::Rate),
    /// Replay every stored record, and list those that no longer give their stored outcome
    Verify(verify::Verify),
    /// Copy the whole database to a file, also while the service runs
    Backup(backup::Backup),
    /// Fill a database of either kind from a backup
    Restore(backup::Restore),
    /// Print the API's OpenAPI document
    Openapi,
}

#[derive(Args)]
struct Database {
    /// A SQLite file, which is created if need be, or a postgres:// URL
    #[arg(
        long,
        env = "TENGEN_DATABASE",
        hide_env_values = true,
        default_value = "tengen.db",
        value_name = "PATH|URL"
    )]
    database: String,
}

impl Database {
    fn location(&self) -> anyhow::Result<Location> {
        // Parsed here and not by clap, whose error would repeat a URL's password.
        self.database
            .parse()
            .map_err(|cure| anyhow::anyhow!("--database: {cure}"))
    }

    /// Otherwise a run from the wrong folder would quietly make a second installation.
    fn existing(&self) -> anyhow::Result<Location> {
        match self.location()? {
            Location::Sqlite(path) if !Path::new(&path).exists() => {
                bail!(
                    "there is no database at {path}; name it with --database, or start the service once"
                )
            }
            location => Ok(location),
        }
    }

    fn is_the_file(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| {
            Path::new(&self.database)
                .canonicalize()
                .is_ok_and(|own| own == path)
        })
    }

    fn open_as_it_is(&self) -> anyhow::Result<Store> {
        let location = self.existing()?;
        Store::open_as_it_is(location.clone()).with_context(|| format!("cannot open {location}"))
    }

    fn open(&self) -> anyhow::Result<Service> {
        let location = self.location()?;
        Service::open(location.clone()).with_context(|| format!("cannot open {location}"))
    }
}

/// Runs the `tengen` program with this process's arguments.
pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Serve(serve) => serve.run(),
        Command::User(user) => user.run(),
        Command::Adjudicate(adjudicate) => adjudicate.run(),
        Command::Convert(convert) => convert.run(),
        Command::Roster(roster) => roster.run(),
        Command::Backup(backup) => backup.run(),
        Command::Restore(restore) => restore.run(),
        Command::Rate(rate) => rate.run(),
        Command::Pair(pair) => pair.run(),
        Command::Standings(standings) => standings.run(),
        Command::Verify(verify) => verify.run(),
        Command::Openapi => {
            writeln!(std::io::stdout(), "{:#}", *spec::DOCUMENT).map_err(Into::into)
        }
    };
    match outcome {
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("tengen: {error:#}");
            ExitCode::FAILURE
        }
        Ok(()) => ExitCode::SUCCESS,
    }
}

/// Whoever was reading our output, such as `head`, has seen enough.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref()
        .is_some_and(|error: &std::io::Error| error.kind() == std::io::ErrorKind::BrokenPipe)
}
