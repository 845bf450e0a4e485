//! The HTML pages, without their script.

mod board;
mod cases;
mod desk;
mod elsewhere;
mod entries;
mod files;
mod following;
mod log;
mod public;
mod safety;
mod setup;
