//! Pairs the next round.

use chrono::{DateTime, Utc};
use serde::Deserialize;
use utoipa::ToSchema;

use super::plan::plan_then_apply;
use super::{logged_round, view};
use crate::event::{EventState, PairingMethod, Rematches, RoundTimes};
use crate::model::{EventId, LogKind, Result, WarningCode, require_overrides};
use crate::service::core::{Context, Note};
use crate::service::views::RoundView;

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewRound {
    /// The round after the last one paired. Naming it keeps a repeated request from pairing two.
    #[schema(minimum = 1)]
    pub number: i32,
    pub starts_at: Option<DateTime<Utc>>,
    pub ends_at: Option<DateTime<Utc>>,
    /// Makes an empty draft, to be filled by editing it.
    #[serde(default)]
    pub by_hand: bool,
    /// If no legal pairing exists, waives as little as will give one. What is waived must still be
    /// named in `overrides`.
    #[serde(default)]
    pub allow_rematches: bool,
    /// The warnings to go ahead in spite of. They need a `reason`.
    #[serde(default)]
    pub overrides: Vec<WarningCode>,
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

impl NewRound {
    const fn method(&self) -> PairingMethod {
        if self.by_hand {
            PairingMethod::ByHand
        } else if self.allow_rematches {
            PairingMethod::BySystem(Rematches::AsLastResort)
        } else {
            PairingMethod::BySystem(Rematches::Forbidden)
        }
    }
}

pub(crate) fn create(cx: &Context<'_>, event: EventId, new: &NewRound) -> Result<RoundView> {
    let number = new.number;
    let plan = |state: &EventState| state.plan_round(number, new.method());
    plan_then_apply(cx, event, number, plan, |conn, change, seating| {
        let mut warnings = seating.warnings.clone();
        warnings.extend(change.state().warnings_before_pairing(number));
        let overridden = require_overrides(warnings, &new.overrides, &new.reason)?;

        let hall = change.hall(conn)?;
        change.edit().add_draft(number, seating, &hall)?;
        if new.starts_at.is_some() || new.ends_at.is_some() {
            let times = RoundTimes {
                starts_at: new.starts_at,
                ends_at: new.ends_at,
            };
            let now = change.now;
            change.edit().set_times(number, &times, now)?;
        }
        change.save(conn)?;

        let note = Note::new(LogKind::RoundPaired)
            .round(number)
            .after(logged_round(change.state(), number)?)
            .overriding(overridden);
        Ok((note, view(cx, change, number)?))
    })
}
