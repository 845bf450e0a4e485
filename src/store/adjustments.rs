use diesel::prelude::*;

use super::schema::adjustments;
use super::{AdjustmentId, Conn, EntryId, EventId, Result};
use crate::tournament::Points;

/// Points given to an entry, or taken from it, outside any game.
#[derive(Clone, Queryable, Selectable, Insertable)]
#[diesel(table_name = adjustments)]
pub(crate) struct Adjustment {
    #[diesel(skip_insertion)]
    pub id: AdjustmentId,
    pub event_id: EventId,
    pub entry_id: EntryId,
    /// It counts in the standings after this round and later ones.
    pub round_number: i32,
    pub points: Points,
    pub reason: String,
}

by_id!(adjustments, Adjustment, AdjustmentId: delete);

pub(crate) fn of_event(conn: &mut Conn, event: EventId) -> Result<Vec<Adjustment>> {
    let rows = adjustments::table.filter(adjustments::event_id.eq(event)).order(adjustments::id);
    query!(conn, |c| rows.select(Adjustment::as_select()).load(c))
}
