//! The HTML pages, without their script.

mod board;
mod cases;
mod desk;
mod files;
mod log;
mod public;
mod safety;
mod setup;
