//! Who may do what in an event.

use strum::Display;

use super::Context;
use crate::model::{Code, EntryId, Error, Event, EventId, Result, SeriesId, StaffRole, Visibility};
use crate::store::{Conn, entries, events, members, staff};

/// Each power includes those before it.
#[derive(Clone, Copy, Display, PartialEq, Eq, PartialOrd, Ord)]
#[strum(serialize_all = "snake_case")]
pub(in crate::service) enum Power {
    /// What is published.
    Read,
    /// Moves without the event's delay.
    Watch,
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
            StaffRole::Viewer => Self::Watch,
            StaffRole::Mirror => Self::Read,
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
    /// For a change that the service makes on its own, or on behalf of another.
    pub(super) const fn of_a_stranger(event: Event) -> Self {
        Self {
            event,
            power: Power::Read,
            role: None,
        }
    }

    /// In a mirror nobody has the powers that run the event, so that its pages offer no such step.
    pub(in crate::service) fn has(&self, power: Power) -> bool {
        let runs_the_event = (Power::Score..=Power::Direct).contains(&power);
        self.power >= power && !(runs_the_event && self.event.is_mirror)
    }

    pub(in crate::service) fn require(&self, cx: &Context<'_>, power: Power) -> Result<()> {
        if power == Power::Read {
            return Ok(());
        }
        cx.permit(self.power >= power, power)
    }

    /// Whether the caller may read case files, which a scorer may not.
    pub(in crate::service) fn is_official(&self) -> bool {
        self.has(Power::Inspect) && self.power != Power::Score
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

    /// The same, for an event that has been looked for already. To those who may not read it, a private
    /// event does not exist.
    pub(in crate::service) fn admit(
        &self,
        conn: &mut Conn,
        id: EventId,
        event: Option<Event>,
        needed: Power,
    ) -> Result<Access> {
        let event = event.ok_or_else(|| Error::not_found("event", id))?;
        let role = self.role_in(conn, id)?;
        let power = if self.is_admin() {
            Power::Own
        } else {
            role.map_or(Power::Read, Power::from)
        };
        if power == Power::Read
            && event.visibility == Visibility::Private
            && self.own_entry(conn, id)?.is_none()
        {
            return Err(Error::not_found("event", id));
        }

        let access = Access { event, power, role };
        access.require(self, needed)?;
        Ok(access)
    }

    /// Oldest first.
    pub(in crate::service) fn readable_events_of(
        &self,
        conn: &mut Conn,
        series: SeriesId,
    ) -> Result<Vec<Access>> {
        let mut readable = Vec::new();
        for event in events::of_series(conn, series)? {
            match self.admit(conn, event.id, Some(event), Power::Read) {
                Ok(access) => readable.push(access),
                Err(error) if error.code() == Code::NotFound => {}
                Err(error) => return Err(error),
            }
        }
        Ok(readable)
    }

    fn role_in(&self, conn: &mut Conn, event: EventId) -> Result<Option<StaffRole>> {
        if let Some(token) = self.api_token() {
            return Ok((token.event_id == event).then_some(token.role));
        }
        match self.signed_in_user() {
            Some(user) => Ok(staff::role_of(conn, event, user.id)?),
            None => Ok(None),
        }
    }

    /// The entry that the caller plays for in the event, or else captains there.
    pub(in crate::service) fn own_entry(
        &self,
        conn: &mut Conn,
        event: EventId,
    ) -> Result<Option<EntryId>> {
        if let Some(link) = self.entry_link() {
            return Ok((link.event_id == event).then_some(link.entry_id));
        }
        let Some(user) = self.signed_in_user() else {
            return Ok(None);
        };
        if let Some(player) = user.player_id
            && let Some(entry) = members::entry_of(conn, event, player)?
        {
            return Ok(Some(entry));
        }
        Ok(entries::captained_by(conn, event, user.id)?)
    }
}
