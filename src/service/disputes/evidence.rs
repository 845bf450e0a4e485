//! What people add to a case: statements and photographs.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use super::hearing::CaseFile;
use super::{DisputeView, begin_change, case_note, change_and_show, event_of};
use crate::model::{
    Attachment, AttachmentId, Code, DisputeId, Error, Faults, LogKind, Result, Signature,
    Statement, fault,
};
use crate::service::core::{Context, Document, Power};
use crate::store;

pub(crate) const LARGEST_ATTACHMENT: usize = 10 << 20;
const MOST_ATTACHMENTS: usize = 20;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewStatement {
    #[schema(
        example = "I stopped the clocks before I replied.",
        min_length = 1,
        max_length = 5000
    )]
    pub text: String,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct Caption {
    /// What it shows.
    pub caption: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Attachment)]
pub(crate) struct AttachmentView {
    pub id: AttachmentId,
    pub by: Signature,
    pub caption: Option<String>,
    #[schema(example = "image/jpeg")]
    pub media_type: String,
    /// In bytes.
    pub size: i32,
}

impl From<Attachment> for AttachmentView {
    fn from(attachment: Attachment) -> Self {
        Self {
            id: attachment.id,
            by: attachment.added,
            caption: attachment.caption,
            media_type: attachment.media_type,
            size: attachment.size,
        }
    }
}

/// The caller's text, tidied and signed.
pub(super) fn statement(cx: &Context<'_>, field: &str, mut text: String) -> Result<Statement> {
    let mut faults = Faults::default();
    faults.paragraphs(field, &mut text, 5000);
    faults.finish()?;
    Ok(Statement {
        by: cx.signature()?,
        text,
    })
}

pub(crate) fn add_statement(
    cx: &Context<'_>,
    id: DisputeId,
    new: NewStatement,
) -> Result<DisputeView> {
    change_and_show(cx, id, |change| {
        let file = CaseFile::in_change(cx, change, id)?;
        file.require_voice()?;
        file.case.require_room_for_statement()?;
        let statement = statement(cx, "text", new.text)?;

        change
            .edit()
            .revise_case(id)?
            .dispute
            .statements
            .push(statement);
        case_note(change, id, LogKind::StatementAdded, json!({}))
    })
}

/// Refuses a caller who may not add to the case just now.
pub(in crate::service) fn require_voice(cx: &Context<'_>, id: DisputeId) -> Result<()> {
    cx.read(|conn| {
        let event = super::event_of(cx, conn, id)?;
        let snapshot = cx.snapshot_within(conn, event, Power::Read)?;
        CaseFile::in_snapshot(cx, &snapshot, id)?.require_voice()
    })
}

pub(crate) fn attach(
    cx: &Context<'_>,
    id: DisputeId,
    Caption { mut caption }: Caption,
    content: &[u8],
) -> Result<AttachmentView> {
    cx.write(|conn| {
        let mut change = begin_change(cx, conn, id)?;
        CaseFile::in_change(cx, &change, id)?.require_voice()?;
        if content.len() > LARGEST_ATTACHMENT {
            return Err(
                Code::BodyTooLarge.with(|message| message.number("most", LARGEST_ATTACHMENT >> 10))
            );
        }
        let media_type =
            Attachment::media_type_of(content).ok_or_else(|| fault("file", "not_a_picture"))?;
        let so_far = store::attachments::of_dispute(conn, id)?.len();
        let mut faults = Faults::default();
        faults.optional_line("caption", &mut caption, 200);
        faults.at_most("file", so_far + 1, MOST_ATTACHMENTS);
        faults.finish()?;

        let attachment = Attachment {
            id: AttachmentId::default(),
            event_id: change.access.event.id,
            dispute_id: id,
            added: cx.signature()?,
            caption,
            media_type: media_type.to_owned(),
            size: content.len() as i32,
        };
        let attachment = store::attachments::insert(conn, &attachment, content)?;
        change.edit().revise_case(id)?;

        let details = json!({"attachment_id": attachment.id});
        let note = case_note(&change, id, LogKind::AttachmentAdded, details)?;
        change.finish(conn, note)?;
        Ok(attachment.into())
    })
}

pub(crate) fn attachment(
    cx: &Context<'_>,
    dispute: DisputeId,
    id: AttachmentId,
) -> Result<Document> {
    cx.read(|conn| {
        let event = event_of(cx, conn, dispute)?;
        let snapshot = cx.snapshot_within(conn, event, Power::Read)?;
        CaseFile::in_snapshot(cx, &snapshot, dispute)?;
        let attachment = store::attachments::of_dispute(conn, dispute)?
            .into_iter()
            .find(|attachment| attachment.id == id)
            .ok_or_else(|| Error::not_found("attachment", id))?;

        let document = Document::new(
            &attachment.media_type,
            store::attachments::content(conn, id)?,
        );
        if attachment.media_type.starts_with("image/") {
            return Ok(document);
        }
        // A PDF can hold script, so it is saved and never shown from our origin.
        Ok(document.named(format!("case-{dispute}-{id}.pdf")))
    })
}
