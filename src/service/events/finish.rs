//! Finishing an event, and opening it again.

use serde::Deserialize;
use utoipa::ToSchema;

use super::playoffs;
use crate::event::Ending;
use crate::model::{EventId, LogKind, Result, check_version, optional_reason, required_reason};
use crate::service::core::{Context, Note, Power, Reasoned};
use crate::service::views::EventView;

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
    cx.change(id, Power::Direct, |conn, change| {
        check_version(request.version, change.state().event.version)?;
        let ending = if request.early {
            Ending::Early
        } else {
            Ending::AfterLastRound
        };
        change.edit().finish(ending)?;

        let state = change.state();
        let reason = if state.has_rounds_left() {
            required_reason(request.reason)?
        } else {
            optional_reason(request.reason)?
        };
        playoffs::carry_back(cx, conn, state)?;

        let note = Note::new(LogKind::EventFinished)
            .round(state.last_published())
            .because(reason);
        Ok((note, EventView::of(cx, state)))
    })
}

pub(crate) fn reopen(cx: &Context<'_>, id: EventId, request: Reasoned) -> Result<EventView> {
    cx.change(id, Power::Direct, |_, change| {
        check_version(request.version, change.state().event.version)?;
        change.edit().reopen()?;

        let note = Note::new(LogKind::EventReopened).because(required_reason(request.reason)?);
        Ok((note, EventView::of(cx, change.state())))
    })
}
