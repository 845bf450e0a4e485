//! Finishing an event freezes its results and pairings, but not its records.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{EventView, save};
use crate::model::{
    Code, EventId, EventStatus, LogKind, Result, check_version, optional_reason, required_reason,
};
use crate::service::core::{Context, Note, Power, Reasoned};
use crate::service::disputes;
use crate::service::rounds::require_results;
use crate::service::sheet::Sheet;

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Finish {
    /// The version that the caller saw. If it is no longer current, nothing changes.
    pub version: Option<i32>,
    /// Ends the event although rounds remain. It needs a `reason`.
    #[serde(default)]
    #[schema(example = false)]
    pub early: bool,
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

pub(crate) fn finish(cx: &Context<'_>, id: EventId, request: Finish) -> Result<EventView> {
    cx.change(id, Power::Direct, |conn, access| {
        check_version(request.version, access.event.version)?;
        access.require_unfinished()?;
        let sheet = Sheet::load(conn, &access.event)?;
        let pending = disputes::pending(conn, id)?;
        if !pending.is_empty() {
            return Err(Code::DisputesOpen.with(|message| message.texts("ids", pending)));
        }
        require_results(&sheet, sheet.published())?;
        let (played, total) = (sheet.last_published(), sheet.total_rounds());
        if played == 0 || played < sheet.last_paired() || played < total && !request.early {
            return Err(Code::RoundsRemaining
                .with(|message| message.number("played", played).number("total", total)));
        }
        let reason = if played < total {
            required_reason(request.reason)?
        } else {
            optional_reason(request.reason)?
        };
        access.event.status = EventStatus::Finished;
        crate::service::series::playoffs::carry_back(cx, conn, &access.event)?;
        Ok((
            Note::new(LogKind::EventFinished)
                .round(played)
                .because(reason),
            save(cx, conn, &mut access.event)?,
        ))
    })
}

pub(crate) fn reopen(cx: &Context<'_>, id: EventId, request: Reasoned) -> Result<EventView> {
    cx.change(id, Power::Direct, |conn, access| {
        check_version(request.version, access.event.version)?;
        if !access.is_finished() {
            return Err(Code::EventNotFinished.into());
        }
        let reason = required_reason(request.reason)?;
        access.event.status = EventStatus::Running;
        Ok((
            Note::new(LogKind::EventReopened).because(reason),
            save(cx, conn, &mut access.event)?,
        ))
    })
}
