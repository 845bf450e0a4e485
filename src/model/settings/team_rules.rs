//! The settings that make an event one of teams.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::tournament::teams::PrimaryScore;
use crate::tournament::{Points, Scoring};

/// Makes an event one of teams.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TeamRules {
    /// 4 by default.
    #[schema(example = 4, minimum = 2, maximum = 10)]
    pub boards: u8,
    /// 2 by default.
    #[schema(example = 2, minimum = 0, maximum = 10)]
    pub reserves: u8,
    /// How many bottom boards a team may leave empty: 1 by default.
    #[schema(example = 1, minimum = 0, maximum = 9)]
    pub empty_boards: u8,
    pub primary: PrimaryScore,
    /// 2, 1 and 0 by default.
    pub match_points: Scoring,
    /// How long before a round's `starts_at` its line-ups are due: 15 minutes by default.
    #[schema(example = 15, minimum = 0, maximum = 1440)]
    pub lineup_minutes: i32,
}

impl Default for TeamRules {
    fn default() -> Self {
        let [win, draw] = [200, 100].map(Points::from_hundredths);
        let match_points = Scoring {
            win,
            draw,
            ..Scoring::default()
        };
        Self {
            boards: 4,
            reserves: 2,
            empty_boards: 1,
            primary: PrimaryScore::GamePoints,
            match_points,
            lineup_minutes: 15,
        }
    }
}

impl TeamRules {
    pub(crate) fn lineup_size(&self) -> RangeInclusive<i32> {
        i32::from(self.boards) - i32::from(self.empty_boards)..=self.boards.into()
    }

    pub(crate) fn roster_size(&self) -> RangeInclusive<i32> {
        *self.lineup_size().start()..=i32::from(self.boards) + i32::from(self.reserves)
    }
}
