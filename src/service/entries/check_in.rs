//! Checking a whole field in at once.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::event::{Attendance, EntryDetails};
use crate::model::{Code, EntryId, Error, EventId, LogKind, Message, Result};
use crate::service::core::{Context, Note, Power};
use crate::service::views::EntryView;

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

/// The caller's own entry, where the event leaves that to players.
pub(crate) fn oneself(cx: &Context<'_>, event: EventId) -> Result<EntryView> {
    cx.change(event, Power::Read, |_, change| {
        let state = change.state();
        let id = state
            .entry_led_by(cx.person())
            .ok_or_else(|| Error::forbidden("entrants"))?;
        let old = EntryDetails::of(state, state.roster.entry(id)?);
        if old.checked_in {
            return Err(Code::RequestOvertaken.saying(Message::new("overtaken-checked_in")));
        }
        if !state.may_check_itself_in(id) {
            return Err(Code::NotSelfService.into());
        }

        let new = EntryDetails {
            checked_in: true,
            ..old.clone()
        };
        change.edit().set_entry_details(id, &new)?;
        let note = Note::new(LogKind::EntryChanged)
            .entry(id)
            .changed(json!(old), json!(new));
        Ok((note, change.entry_view(id)?))
    })
}
