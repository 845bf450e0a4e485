//! The subcommands.

mod adjudicate;
mod backups;
mod serve;
mod trf;
