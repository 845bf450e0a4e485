//! When each round starts and ends, whether or not it is paired yet.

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
    let old = round_times::table.find((time.event_id, time.round_number));
    query!(conn, |c| diesel::delete(old).execute(c))?;

    time.insert_whole(conn)
}

pub(super) fn delete(conn: &mut Conn, time: &RoundTime) -> Result<()> {
    let row = round_times::table.find((time.event_id, time.round_number));
    query!(conn, |c| diesel::delete(row).execute(c)).map(drop)
}
