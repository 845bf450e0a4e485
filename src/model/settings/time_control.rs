//! The kinds of clock that an event can announce.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// An event's clock. The service announces it, and does not run it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum TimeControl {
    /// A main time, and an increment for every move.
    Fischer {
        main_seconds: i32,
        increment_seconds: i32,
    },
    /// A main period, which may have a quota of moves, then repeated periods with a quota each.
    Periods {
        main_seconds: i32,
        main_moves: Option<i32>,
        period_seconds: i32,
        period_moves: i32,
    },
    /// A main time, then a number of periods. One is used up when a move takes longer than it.
    ByoYomi {
        main_seconds: i32,
        period_seconds: i32,
        periods: i32,
    },
}
