//! Points given or deducted outside any game.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::model::{AdjustmentId, EntryId, EventId, LogKind, Result};
use crate::service::core::{Context, Note, Power};
use crate::service::views::AdjustmentView;
use crate::tournament::Points;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"points": -0.5}))]
pub(crate) struct NewAdjustment {
    /// Negative for a penalty.
    pub points: Points,
    /// Shown on the player's card.
    #[schema(example = "A phone rang", min_length = 1, max_length = 2000)]
    pub reason: String,
}

pub(crate) fn create(
    cx: &Context<'_>,
    event: EventId,
    entry: EntryId,
    new: NewAdjustment,
) -> Result<AdjustmentView> {
    cx.change(event, Power::Arbitrate, |conn, change| {
        let made = change.edit().adjust_points(entry, new.points, new.reason)?;
        let made = change.save(conn)?.ids.apply(made);

        let note = Note::new(LogKind::PointsAdjusted)
            .entry(entry)
            .after(json!({"id": made.id, "points": made.points}))
            .because(Some(made.reason.clone()));
        Ok((note, AdjustmentView::from(&made)))
    })
}

pub(crate) fn delete(
    cx: &Context<'_>,
    event: EventId,
    entry: EntryId,
    id: AdjustmentId,
) -> Result<()> {
    cx.change(event, Power::Arbitrate, |_, change| {
        let removed = change.edit().remove_adjustment(entry, id)?;
        let note = Note::new(LogKind::AdjustmentRemoved)
            .entry(entry)
            .before(json!(AdjustmentView::from(&removed)));
        Ok((note, ()))
    })
}
