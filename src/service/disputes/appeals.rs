//! Appealing against a ruling, and giving a claim or an appeal up.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::hearing::CaseFile;
use super::{DisputeView, case_note, change_and_show, evidence};
use crate::model::{DisputeId, LogKind, Result, optional_reason};
use crate::service::core::{Context, Reasoned};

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

pub(crate) fn appeal(cx: &Context<'_>, id: DisputeId, new: NewAppeal) -> Result<DisputeView> {
    change_and_show(cx, id, |change| {
        let file = CaseFile::in_change(cx, change, id)?;
        file.require_appellant()?;
        file.check_version(new.version)?;
        let grounds = evidence::statement(cx, "grounds", new.grounds)?;

        let reason = Some(grounds.text.clone());
        change.edit().revise_case(id)?.appeal(grounds);
        Ok(case_note(change, id, LogKind::DisputeAppealed, json!({}))?.because(reason))
    })
}

pub(crate) fn withdraw(cx: &Context<'_>, id: DisputeId, request: Reasoned) -> Result<DisputeView> {
    change_and_show(cx, id, |change| {
        let file = CaseFile::in_change(cx, change, id)?;
        file.require_claimant()?;
        file.check_version(request.version)?;
        let reason = optional_reason(request.reason)?;

        change.edit().revise_case(id)?.withdraw();
        Ok(case_note(change, id, LogKind::DisputeWithdrawn, json!({}))?.because(reason))
    })
}
