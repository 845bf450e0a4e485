//! Both ends of a mirror: where a hall sends its event, and what a server has been sent.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::record::Record as _;
use super::schema::{mirror_copies, mirror_targets, mirrored_records};
use super::statements::Update;
use super::{Conn, Json, Result};
use crate::model::{EventId, MirrorCopy, MirrorTarget, SendFailure};

record! {
    MirrorTarget in mirror_targets {
        event_id: EventId,
        url: String,
        token: String,
        may_replace: bool,
        remote_event_id: EventId,
        sent_revision: i64,
        heard_at: NaiveDateTime,
        clock_lead_seconds: i32,
        failure: Json<Option<SendFailure>>,
    }
}

record! {
    MirrorCopy in mirror_copies {
        event_id: EventId,
        hall_revision: i64,
        hall_changed_at: NaiveDateTime,
        heard_at: NaiveDateTime,
    }
}

pub(crate) fn events_with_a_target(conn: &mut Conn) -> Result<Vec<EventId>> {
    query!(conn, |c| mirror_targets::table
        .select(mirror_targets::event_id)
        .load(c))
}

pub(crate) fn find_target(conn: &mut Conn, event: EventId) -> Result<Option<MirrorTarget>> {
    let target = mirror_targets::table.find(event);
    query!(conn, |c| target
        .select(MirrorTarget::as_select())
        .first(c)
        .optional())
}

/// In place of the event's earlier one.
pub(crate) fn set_target(conn: &mut Conn, target: &MirrorTarget) -> Result<()> {
    delete_target(conn, target.event_id)?;
    target.insert_whole(conn)
}

/// Writes what differs, unless the event has been paired with another server or token since `old` was read.
pub(crate) fn update_target(conn: &mut Conn, old: &MirrorTarget, new: &MirrorTarget) -> Result<()> {
    if old == new {
        return Ok(());
    }
    let same_pairing = mirror_targets::event_id
        .eq(old.event_id)
        .and(mirror_targets::url.eq(&old.url))
        .and(mirror_targets::token.eq(&old.token));
    let update = Update::new("mirror_targets", new.cells_changed_from(old), same_pairing);
    update.run(conn).map(drop)
}

pub(crate) fn delete_target(conn: &mut Conn, event: EventId) -> Result<()> {
    query!(conn, |c| diesel::delete(mirror_targets::table.find(event))
        .execute(c))
    .map(drop)
}

pub(crate) fn find_copy(conn: &mut Conn, event: EventId) -> Result<Option<MirrorCopy>> {
    let copy = mirror_copies::table.find(event);
    query!(conn, |c| copy
        .select(MirrorCopy::as_select())
        .first(c)
        .optional())
}

pub(crate) fn set_copy(conn: &mut Conn, copy: &MirrorCopy) -> Result<()> {
    if copy.overwrite(conn, mirror_copies::event_id.eq(copy.event_id))? == 0 {
        copy.insert_whole(conn)?;
    }
    Ok(())
}

pub(crate) fn note_heard(conn: &mut Conn, event: EventId, now: NaiveDateTime) -> Result<()> {
    let update =
        diesel::update(mirror_copies::table.find(event)).set(mirror_copies::heard_at.eq(now));
    query!(conn, |c| update.execute(c)).map(drop)
}

/// With its records.
pub(crate) fn delete_copy(conn: &mut Conn, event: EventId) -> Result<()> {
    query!(conn, |c| diesel::delete(mirror_copies::table.find(event))
        .execute(c))
    .map(drop)
}

/// Each record's name and content, in no order.
pub(crate) fn records(conn: &mut Conn, event: EventId) -> Result<Vec<(String, String)>> {
    let records = mirrored_records::table
        .filter(mirrored_records::event_id.eq(event))
        .select((mirrored_records::name, mirrored_records::content));
    query!(conn, |c| records.load(c))
}

/// Without content, the record is removed.
pub(crate) fn set_record(
    conn: &mut Conn,
    event: EventId,
    name: &str,
    content: Option<&str>,
) -> Result<()> {
    query!(conn, |c| diesel::delete(
        mirrored_records::table.find((event, name))
    )
    .execute(c))?;
    let Some(content) = content else {
        return Ok(());
    };
    let values = (
        mirrored_records::event_id.eq(event),
        mirrored_records::name.eq(name),
        mirrored_records::content.eq(content),
    );
    query!(conn, |c| diesel::insert_into(mirrored_records::table)
        .values(values)
        .execute(c))
    .map(drop)
}
