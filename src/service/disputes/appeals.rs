//! Appealing against a ruling, and giving a claim or an appeal up.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::{Case, DisputeView, change_and_show, evidence};
use crate::model::{DisputeId, DisputeStatus, LogKind, Result, check_version, optional_reason};
use crate::service::core::{Access, Context, Power, Reasoned};
use crate::service::sheet::Roster;
use crate::store::rulings;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewAppeal {
    /// The case's version that the caller saw. If it is no longer current, nothing changes.
    pub version: Option<i32>,
    #[schema(
        example = "One of the threes cannot become a straight four",
        min_length = 1,
        max_length = 5000
    )]
    pub grounds: String,
}

impl Case {
    /// An arbiter can hand an appeal in for a player who has no account.
    pub(super) fn require_appellant(
        &self,
        cx: &Context<'_>,
        access: &Access,
        roster: &Roster,
    ) -> Result<()> {
        let is_party = cx.reader().is_some_and(|user| self.involves(user, roster));
        cx.permit(is_party || access.has(Power::Arbitrate), "appellants")?;
        self.require_status(&[DisputeStatus::Ruled])
    }

    /// Whoever brought the claim or the appeal, or an arbiter who has no stake in it.
    pub(super) fn require_claimant(
        &self,
        cx: &Context<'_>,
        access: &Access,
        roster: &Roster,
    ) -> Result<()> {
        let appeal = self
            .rulings
            .last()
            .and_then(|ruling| ruling.appeal.as_ref());
        let brought_by = appeal.map_or(self.dispute.opened.user_id, |appeal| appeal.by.user_id);
        let is_theirs = cx.reader().is_some_and(|user| Some(user.id) == brought_by);
        let is_neutral =
            access.has(Power::Arbitrate) && self.conflict(cx.person()?, roster).is_none();
        cx.permit(is_theirs || is_neutral, "claimants")?;
        self.require_status(&[DisputeStatus::Open, DisputeStatus::Appealed])
    }
}

/// The ruling stays in force until it is overturned.
pub(crate) fn appeal(cx: &Context<'_>, id: DisputeId, new: NewAppeal) -> Result<DisputeView> {
    change_and_show(cx, id, |conn, access, case, roster| {
        case.require_appellant(cx, access, roster)?;
        check_version(new.version, case.dispute.version)?;
        let grounds = evidence::statement(cx, "grounds", new.grounds)?;
        if let Some(ruling) = case.rulings.last_mut() {
            ruling.appeal = Some(grounds.clone());
            rulings::update(conn, ruling)?;
        }
        (case.dispute.status, case.dispute.appeal_until) = (DisputeStatus::Appealed, None);
        Ok(case
            .note(LogKind::DisputeAppealed, json!({}))
            .because(Some(grounds.text)))
    })
}

/// Withdrawing an appeal makes the ruling final.
pub(crate) fn withdraw(cx: &Context<'_>, id: DisputeId, request: Reasoned) -> Result<DisputeView> {
    change_and_show(cx, id, |_, access, case, roster| {
        case.require_claimant(cx, access, roster)?;
        check_version(request.version, case.dispute.version)?;
        case.dispute.status = if case.rulings.is_empty() {
            DisputeStatus::Withdrawn
        } else {
            DisputeStatus::Final
        };
        Ok(case
            .note(LogKind::DisputeWithdrawn, json!({}))
            .because(optional_reason(request.reason)?))
    })
}
