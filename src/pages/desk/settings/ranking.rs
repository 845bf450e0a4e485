//! The cards for what games are worth, for the tie-breaks, and for the standings of clubs.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Card;
use super::numbers::TypedScoring;
use crate::event::Progress;
use crate::model::{Error, Faults, Result, Settings};
use crate::tournament::standings::{Tiebreak, Unplayed};

#[derive(Deserialize)]
pub(super) struct GamePoints {
    #[serde(default)]
    scoring: TypedScoring,
}

impl Card for GamePoints {
    const TITLE: &str = "card-scoring";

    fn write(&self, settings: &mut Settings, _: &Progress) -> Result<()> {
        let mut faults = Faults::default();
        settings.scoring = self.scoring.read(&mut faults, "scoring");
        faults.finish()
    }

    /// They are about the points together, and need no label in a card that holds nothing else.
    fn place_faults(&self, error: Error) -> Error {
        error.map_faults(|fault| {
            if !fault.field.contains('.') {
                fault.field = "scoring.win".to_owned();
            }
        })
    }
}

#[derive(Deserialize)]
pub(super) struct Tiebreaks {
    /// By row. A row that is left blank is missing.
    #[serde(default)]
    tiebreaks: BTreeMap<usize, Tiebreak>,
    unplayed: Unplayed,
    unrated_rating: Option<i32>,
}

impl Card for Tiebreaks {
    const TITLE: &str = "tiebreaks";

    fn write(&self, settings: &mut Settings, _: &Progress) -> Result<()> {
        let mut faults = Faults::default();
        settings.tiebreaks.clear();
        for (row, tiebreak) in &self.tiebreaks {
            let is_usable = tiebreak.can_follow(&settings.tiebreaks);
            faults.require(is_usable, &format!("tiebreaks[{row}]"), "tiebreak_repeated");
            settings.tiebreaks.push(*tiebreak);
        }
        settings.unplayed = self.unplayed;
        settings.unrated_rating = self.unrated_rating;
        faults.finish()
    }
}

#[derive(Deserialize)]
pub(super) struct Clubs {
    best_of_club: Option<i32>,
}

impl Card for Clubs {
    const TITLE: &str = "club-standings";

    fn write(&self, settings: &mut Settings, _: &Progress) -> Result<()> {
        settings.best_of_club = self.best_of_club;
        Ok(())
    }
}
