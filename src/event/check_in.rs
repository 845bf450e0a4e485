//! Who has come to the door.

use super::EventState;
use crate::model::{EntryId, EntryStatus, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Attendance {
    Present,
    Absent,
}

impl EventState {
    /// Gives every entry that has not withdrawn this attendance. Returns those that had the other.
    pub(crate) fn set_attendance_of_all(&mut self, attendance: Attendance) -> Result<Vec<EntryId>> {
        self.event.require_unfinished()?;
        let checked_in = attendance == Attendance::Present;
        let mut changed = Vec::new();
        for entry in self.roster.entries_mut() {
            if entry.status == EntryStatus::Active && entry.checked_in != checked_in {
                entry.revise().checked_in = checked_in;
                changed.push(entry.id);
            }
        }
        Ok(changed)
    }
}
