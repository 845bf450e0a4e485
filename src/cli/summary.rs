//! What `tengen adjudicate` ends with.

use std::fmt;

use super::records::Found;
use crate::render::Language;
use crate::rules::{Colour, Game};
use crate::service::judging::Record;

#[derive(Default)]
pub(super) struct Summary {
    pub games: usize,
    pub refused: usize,
    with_results: usize,
    /// Of those, the ones that were resigned, timed out or agreed, for all that the board shows.
    undecided: usize,
    contradictions: Vec<String>,
}

fn in_words(winner: Option<Colour>) -> String {
    winner.map_or_else(
        || "a draw".to_owned(),
        |colour| format!("a win for {colour}"),
    )
}

impl Summary {
    pub(super) fn add(&mut self, Found { place, written }: &Found, record: &Record) {
        let Some(stated) = written.about.result else {
            return;
        };
        self.with_results += 1;
        // A record that goes on past its end still shows how it ended.
        let outcome = record
            .as_far_as_it_goes()
            .ok()
            .as_ref()
            .and_then(Game::outcome);
        self.undecided += usize::from(outcome.is_none());
        let Some(outcome) = outcome.filter(|outcome| outcome.winner != stated) else {
            return;
        };
        let players = if written.about.black.is_empty() {
            String::new()
        } else {
            format!(" ({} – {})", written.about.black, written.about.white)
        };
        let verdict = Language::English.say(&outcome.into());
        self.contradictions.push(format!(
            "{place}{}: stated as {}. {verdict}",
            players.replace(char::is_control, " "),
            in_words(stated)
        ));
    }

    pub(super) fn has_contradictions(&self) -> bool {
        !self.contradictions.is_empty()
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            games,
            refused,
            with_results,
            undecided,
            contradictions,
        } = self;
        writeln!(
            f,
            "Games: {games}. Refused: {refused}. With a stated result: {with_results}, of which the board does not decide {undecided}."
        )?;
        writeln!(
            f,
            "Stated results that the board contradicts: {}",
            contradictions.len()
        )?;
        contradictions
            .iter()
            .try_for_each(|line| writeln!(f, "  {line}"))
    }
}
