//! Points given or deducted outside any game. They count in the standings, but not in pairing or
//! in anyone's tie-breaks.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::model::{
    Adjustment, AdjustmentId, Code, EntryId, Error, EventId, Faults, LogKind, Result,
    required_reason,
};
use crate::service::core::{Context, Note, Power};
use crate::service::sheet::Sheet;
use crate::store::adjustments;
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

#[derive(Serialize, ToSchema)]
#[schema(as = Adjustment, example = json!({"points": -0.5}))]
pub(crate) struct AdjustmentView {
    pub id: AdjustmentId,
    /// It counts from the standings after this round on.
    pub round: i32,
    pub points: Points,
    /// Empty for a deduction by a ruling, whose reasons are not public.
    #[schema(example = "A phone rang")]
    pub reason: String,
    pub by_ruling: bool,
}

impl From<&Adjustment> for AdjustmentView {
    fn from(made: &Adjustment) -> Self {
        Self {
            id: made.id,
            round: made.round_number,
            points: made.points,
            reason: made.reason.clone(),
            by_ruling: made.by_ruling,
        }
    }
}

pub(crate) fn create(
    cx: &Context<'_>,
    event: EventId,
    entry: EntryId,
    new: NewAdjustment,
) -> Result<AdjustmentView> {
    cx.change(event, Power::Arbitrate, |conn, access| {
        access.require_unfinished()?;
        let sheet = Sheet::load(conn, &access.event)?;
        sheet.roster.entry(entry)?;
        let mut faults = Faults::default();
        faults.at_most(
            "points",
            sheet
                .adjustments
                .iter()
                .filter(|made| made.entry_id == entry)
                .count()
                + 1,
            100,
        );
        faults.points("points", new.points);
        faults.finish()?;
        let reason = required_reason(Some(new.reason))?;
        let made = Adjustment {
            id: AdjustmentId::default(),
            event_id: event,
            entry_id: entry,
            round_number: sheet.last_published(),
            points: new.points,
            by_ruling: false,
            reason: reason.clone().unwrap_or_default(),
        };
        let view = AdjustmentView::from(&adjustments::insert(conn, &made)?);
        Ok((
            Note::new(LogKind::PointsAdjusted)
                .entry(entry)
                .after(json!({"id": view.id, "points": view.points}))
                .because(reason),
            view,
        ))
    })
}

pub(crate) fn delete(
    cx: &Context<'_>,
    event: EventId,
    entry: EntryId,
    id: AdjustmentId,
) -> Result<()> {
    cx.change(event, Power::Arbitrate, |conn, access| {
        access.require_unfinished()?;
        let all = adjustments::of_event(conn, event)?;
        let made = all
            .iter()
            .find(|made| made.id == id && made.entry_id == entry)
            .ok_or_else(|| Error::not_found("adjustment", id))?;
        if made.by_ruling {
            return Err(Code::ResultRuled.into());
        }
        adjustments::delete(conn, id)?;
        Ok((
            Note::new(LogKind::AdjustmentRemoved)
                .entry(entry)
                .before(json!(AdjustmentView::from(made))),
            (),
        ))
    })
}
