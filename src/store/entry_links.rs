//! The links by which players act without an account.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::record::Record as _;
use super::schema::{entries, entry_links};
use super::{Conn, Result};
use crate::model::{EntryId, EntryLink, EntryStatus, EventId, UserId};

record! {
    EntryLink in entry_links {
        entry_id: EntryId,
        event_id: EventId,
        issued_by: UserId,
        secret_hash: String,
        issued_at: NaiveDateTime,
    }
}

/// In place of the entry's earlier one.
pub(crate) fn replace(conn: &mut Conn, link: &EntryLink) -> Result<()> {
    delete(conn, link.entry_id)?;
    link.insert_whole(conn)
}

/// Says whether there was one.
pub(crate) fn delete(conn: &mut Conn, entry: EntryId) -> Result<bool> {
    let link = entry_links::table.find(entry);
    query!(conn, |c| diesel::delete(link).execute(c)).map(|rows| rows > 0)
}

/// `None` too if its entry is no longer in its event.
pub(crate) fn with_secret(conn: &mut Conn, hash: &str) -> Result<Option<EntryLink>> {
    let link = entry_links::table
        .inner_join(entries::table)
        .filter(entry_links::secret_hash.eq(hash))
        .filter(entries::event_id.eq(entry_links::event_id))
        .filter(entries::status.ne(EntryStatus::Removed));
    query!(conn, |c| link
        .select(EntryLink::as_select())
        .first(c)
        .optional())
}

pub(crate) fn of_event(conn: &mut Conn, event: EventId) -> Result<Vec<EntryLink>> {
    let links = entry_links::table.filter(entry_links::event_id.eq(event));
    query!(conn, |c| links.select(EntryLink::as_select()).load(c))
}
