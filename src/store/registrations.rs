//! Requests to enter an event that wait for an answer.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::registrations;
use super::{Conn, Json, Result};
use crate::model::{EventId, PlayerId, Registration, RegistrationId};

record! {
    Registration in registrations by id: RegistrationId {
        event_id: EventId,
        player_id: Option<PlayerId>,
        details: Json<serde_json::Value>,
        created_at: NaiveDateTime,
    }
}

by_id!(registrations, Registration, RegistrationId: find, delete, of_event);

pub(crate) fn count(conn: &mut Conn, event: EventId) -> Result<usize> {
    let waiting = registrations::table.filter(registrations::event_id.eq(event));
    let count: i64 = query!(conn, |c| waiting.count().get_result(c))?;
    Ok(count as usize)
}

pub(crate) fn delete_from(conn: &mut Conn, player: PlayerId) -> Result<()> {
    let theirs = registrations::table.filter(registrations::player_id.eq(player));
    query!(conn, |c| diesel::delete(theirs).execute(c)).map(drop)
}
