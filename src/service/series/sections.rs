//! The events of a series that players are sorted into by their limits.

use crate::model::{Event, Result, SeriesId};
use crate::service::core::Context;
use crate::store::Conn;

/// Oldest first.
pub(in crate::service) fn readable_events(
    cx: &Context<'_>,
    conn: &mut Conn,
    series: SeriesId,
) -> Result<Vec<Event>> {
    super::find(conn, series)?;
    let readable = cx.readable_events_of(conn, series)?;
    Ok(readable.into_iter().map(|access| access.event).collect())
}

/// Whether single players can be in it, and it is neither over nor a play-off.
pub(in crate::service) fn is_section(event: &Event) -> bool {
    !event.is_finished()
        && !event.is_mirror
        && event.playoff_for.is_none()
        && event.settings.teams.is_none()
}

/// The only one whose limits lie within those of all the others, as under 12 does within under 18.
pub(in crate::service) fn narrowest<'a>(sections: &[&'a Event]) -> Option<&'a Event> {
    let mut innermost = sections.iter().filter(|section| {
        let limits = section.settings.eligibility;
        sections
            .iter()
            .all(|other| limits.lies_within(other.settings.eligibility))
    });
    innermost
        .next()
        .filter(|_| innermost.next().is_none())
        .copied()
}
