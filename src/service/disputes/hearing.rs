//! Who may read a case, add to it, and decide it.

use std::collections::HashMap;

use chrono::NaiveDateTime;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::event::{Case, Conflict, EventState};
use crate::model::{
    DisputeId, DisputeStatus, Error, Level, Result, StaffRole, UserId, Vote, check_version, fault,
    fault_with,
};
use crate::service::core::{Access, Context, EventChange, Power, Snapshot, now};
use crate::store::{self, Conn};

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

/// A case that the caller may read.
pub(super) struct CaseFile<'a> {
    pub cx: &'a Context<'a>,
    pub access: &'a Access,
    pub state: &'a EventState,
    pub case: &'a Case,
    pub now: NaiveDateTime,
}

impl<'a> CaseFile<'a> {
    pub(super) fn in_snapshot(
        cx: &'a Context<'a>,
        snapshot: &'a Snapshot,
        id: DisputeId,
    ) -> Result<Self> {
        let case = snapshot.state.case(id)?;
        Self {
            cx,
            access: &snapshot.access,
            state: &snapshot.state,
            case,
            now: now(),
        }
        .if_readable()
    }

    pub(super) fn in_change(
        cx: &'a Context<'a>,
        change: &'a EventChange<'_>,
        id: DisputeId,
    ) -> Result<Self> {
        let case = change.state().case(id)?;
        Self {
            cx,
            access: &change.access,
            state: change.state(),
            case,
            now: change.now,
        }
        .if_readable()
    }

    /// To those who may not see it, a case does not exist.
    fn if_readable(self) -> Result<Self> {
        let dispute = &self.case.dispute;
        let has_opened_it = self.cx.person().has_signed(&dispute.opened);
        if self.access.is_official() || has_opened_it || self.is_callers() {
            return Ok(self);
        }
        Err(Error::not_found("dispute", dispute.id))
    }

    /// Whether the caller is a party.
    fn is_callers(&self) -> bool {
        self.case.involves(self.cx.person(), &self.state.roster)
    }

    pub(super) fn status(&self) -> DisputeStatus {
        self.case.status(self.now)
    }

    pub(super) fn check_version(&self, seen: Option<i32>) -> Result<()> {
        check_version(seen, self.case.dispute.version)
    }

    fn conflict(&self) -> Result<Option<Conflict>> {
        Ok(self
            .case
            .conflict(self.cx.responsible_user()?, &self.state.roster))
    }

    /// Whoever may read a case may add to it until it is over, except a token that only reads.
    pub(super) fn require_voice(&self) -> Result<()> {
        use DisputeStatus::{Appealed, Open, Ruled};

        let may_write = self.cx.api_token().is_none() || self.access.has(Power::Arbitrate);
        self.cx.permit(may_write, "parties")?;
        self.case.require_status(&[Open, Ruled, Appealed], self.now)
    }

    /// An arbiter can hand an appeal in for a player who has no account.
    pub(super) fn require_appellant(&self) -> Result<()> {
        let may_appeal = self.is_callers() || self.access.has(Power::Arbitrate);
        self.cx.permit(may_appeal, "appellants")?;
        self.case.require_status(&[DisputeStatus::Ruled], self.now)
    }

    /// Whoever brought the claim or the appeal, or an arbiter who has no stake in it.
    pub(super) fn require_claimant(&self) -> Result<()> {
        let has_brought_it = self.cx.person().has_signed(self.case.brought_by());
        let is_neutral = self.access.has(Power::Arbitrate) && self.conflict()?.is_none();
        self.cx.permit(has_brought_it || is_neutral, "claimants")?;
        self.require_pending()
    }

    fn require_pending(&self) -> Result<()> {
        self.case
            .require_status(&[DisputeStatus::Open, DisputeStatus::Appealed], self.now)
    }

    /// The level at which the caller would rule.
    pub(super) fn require_judge(&self) -> Result<Level> {
        let awaited = self.case.awaits().unwrap_or(Level::Arbiter);
        match awaited {
            Level::Arbiter => self.access.require(self.cx, Power::Arbitrate)?,
            Level::ChiefArbiter => self.access.require(self.cx, Power::Direct)?,
            Level::Committee => {
                let sits_on_it =
                    self.cx.api_token().is_none() && self.access.role == Some(StaffRole::Committee);
                self.cx.permit(sits_on_it, "committee")?;
            }
        }
        self.require_pending()?;
        if let Some(conflict) = self.conflict()? {
            return Err(conflict.into());
        }

        // From the chief arbiter's own ruling, an appeal goes straight to the committee.
        if awaited == Level::Arbiter && self.access.role == Some(StaffRole::ChiefArbiter) {
            return Ok(Level::ChiefArbiter);
        }
        Ok(awaited)
    }

    /// The members of the committee who may vote on it.
    pub(super) fn jurors(&self, conn: &mut Conn) -> Result<Vec<Juror>> {
        let mut jurors = Vec::new();
        for member in store::staff::of_event(conn, self.state.event.id)? {
            if member.role == StaffRole::Committee
                && let Some(user) = store::users::find(conn, member.user_id)?
                && !user.disabled
                && self.case.conflict(&user, &self.state.roster).is_none()
            {
                jurors.push(Juror {
                    user_id: user.id,
                    username: user.username,
                });
            }
        }
        Ok(jurors)
    }

    /// The committee decides by more than half of those who may vote, and nobody else votes.
    pub(super) fn count_votes(
        &self,
        conn: &mut Conn,
        level: Level,
        ballots: &[Ballot],
    ) -> Result<Vec<Vote>> {
        if level != Level::Committee {
            if !ballots.is_empty() {
                return Err(fault("votes", "committee_only"));
            }
            return Ok(Vec::new());
        }
        let jurors = self.jurors(conn)?;
        if jurors.is_empty() {
            return Err(fault("votes", "no_committee"));
        }

        let mut yet_to_vote: HashMap<UserId, &Juror> =
            jurors.iter().map(|juror| (juror.user_id, juror)).collect();
        let mut votes = Vec::new();
        for ballot in ballots {
            let juror = yet_to_vote
                .remove(&ballot.user_id)
                .ok_or_else(|| fault("votes", "not_a_juror"))?;
            votes.push(Vote {
                user_id: Some(juror.user_id),
                name: juror.username.clone(),
                in_favour: ballot.in_favour,
            });
        }

        let in_favour = votes.iter().filter(|vote| vote.in_favour).count();
        if 2 * in_favour <= jurors.len() {
            return Err(fault_with("votes", "no_majority", |message| {
                message.number("count", jurors.len())
            }));
        }
        Ok(votes)
    }
}
