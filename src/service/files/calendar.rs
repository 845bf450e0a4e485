//! An event's rounds as an iCalendar feed.

use chrono::{DateTime, Days, NaiveDate, Utc};
use ics::components::Property;
use ics::parameters::Value;
use ics::properties::{DtEnd, DtStart, Location, Summary, URL};
use ics::{ICalendar, escape_text};

use crate::event::EventState;
use crate::model::{EventId, Message, Result};
use crate::service::core::{Context, Document, Power, now};

/// `origin` is how the reader reaches this server. Until a round has a time, the event's days stand in for the rounds.
pub(crate) fn of_event(cx: &Context<'_>, id: EventId, origin: &str) -> Result<Document> {
    let state = cx.snapshot(id, Power::Read)?.state;
    let address = format!("{origin}/events/{id}");
    let mut appointments = rounds(cx, &state, &address);
    if appointments.is_empty() {
        appointments.extend(whole_days(&state, &address));
    }

    let mut calendar = ICalendar::new("2.0", "-//Tengen//Rounds//EN");
    calendar.push(Property::new(
        "X-WR-CALNAME",
        escape_text(&state.event.name),
    ));
    calendar.push(Property::new("X-PUBLISHED-TTL", "PT1H"));
    for appointment in appointments {
        calendar.add_event(appointment);
    }
    Ok(Document::new(
        "text/calendar; charset=utf-8",
        calendar.to_string(),
    ))
}

fn rounds<'a>(cx: &Context<'_>, state: &'a EventState, address: &str) -> Vec<ics::Event<'a>> {
    let mut rounds = Vec::new();
    for number in 1..=state.total_rounds() {
        let times = state.times_of(number);
        let Some(start) = times.starts_at else {
            continue;
        };
        let name = cx.say(&Message::new("round-number").number("round", number));
        let page = if number <= state.last_published() {
            format!("{address}/rounds/{number}")
        } else {
            address.to_owned()
        };

        let title = format!("{name} · {}", state.event.name);
        let mut round = appointment(state, &format!("round-{number}"), title, page);
        round.push(DtStart::new(instant(start)));
        if let Some(end) = times.ends_at {
            round.push(DtEnd::new(instant(end)));
        }
        rounds.push(round);
    }
    rounds
}

fn whole_days<'a>(state: &'a EventState, address: &str) -> Option<ics::Event<'a>> {
    let event = &state.event;
    let first = event.start_date.or(event.end_date)?;
    let day_after = event
        .end_date
        .unwrap_or(first)
        .checked_add_days(Days::new(1))?;
    let day = |date: NaiveDate| date.format("%Y%m%d").to_string();

    let mut start = DtStart::new(day(first));
    start.add(Value::DATE);
    let mut end = DtEnd::new(day(day_after));
    end.add(Value::DATE);
    let mut days = appointment(state, "days", event.name.clone(), address.to_owned());
    days.push(start);
    days.push(end);
    Some(days)
}

/// Its id stays the same when its time changes, and in every copy of the event.
fn appointment<'a>(
    state: &'a EventState,
    part: &str,
    title: String,
    page: String,
) -> ics::Event<'a> {
    let mut appointment = ics::Event::new(
        format!("{}-{part}", state.event.uid),
        instant(now().and_utc()),
    );
    appointment.push(Summary::new(escape_text(title)));
    appointment.push(URL::new(page));
    if let Some(location) = &state.settings().location {
        appointment.push(Location::new(escape_text(location)));
    }
    appointment
}

fn instant(time: DateTime<Utc>) -> String {
    time.format("%Y%m%dT%H%M%SZ").to_string()
}
