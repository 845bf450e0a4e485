//! Events: creating, finding, changing and deleting them.

pub(crate) mod agenda;
pub(crate) mod amendment;
pub(crate) mod automation;
pub(crate) mod directory;
pub(crate) mod finish;
pub(crate) mod outlook;
pub(crate) mod playoffs;
pub(crate) mod presets;
pub(crate) mod programme;
mod settings;
pub(crate) mod staff;

pub(super) use settings::settings_of_new_event;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use crate::model::{
    Code, Event, EventId, EventStatus, Faults, LogKind, PlayerId, Result, Settings, StaffRole,
    UserId, UserRole, check_version,
};
use crate::service::core::{Context, Fields, Note, Page, Paging, Power, Versioned};
use crate::service::views::EventView;
use crate::store::events::Filter;
use crate::store::{self, Conn};

/// `format` and `opening_rule` are required too, unless the preset gives them.
#[derive(Serialize, ToSchema)]
#[allow(
    dead_code,
    reason = "it describes the request, which is read as fields laid over the preset's"
)]
pub(crate) struct NewEvent {
    /// A name from `GET /presets`. The other fields take the place of its settings.
    pub preset: Option<String>,
    #[serde(flatten)]
    pub settings: Settings,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct EventSearch {
    /// Words to find in the name or the location, ignoring case and accents.
    pub q: Option<String>,
    #[param(inline)]
    pub status: Option<EventStatus>,
    /// Only the events in which this player is entered.
    #[param(value_type = Option<i64>)]
    pub player_id: Option<PlayerId>,
    /// Only the events that have a day on or after this one. An event without dates has none.
    pub from: Option<NaiveDate>,
    /// Only the events that have a day on or before this one.
    pub to: Option<NaiveDate>,
}

/// Its creator becomes its organizer.
pub(crate) fn create(cx: &Context<'_>, fields: Fields) -> Result<EventView> {
    require_creator(cx)?;
    let settings = settings_of_new_event(fields)?;
    cx.write(|conn| {
        let event = insert(cx, conn, settings)?;
        EventView::load(cx, conn, &event)
    })
}

/// An empty event for a hall's mirror to fill. It is private until then, when it takes the hall's settings.
pub(crate) fn create_for_a_mirror(cx: &Context<'_>, name: &str) -> Result<EventView> {
    let settings = json!({"name": name, "format": "round_robin", "opening_rule": "free", "visibility": "private"});
    create(cx, Fields::of(&settings)?)
}

pub(crate) fn require_creator(cx: &Context<'_>) -> Result<UserId> {
    let user = cx.require_signed_in_user()?;
    cx.permit(user.role == UserRole::Organizer, "organizers")?;
    Ok(user.id)
}

/// Stores a new event with the caller as its organizer, and begins its log.
pub(super) fn insert(cx: &Context<'_>, conn: &mut Conn, settings: Settings) -> Result<Event> {
    let uid = uuid::Uuid::new_v4().to_string();
    let event = store::events::insert(conn, &Event::new(uid, settings))?;
    note_creation(cx, conn, &event)?;
    Ok(event)
}

/// Makes the caller the organizer of an event that is at its first revision, and begins its log.
pub(super) fn note_creation(cx: &Context<'_>, conn: &mut Conn, event: &Event) -> Result<()> {
    let creator = cx.require_signed_in_user()?.id;
    store::staff::set(conn, event.id, creator, Some(StaffRole::Organizer))?;
    let note = Note::new(LogKind::EventCreated).after(json!(event.settings));
    cx.log(conn, event, note)
}

pub(crate) fn get(cx: &Context<'_>, id: EventId) -> Result<EventView> {
    cx.read(|conn| {
        let access = cx.access(conn, id, Power::Read)?;
        EventView::load(cx, conn, &access.event)
    })
}

pub(crate) fn list(
    cx: &Context<'_>,
    search: &EventSearch,
    paging: &Paging,
) -> Result<Page<EventView>> {
    let mut faults = Faults::default();
    faults.date("from", search.from);
    faults.date("to", search.to);
    faults.finish()?;
    let filter = Filter {
        reader: cx.signed_in_user(),
        words: search.q.as_deref().unwrap_or_default(),
        status: search.status,
        player: search.player_id,
        from: search.from,
        to: search.to,
    };
    cx.read(|conn| {
        let before = EventId(paging.after()?.unwrap_or(i64::MAX));
        let found = store::events::list(conn, &filter, before, paging.rows()?)?;
        paging
            .page(found, |event| event.id)?
            .try_map(|event| EventView::load(cx, conn, &event))
    })
}

pub(crate) fn update(cx: &Context<'_>, id: EventId, mut patch: Fields) -> Result<EventView> {
    cx.change(id, Power::Direct, |_, change| {
        let event = &change.state().event;
        patch.check_version(event.version)?;
        let new = settings::patched(&event.settings, patch)?;
        let note = Note::new(LogKind::EventChanged).changed(json!(event.settings), json!(new));

        change.edit().change_settings(new)?;
        Ok((note, EventView::of(cx, change.state())))
    })
}

/// Only an event in which nothing was ever played or disputed can be deleted, or one that came from a table
/// of past results and whose games nobody has touched.
pub(crate) fn delete(cx: &Context<'_>, id: EventId, seen: &Versioned) -> Result<()> {
    cx.write(|conn| {
        let event = cx.lock_event(conn, id, Power::Own)?.event;
        check_version(seen.version, event.version)?;
        event.require_run_here()?;
        if has_history(conn, id)? {
            return Err(Code::EventHasGames.into());
        }
        Ok(store::events::delete(conn, id)?)
    })
}

/// Whether `delete` would take it.
pub(crate) fn can_be_deleted(cx: &Context<'_>, id: EventId) -> Result<bool> {
    cx.read(|conn| {
        let access = cx.access(conn, id, Power::Inspect)?;
        Ok(access.has(Power::Own) && !access.event.is_mirror && !has_history(conn, id)?)
    })
}

fn has_history(conn: &mut Conn, id: EventId) -> Result<bool> {
    let is_imported = store::log::last_time_of(conn, id, LogKind::ResultsImported)?.is_some();
    let was_reopened = store::log::last_time_of(conn, id, LogKind::EventReopened)?.is_some();
    Ok(
        ((!is_imported || was_reopened) && store::games::any_started(conn, id)?)
            || store::log::any_about_a_game(conn, id)?
            || !store::disputes::of_event(conn, id)?.is_empty(),
    )
}
