//! Events whose rows are still being written.
//!
//! Until it is complete, such an event is private and has revision 0, at which no query finds it.
//! Its members all refer to one stand-in, so that the register is not touched before the end.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::record::Record as _;
use super::schema::{arrivals, players};
use super::{Conn, Result, StoreError};
use crate::model::{Event, EventId, Player, PlayerId, Settings, Visibility};

/// A table that can be large, and how many of its rows are deleted at once.
struct Bulky {
    table: &'static str,
    key: &'static str,
    at_once: usize,
}

/// Each comes before those that it refers to. Deleting the event then deletes the rest.
const BULKY_TABLES: [Bulky; 6] = [
    Bulky {
        table: "attachments",
        key: "id",
        at_once: 1,
    },
    Bulky {
        table: "disputes",
        key: "id",
        at_once: 100,
    },
    Bulky {
        table: "event_log",
        key: "event_id, revision",
        at_once: 1000,
    },
    Bulky {
        table: "games",
        key: "id",
        at_once: 1000,
    },
    Bulky {
        table: "pairings",
        key: "id",
        at_once: 1000,
    },
    Bulky {
        table: "entries",
        key: "id",
        at_once: 50,
    },
];

/// No query of the register finds an id below 1.
pub(crate) const fn stand_in(event: EventId) -> PlayerId {
    PlayerId(-event.0)
}

/// Stores the event's own row, under a `uid` that is replaced when it is complete.
pub(crate) fn begin(
    conn: &mut Conn,
    uid: String,
    settings: Settings,
    now: NaiveDateTime,
) -> Result<EventId> {
    let hidden = Event {
        revision: 0,
        visibility: Visibility::Private,
        ..Event::new(uid.clone(), settings)
    };
    let event = super::events::insert(conn, &hidden)?.id;

    let nobody = Player {
        id: stand_in(event),
        uid,
        ..Player::default()
    };
    nobody.insert_whole(conn)?;

    let mark = diesel::insert_into(arrivals::table).values((
        arrivals::event_id.eq(event),
        arrivals::last_written_at.eq(now),
    ));
    query!(conn, |c| mark.execute(c))?;
    Ok(event)
}

/// Notes that the import is alive. It fails if the event has been given up meanwhile.
pub(crate) fn touch(conn: &mut Conn, event: EventId, now: NaiveDateTime) -> Result<()> {
    let alive = arrivals::table
        .find(event)
        .filter(arrivals::last_written_at.gt(GIVEN_UP));
    let update = diesel::update(alive).set(arrivals::last_written_at.eq(now));
    if query!(conn, |c| update.execute(c))? == 0 {
        return Err(StoreError::Unavailable("an import took too long".into()));
    }
    Ok(())
}

/// Stands for the time of the last write once rows have been deleted, after which there is no going on.
const GIVEN_UP: NaiveDateTime = chrono::DateTime::UNIX_EPOCH.naive_utc();

/// Gives the event its real row, which shows it. No member may refer to the stand-in any more.
pub(crate) fn complete(conn: &mut Conn, event: &Event) -> Result<()> {
    super::events::update(conn, event)?;
    delete_stand_in(conn, event.id)?;
    let mark = arrivals::table.find(event.id);
    query!(conn, |c| diesel::delete(mark).execute(c)).map(drop)
}

/// Those that nothing was written to since that time.
pub(crate) fn idle_since(conn: &mut Conn, time: NaiveDateTime) -> Result<Vec<EventId>> {
    let idle = arrivals::table
        .filter(arrivals::last_written_at.lt(time))
        .select(arrivals::event_id);
    query!(conn, |c| idle.load(c))
}

/// Deletes a portion of an incomplete event, and says whether more is left. A complete one is left alone.
pub(crate) fn discard_portion(conn: &mut Conn, event: EventId) -> Result<bool> {
    let give_up =
        diesel::update(arrivals::table.find(event)).set(arrivals::last_written_at.eq(GIVEN_UP));
    if query!(conn, |c| give_up.execute(c))? == 0 {
        return Ok(false);
    }

    for Bulky {
        table,
        key,
        at_once,
    } in BULKY_TABLES
    {
        let some = format!("SELECT {key} FROM {table} WHERE event_id = {event} LIMIT {at_once}");
        let delete = diesel::sql_query(format!("DELETE FROM {table} WHERE ({key}) IN ({some})"));
        if query!(conn, |c| delete.execute(c))? > 0 {
            return Ok(true);
        }
    }
    super::events::delete(conn, event)?;
    delete_stand_in(conn, event)?;
    Ok(false)
}

fn delete_stand_in(conn: &mut Conn, event: EventId) -> Result<()> {
    let nobody = players::table.find(stand_in(event));
    query!(conn, |c| diesel::delete(nobody).execute(c)).map(drop)
}
