//! Points given or deducted outside any game. They count in the standings, but not in pairing or in
//! anyone's tie-breaks.

use super::EventState;
use crate::model::{
    Adjustment, AdjustmentId, Code, EntryId, Error, Faults, Result, required_reason,
};
use crate::tournament::Points;

const MOST_FOR_ONE_ENTRY: usize = 100;

impl EventState {
    /// Those made up to that round. One made in a round that was then unpaired counts from the last.
    pub(crate) fn adjustments_of(
        &self,
        entry: EntryId,
        through: i32,
    ) -> impl Iterator<Item = &Adjustment> {
        self.adjustments.iter().filter(move |made| {
            made.entry_id == entry && made.round_number.min(self.last_published()) <= through
        })
    }

    pub(crate) fn adjust_points(
        &mut self,
        entry: EntryId,
        points: Points,
        reason: String,
    ) -> Result<Adjustment> {
        self.event.require_unfinished()?;
        self.roster.entry(entry)?;
        let so_far = self
            .adjustments
            .iter()
            .filter(|made| made.entry_id == entry)
            .count();
        let mut faults = Faults::default();
        faults.at_most("points", so_far + 1, MOST_FOR_ONE_ENTRY);
        faults.points("points", points);
        faults.finish()?;

        let reason = required_reason(Some(reason))?.unwrap_or_default();
        let adjustment = Adjustment {
            reason,
            ..self.new_adjustment(entry, points)
        };
        self.adjustments.push(adjustment.clone());
        Ok(adjustment)
    }

    /// Such a deduction has no public reason, and only an appeal undoes it.
    pub(super) fn deduct_by_ruling(&mut self, entry: EntryId, points: Points) -> AdjustmentId {
        let deduction = Adjustment {
            by_ruling: true,
            ..self.new_adjustment(entry, Points::ZERO - points)
        };
        let id = deduction.id;
        self.adjustments.push(deduction);
        id
    }

    fn new_adjustment(&mut self, entry_id: EntryId, points: Points) -> Adjustment {
        Adjustment {
            id: AdjustmentId(self.unsaved_id()),
            event_id: self.event.id,
            entry_id,
            round_number: self.last_published(),
            points,
            by_ruling: false,
            reason: String::new(),
        }
    }

    pub(crate) fn remove_adjustment(
        &mut self,
        entry: EntryId,
        id: AdjustmentId,
    ) -> Result<Adjustment> {
        self.event.require_unfinished()?;
        let index = self
            .adjustments
            .iter()
            .position(|made| made.id == id && made.entry_id == entry)
            .ok_or_else(|| Error::not_found("adjustment", id))?;
        if self.adjustments[index].by_ruling {
            return Err(Code::ResultRuled.into());
        }
        Ok(self.adjustments.remove(index))
    }
}
