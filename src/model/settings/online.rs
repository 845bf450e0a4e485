//! The settings of an event that is played on the service itself.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

snake_case_enum! {
    /// An `announced` time control is kept by clocks in a hall. With `server` the service runs the
    /// clocks, and players enter their own actions.
    #[derive(Default)]
    enum Clocks {
        #[default]
        Announced,
        Server,
    }
}

/// The rules that the service enforces by itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct OnlineRules {
    /// Someone who has neither acted nor said that they are ready forfeits once their clock has run for
    /// this long. Without it, they forfeit when their time is up.
    #[schema(example = 600, minimum = 1, maximum = 31536000)]
    pub lateness_seconds: Option<i32>,
    /// Whoever has not shown up in so many rounds is withdrawn.
    #[schema(example = 2, minimum = 1, maximum = 99)]
    pub withdraw_after_no_shows: Option<i32>,
    /// Whether the service pairs and publishes each round at its time, once the one before has ended.
    /// It finishes the event `appeal_minutes` after the last result.
    pub automatic_rounds: bool,
    /// How long before its start such a round is published: 120 by default. A round that is late, or has
    /// no time, starts this long after the one before has ended.
    #[schema(example = 120, minimum = 0, maximum = 604800)]
    pub notice_seconds: i32,
    /// A game that is undecided after this move is drawn. A player can contest that by opening a case.
    #[schema(example = 150, minimum = 6, maximum = 225)]
    pub draw_after_move: Option<i32>,
    /// In a correspondence event, for how many days in all each entry may stop its clocks.
    #[schema(example = 0, minimum = 0, maximum = 365)]
    pub leave_days: i32,
}

impl Default for OnlineRules {
    fn default() -> Self {
        Self {
            lateness_seconds: None,
            withdraw_after_no_shows: None,
            automatic_rounds: false,
            notice_seconds: 120,
            draw_after_move: None,
            leave_days: 0,
        }
    }
}
