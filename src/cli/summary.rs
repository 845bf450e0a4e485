//! What `tengen adjudicate` ends with.

use std::fmt;

use super::records::Found;
use crate::formats::games::About;
use crate::render::Language;
use crate::rules::Colour;
use crate::service::judging::Record;

#[derive(Default)]
pub(super) struct Summary {
    pub games: usize,
    pub refused: usize,
    /// The games whose files state a result.
    with_results: usize,
    /// Those of them that the board does not decide, as after a resignation or a loss on time.
    undecided: usize,
    contradictions: Vec<String>,
}

impl Summary {
    /// Holds the result that a game's file states against its board.
    pub(super) fn add(&mut self, found: &Found, record: &Record) {
        let about = &found.written.about;
        let Some(stated_winner) = about.result else {
            return;
        };
        self.with_results += 1;

        // A record that goes on past its end still shows how it ended.
        let game = record.as_far_as_it_goes().ok();
        let Some(outcome) = game.and_then(|game| game.outcome()) else {
            self.undecided += 1;
            return;
        };
        if outcome.winner == stated_winner {
            return;
        }

        let place = &found.place;
        let players = players_in_brackets(about);
        let stated = result_in_words(stated_winner);
        let verdict = Language::English.say(&outcome.into());
        self.contradictions
            .push(format!("{place}{players}: stated as {stated}. {verdict}"));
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
        for contradiction in contradictions {
            writeln!(f, "  {contradiction}")?;
        }
        Ok(())
    }
}

fn players_in_brackets(about: &About) -> String {
    if about.black.is_empty() {
        return String::new();
    }
    format!(" ({} – {})", about.black, about.white).replace(char::is_control, " ")
}

fn result_in_words(winner: Option<Colour>) -> String {
    match winner {
        Some(colour) => format!("a win for {colour}"),
        None => "a draw".to_owned(),
    }
}
