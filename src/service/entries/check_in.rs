//! Checking a whole field in at once.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::event::Attendance;
use crate::model::{EntryId, EventId, LogKind, Result};
use crate::service::core::{Context, Note, Power};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"checked_in": true}))]
pub(crate) struct CheckIn {
    /// `false` clears the check-in, as for another day of play.
    pub checked_in: bool,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct CheckedIn {
    /// The event's revision after this change.
    pub revision: i64,
    /// The entries that it changed.
    #[schema(example = json!([1, 2]))]
    pub entry_ids: Vec<EntryId>,
}

/// Those who have withdrawn stay as they are.
pub(crate) fn everyone(cx: &Context<'_>, event: EventId, request: &CheckIn) -> Result<CheckedIn> {
    let attendance = if request.checked_in {
        Attendance::Present
    } else {
        Attendance::Absent
    };
    cx.change(event, Power::Arbitrate, |_, change| {
        let entry_ids = change.edit().set_attendance_of_all(attendance)?;
        let after = json!({"checked_in": request.checked_in, "entry_ids": entry_ids});
        let answer = CheckedIn {
            revision: change.state().event.revision,
            entry_ids,
        };
        Ok((Note::new(LogKind::EntriesCheckedIn).after(after), answer))
    })
}
