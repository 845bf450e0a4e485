pub(crate) mod agenda;
pub(crate) mod finish;
pub(super) mod limits;
pub(crate) mod presets;
pub(super) mod settings;
pub(crate) mod staff;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::sheet::{Sheet, total_rounds};
use crate::model::{
    Code, Event, EventId, EventStatus, LogKind, Result, RoundStatus, SeriesId, StaffRole, UserId,
    UserRole, WarningCode, check_version,
};
use crate::service::core::{Context, Fields, Note, Page, Paging, Power, Versioned, WarningView};
use crate::store::events::{self, Filter};
use crate::store::{self, Conn, entries, games};

pub(crate) use crate::model::Settings;

#[derive(Serialize, ToSchema)]
#[schema(as = Event)]
pub(crate) struct EventView {
    pub id: EventId,
    /// Identifies the event between installations.
    #[schema(format = "uuid")]
    pub uid: String,
    /// Rises when the event's own fields change.
    pub version: i32,
    /// Rises when anything in the event changes.
    pub revision: i64,
    pub status: EventStatus,
    #[schema(example = 6)]
    pub entry_count: usize,
    /// How many rounds the event has, in a round robin with the entries so far.
    #[schema(example = 5)]
    pub total_rounds: i32,
    #[schema(example = 0)]
    pub published_rounds: i32,
    /// Whether start numbers were drawn, and so do not follow ratings.
    pub lots_drawn: bool,
    pub series_id: Option<SeriesId>,
    /// The event in which this one settles a tie.
    pub playoff_for: Option<EventId>,
    #[serde(flatten)]
    pub settings: Settings,
    #[schema(example = json!([]))]
    pub warnings: Vec<WarningView>,
}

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
}

pub(super) fn view(cx: &Context<'_>, conn: &mut Conn, event: &Event) -> Result<EventView> {
    let entry_count = entries::count(conn, event.id)?;
    // With an odd field, everyone can also have one bye.
    let most = entry_count.next_multiple_of(2).saturating_sub(1);
    let is_too_long = entry_count >= 2
        && event
            .settings
            .rounds
            .is_some_and(|rounds| rounds as usize > most);
    let warning = is_too_long.then(|| {
        WarningCode::TooManyRounds
            .with(|message| message.number("entries", entry_count).number("most", most))
    });
    Ok(EventView {
        id: event.id,
        uid: event.uid.clone(),
        version: event.version,
        revision: event.revision,
        status: event.status,
        entry_count,
        total_rounds: total_rounds(event, entry_count),
        published_rounds: store::rounds::of_event(conn, event.id)?
            .iter()
            .filter(|round| round.status == RoundStatus::Published)
            .count() as i32,
        lots_drawn: event.lots_drawn,
        series_id: event.series_id,
        playoff_for: event.playoff_for,
        settings: event.settings.clone(),
        warnings: warning
            .iter()
            .map(|warning| warning.view(cx.language))
            .collect(),
    })
}

/// Saves a change to the event's own fields.
pub(super) fn save(cx: &Context<'_>, conn: &mut Conn, event: &mut Event) -> Result<EventView> {
    event.version += 1;
    events::update(conn, event)?;
    view(cx, conn, event)
}

/// Its creator becomes its organizer.
pub(crate) fn create(cx: &Context<'_>, fields: Fields) -> Result<EventView> {
    require_creator(cx)?;
    let settings = settings::of_new_event(fields)?;
    cx.write(|conn| {
        let event = insert(cx, conn, settings)?;
        view(cx, conn, &event)
    })
}

pub(super) fn require_creator(cx: &Context<'_>) -> Result<UserId> {
    let user = cx.user()?;
    cx.permit(user.role == UserRole::Organizer, "organizers")
        .map(|()| user.id)
}

pub(super) fn insert(cx: &Context<'_>, conn: &mut Conn, settings: Settings) -> Result<Event> {
    let note = Note::new(LogKind::EventCreated).after(serde_json::to_value(&settings)?);
    let event = events::insert(
        conn,
        &Event::new(uuid::Uuid::new_v4().to_string(), settings),
    )?;
    store::staff::set(conn, event.id, cx.user()?.id, Some(StaffRole::Organizer))?;
    cx.log(conn, &event, note).map(|()| event)
}

pub(crate) fn get(cx: &Context<'_>, id: EventId) -> Result<EventView> {
    cx.read(|conn| {
        let access = cx.access(conn, id, Power::Read)?;
        view(cx, conn, &access.event)
    })
}

pub(crate) fn list(
    cx: &Context<'_>,
    search: &EventSearch,
    paging: &Paging,
) -> Result<Page<EventView>> {
    let filter = Filter {
        reader: cx.reader(),
        words: search.q.as_deref().unwrap_or_default(),
        status: search.status,
    };
    cx.read(|conn| {
        let found = events::list(
            conn,
            &filter,
            EventId(paging.after()?.unwrap_or(i64::MAX)),
            paging.rows()?,
        )?;
        paging.page(
            found
                .iter()
                .map(|event| view(cx, conn, event))
                .collect::<Result<_>>()?,
            |event| event.id,
        )
    })
}

pub(crate) fn update(cx: &Context<'_>, id: EventId, mut patch: Fields) -> Result<EventView> {
    cx.change(id, Power::Direct, |conn, access| {
        patch.check_version(access.event.version)?;
        let sheet = Sheet::load(conn, &access.event)?;
        let new = settings::revised(&sheet, patch)?;
        super::entries::require_room(new.format, sheet.roster.entries.len())?;
        let note = Note::new(LogKind::EventChanged).changed(
            serde_json::to_value(&access.event.settings)?,
            serde_json::to_value(&new)?,
        );
        access.event.configure(new);
        Ok((note, save(cx, conn, &mut access.event)?))
    })
}

pub(crate) fn delete(cx: &Context<'_>, id: EventId, seen: &Versioned) -> Result<()> {
    cx.write(|conn| {
        let event = events::raise_revision(conn, id)?;
        check_version(
            seen.version,
            cx.admit(conn, id, event, Power::Own)?.event.version,
        )?;
        if games::any_started(conn, id)?
            || store::log::any_about_a_game(conn, id)?
            || !store::disputes::of_event(conn, id)?.is_empty()
        {
            return Err(Code::EventHasGames.into());
        }
        Ok(events::delete(conn, id)?)
    })
}
