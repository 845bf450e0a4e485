//! What players have asked for.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::requests;
use super::{Conn, Json, Result};
use crate::model::{Asked, EntryId, EventId, Request, RequestId, RequestStatus};

record! {
    Request in requests by id: RequestId {
        event_id: EventId,
        entry_id: EntryId,
        asked: Json<Asked>,
        reason: Option<String>,
        status: RequestStatus,
        answer: Option<String>,
        made_at: NaiveDateTime,
    }
}

by_id!(requests, Request, RequestId: find, update, delete, of_event);

pub(crate) fn delete_all_of(conn: &mut Conn, event: EventId, entry: EntryId) -> Result<()> {
    let theirs = requests::table
        .filter(requests::event_id.eq(event))
        .filter(requests::entry_id.eq(entry));
    query!(conn, |c| diesel::delete(theirs).execute(c)).map(drop)
}
