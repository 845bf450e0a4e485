//! Opens all the rounds of a round robin in one step, as a correspondence league needs.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{Publication, logged_round, publish_draft};
use crate::event::{PairingMethod, Rematches};
use crate::model::{Code, EventId, LogKind, Result, WarningCode, fault, require_overrides};
use crate::service::core::{Context, EventChange, Note, Power};
use crate::service::views::EventView;
use crate::store::Conn;
use crate::tournament::Format;

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LeagueOpening {
    /// The warnings to go ahead in spite of. They need a `reason`.
    #[serde(default)]
    pub overrides: Vec<WarningCode>,
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

/// Pairs and publishes every round that is left, or none. The log has them as if they were done one by one.
pub(crate) fn open(cx: &Context<'_>, event: EventId, request: &LeagueOpening) -> Result<EventView> {
    cx.write(|conn| {
        let mut change = cx.begin_change(conn, event, Power::Direct)?;
        let state = change.state();
        if state.settings().format != Format::RoundRobin {
            return Err(fault("format", "round_robin_only"));
        }
        let (first, total) = (state.last_published() + 1, state.total_rounds());
        if first > total && total > 0 {
            return Err(Code::AllRoundsPaired.with(|message| message.number("total", total)));
        }

        for number in first..=total.max(first) {
            if number > first {
                change.begin_next(conn)?;
            }
            if change.state().find_round(number).is_none() {
                pair(conn, &mut change, number, request)?;
                change.begin_next(conn)?;
            }
            publish(conn, &mut change, number, request)?;
        }
        Ok(EventView::of(cx, change.state()))
    })
}

fn pair(
    conn: &mut Conn,
    change: &mut EventChange<'_>,
    number: i32,
    request: &LeagueOpening,
) -> Result<()> {
    let seating = change
        .state()
        .plan_round(number, PairingMethod::BySystem(Rematches::Forbidden))?;
    let warnings = change.state().warnings_before_pairing(number);
    let overridden = require_overrides(warnings, &request.overrides, &request.reason)?;

    let hall = change.hall(conn)?;
    change.edit().add_draft(number, seating, &hall)?;
    change.save(conn)?;
    let tables = logged_round(change.state(), number)?;
    change.finish(
        conn,
        Note::new(LogKind::RoundPaired)
            .round(number)
            .after(tables)
            .overriding(overridden),
    )
}

fn publish(
    conn: &mut Conn,
    change: &mut EventChange<'_>,
    number: i32,
    request: &LeagueOpening,
) -> Result<()> {
    let publication = Publication {
        version: None,
        overrides: request.overrides.clone(),
        reason: request.reason.clone(),
    };
    let note = publish_draft(conn, change, number, &publication)?;
    change.finish(conn, note)
}
