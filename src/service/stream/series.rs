//! The changes to all the events of a series, as one stream.

use std::collections::BTreeMap;
use std::fmt;

use super::{Interest, News, of_event};
use crate::model::{Error, EventId, LogKind, Result, SeriesId};
use crate::service::core::{Access, Context};
use crate::store::{self, Conn};

/// Begins every id, so that even a series without events has one.
const PREFIX: &str = "series";

/// The reader's place in each event, written as in `series_4.12-1767000000000-12_5.3-1767000000000-3`.
#[derive(Default)]
struct Places(BTreeMap<EventId, String>);

impl fmt::Display for Places {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(PREFIX)?;
        self.0
            .iter()
            .try_for_each(|(event, place)| write!(f, "_{event}.{place}"))
    }
}

impl Places {
    fn parse(id: &str) -> Option<Self> {
        let mut places = Self::default();
        let mut parts = id.split('_');
        parts.next().filter(|first| *first == PREFIX)?;
        for part in parts {
            let (event, place) = part.split_once('.')?;
            places
                .0
                .insert(EventId(event.parse().ok()?), place.to_owned());
        }
        Some(places)
    }
}

pub(super) fn since(
    cx: &Context<'_>,
    conn: &mut Conn,
    series: SeriesId,
    id: Option<&str>,
    interest: &Interest,
) -> Result<News> {
    store::series::find(conn, series)?.ok_or_else(|| Error::not_found("series", series))?;
    let events = cx.readable_events_of(conn, series)?;
    if let Some(places) = id.and_then(Places::parse)
        && let Some(news) = read_on(cx, conn, &events, places, interest)?
    {
        return Ok(news);
    }

    let mut places = Places::default();
    for access in &events {
        places.0.insert(
            access.event.id,
            of_event(cx, conn, access, None, interest)?.place,
        );
    }
    Ok(News {
        is_reset: id.is_some(),
        changes: Vec::new(),
        place: places.to_string(),
    })
}

/// `None` if the reader cannot go on from their place in one of the events, or that has left the series.
fn read_on(
    cx: &Context<'_>,
    conn: &mut Conn,
    events: &[Access],
    mut places: Places,
    interest: &Interest,
) -> Result<Option<News>> {
    let is_still_there = |id: &EventId| events.iter().any(|access| access.event.id == *id);
    if !places.0.keys().all(is_still_there) {
        return Ok(None);
    }
    let mut changes = Vec::new();
    for access in events {
        let event = access.event.id;
        let place = match places.0.get(&event) {
            Some(known) => known.clone(),
            None => {
                let before_joining = revision_before_joining(conn, event)?;
                // A narrowed stream may pass over the joining, and its reader would never ask for the earlier rounds.
                if interest.is_narrow() && had_begun_by(conn, event, before_joining)? {
                    return Ok(None);
                }
                before_joining.to_string()
            }
        };
        let news = of_event(cx, conn, access, Some(&place), interest)?;
        if news.is_reset {
            return Ok(None);
        }
        for (place_after, change) in news.changes {
            places.0.insert(event, place_after);
            changes.push((places.to_string(), change));
        }
        places.0.insert(event, news.place);
    }
    Ok(Some(News {
        is_reset: false,
        changes,
        place: places.to_string(),
    }))
}

/// An event that was created in its series is followed from its creation.
fn revision_before_joining(conn: &mut Conn, event: EventId) -> Result<i64> {
    let joining = store::log::of_kind(conn, event, LogKind::SeriesChanged)?.pop();
    Ok(joining.map_or(1, |entry| entry.revision - 1))
}

fn had_begun_by(conn: &mut Conn, event: EventId, revision: i64) -> Result<bool> {
    let publications = store::log::of_kind(conn, event, LogKind::RoundPublished)?;
    Ok(publications
        .first()
        .is_some_and(|first| first.revision <= revision))
}
