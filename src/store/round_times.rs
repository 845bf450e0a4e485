use chrono::NaiveDateTime;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::schema::round_times;
use super::{Conn, EventId, Result};

/// When a round starts and ends, in UTC.
#[derive(Clone, Copy, Default, Queryable, Selectable, Insertable, Serialize, Deserialize)]
#[diesel(table_name = round_times, treat_none_as_default_value = false)]
pub(crate) struct RoundTime {
    pub event_id: EventId,
    pub round_number: i32,
    pub starts_at: Option<NaiveDateTime>,
    pub ends_at: Option<NaiveDateTime>,
}

pub(crate) fn of_event(conn: &mut Conn, event: EventId) -> Result<Vec<RoundTime>> {
    query!(conn, |c| round_times::table
        .filter(round_times::event_id.eq(event))
        .select(RoundTime::as_select())
        .load(c))
}

pub(crate) fn set(conn: &mut Conn, time: &RoundTime) -> Result<()> {
    query!(conn, |c| diesel::delete(
        round_times::table.find((time.event_id, time.round_number))
    )
    .execute(c))?;
    query!(conn, |c| diesel::insert_into(round_times::table)
        .values(time)
        .execute(c))
    .map(drop)
}
