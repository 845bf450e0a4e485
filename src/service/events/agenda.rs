//! What an event's staff have to do next.

use serde::Serialize;
use utoipa::ToSchema;

use super::automation::AutomationView;
use crate::event::{CheckInCount, EventState, NextStep, PairedRound};
use crate::model::{EventId, Result};
use crate::service::core::{Context, Power, Snapshot};
use crate::service::requests;
use crate::store;

#[derive(Serialize, ToSchema)]
pub(crate) struct Agenda {
    /// The event's revision when this was read.
    pub revision: i64,
    pub next: NextStep,
    /// The round that the step is about.
    pub round: i32,
    /// How many games of that round have no result.
    pub open_games: usize,
    /// How many cases await a decision.
    pub open_disputes: usize,
    /// How many rounds are paired, drafts included.
    pub paired_rounds: i32,
    /// Until round 1 is published, the events whose standings have changed since players qualified from them.
    #[schema(example = json!([]))]
    pub outdated_qualifiers: Vec<EventId>,
    /// With automatic rounds, what the service does next. It is `null` while games are on, or round 1 has no time.
    pub automation: Option<AutomationView>,
    /// Whether the caller may check players in, pair rounds, and choose the staff.
    pub may_arbitrate: bool,
    pub may_direct: bool,
    pub may_appoint: bool,
    /// For the desk alone. It is 0 for a caller who may not answer them.
    #[serde(skip)]
    pub waiting_registrations: usize,
    /// For the desk alone: how many requests of players the caller may answer.
    #[serde(skip)]
    pub waiting_requests: usize,
    /// For the desk alone. It is 0 for a caller who is no organizer.
    #[serde(skip)]
    pub given_up_webhooks: usize,
    /// For the desk alone. `None` unless the event asks for check-in and has a round left to pair.
    #[serde(skip)]
    pub check_in: Option<CheckInCount>,
}

pub(crate) fn get(cx: &Context<'_>, event: EventId) -> Result<Agenda> {
    let Snapshot { access, state, .. } = cx.snapshot(event, Power::Inspect)?;
    let (next, round) = state.next_step();
    let waiting_registrations = if access.has(Power::Direct) {
        cx.look_up(|conn| Ok(store::registrations::count(conn, event)?))?
    } else {
        0
    };
    let webhooks = if access.has(Power::Own) {
        cx.look_up(|conn| Ok(store::webhooks::of_event(conn, event)?))?
    } else {
        Vec::new()
    };
    let requests = cx.look_up(|conn| requests::visible(cx, conn, &state, &access))?;
    Ok(Agenda {
        revision: state.event.revision,
        next,
        round,
        open_games: state.find_round(round).map_or(0, PairedRound::open_games),
        open_disputes: state.pending_cases().count(),
        paired_rounds: state.last_paired(),
        outdated_qualifiers: outdated_qualifiers(cx, &state)?,
        automation: cx.look_up(|conn| AutomationView::load(cx, conn, &state))?,
        may_arbitrate: access.has(Power::Arbitrate),
        may_direct: access.has(Power::Direct),
        may_appoint: access.has(Power::Own),
        waiting_registrations,
        waiting_requests: requests.iter().filter(|request| request.may_answer).count(),
        given_up_webhooks: webhooks
            .iter()
            .filter(|webhook| webhook.due_at.is_none())
            .count(),
        check_in: state.check_in_count(),
    })
}

/// The events in which someone who qualified from them now has another place.
fn outdated_qualifiers(cx: &Context<'_>, state: &EventState) -> Result<Vec<EventId>> {
    let mut outdated = Vec::new();
    for id in state.qualifying_events() {
        let source = cx.read(|conn| match store::events::find(conn, id)? {
            Some(event) => cx.state_of(conn, &event).map(Some),
            None => Ok(None),
        })?;
        if source.is_some_and(|source| state.has_outdated_qualifiers(&source)) {
            outdated.push(id);
        }
    }
    Ok(outdated)
}
