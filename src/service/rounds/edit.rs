//! Edits a draft, or repairs a published round.

use super::plan::plan_then_apply;
use super::{logged_round, view};
use crate::event::{EventState, RoundEdit};
use crate::model::{EventId, LogKind, Result, require_overrides};
use crate::service::core::{Context, Note};
use crate::service::views::RoundView;

pub(crate) fn apply(
    cx: &Context<'_>,
    event: EventId,
    number: i32,
    edit: &RoundEdit,
) -> Result<RoundView> {
    let plan = |state: &EventState| state.plan_edit(number, edit);
    plan_then_apply(cx, event, number, plan, |conn, change, seating| {
        let overridden =
            require_overrides(seating.warnings.clone(), &edit.overrides, &edit.reason)?;
        let before = logged_round(change.state(), number)?;

        let hall = change.hall(conn)?;
        change.edit().apply_edit(number, edit, seating, &hall)?;
        change.save(conn)?;

        let kind = if change.state().round(number)?.is_published() {
            LogKind::RoundRepaired
        } else {
            LogKind::DraftEdited
        };
        let note = Note::new(kind)
            .round(number)
            .before(before)
            .after(logged_round(change.state(), number)?)
            .overriding(overridden);
        Ok((note, view(cx, change, number)?))
    })
}
