//! What a case rests on: the board with the engine's verdict, statements and photographs.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use super::{Case, DisputeView, change, change_and_show, event_of};
use crate::model::{
    Attachment, AttachmentId, Code, DisputeId, DisputeStatus, DisputedPosition, Error, Evidence,
    Faults, LogKind, Result, Signature, Statement, fault,
};
use crate::render::diagram::Diagram;
use crate::service::core::{Context, Document, Power};
use crate::service::games::record::Replay;
use crate::service::judging::Report;
use crate::service::judging::positions::{self, PositionQuestion};
use crate::store::attachments;

pub(crate) const LARGEST_ATTACHMENT: usize = 10 << 20;
const MOST_ATTACHMENTS: usize = 20;
const MOST_STATEMENTS: usize = 200;
const IN_PROGRESS: [DisputeStatus; 3] = [
    DisputeStatus::Open,
    DisputeStatus::Ruled,
    DisputeStatus::Appealed,
];
/// How a file starts, and what it then is.
const MEDIA_TYPES: [(&[u8], &str); 3] = [
    (b"\x89PNG\r\n\x1a\n", "image/png"),
    (b"\xff\xd8\xff", "image/jpeg"),
    (b"%PDF-", "application/pdf"),
];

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
    fn from(
        Attachment {
            id,
            added,
            caption,
            media_type,
            size,
            ..
        }: Attachment,
    ) -> Self {
        Self {
            id,
            by: added,
            caption,
            media_type,
            size,
        }
    }
}

pub(in crate::service) fn media_type(content: &[u8]) -> Option<&'static str> {
    MEDIA_TYPES
        .into_iter()
        .find(|(start, _)| content.starts_with(start))
        .map(|(_, media_type)| media_type)
}

pub(super) fn check_position(position: &DisputedPosition) -> Result<()> {
    positions::board(&position.black, &position.white).map(drop)
}

/// The board without any verdict, and the verdict. A position is preferred to the record.
pub(super) fn judge(evidence: &Evidence) -> Result<Option<(Diagram, Option<Report>)>> {
    let (diagram, report) = match (&evidence.position, &evidence.record) {
        (
            Some(DisputedPosition {
                black,
                white,
                point,
                white_replied,
            }),
            _,
        ) => {
            let question = PositionQuestion {
                black: black.clone(),
                white: white.clone(),
                point: *point,
                colour: None,
            };
            let diagram = Diagram::of_board(&positions::board(black, white)?).ringing(point.0);
            (
                diagram,
                positions::report(question).map(|report| report.claimed(*white_replied)),
            )
        }
        (None, Some(record)) => {
            let replay = Replay::of_frozen(record);
            let moves = replay.game.moves().count();
            let disputed = evidence
                .action
                .map(|action| replay.cut_to(action).moves().count())
                .filter(|number| *number > 0);
            let report = Report::of_move(&replay.game, disputed);
            (
                Diagram::of_game(&replay.game, moves),
                report.map(|report| {
                    disputed
                        .into_iter()
                        .fold(report, |report, number| report.claimed(number < moves))
                }),
            )
        }
        (None, None) => return Ok(None),
    };
    // A position that is too complex to explain must not close the case file.
    Ok(Some((diagram, report.ok())))
}

pub(super) fn statement(cx: &Context<'_>, field: &str, mut text: String) -> Result<Statement> {
    let mut faults = Faults::default();
    faults.paragraphs(field, &mut text, 5000);
    faults.finish()?;
    Ok(Statement {
        by: cx.signature()?,
        text,
    })
}

/// A token with the committee's role only reads.
fn require_voice(cx: &Context<'_>, may_arbitrate: bool, case: &Case) -> Result<()> {
    cx.permit(cx.token().is_none() || may_arbitrate, "parties")?;
    case.require_status(&IN_PROGRESS)
}

pub(crate) fn add_statement(
    cx: &Context<'_>,
    id: DisputeId,
    new: NewStatement,
) -> Result<DisputeView> {
    change_and_show(cx, id, |_, access, case, _| {
        require_voice(cx, access.has(Power::Arbitrate), case)?;
        let mut faults = Faults::default();
        faults.at_most("text", case.dispute.statements.len() + 1, MOST_STATEMENTS);
        faults.finish()?;
        case.dispute
            .statements
            .push(statement(cx, "text", new.text)?);
        Ok(case.note(LogKind::StatementAdded, json!({})))
    })
}

pub(crate) fn attach(
    cx: &Context<'_>,
    id: DisputeId,
    Caption { mut caption }: Caption,
    content: &[u8],
) -> Result<AttachmentView> {
    cx.write(|conn| {
        change(cx, conn, id, |conn, access, case, _| {
            require_voice(cx, access.has(Power::Arbitrate), case)?;
            if content.len() > LARGEST_ATTACHMENT {
                return Err(Code::BodyTooLarge
                    .with(|message| message.number("most", LARGEST_ATTACHMENT >> 10)));
            }
            let media_type = media_type(content)
                .ok_or_else(|| fault("file", "not_a_picture"))?
                .to_owned();
            let mut faults = Faults::default();
            faults.optional_line("caption", &mut caption, 200);
            faults.at_most(
                "file",
                attachments::of_dispute(conn, id)?.len() + 1,
                MOST_ATTACHMENTS,
            );
            faults.finish()?;
            let (added, size) = ((cx.signature()?), content.len() as i32);
            let row = Attachment {
                id: AttachmentId::default(),
                event_id: access.event.id,
                dispute_id: id,
                added,
                caption,
                media_type,
                size,
            };
            let row = attachments::insert(conn, &row, content)?;
            Ok((
                case.note(LogKind::AttachmentAdded, json!({"attachment_id": row.id})),
                row.into(),
            ))
        })
    })
}

pub(crate) fn attachment(
    cx: &Context<'_>,
    dispute: DisputeId,
    id: AttachmentId,
) -> Result<Document> {
    cx.read(|conn| {
        let event = event_of(cx, conn, dispute)?;
        let access = cx.access(conn, event, Power::Read)?;
        Case::load(cx, conn, &access, dispute)?;
        let found = attachments::of_dispute(conn, dispute)?
            .into_iter()
            .find(|row| row.id == id);
        let media_type = found
            .ok_or_else(|| Error::not_found("attachment", id))?
            .media_type;
        let document = Document::new(&media_type, attachments::content(conn, id)?);
        // A PDF can hold script, so it is never shown from our origin.
        Ok(if media_type.starts_with("image/") {
            document
        } else {
            document.named(format!("case-{dispute}-{id}.pdf"))
        })
    })
}
