//! Rounds that pair and publish themselves. The service takes the steps that an organizer would, and overrides nothing.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::finish::{self, Finish};
use crate::event::{AutomaticStep, EventState, NextStep};
use crate::model::log_details::{LoggedStop, read_details};
use crate::model::{Code, EventId, LogKind, Result};
use crate::render::automation::why_stopped;
use crate::service::core::{Context, Note, Power, Service, now};
use crate::service::rounds::draft::{self, NewRound};
use crate::service::rounds::{self, Publication, schedule};
use crate::store::{self, Conn};

/// Another instance, or a person, took the step first.
const OVERTAKEN: [Code; 6] = [
    Code::RoundExists,
    Code::RoundPublished,
    Code::EventFinished,
    Code::SimultaneousChange,
    Code::StaleVersion,
    Code::NotFound,
];

/// What the service will do next by itself.
#[derive(Serialize, ToSchema)]
#[schema(as = Automation)]
pub(crate) struct AutomationView {
    /// `pair`, `publish` or `finish`.
    pub step: NextStep,
    pub due_at: DateTime<Utc>,
    /// Why it could not, and waits for the staff. It goes on by itself once that is mended.
    #[schema(example = "A case awaits its ruling.")]
    pub stopped_because: Option<String>,
}

impl AutomationView {
    /// `None` while games are on, and if nothing is left to the service.
    pub(super) fn load(
        cx: &Context<'_>,
        conn: &mut Conn,
        state: &EventState,
    ) -> Result<Option<Self>> {
        let Some((step, due_at)) = next_step(conn, state)? else {
            return Ok(None);
        };
        // That stop can be foreseen, and the desk must not promise the round meanwhile.
        let stop = if step != AutomaticStep::Finish && is_taken_back(conn, state.event.id)? {
            Some(Code::RoundNotPublished.to_string())
        } else {
            cause_of_stop(conn, state)?.filter(|_| due_at <= now().and_utc())
        };
        Ok(Some(Self {
            step: match step {
                AutomaticStep::Pair(_) => NextStep::Pair,
                AutomaticStep::Publish(_) => NextStep::Publish,
                AutomaticStep::Finish => NextStep::Finish,
            },
            due_at,
            stopped_because: stop.map(|cause| cx.say(&why_stopped(&cause))),
        }))
    }
}

/// Whoever has reopened an event will finish it again.
fn next_step(
    conn: &mut Conn,
    state: &EventState,
) -> Result<Option<(AutomaticStep, DateTime<Utc>)>> {
    let next = state.automatic_step();
    let is_finishing = next.is_some_and(|(step, _)| step == AutomaticStep::Finish);
    if is_finishing
        && store::log::last_time_of(conn, state.event.id, LogKind::EventReopened)?.is_some()
    {
        return Ok(None);
    }
    Ok(next)
}

/// The last that was logged since a round was published.
fn cause_of_stop(conn: &mut Conn, state: &EventState) -> Result<Option<String>> {
    let event = state.event.id;
    let Some(stop) = store::log::of_kind(conn, event, LogKind::AutomationStopped)?.pop() else {
        return Ok(None);
    };
    let published_at = store::log::last_time_of(conn, event, LogKind::RoundPublished)?;
    Ok((Some(stop.logged_at) > published_at)
        .then(|| read_details::<LoggedStop>(&stop.new_value).cause))
}

/// What it remembers only saves loading an event that has nothing due.
#[derive(Default)]
pub(crate) struct Automation {
    /// For each event, the revision that was looked at and when to look at that one again.
    seen: HashMap<EventId, (i64, Option<DateTime<Utc>>)>,
}

impl Automation {
    pub(crate) fn look(&mut self, service: &Service) -> Result<()> {
        let cx = service.as_itself();
        let mut seen = HashMap::new();
        for (event, revision) in service
            .store
            .look_up(store::events::with_automatic_rounds)?
        {
            let next_look = match self.seen.get(&event) {
                Some(&(same, due))
                    if same == revision && due.is_none_or(|due| due > now().and_utc()) =>
                {
                    due
                }
                _ => advance(&cx, event)?,
            };
            seen.insert(event, (revision, next_look));
        }
        self.seen = seen;
        Ok(())
    }
}

/// Takes all the steps that are due, and says when the next is.
fn advance(cx: &Context<'_>, event: EventId) -> Result<Option<DateTime<Utc>>> {
    while !cx.look_up(|conn| Ok(store::games::any_open(conn, event)?))? {
        let state = cx.snapshot(event, Power::Direct)?.state;
        let Some((step, due)) = cx.look_up(|conn| next_step(conn, &state))? else {
            break;
        };
        if due > now().and_utc() {
            return Ok(Some(due));
        }
        match take(cx, &state, step) {
            Ok(()) => {}
            Err(error) if error.is_the_services_fault() => return Err(error),
            Err(error) if OVERTAKEN.contains(&error.code()) => break,
            Err(error) => return note_stop(cx, &state, error.code()).map(|()| None),
        }
    }
    Ok(None)
}

fn take(cx: &Context<'_>, state: &EventState, step: AutomaticStep) -> Result<()> {
    let event = state.event.id;
    state.require_no_pending_case()?;
    match step {
        AutomaticStep::Pair(number) => {
            require_not_taken_back(cx, event, number)?;
            draft::create(
                cx,
                event,
                &NewRound {
                    number,
                    ..NewRound::default()
                },
            )
            .map(drop)
        }
        AutomaticStep::Publish(number) => {
            require_not_taken_back(cx, event, number)?;
            // A round that will not be published must keep its time.
            if !state
                .warnings_before_publishing(state.round(number)?)
                .is_empty()
            {
                return Err(Code::OverrideRequired.into());
            }
            if let Some(times) = state.times_with_notice(number, now()) {
                schedule::set(cx, event, number, &times)?;
            }
            rounds::publish(cx, event, number, &Publication::default()).map(drop)
        }
        AutomaticStep::Finish => finish::finish(cx, event, Finish::default()).map(drop),
    }
}

/// Whoever has unpaired a round or thrown its draft away has their own plans for it.
fn is_taken_back(conn: &mut Conn, event: EventId) -> Result<bool> {
    let mut last = |kind| store::log::last_time_of(conn, event, kind);
    let taken_back = last(LogKind::RoundUnpaired)?.max(last(LogKind::DraftDeleted)?);
    Ok(taken_back > last(LogKind::RoundPublished)?)
}

fn require_not_taken_back(cx: &Context<'_>, event: EventId, round: i32) -> Result<()> {
    if cx.look_up(|conn| is_taken_back(conn, event))? {
        return Err(Code::RoundNotPublished.in_round(round));
    }
    Ok(())
}

fn note_stop(cx: &Context<'_>, state: &EventState, cause: Code) -> Result<()> {
    let noted = cx.change_beside_state(state.event.id, Power::Direct, |conn, _| {
        if cause_of_stop(conn, state)? == Some(cause.to_string()) {
            return Err(Code::SimultaneousChange.into());
        }
        Ok((
            Note::new(LogKind::AutomationStopped).after(json!({"cause": cause.to_string()})),
            (),
        ))
    });
    noted.or_else(|error| {
        if error.is_the_services_fault() {
            Err(error)
        } else {
            Ok(())
        }
    })
}
