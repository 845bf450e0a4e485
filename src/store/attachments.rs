use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::disputes::Signature;
use super::schema::attachments;
use super::{AttachmentId, Conn, DisputeId, EventId, Json, Result};

/// A photograph or a scan in a case file, without its content.
#[derive(Clone, Queryable, Selectable, Insertable, Serialize, Deserialize)]
#[diesel(table_name = attachments, treat_none_as_default_value = false)]
pub(crate) struct Attachment {
    #[diesel(skip_insertion)]
    pub id: AttachmentId,
    pub event_id: EventId,
    pub dispute_id: DisputeId,
    pub added: Json<Signature>,
    pub caption: Option<String>,
    pub media_type: String,
    pub size: i32,
}

pub(crate) fn insert(conn: &mut Conn, row: &Attachment, content: &[u8]) -> Result<Attachment> {
    let insert =
        || diesel::insert_into(attachments::table).values((row, attachments::content.eq(content)));
    query!(conn, |c| insert()
        .returning(Attachment::as_returning())
        .get_result(c))
}

pub(crate) fn of_dispute(conn: &mut Conn, dispute: DisputeId) -> Result<Vec<Attachment>> {
    let rows = attachments::table
        .filter(attachments::dispute_id.eq(dispute))
        .order(attachments::id);
    query!(conn, |c| rows.select(Attachment::as_select()).load(c))
}

pub(crate) fn content(conn: &mut Conn, id: AttachmentId) -> Result<Vec<u8>> {
    query!(conn, |c| attachments::table
        .find(id)
        .select(attachments::content)
        .first(c))
}
