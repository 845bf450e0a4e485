//! Fills an event from the top places of another.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::event::{NewEntry, Qualification};
use crate::model::{EventId, LogKind, Result};
use crate::service::core::{Context, Note, Power};
use crate::service::entries;
use crate::service::views::EntryView;

#[derive(Serialize, ToSchema)]
pub(crate) struct Qualifiers {
    pub revision: i64,
    /// Best first.
    pub entries: Vec<EntryView>,
}

pub(crate) fn fill(
    cx: &Context<'_>,
    event: EventId,
    request: &Qualification,
) -> Result<Qualifiers> {
    cx.change(event, Power::Direct, |conn, change| {
        let source = cx.access(conn, request.from_event_id, Power::Read)?.event;
        let source = cx.state_of(conn, &source)?;
        let chosen = change.state().choose_qualifiers(&source, request)?;
        let as_entries: Vec<NewEntry> = chosen
            .iter()
            .map(|qualifier| NewEntry::like(&source.roster, qualifier.entry))
            .collect();
        let register = entries::look_up_players(conn, &as_entries)?;

        let qualified =
            change
                .edit()
                .enter_qualifiers(&source, &chosen, request.seeding, &register)?;
        let entered = change.save(conn)?.ids.apply(qualified.entered);

        let note = Note::new(LogKind::QualifiersEntered)
            .before(json!({"entry_ids": qualified.dropped}))
            .after(json!({"from_event_id": source.event.id, "entry_ids": entered}));
        let entries = entered
            .iter()
            .map(|id| change.entry_view(*id))
            .collect::<Result<_>>()?;
        Ok((
            note,
            Qualifiers {
                revision: change.state().event.revision,
                entries,
            },
        ))
    })
}

/// Whether any of its qualifiers is seeded by place, so that filling it again should do likewise.
pub(crate) fn are_seeded_by_place(cx: &Context<'_>, event: EventId) -> Result<bool> {
    Ok(cx
        .snapshot(event, Power::Inspect)?
        .state
        .is_seeded_by_place())
}
