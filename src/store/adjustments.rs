use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::schema::adjustments;
use super::{AdjustmentId, Conn, EntryId, EventId, Result};
use crate::tournament::Points;

/// Points given to an entry, or taken from it, outside any game.
#[derive(Clone, Queryable, Selectable, Insertable, Serialize, Deserialize)]
#[diesel(table_name = adjustments)]
pub(crate) struct Adjustment {
    #[diesel(skip_insertion)]
    pub id: AdjustmentId,
    pub event_id: EventId,
    pub entry_id: EntryId,
    /// It counts in the standings after this round and later ones.
    pub round_number: i32,
    pub points: Points,
    /// Such a one has no public reason, and only an appeal undoes it.
    pub by_ruling: bool,
    pub reason: String,
}

by_id!(adjustments, Adjustment, AdjustmentId: delete, of_event);
