//! A correspondence player's days of leave.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::event::LeaveAccount;
use crate::model::{Code, Error, EventId, LogKind, Result, time_at};
use crate::service::core::{Context, Note, Power};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewLeave {
    /// From now or, for someone who is on leave, from its end.
    #[schema(example = 7, minimum = 1, maximum = 365)]
    pub days: i32,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Leave)]
pub(crate) struct LeaveView {
    pub days_left: i32,
    /// While they are on leave, its end.
    pub until: Option<DateTime<Utc>>,
}

impl From<LeaveAccount> for LeaveView {
    fn from(account: LeaveAccount) -> Self {
        Self {
            days_left: account.days_left,
            until: account.ends_ms.map(time_at),
        }
    }
}

/// Stops the caller's own clocks in the event. It cannot be ended early.
pub(crate) fn take(cx: &Context<'_>, event: EventId, new: &NewLeave) -> Result<LeaveView> {
    cx.change(event, Power::Read, |_, change| {
        let entry = change.state().entry_led_by(cx.person());
        let entry = entry.ok_or_else(|| Error::forbidden("entrants"))?;
        let now = change.now;
        change.edit().take_leave(entry, new.days, now)?;

        let account = change
            .state()
            .leave_account(entry, now)
            .ok_or(Code::NoClock)?;
        let note = Note::new(LogKind::LeaveTaken)
            .entry(entry)
            .after(json!({"days": new.days}));
        Ok((note, account.into()))
    })
}
