//! Which changes a reader wants to be told.

use serde::Deserialize;
use strum::VariantArray;
use utoipa::IntoParams;

use super::{Games, Topic};
use crate::model::{GameId, LogEntry, Result, Subject, fault_with};

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct StreamQuery {
    /// The id of the last event seen, or for one event a `revision` from any read. `Last-Event-ID` takes its place.
    pub since: Option<String>,
    /// Only the changes that carry this game or annul it.
    #[param(value_type = Option<i64>)]
    pub game_id: Option<GameId>,
    /// Only the changes that touch any of these, with commas between: `pairings`, `results`, `moves`,
    /// `standings`, `entries` or `event`.
    #[param(example = "pairings,results")]
    pub touching: Option<String>,
}

/// By default, every change with its games.
#[derive(Clone, Default)]
pub(crate) struct Interest {
    pub game: Option<GameId>,
    /// Any one is enough. With none, so is any change.
    pub subjects: Vec<Subject>,
    pub games: Games,
    /// For a page that shows no moves.
    pub is_quiet: bool,
}

impl StreamQuery {
    pub(crate) fn interest(&self) -> Result<Interest> {
        let unknown = |_| {
            fault_with("touching", "unknown_subject", |message| {
                message.texts("known", Subject::VARIANTS)
            })
        };
        let words = self.touching.iter().flat_map(|list| list.split(','));
        Ok(Interest {
            game: self.game_id,
            subjects: words
                .map(|word| word.trim().parse().map_err(unknown))
                .collect::<Result<_>>()?,
            games: Games::Carried,
            is_quiet: false,
        })
    }
}

impl Interest {
    pub(crate) const fn is_narrow(&self) -> bool {
        self.game.is_some() || !self.subjects.is_empty()
    }

    pub(crate) fn topic(&self) -> Topic {
        match self.game {
            Some(game) => Topic::Game(game),
            None if !self.subjects.is_empty() => {
                Topic::Touching(self.subjects.iter().copied().collect())
            }
            None if self.is_quiet => Topic::AllButMoves,
            None => Topic::Anything,
        }
    }

    pub(super) fn plain_moves(&self) -> PlainMoves {
        let lacks_moves = !self.subjects.is_empty() && !self.subjects.contains(&Subject::Moves);
        match self.game {
            Some(game) => PlainMoves::OfGame(game),
            None if lacks_moves || self.is_quiet => PlainMoves::None,
            None => PlainMoves::All,
        }
    }

    pub(in crate::service) fn covers(&self, entry: &LogEntry) -> bool {
        if !self.is_narrow() {
            return true;
        }
        let effects = entry.effects();
        let concerns =
            |game| effects.game_ids.contains(&game) || effects.annulled_game_ids.contains(&game);
        let is_touched = |subject| effects.touched.contains(subject);
        self.game.is_none_or(concerns)
            && (self.subjects.is_empty() || self.subjects.iter().any(is_touched))
    }
}

/// Which of the moves that decide nothing a reader can want. They are nearly all of a busy log.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::service) enum PlainMoves {
    All,
    OfGame(GameId),
    None,
}
