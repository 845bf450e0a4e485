//! What the tests share.
//!
//! A test starts a [`TestApp`], which is the real program on a database of its own, and talks to it
//! through a [`Client`]. A [`TestEvent`] has the steps of running an event.

mod app;
mod browser;
mod checks;
mod client;
mod clocks;
mod database;
mod disputes;
mod event;
mod files;
mod games;
mod json;
mod mail_server;
mod program;
mod receiver;
mod relay;
mod reply;
mod rounds;
mod stream;

pub(crate) use app::{PASSWORD, REACHING_LOOPBACK, TestApp};
pub(crate) use browser::{Browser, Form, desk_path, links_in, text_between};
pub(crate) use checks::{
    assert_contains, assert_mentions, assert_omits, eventually, simultaneously,
};
pub(crate) use client::Client;
pub(crate) use clocks::{DAY, correspondence, fischer, in_seconds, ms_left};
pub(crate) use database::Database;
pub(crate) use event::{Game, Players, Round, Rounds, TestEvent, Winner::*};
pub(crate) use files::{data_lines, project_file, project_text, trf_file, warnings_of_tengen};
pub(crate) use games::{
    FIVE_ENDING, FIVE_GAME, FOUL_ENDING, FOUL_GAME,
    GameResult::{self, *},
    OPENING, game_path,
};
pub(crate) use json::{as_list, as_text, column, merged, split_words};
pub(crate) use mail_server::MailServer;
pub(crate) use program::{Server, run_tengen, tengen};
pub(crate) use receiver::Receiver;
pub(crate) use relay::Relay;
pub(crate) use reply::{Reply, warning_codes};
pub(crate) use rounds::{game_at_table, games_of, seating};

pub(crate) const LANGUAGES: [&str; 6] = ["en", "zh", "ru", "ja", "ko", "et"];
