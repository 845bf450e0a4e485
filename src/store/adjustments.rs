//! Points that are added to or taken from an entry's score.

use diesel::prelude::*;

use super::schema::adjustments;
use super::{Conn, Result};
use crate::model::{Adjustment, AdjustmentId, EntryId, EventId};
use crate::tournament::Points;

record! {
    Adjustment in adjustments by id: AdjustmentId {
        event_id: EventId,
        entry_id: EntryId,
        round_number: i32,
        points: Points,
        by_ruling: bool,
        reason: String,
    }
}

by_id!(adjustments, Adjustment, AdjustmentId: update_changed, delete);
