//! Events that belong together: the sections and stages of a championship.

pub(crate) mod playoffs;
pub(crate) mod qualifiers;
pub(crate) mod staff;
pub(super) mod tables;
pub(crate) mod transfers;

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::events as event_views;
use super::events::EventView;
use crate::model::{
    Code, Error, Event, EventId, Faults, LogKind, Result, Series, SeriesId, StaffRole, UserId,
    check_version,
};
use crate::service::core::{Context, Fields, Note, Page, Paging, Power, Versioned};
use crate::store::{Conn, events, series};

const MOST_EVENTS: usize = 100;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewSeries {
    #[schema(example = "World Championship 2027", min_length = 1, max_length = 200)]
    pub name: String,
    #[schema(max_length = 5000)]
    pub description: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Series)]
pub(crate) struct SeriesView {
    pub id: SeriesId,
    pub version: i32,
    #[serde(flatten)]
    pub details: NewSeries,
    /// Whether the caller organizes it.
    pub may_edit: bool,
    /// Those that the caller may read, oldest first.
    #[schema(example = json!([]))]
    pub events: Vec<EventView>,
}

impl NewSeries {
    fn checked(mut self) -> Result<Self> {
        let mut faults = Faults::default();
        faults.line("name", &mut self.name, 200);
        faults.optional_paragraphs("description", &mut self.description, 5000);
        faults.finish().map(|()| self)
    }
}

fn organizes(cx: &Context<'_>, conn: &mut Conn, id: SeriesId) -> Result<bool> {
    let is_theirs = |(user, _, role): &(UserId, String, StaffRole)| {
        cx.reader().is_some_and(|own| own.id == *user) && *role == StaffRole::Organizer
    };
    Ok(cx.is_admin() || series::staff(conn, id)?.iter().any(is_theirs))
}

fn lock_for_editing(cx: &Context<'_>, conn: &mut Conn, id: SeriesId) -> Result<Series> {
    let found = series::lock(conn, id)?.ok_or_else(|| Error::not_found("series", id))?;
    cx.permit(organizes(cx, conn, id)?, "series")
        .map(|()| found)
}

fn view(
    cx: &Context<'_>,
    conn: &mut Conn,
    Series {
        id,
        version,
        name,
        description,
    }: Series,
) -> Result<SeriesView> {
    let mut readable = Vec::new();
    for event in events::of_series(conn, id)? {
        match cx.admit(conn, event.id, Some(event), Power::Read) {
            Err(error) if error.code() == Code::NotFound => {}
            access => readable.push(event_views::view(cx, conn, &access?.event)?),
        }
    }
    Ok(SeriesView {
        id,
        version,
        details: NewSeries { name, description },
        may_edit: organizes(cx, conn, id)?,
        events: readable,
    })
}

/// Its creator becomes its organizer.
pub(crate) fn create(cx: &Context<'_>, new: NewSeries) -> Result<SeriesView> {
    let by = event_views::require_creator(cx)?;
    let NewSeries { name, description } = new.checked()?;
    cx.write(|conn| {
        let made = series::insert(
            conn,
            &Series {
                id: SeriesId::default(),
                version: 1,
                name,
                description,
            },
        )?;
        series::set_role(conn, made.id, by, Some(StaffRole::Organizer))?;
        view(cx, conn, made)
    })
}

pub(crate) fn get(cx: &Context<'_>, id: SeriesId) -> Result<SeriesView> {
    cx.read(|conn| {
        let found = series::find(conn, id)?.ok_or_else(|| Error::not_found("series", id))?;
        view(cx, conn, found)
    })
}

pub(crate) fn list(cx: &Context<'_>, paging: &Paging) -> Result<Page<SeriesView>> {
    cx.read(|conn| {
        let found = series::list(
            conn,
            SeriesId(paging.after()?.unwrap_or(i64::MAX)),
            paging.rows()?,
        )?;
        paging
            .page(found, |series| series.id)?
            .try_map(|found| view(cx, conn, found))
    })
}

pub(crate) fn update(cx: &Context<'_>, id: SeriesId, mut patch: Fields) -> Result<SeriesView> {
    cx.write(|conn| {
        let Series {
            version,
            name,
            description,
            ..
        } = lock_for_editing(cx, conn, id)?;
        patch.check_version(version)?;
        let NewSeries { name, description } =
            patch.apply(&NewSeries { name, description })?.checked()?;
        let revised = Series {
            id,
            version: version + 1,
            name,
            description,
        };
        series::update(conn, &revised)?;
        view(cx, conn, revised)
    })
}

/// Its events stay, each on its own.
pub(crate) fn delete(cx: &Context<'_>, id: SeriesId, seen: &Versioned) -> Result<()> {
    cx.write(|conn| {
        check_version(seen.version, lock_for_editing(cx, conn, id)?.version)?;
        for event in events::of_series(conn, id)? {
            cx.change_on_behalf(conn, event.id, |conn, event| assign(conn, event, None))?;
        }
        Ok(series::delete(conn, id)?)
    })
}

/// It takes an organizer of both, since the series' staff become the event's.
pub(crate) fn add_event(cx: &Context<'_>, id: SeriesId, event: EventId) -> Result<SeriesView> {
    cx.write(|conn| {
        let found = lock_for_editing(cx, conn, id)?;
        let mut faults = Faults::default();
        faults.at_most(
            "events",
            events::of_series(conn, id)?.len() + 1,
            MOST_EVENTS,
        );
        faults.finish()?;
        cx.change_within(conn, event, Power::Own, |conn, access| {
            let shared = series::staff(conn, id)?;
            staff::share(conn, shared, event)?;
            Ok((assign(conn, &mut access.event, Some(id))?, ()))
        })?;
        view(cx, conn, found)
    })
}

/// For the event's organizers. It keeps its staff.
pub(crate) fn remove_event(cx: &Context<'_>, id: SeriesId, event: EventId) -> Result<()> {
    cx.change(event, Power::Own, |conn, access| {
        access
            .event
            .series_id
            .filter(|own| *own == id)
            .ok_or_else(|| Error::not_found("series", id))?;
        Ok((assign(conn, &mut access.event, None)?, ()))
    })
}

fn assign(conn: &mut Conn, event: &mut Event, series: Option<SeriesId>) -> Result<Note> {
    let before = std::mem::replace(&mut event.series_id, series);
    event.version += 1;
    events::update(conn, event)?;
    Ok(Note::new(LogKind::SeriesChanged)
        .before(json!({"series_id": before}))
        .after(json!({"series_id": series})))
}
