//! What a change did to all that is published, in terms that stay the same as kinds of change are added.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Game, GameId};

snake_case_enum! {
    /// A part of what is published of an event.
    #[derive(PartialOrd, Ord, strum::VariantArray)]
    enum Subject { Pairings, Results, Moves, Standings, Entries, Event }
}

/// Drafts, fees and all else that only the staff see have no part in it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Effects {
    pub touched: BTreeSet<Subject>,
    /// The games that it made or changed, and that still stand.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub game_ids: Vec<GameId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub annulled_game_ids: Vec<GameId>,
}

impl Effects {
    /// Those of a move that decides nothing, and of whatever else only its own game shows.
    pub(crate) fn of_a_plain_move() -> Self {
        Self {
            touched: [Subject::Moves].into(),
            ..Self::default()
        }
    }

    pub(crate) fn touch(&mut self, subjects: impl IntoIterator<Item = Subject>) {
        self.touched.extend(subjects);
    }

    /// Adds what follows from one published game having changed like that.
    pub(crate) fn touch_by_game(&mut self, before: &Game, after: &Game) {
        if before.members() != after.members()
            || before.status != after.status
            || before.disputed != after.disputed
        {
            self.touch([Subject::Pairings]);
        }
        if before.result() != after.result() || before.noted_black() != after.noted_black() {
            self.touch([Subject::Results, Subject::Standings]);
        }
        if before.result_for_rating() != after.result_for_rating() {
            self.touch([Subject::Results]);
        }
        if before.actions != after.actions
            || before.record_kind != after.record_kind
            || before.black_seat != after.black_seat
            || before.draw_offered_by != after.draw_offered_by
            || before.seconds_left() != after.seconds_left()
            || before.clock != after.clock
        {
            self.touch([Subject::Moves]);
        }

        // Some tie-breaks go by the colours, which a record may settle long after the result.
        let counts_otherwise = before.status != after.status || before.actions != after.actions;
        if (counts_otherwise && after.result().is_some()) || before.disputed != after.disputed {
            self.touch([Subject::Standings]);
        }
    }
}
