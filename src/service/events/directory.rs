//! Every event that a user can see, in the order in which they are likely to want them.

use std::cmp::Reverse;
use std::collections::HashMap;

use chrono::{Datelike, NaiveDate};

use crate::model::{EventId, EventStatus, Result, SeriesId};
use crate::service::core::{Context, Power};
use crate::service::views::EventView;
use crate::store::events::{Filter, Listed};
use crate::store::{self, Conn};

const EVENTS_ON_A_PAGE: usize = 25;

pub(crate) struct Directory {
    pub events: Vec<ListedEvent>,
    /// How many were found, on all pages.
    pub found: usize,
    /// Counted from 1.
    pub page: usize,
    pub last_page: usize,
}

pub(crate) struct ListedEvent {
    pub event: EventView,
    /// Whether the caller is on its staff, or an admin.
    pub has_desk: bool,
    /// It is 0 for a caller who may not answer them.
    pub waiting_registrations: usize,
}

pub(crate) struct EventOption {
    pub id: EventId,
    pub name: String,
    pub status: EventStatus,
    pub start_date: Option<NaiveDate>,
    pub series_id: Option<SeriesId>,
    pub may_direct: bool,
    pub may_appoint: bool,
}

/// A page past the end gives the last one.
pub(crate) fn search(cx: &Context<'_>, words: &str, page: usize) -> Result<Directory> {
    cx.read(|conn| {
        let all = in_order(cx, conn, words)?;
        let last_page = all.len().div_ceil(EVENTS_ON_A_PAGE).max(1);
        let page = page.clamp(1, last_page);
        let on_page = all.chunks(EVENTS_ON_A_PAGE).nth(page - 1);

        let mut events = Vec::new();
        for listed in on_page.unwrap_or_default() {
            events.push(describe(cx, conn, listed.id)?);
        }
        Ok(Directory {
            events,
            found: all.len(),
            page,
            last_page,
        })
    })
}

/// All of them, for a form in which one is chosen.
pub(crate) fn options(cx: &Context<'_>) -> Result<Vec<EventOption>> {
    cx.read(|conn| in_order(cx, conn, ""))
}

/// Running events, then those to come with the soonest first, then finished ones with the latest
/// first. Within each, the caller's own come before those of others.
fn in_order(cx: &Context<'_>, conn: &mut Conn, words: &str) -> Result<Vec<EventOption>> {
    let user = cx.require_signed_in_user()?;
    let roles: HashMap<_, _> = store::staff::events_of(conn, user.id)?
        .into_iter()
        .collect();
    let power_in = |event: EventId| match roles.get(&event) {
        _ if cx.is_admin() => Power::Own,
        Some(role) => Power::from(*role),
        None => Power::Read,
    };
    let filter = Filter {
        reader: Some(user),
        words,
        ..Filter::default()
    };

    let mut all = store::events::all_listed(conn, &filter)?;
    all.sort_by_cached_key(|event| {
        let day = event.start_date.map(|date| date.num_days_from_ce());
        let latest_first = day.map(|day| -day);
        let (stage, day) = match event.status {
            EventStatus::Running => (0, latest_first),
            EventStatus::Upcoming => (1, day),
            EventStatus::Finished => (2, latest_first),
        };
        let is_of_others = power_in(event.id) == Power::Read;
        (stage, is_of_others, day.is_none(), day, Reverse(event.id))
    });

    let option = |event: Listed| EventOption {
        id: event.id,
        name: event.name,
        status: event.status,
        start_date: event.start_date,
        series_id: event.series_id,
        may_direct: power_in(event.id) >= Power::Direct,
        may_appoint: power_in(event.id) >= Power::Own,
    };
    Ok(all.into_iter().map(option).collect())
}

fn describe(cx: &Context<'_>, conn: &mut Conn, id: EventId) -> Result<ListedEvent> {
    let access = cx.access(conn, id, Power::Read)?;
    let waiting_registrations = if access.has(Power::Direct) {
        store::registrations::count(conn, id)?
    } else {
        0
    };
    Ok(ListedEvent {
        event: EventView::load(cx, conn, &access.event)?,
        has_desk: access.has(Power::Inspect),
        waiting_registrations,
    })
}
