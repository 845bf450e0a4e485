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
        let match_points = Scoring {
            win: Points::from_hundredths(200),
            draw: Points::from_hundredths(100),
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
    /// How many players a team may seat in a round.
    pub(crate) fn lineup_size(&self) -> RangeInclusive<i32> {
        let boards = i32::from(self.boards);
        let fewest = boards - i32::from(self.empty_boards);
        fewest..=boards
    }

    /// How many players a team may have.
    pub(crate) fn roster_size(&self) -> RangeInclusive<i32> {
        let fewest = *self.lineup_size().start();
        let most = i32::from(self.boards) + i32::from(self.reserves);
        fewest..=most
    }
}
