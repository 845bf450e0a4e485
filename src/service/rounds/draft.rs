//! Pairs the next round.

use std::collections::HashSet;

use chrono::{DateTime, Utc};
use serde::Deserialize;
use utoipa::ToSchema;

use super::plan::{Seater, Seating, plan_then_apply};
use super::schedule::{RoundTimes, set_times};
use super::{RoundView, checks, describe, reread, tables};
use crate::model::{
    Code, EventId, LogKind, Result, Round, RoundId, RoundStatus, WarningCode, require_overrides,
};
use crate::service::core::{Context, Note};
use crate::service::sheet::Sheet;
use crate::store::rounds;
use crate::tournament::Format;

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

pub(crate) fn create(cx: &Context<'_>, event: EventId, new: &NewRound) -> Result<RoundView> {
    let number = new.number;
    let plan = |sheet: &Sheet| {
        require_next(sheet, number)?;
        if sheet.has_bracket() {
            return super::knockout::plan(sheet, number, new.by_hand);
        }
        let mut seater = Seater::new(sheet, number);
        if !new.by_hand {
            seater.by_system(&HashSet::new(), new.allow_rematches)?;
        }
        Ok(seater.seating)
    };
    plan_then_apply(
        cx,
        (event, number),
        plan,
        |conn, access, sheet, mut seating: Seating| {
            seating
                .warnings
                .extend(checks::before_pairing(sheet, number));
            let overridden = require_overrides(
                std::mem::take(&mut seating.warnings),
                &new.overrides,
                &new.reason,
            )?;
            let round = rounds::insert(conn, &sheet.new_round(number))?;
            tables::seat(conn, sheet, round, seating, &[])?;
            if new.starts_at.is_some() || new.ends_at.is_some() {
                set_times(
                    conn,
                    event,
                    number,
                    &RoundTimes {
                        starts_at: new.starts_at,
                        ends_at: new.ends_at,
                    },
                )?;
            }
            let view = reread(cx, conn, access, number)?;
            Ok((
                Note::new(LogKind::RoundPaired)
                    .round(number)
                    .after(describe(&view))
                    .overriding(overridden),
                view,
            ))
        },
    )
}

impl Sheet {
    pub(super) fn new_round(&self, number: i32) -> Round {
        Round {
            id: RoundId::default(),
            event_id: self.event.id,
            version: 0,
            number,
            status: RoundStatus::Draft,
            locked: false,
            inputs_hash: self.inputs_hash(number),
            results_hash: self.results_hash(number),
            results_changed: false,
            bye_reasons: (None),
            lineups_until: None,
            baku_groups: (self.baku_groups().filter(|_| number == 1)),
        }
    }
}

fn require_next(sheet: &Sheet, number: i32) -> Result<()> {
    let next = sheet.last_paired() + 1;
    sheet.require_unfinished()?;
    if sheet.round(number).is_ok() {
        Err(Code::RoundExists.with(|message| message.number("round", number)))
    } else if next > sheet.total_rounds() && sheet.total_rounds() > 0 {
        Err(Code::AllRoundsPaired.with(|message| message.number("total", sheet.total_rounds())))
    } else if sheet
        .roster
        .entries
        .iter()
        .filter(|entry| sheet.is_present(entry, next))
        .count()
        < 2
    {
        Err(Code::TooFewEntries.into())
    } else if number != next {
        Err(Code::RoundOutOfOrder.with(|message| message.number("round", next)))
    } else if sheet.event.settings.format != Format::RoundRobin
        && sheet.last_published() < sheet.last_paired()
    {
        Err(Code::RoundNotPublished.with(|message| message.number("round", sheet.last_paired())))
    } else {
        Ok(())
    }
}
