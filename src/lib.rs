//! Tengen runs renju tournaments. This library offers its rules engine, in [`rules`].
//!
//! ```
//! use tengen::rules::{Colour, Foul, Game, OpeningRule, Wins};
//!
//! let mut game = Game::new(OpeningRule::FREE, Wins::Automatic);
//! game.play_all("h8 a1 g8 a3 f7 a5 f6 a7 f8".split(' '))?;
//!
//! let outcome = game.outcome().expect("f8 makes two threes");
//! assert_eq!(outcome.winner, Some(Colour::White));
//! assert!(outcome.fouls.contains(Foul::DoubleThree));
//! # Ok::<(), tengen::rules::RefusedAction>(())
//! ```

// These macros panic when their stream is closed or its disk is full.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod api;
mod cli;
mod event;
mod formats;
mod http;
mod model;
mod pages;
mod render;
pub mod rules;
mod service;
mod store;
mod tournament;

pub use cli::run;
