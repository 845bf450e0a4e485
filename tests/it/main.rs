//! The one integration test binary: the rules through the library, all else through the program.
#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "a test fails by panicking"
)]

mod api;
mod architecture;
mod cli;
mod manual;
mod operations;
mod pages;
mod rules;
mod support;
