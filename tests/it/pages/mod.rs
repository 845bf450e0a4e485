//! The HTML pages, without their script.

mod desk;
mod files;
mod public;
mod safety;
