//! The events' own rows, and the search among them.

use chrono::NaiveDate;
use diesel::prelude::*;

use super::schema::{entries, events, members, staff};
use super::statements::{Cell, Update};
use super::{Conn, Json, Result, search};
use crate::model::{
    Clocks, EntryStatus, Event, EventId, EventStatus, PlayerId, SeriesId, Settings, User, UserRole,
    Visibility,
};

record! {
    Event in events by id: EventId {
        uid: String,
        version: i32,
        revision: i64,
        name: String,
        status: EventStatus,
        visibility: Visibility,
        start_date: Option<NaiveDate>,
        end_date: Option<NaiveDate>,
        rated: bool,
        lots_drawn: bool,
        settings: Json<Settings>,
        search_key: String,
        series_id: Option<SeriesId>,
        playoff_for: Option<EventId>,
        is_mirror: bool,
        has_automatic_rounds: bool,
    }
}

by_id!(events, Event, EventId: update, update_changed, delete);

/// Leaves out an event that an import is still writing.
fn has_arrived() -> diesel::dsl::Gt<events::revision, i64> {
    events::revision.gt(0)
}

pub(crate) fn find(conn: &mut Conn, id: EventId) -> Result<Option<Event>> {
    let event = events::table.find(id).filter(has_arrived());
    query!(conn, |c| event
        .select(Event::as_select())
        .first(c)
        .optional())
}

/// Reads an event and keeps other writers from it.
pub(crate) fn lock(conn: &mut Conn, id: EventId) -> Result<Option<Event>> {
    let event = events::table.find(id).filter(has_arrived());
    let touch = diesel::update(event).set(events::version.eq(events::version));
    query!(conn, |c| touch
        .returning(Event::as_returning())
        .get_result(c)
        .optional())
}

pub(crate) fn with_uid(conn: &mut Conn, uid: &str) -> Result<Option<Event>> {
    let event = events::table.filter(events::uid.eq(uid));
    query!(conn, |c| event
        .select(Event::as_select())
        .first(c)
        .optional())
}

/// The first statement of every change to an event. It makes other changes to that event wait.
pub(crate) fn raise_revision(conn: &mut Conn, id: EventId) -> Result<Option<Event>> {
    let raised = vec![Cell::new(events::revision, events::revision + 1)];
    let update = Update::new("events", raised, events::id.eq(id).and(has_arrived()));
    match conn {
        Conn::Postgres(postgres) => Ok(update
            .returning(Event::as_select())
            .get_result(postgres)
            .optional()?),
        // SQLite builds a temporary table for `RETURNING`, which costs more than a second statement.
        Conn::Sqlite(_) => {
            update.run(conn)?;
            find(conn, id)
        }
    }
}

/// A public event's revision, and whether what it shows changes as time passes, by a delay or by clocks.
pub(crate) fn public_revision(conn: &mut Conn, id: EventId) -> Result<Option<(i64, bool)>> {
    #[derive(Debug, serde::Deserialize)]
    struct Timing {
        move_delay_seconds: i32,
        #[serde(default)]
        clocks: Clocks,
    }
    let public = events::table
        .find(id)
        .filter(events::visibility.eq(Visibility::Public))
        .select((events::revision, events::status, events::settings));
    let found = query!(conn, |c| public
        .first::<(i64, EventStatus, Json<Timing>)>(c)
        .optional())?;
    Ok(found.map(|(revision, status, Json(timing))| {
        let has_clocks = timing.clocks == Clocks::Server && status == EventStatus::Running;
        (revision, timing.move_delay_seconds > 0 || has_clocks)
    }))
}

/// With their revisions, unless they are finished or run elsewhere.
pub(crate) fn with_automatic_rounds(conn: &mut Conn) -> Result<Vec<(EventId, i64)>> {
    let found = events::table
        .filter(events::has_automatic_rounds.eq(true))
        .filter(events::status.ne(EventStatus::Finished))
        .filter(events::is_mirror.eq(false))
        .filter(has_arrived());
    query!(conn, |c| found
        .select((events::id, events::revision))
        .load(c))
}

pub(crate) fn playoffs_of(conn: &mut Conn, event: EventId) -> Result<Vec<Event>> {
    let playoffs = events::table.filter(events::playoff_for.eq(event));
    query!(conn, |c| playoffs.select(Event::as_select()).load(c))
}

/// Oldest first, which is also the order to lock them in.
pub(crate) fn of_series(conn: &mut Conn, series: SeriesId) -> Result<Vec<Event>> {
    let sections = events::table
        .filter(events::series_id.eq(series))
        .order(events::id);
    query!(conn, |c| sections.select(Event::as_select()).load(c))
}

/// What ratings and statistics know of an event.
#[derive(Queryable)]
pub(crate) struct Concluded {
    pub id: EventId,
    pub revision: i64,
    pub rated: bool,
    pub start_date: Option<NaiveDate>,
    pub end_date: Option<NaiveDate>,
}

/// The public events that are finished, oldest first.
pub(crate) fn concluded(conn: &mut Conn) -> Result<Vec<Concluded>> {
    let columns = (
        events::id,
        events::revision,
        events::rated,
        events::start_date,
        events::end_date,
    );
    let found = events::table
        .filter(events::status.eq(EventStatus::Finished))
        .filter(events::visibility.eq(Visibility::Public))
        .order(events::id)
        .select(columns);
    query!(conn, |c| found.load(c))
}

/// What an import knows an event again by.
#[derive(Queryable)]
pub(crate) struct Dated {
    pub id: EventId,
    pub uid: String,
    pub name: String,
    pub start_date: Option<NaiveDate>,
    pub end_date: Option<NaiveDate>,
    visibility: Visibility,
}

impl Dated {
    pub(crate) fn is_public(&self) -> bool {
        self.visibility == Visibility::Public
    }
}

/// The events that are running or finished, oldest first.
pub(crate) fn begun(conn: &mut Conn) -> Result<Vec<Dated>> {
    let columns = (
        events::id,
        events::uid,
        events::name,
        events::start_date,
        events::end_date,
        events::visibility,
    );
    let found = events::table
        .filter(has_arrived().and(events::status.ne(EventStatus::Upcoming)))
        .order(events::id)
        .select(columns);
    query!(conn, |c| found.load(c))
}

#[derive(Default)]
pub(crate) struct Filter<'a> {
    pub reader: Option<&'a User>,
    pub words: &'a str,
    pub status: Option<EventStatus>,
    pub player: Option<PlayerId>,
    /// Some day of the event lies within these.
    pub from: Option<NaiveDate>,
    pub to: Option<NaiveDate>,
}

/// A query for the events that pass a filter. It is a macro so that it serves both databases.
macro_rules! filtered {
    ($filter:expr) => {{
        let filter = $filter;
        let mut found = events::table.filter(has_arrived()).into_boxed();
        let public = events::visibility.eq(Visibility::Public);
        found = match filter.reader {
            None => found.filter(public),
            Some(user) if user.role == UserRole::Admin => found,
            Some(user) => {
                let staffed = staff::table
                    .filter(staff::user_id.eq(user.id))
                    .select(staff::event_id);
                let theirs = members::player_id
                    .nullable()
                    .eq(user.player_id)
                    .and(entries::status.ne(EntryStatus::Removed));
                let entered = members::table
                    .inner_join(entries::table)
                    .filter(theirs)
                    .select(members::event_id);
                let captained = entries::table
                    .filter(entries::captain_id.eq(user.id))
                    .select(entries::event_id);
                found.filter(
                    public
                        .or(events::id.eq_any(staffed))
                        .or(events::id.eq_any(entered))
                        .or(events::id.eq_any(captained)),
                )
            }
        };
        for pattern in search::patterns(filter.words) {
            found = found.filter(events::search_key.like(pattern).escape('\\'));
        }
        if let Some(status) = filter.status {
            found = found.filter(events::status.eq(status));
        }
        if let Some(player) = filter.player {
            let entered = members::table
                .inner_join(entries::table)
                .filter(members::player_id.eq(player))
                .filter(entries::status.ne(EntryStatus::Removed))
                .select(members::event_id);
            found = found.filter(events::id.eq_any(entered));
        }
        // An event with only one of its dates has that one day.
        if let Some(day) = filter.from {
            found = found.filter(events::end_date.ge(day).or(events::start_date.ge(day)));
        }
        if let Some(day) = filter.to {
            found = found.filter(events::start_date.le(day).or(events::end_date.le(day)));
        }
        found
    }};
}

/// The events that the reader may see, newest first.
pub(crate) fn list(
    conn: &mut Conn,
    filter: &Filter<'_>,
    before: EventId,
    limit: i64,
) -> Result<Vec<Event>> {
    query!(conn, |c| filtered!(filter)
        .filter(events::id.lt(before))
        .select(Event::as_select())
        .order(events::id.desc())
        .limit(limit)
        .load(c))
}

/// Enough of an event to give it its place in a list.
#[derive(Queryable)]
pub(crate) struct Listed {
    pub id: EventId,
    pub name: String,
    pub status: EventStatus,
    pub start_date: Option<NaiveDate>,
    pub series_id: Option<SeriesId>,
}

/// Every event that the reader may see, in no order.
pub(crate) fn all_listed(conn: &mut Conn, filter: &Filter<'_>) -> Result<Vec<Listed>> {
    let columns = (
        events::id,
        events::name,
        events::status,
        events::start_date,
        events::series_id,
    );
    query!(conn, |c| filtered!(filter).select(columns).load(c))
}
