//! Events that belong together: the sections and stages of a championship.

pub(crate) mod next_season;
pub(crate) mod qualifiers;
pub(crate) mod registrations;
pub(super) mod sections;
pub(crate) mod staff;
pub(crate) mod story;
pub(crate) mod transfers;

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::model::{
    Error, Event, EventId, Faults, LogKind, Result, Series, SeriesId, StaffRole, UserId,
    check_version,
};
use crate::service::core::{Context, Fields, Note, Page, Paging, Power, Versioned};
use crate::service::events;
use crate::service::views::EventView;
use crate::store::{self, Conn};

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
    /// Also tidies its text.
    fn checked(mut self) -> Result<Self> {
        let mut faults = Faults::default();
        faults.line("name", &mut self.name, 200);
        faults.optional_paragraphs("description", &mut self.description, 5000);
        faults.finish()?;
        Ok(self)
    }
}

/// Whether the caller organizes the series.
fn organizes(cx: &Context<'_>, conn: &mut Conn, id: SeriesId) -> Result<bool> {
    let Some(user) = cx.signed_in_user() else {
        return Ok(false);
    };
    Ok(cx.is_admin() || store::series::role_of(conn, id, user.id)? == Some(StaffRole::Organizer))
}

fn find(conn: &mut Conn, id: SeriesId) -> Result<Series> {
    store::series::find(conn, id)?.ok_or_else(|| Error::not_found("series", id))
}

fn lock_for_editing(cx: &Context<'_>, conn: &mut Conn, id: SeriesId) -> Result<Series> {
    let series = store::series::lock(conn, id)?.ok_or_else(|| Error::not_found("series", id))?;
    cx.permit(organizes(cx, conn, id)?, "series")?;
    Ok(series)
}

fn view(cx: &Context<'_>, conn: &mut Conn, series: Series) -> Result<SeriesView> {
    let mut readable = Vec::new();
    for access in cx.readable_events_of(conn, series.id)? {
        readable.push(EventView::load(cx, conn, &access.event)?);
    }
    Ok(SeriesView {
        id: series.id,
        version: series.version,
        details: NewSeries {
            name: series.name,
            description: series.description,
        },
        may_edit: organizes(cx, conn, series.id)?,
        events: readable,
    })
}

/// Its creator becomes its organizer.
pub(crate) fn create(cx: &Context<'_>, new: NewSeries) -> Result<SeriesView> {
    let creator = events::require_creator(cx)?;
    cx.write(|conn| {
        let series = insert(conn, creator, new)?;
        view(cx, conn, series)
    })
}

fn insert(conn: &mut Conn, creator: UserId, new: NewSeries) -> Result<Series> {
    let NewSeries { name, description } = new.checked()?;
    let series = Series {
        id: SeriesId::default(),
        version: 1,
        name,
        description,
    };
    let series = store::series::insert(conn, &series)?;
    store::series::set_role(conn, series.id, creator, Some(StaffRole::Organizer))?;
    Ok(series)
}

pub(crate) fn get(cx: &Context<'_>, id: SeriesId) -> Result<SeriesView> {
    cx.read(|conn| {
        let series = find(conn, id)?;
        view(cx, conn, series)
    })
}

pub(crate) fn list(cx: &Context<'_>, paging: &Paging) -> Result<Page<SeriesView>> {
    cx.read(|conn| {
        let before = SeriesId(paging.after()?.unwrap_or(i64::MAX));
        let found = store::series::list(conn, before, paging.rows()?)?;
        paging
            .page(found, |series| series.id)?
            .try_map(|series| view(cx, conn, series))
    })
}

pub(crate) fn update(cx: &Context<'_>, id: SeriesId, mut patch: Fields) -> Result<SeriesView> {
    cx.write(|conn| {
        let mut series = lock_for_editing(cx, conn, id)?;
        patch.check_version(series.version)?;
        let old = NewSeries {
            name: series.name.clone(),
            description: series.description.clone(),
        };
        let new = patch.apply(&old)?.checked()?;

        series.revise().name = new.name;
        series.description = new.description;
        store::series::update(conn, &series)?;
        view(cx, conn, series)
    })
}

/// Its events stay, each on its own.
pub(crate) fn delete(cx: &Context<'_>, id: SeriesId, seen: &Versioned) -> Result<()> {
    cx.write(|conn| {
        let series = lock_for_editing(cx, conn, id)?;
        check_version(seen.version, series.version)?;
        for event in store::events::of_series(conn, id)? {
            cx.change_beside_state_on_behalf(conn, event.id, |conn, event| {
                assign(conn, event, None)
            })?;
        }
        Ok(store::series::delete(conn, id)?)
    })
}

/// It takes an organizer of both, since the series' staff become the event's.
pub(crate) fn add_event(cx: &Context<'_>, id: SeriesId, event: EventId) -> Result<SeriesView> {
    cx.write(|conn| {
        let series = lock_for_editing(cx, conn, id)?;
        let so_far = store::events::of_series(conn, id)?.len();
        let mut faults = Faults::default();
        faults.at_most("events", so_far + 1, MOST_EVENTS);
        faults.finish()?;

        take_in(cx, conn, id, event)?;
        view(cx, conn, series)
    })
}

fn take_in(cx: &Context<'_>, conn: &mut Conn, id: SeriesId, event: EventId) -> Result<()> {
    let mut event = cx.lock_event(conn, event, Power::Own)?.event;
    let staff = store::series::staff(conn, id)?;
    events::staff::share(conn, &staff, event.id)?;
    let note = assign(conn, &mut event, Some(id))?;
    cx.log(conn, &event, note)
}

/// For the event's organizers. It keeps its staff.
pub(crate) fn remove_event(cx: &Context<'_>, id: SeriesId, event: EventId) -> Result<()> {
    cx.change_beside_state(event, Power::Own, |conn, access| {
        if access.event.series_id != Some(id) {
            return Err(Error::not_found("series", id));
        }
        Ok((assign(conn, &mut access.event, None)?, ()))
    })
}

fn assign(conn: &mut Conn, event: &mut Event, series: Option<SeriesId>) -> Result<Note> {
    let note = Note::new(LogKind::SeriesChanged)
        .before(json!({"series_id": event.series_id}))
        .after(json!({"series_id": series}));
    event.revise().series_id = series;
    store::events::update(conn, event)?;
    Ok(note)
}
