//! Someone who is about to be entered: what is known of them, and their place in the register.

use serde::Deserialize;

use super::registrations;
use crate::model::{Eligibility, Error, Gender, Member, Player, PlayerId, RegistrationId, Result};
use crate::service::core::{Access, Context, Power};
use crate::service::players::{self, PlayerDetails, completion};
use crate::store::{self, Conn};

/// Where the desk has someone from.
#[derive(Clone)]
pub(crate) enum Source {
    Register(PlayerId),
    Registration(RegistrationId),
    Typed(Box<PlayerDetails>),
}

/// Why someone is not known to meet an event's limits.
pub(crate) struct Shortfall {
    pub name: String,
    pub lacks_birth_year: bool,
    pub lacks_gender: bool,
    /// Whether what is known already puts them outside the limits.
    pub is_outside: bool,
    /// Whether the caller may add the missing details to the register.
    pub may_complete: bool,
}

/// What became of the details that came with a registered player.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
pub(crate) enum NewDetails {
    None,
    Stored,
    /// The caller may not change this player.
    NotStored,
}

pub(super) struct Newcomer {
    /// As they were typed or sent. A player from the register comes with their name alone.
    pub offered: PlayerDetails,
    /// `None` for someone who is to be registered.
    pub player: Option<Player>,
    pub registration: Option<RegistrationId>,
}

impl Newcomer {
    pub(super) fn load(conn: &mut Conn, access: &Access, source: &Source) -> Result<Self> {
        let mut newcomer = Self {
            offered: PlayerDetails::default(),
            player: None,
            registration: None,
        };
        match source {
            Source::Register(id) => newcomer.identify(conn, *id)?,
            Source::Registration(id) => {
                let waiting = registrations::find(conn, access.event.id, *id)?;
                newcomer.registration = Some(*id);
                newcomer.offered = PlayerDetails::deserialize(&waiting.details)?;
                if let Some(player) = waiting.player_id {
                    newcomer.identify(conn, player)?;
                }
            }
            Source::Typed(details) => newcomer.offered = details.clone().checked()?,
        }
        Ok(newcomer)
    }

    pub(super) fn identify(&mut self, conn: &mut Conn, id: PlayerId) -> Result<()> {
        let player =
            store::players::find(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
        if self.offered.family_name.is_empty() {
            self.offered.family_name = player.name();
        }
        self.player = Some(player);
        Ok(())
    }

    /// Takes the answers to a [`Shortfall`].
    pub(super) fn add(&mut self, birth_year: Option<i32>, gender: Option<Gender>) -> Result<()> {
        self.offered.birth_year = self.offered.birth_year.or(birth_year);
        self.offered.gender = self.offered.gender.or(gender);
        self.offered = self.offered.clone().checked()?;
        Ok(())
    }

    pub(super) fn name(&self) -> String {
        match &self.player {
            Some(player) => player.name(),
            None => self.offered.name(),
        }
    }

    /// An event's organizer keeps its players, and so keeps this one from the moment of their entry.
    fn may_be_completed(&self, cx: &Context<'_>, conn: &mut Conn, access: &Access) -> Result<bool> {
        match &self.player {
            Some(player) => Ok(access.has(Power::Own) || players::is_keeper(cx, conn, player)?),
            None => Ok(true),
        }
    }

    /// `None` if they will meet the limits once they are in the register.
    pub(super) fn shortfall(
        &self,
        cx: &Context<'_>,
        conn: &mut Conn,
        access: &Access,
    ) -> Result<Option<Shortfall>> {
        let limits = access.event.settings.eligibility;
        let may_complete = self.may_be_completed(cx, conn, access)?;
        let mut member = Member::default();
        if let Some(player) = &self.player {
            member = member.with_details_of(player);
        }
        if may_complete {
            member.birth_year = member.birth_year.or(self.offered.birth_year);
            member.gender = member.gender.or(self.offered.gender);
        }
        if limits.admits(&member) {
            return Ok(None);
        }

        let limits_on_what_is_known = Eligibility {
            born_from: member.birth_year.and(limits.born_from),
            born_to: member.birth_year.and(limits.born_to),
            gender: member.gender.and(limits.gender),
        };
        Ok(Some(Shortfall {
            name: self.name(),
            lacks_birth_year: limits.limits_age() && member.birth_year.is_none(),
            lacks_gender: limits.gender.is_some() && member.gender.is_none(),
            is_outside: !limits_on_what_is_known.admits(&member),
            may_complete,
        }))
    }

    /// Registers them, or adds what the register lacks. That changes the player's other events, so it
    /// must come before this event's own change begins.
    pub(super) fn put_in_register(
        &self,
        cx: &Context<'_>,
        conn: &mut Conn,
        access: &Access,
    ) -> Result<(PlayerId, NewDetails)> {
        let Some(player) = &self.player else {
            let by = players::require_registrar(cx, conn)?;
            let details = completion::without_taken_ids(conn, self.offered.clone())?;
            return Ok((players::register(conn, by, details)?.id, NewDetails::None));
        };

        let new_details = if !self.may_be_completed(cx, conn, access)? {
            // Only what anyone sees is compared, so that the answer betrays no private detail.
            let public = PlayerDetails::of(player)
                .public()
                .into_player(player.clone());
            if completion::gaps(conn, &public, &self.offered)?.0.is_empty() {
                NewDetails::None
            } else {
                NewDetails::NotStored
            }
        } else if completion::fill_gaps(cx, conn, player.id, &self.offered)? {
            NewDetails::Stored
        } else {
            NewDetails::None
        };
        Ok((player.id, new_details))
    }
}
