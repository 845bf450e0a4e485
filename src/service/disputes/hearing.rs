//! Who may decide a case.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Case;
use crate::model::{
    Code, DisputeStatus, Faults, Level, Message, Result, StaffRole, User, UserId, Vote, fault,
};
use crate::service::core::{Access, Context, Power};
use crate::service::sheet::Roster;
use crate::store::{Conn, staff, users};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ballot {
    pub user_id: UserId,
    /// Whether they voted for this ruling.
    #[schema(example = true)]
    pub in_favour: bool,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Juror {
    pub user_id: UserId,
    #[schema(example = "committee1")]
    pub username: String,
}

impl Case {
    /// Who is to decide it, while it awaits a decision.
    pub(super) fn awaits(&self) -> Option<Level> {
        self.dispute
            .is_pending()
            .then(|| match self.rulings.last().map(|ruling| ruling.level) {
                None => Level::Arbiter,
                Some(Level::Arbiter) => Level::ChiefArbiter,
                Some(Level::ChiefArbiter | Level::Committee) => Level::Committee,
            })
    }

    /// Why the user must stand aside, whatever their role.
    pub(super) fn conflict(&self, user: &User, roster: &Roster) -> Option<&'static str> {
        let own = roster.entry_of(user.player_id);
        let mut sanctioned = self
            .rulings
            .iter()
            .flat_map(|ruling| ruling.remedies.iter())
            .map(|applied| applied.remedy.entry());
        if self.involves(user, roster) || own.is_some() && sanctioned.any(|entry| entry == own) {
            Some("party")
        } else {
            self.rulings
                .iter()
                .any(|ruling| ruling.given.user_id == Some(user.id))
                .then_some("own_ruling")
        }
    }

    /// The level at which the caller would rule.
    pub(super) fn require_judge(
        &self,
        cx: &Context<'_>,
        access: &Access,
        roster: &Roster,
    ) -> Result<Level> {
        let sits_on_committee = cx.token().is_none() && access.role == Some(StaffRole::Committee);
        match self.awaits() {
            None | Some(Level::Arbiter) => access.require(cx, Power::Arbitrate)?,
            Some(Level::ChiefArbiter) => access.require(cx, Power::Direct)?,
            Some(Level::Committee) => cx.permit(sits_on_committee, "committee")?,
        }
        self.require_status(&[DisputeStatus::Open, DisputeStatus::Appealed])?;
        if let Some(conflict) = self.conflict(cx.person()?, roster) {
            return Err(Code::ConflictOfInterest
                .with(|message| message.part("why", Message::word("conflict", conflict))));
        }
        // From the chief arbiter's own ruling, an appeal goes straight to the committee.
        let first = if access.role == Some(StaffRole::ChiefArbiter) {
            Level::ChiefArbiter
        } else {
            Level::Arbiter
        };
        Ok(self
            .awaits()
            .filter(|level| *level != Level::Arbiter)
            .unwrap_or(first))
    }

    /// The members of the committee who may vote on it.
    pub(super) fn jurors(&self, conn: &mut Conn, roster: &Roster) -> Result<Vec<Juror>> {
        let mut jurors = Vec::new();
        for (user_id, username, role) in staff::of_event(conn, self.dispute.event_id)? {
            let user = users::find(conn, user_id)?
                .filter(|user| role == StaffRole::Committee && !user.disabled);
            jurors.extend(
                user.filter(|user| self.conflict(user, roster).is_none())
                    .map(|_| Juror { user_id, username }),
            );
        }
        Ok(jurors)
    }

    /// The committee decides by more than half of those who may vote.
    pub(super) fn count(
        &self,
        conn: &mut Conn,
        roster: &Roster,
        level: Level,
        ballots: &[Ballot],
    ) -> Result<Vec<Vote>> {
        if level != Level::Committee {
            return if ballots.is_empty() {
                Ok(Vec::new())
            } else {
                Err(fault("votes", "committee_only"))
            };
        }
        let (jurors, mut voted) = (self.jurors(conn, roster)?, HashSet::new());
        if jurors.is_empty() {
            return Err(fault("votes", "no_committee"));
        }
        let vote = |ballot: &Ballot| {
            let juror = jurors
                .iter()
                .find(|juror| juror.user_id == ballot.user_id && voted.insert(juror.user_id));
            let name = juror
                .ok_or_else(|| fault("votes", "not_a_juror"))?
                .username
                .clone();
            Ok(Vote {
                user_id: Some(ballot.user_id),
                name,
                in_favour: ballot.in_favour,
            })
        };
        let votes: Vec<Vote> = ballots.iter().map(vote).collect::<Result<_>>()?;
        let mut faults = Faults::default();
        if 2 * votes.iter().filter(|vote| vote.in_favour).count() <= jurors.len() {
            faults.add_with("votes", "no_majority", |message| {
                message.number("count", jurors.len())
            });
        }
        faults.finish().map(|()| votes)
    }
}
