//! The subcommands.

mod adjudicate;
mod backups;
mod closed_output;
mod rate;
mod serve;
mod trf;
