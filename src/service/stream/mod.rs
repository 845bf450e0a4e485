//! An event's changes as they happen. They are read from its log, so every instance sees the same.

mod change;
mod interest;
mod place;
mod series;
mod stir;

pub(crate) use change::{Change, Games};
pub(in crate::service) use interest::PlainMoves;
pub(crate) use interest::{Interest, StreamQuery};
pub(crate) use place::Reach;
pub(in crate::service) use place::{Place, public_delay};
pub(crate) use stir::{Stir, Topic};

use crate::model::{EventId, Result, SeriesId};
use crate::service::core::{Access, Context, Power};
use crate::store::Conn;
use place::delay_for;

/// A reader who is further behind than this is told to start afresh.
const LONGEST_BACKLOG: i64 = 1000;
/// The same for one who passes over most moves, of which a large online event has a thousand in a few seconds.
const LONGEST_BACKLOG_WITHOUT_MOVES: i64 = 20_000;

/// What a stream tells of.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Followed {
    Event(EventId),
    Series(SeriesId),
}

/// What a reader has not seen yet.
pub(crate) struct News {
    /// Whether their place was unknown or too far back, so that they must read everything again.
    pub is_reset: bool,
    /// Each with its id.
    pub changes: Vec<(String, Change)>,
    /// The id to go on from.
    pub place: String,
}

/// Without an `id`, the reader starts from now.
pub(crate) fn since(
    cx: &Context<'_>,
    followed: Followed,
    id: Option<&str>,
    interest: &Interest,
) -> Result<News> {
    cx.read(|conn| match followed {
        Followed::Event(event) => {
            let access = cx.access(conn, event, Power::Read)?;
            if access.event.settings.is_played_live()
                && let Some(entry) = cx.own_entry(conn, event)?
            {
                cx.service.presence.note(event, entry);
            }
            of_event(cx, conn, &access, id, interest)
        }
        Followed::Series(series) => series::since(cx, conn, series, id, interest),
    })
}

/// `id` may also be a bare revision.
fn of_event(
    cx: &Context<'_>,
    conn: &mut Conn,
    access: &Access,
    id: Option<&str>,
    interest: &Interest,
) -> Result<News> {
    let event = &access.event;
    let delay = delay_for(access);
    let goal = Reach::at_present(conn, event, delay)?;
    let known = match id {
        Some(id) => Place::find(conn, event.id, id, delay)?,
        None => None,
    };
    let moves = interest.plain_moves();
    let longest_backlog = match moves {
        PlainMoves::All => LONGEST_BACKLOG,
        PlainMoves::OfGame(_) | PlainMoves::None => LONGEST_BACKLOG_WITHOUT_MOVES,
    };
    let Some(mut place) = known.filter(|place| place.reach.distance_to(goal) <= longest_backlog)
    else {
        return Ok(News {
            is_reset: id.is_some(),
            changes: Vec::new(),
            place: Place::of(conn, event.id, goal)?.to_string(),
        });
    };

    let mut changes = Vec::new();
    for (place_after, entry) in place.advance(cx, conn, access, goal, moves)? {
        if interest.covers(&entry) {
            let change = Change::of(cx, conn, access, entry, interest.games)?;
            changes.push((place_after.to_string(), change));
        }
    }
    Ok(News {
        is_reset: false,
        changes,
        place: place.to_string(),
    })
}
