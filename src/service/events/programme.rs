//! The events that anyone can follow, with those of a series together.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::Datelike;

use crate::model::{EventId, EventStatus, Result, Series, SeriesId};
use crate::service::core::{Context, Power};
use crate::service::views::EventView;
use crate::store::events::{Filter, Listed};
use crate::store::{self, Conn};

const ITEMS_ON_A_PAGE: usize = 30;

pub(crate) struct Programme {
    /// Running ones, then those to come with the soonest first, then past ones with the latest first.
    pub items: Vec<Item>,
    /// Counted from 1.
    pub page: usize,
    pub last_page: usize,
}

/// A series, or an event that is in none.
pub(crate) struct Item {
    pub status: EventStatus,
    pub series: Option<Series>,
    /// By their days.
    pub events: Vec<EventView>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Heading {
    Series(SeriesId),
    Event(EventId),
}

/// A page past the end gives the last one.
pub(crate) fn get(cx: &Context<'_>, words: &str, page: usize) -> Result<Programme> {
    let filter = Filter {
        reader: cx.signed_in_user(),
        words,
        ..Filter::default()
    };
    cx.read(|conn| {
        let groups = in_order(store::events::all_listed(conn, &filter)?);
        let last_page = groups.len().div_ceil(ITEMS_ON_A_PAGE).max(1);
        let page = page.clamp(1, last_page);

        let mut items = Vec::new();
        for group in groups
            .chunks(ITEMS_ON_A_PAGE)
            .nth(page - 1)
            .unwrap_or_default()
        {
            items.push(describe(cx, conn, group)?);
        }
        Ok(Programme {
            items,
            page,
            last_page,
        })
    })
}

fn in_order(mut events: Vec<Listed>) -> Vec<Vec<Listed>> {
    events.sort_by_key(|event| (event.start_date.is_none(), event.start_date, event.id));
    let mut groups: BTreeMap<Heading, Vec<Listed>> = BTreeMap::new();
    for event in events {
        let heading = event
            .series_id
            .map_or(Heading::Event(event.id), Heading::Series);
        groups.entry(heading).or_default().push(event);
    }

    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_cached_key(|group| {
        let days = group
            .iter()
            .filter_map(|event| Some(event.start_date?.num_days_from_ce()));
        let (stage, day) = match status_of(group) {
            EventStatus::Running => (0, days.max().map(|day| -day)),
            EventStatus::Upcoming => (1, days.min()),
            EventStatus::Finished => (2, days.max().map(|day| -day)),
        };
        (stage, day.is_none(), day, Reverse(group[0].id))
    });
    groups
}

/// A series is running between its stages too.
fn status_of(group: &[Listed]) -> EventStatus {
    let first = group[0].status;
    if group.iter().all(|event| event.status == first) {
        first
    } else {
        EventStatus::Running
    }
}

fn describe(cx: &Context<'_>, conn: &mut Conn, group: &[Listed]) -> Result<Item> {
    let mut events = Vec::new();
    for listed in group {
        let access = cx.access(conn, listed.id, Power::Read)?;
        events.push(EventView::load(cx, conn, &access.event)?);
    }
    let series = match group[0].series_id {
        Some(id) => store::series::find(conn, id)?,
        None => None,
    };
    Ok(Item {
        status: status_of(group),
        series,
        events,
    })
}
