//! The files that are attached to cases. Their content is loaded only on request.

use diesel::prelude::*;

use super::record::Record as _;
use super::schema::attachments;
use super::statements::{Cell, Insert};
use super::{Conn, Json, Result};
use crate::model::{Attachment, AttachmentId, DisputeId, EventId, Signature};

record! {
    Attachment in attachments by id: AttachmentId {
        event_id: EventId,
        dispute_id: DisputeId,
        added: Json<Signature>,
        caption: Option<String>,
        media_type: String,
        size: i32,
    }
    without content
}

pub(crate) fn insert(conn: &mut Conn, row: &Attachment, content: &[u8]) -> Result<Attachment> {
    let mut cells = row.cells();
    cells.push(Cell::new(attachments::content, content));
    let id = Insert::one("attachments", cells).run_for_id(conn)?;
    Ok(Attachment {
        id: AttachmentId(id),
        ..row.clone()
    })
}

pub(crate) fn of_dispute(conn: &mut Conn, dispute: DisputeId) -> Result<Vec<Attachment>> {
    let rows = attachments::table
        .filter(attachments::dispute_id.eq(dispute))
        .order(attachments::id);
    query!(conn, |c| rows.select(Attachment::as_select()).load(c))
}

pub(crate) fn content(conn: &mut Conn, id: AttachmentId) -> Result<Vec<u8>> {
    let content = attachments::table.find(id).select(attachments::content);
    query!(conn, |c| content.first(c))
}

pub(super) fn delete(conn: &mut Conn, id: AttachmentId) -> Result<()> {
    query!(conn, |c| diesel::delete(attachments::table.find(id))
        .execute(c))
    .map(drop)
}
