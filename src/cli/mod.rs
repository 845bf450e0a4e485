//! The subcommands.

mod adjudicate;
mod backup;
mod chores;
mod convert;
mod database;
mod files;
mod pair;
mod public_origin;
mod rate;
mod records;
mod roster;
mod serve;
mod standings;
mod summary;
mod user;
mod verify;
mod welcome;

use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::database::Database;
use crate::api::openapi_json;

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

/// Runs the `tengen` program with this process's arguments.
pub fn run() -> ExitCode {
    // The shells of Windows leave `*.sgf` for the program to expand.
    let outcome = match Cli::parse_from(wild::args_os()).command {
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
        Command::Openapi => print_openapi(),
    };
    match outcome {
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            remark(format_args!("tengen: {error:#}"));
            ExitCode::FAILURE
        }
        Ok(()) => ExitCode::SUCCESS,
    }
}

fn print_openapi() -> anyhow::Result<()> {
    std::io::stdout().write_all(&openapi_json())?;
    Ok(())
}

/// Writes a line to standard error. If that cannot be written, there is nowhere left to say so.
fn remark(line: impl Display) {
    writeln!(std::io::stderr(), "{line}").ok();
}

/// Whoever was reading our output, such as `head`, has seen enough.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref()
        .is_some_and(|error: &std::io::Error| error.kind() == std::io::ErrorKind::BrokenPipe)
}
