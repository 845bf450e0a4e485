//! Who may do what in an event.

use strum::Display;

use super::Context;
use crate::model::{Code, Error, Event, EventId, EventStatus, Result, StaffRole, Visibility};
use crate::store::{Conn, entries, events, members, staff};

/// Each power includes those before it.
#[derive(Clone, Copy, Display, PartialEq, Eq, PartialOrd, Ord)]
#[strum(serialize_all = "snake_case")]
pub(in crate::service) enum Power {
    /// What is published.
    Read,
    /// Drafts, the staff and the log.
    Inspect,
    /// Results and records.
    Score,
    /// Check-in, byes, withdrawals, irregular records and rulings.
    Arbitrate,
    /// Settings, entries, rounds and finishing.
    Direct,
    /// The staff, and deleting the event.
    Own,
}

impl From<StaffRole> for Power {
    fn from(role: StaffRole) -> Self {
        match role {
            StaffRole::Organizer => Self::Own,
            StaffRole::ChiefArbiter => Self::Direct,
            StaffRole::Arbiter => Self::Arbitrate,
            StaffRole::Scorer => Self::Score,
            StaffRole::Committee => Self::Inspect,
        }
    }
}

/// An event that the caller may read, and how much more they may do.
pub(in crate::service) struct Access {
    pub event: Event,
    power: Power,
    /// An admin need not have one.
    pub role: Option<StaffRole>,
}

impl Access {
    pub(in crate::service) fn has(&self, power: Power) -> bool {
        self.power >= power
    }

    pub(in crate::service) fn require(&self, cx: &Context<'_>, power: Power) -> Result<()> {
        if self.has(power) {
            Ok(())
        } else {
            cx.permit(false, power)
        }
    }

    /// Whether the caller may read case files, which a scorer may not.
    pub(in crate::service) fn is_official(&self) -> bool {
        self.has(Power::Inspect) && self.power != Power::Score
    }

    pub(in crate::service) fn is_finished(&self) -> bool {
        self.event.status == EventStatus::Finished
    }

    pub(in crate::service) fn require_unfinished(&self) -> Result<()> {
        if self.is_finished() {
            Err(Code::EventFinished.into())
        } else {
            Ok(())
        }
    }
}

impl Context<'_> {
    pub(in crate::service) fn access(
        &self,
        conn: &mut Conn,
        id: EventId,
        needed: Power,
    ) -> Result<Access> {
        let event = events::find(conn, id)?;
        self.admit(conn, id, event, needed)
    }

    /// To those who may not read it, a private event does not exist.
    pub(in crate::service) fn admit(
        &self,
        conn: &mut Conn,
        id: EventId,
        event: Option<Event>,
        needed: Power,
    ) -> Result<Access> {
        let event = event.ok_or_else(|| Error::not_found("event", id))?;
        let role = match (self.token(), self.reader()) {
            (Some(token), _) => Some(token.role).filter(|_| token.event_id == id),
            (None, Some(user)) => staff::role_of(conn, id, user.id)?,
            (None, None) => None,
        };
        let power = if self.is_admin() {
            Power::Own
        } else {
            role.map_or(Power::Read, Power::from)
        };
        if power == Power::Read && event.visibility == Visibility::Private {
            let player = self.reader().and_then(|user| user.player_id);
            let entry = player
                .map(|player| members::entry_of(conn, id, player))
                .transpose()?;
            let is_captain = self
                .reader()
                .map(|user| entries::any_captained_by(conn, id, user.id))
                .transpose()?;
            if entry.flatten().is_none() && is_captain != Some(true) {
                return Err(Error::not_found("event", id));
            }
        }
        let access = Access { event, power, role };
        access.require(self, needed)?;
        Ok(access)
    }
}
