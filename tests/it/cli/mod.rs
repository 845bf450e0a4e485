//! The subcommands.

mod adjudicate;
mod backups;
mod rate;
mod serve;
mod trf;
