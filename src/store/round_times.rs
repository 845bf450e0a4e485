use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::record::Record as _;
use super::schema::round_times;
use super::{Conn, Result};
use crate::model::{EventId, RoundTime};

record! {
    RoundTime in round_times {
        event_id: EventId,
        round_number: i32,
        starts_at: Option<NaiveDateTime>,
        ends_at: Option<NaiveDateTime>,
    }
}

pub(crate) fn set(conn: &mut Conn, time: &RoundTime) -> Result<()> {
    query!(conn, |c| diesel::delete(
        round_times::table.find((time.event_id, time.round_number))
    )
    .execute(c))?;
    query!(conn, |c| diesel::insert_into(round_times::table)
        .values(time.values())
        .execute(c))
    .map(drop)
}
