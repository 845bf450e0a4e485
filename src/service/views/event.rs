//! An event's own fields, and how far it has come.

use chrono::{DateTime, TimeDelta, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::event::{EventState, total_rounds};
use crate::model::{
    Event, EventId, EventStatus, Result, SeriesId, Settings, Visibility, Warning, WarningCode,
};
use crate::service::core::{Context, WarningView, now};
use crate::store::{self, Conn};

/// A hall calls every 30 seconds.
const LONGEST_SILENCE_OF_A_HALL: TimeDelta = TimeDelta::seconds(90);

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
    /// Whether it is the read-only copy of an event that is run in a hall.
    pub mirrored: bool,
    /// For pages alone: in such a copy, when the hall last called, if that is long ago.
    #[serde(skip)]
    pub hall_silent_since: Option<DateTime<Utc>>,
    #[serde(flatten)]
    pub settings: Settings,
    #[schema(example = json!([]))]
    pub warnings: Vec<WarningView>,
}

impl EventView {
    pub(crate) fn is_public(&self) -> bool {
        self.settings.visibility == Visibility::Public
    }

    pub(crate) fn takes_registrations(&self) -> bool {
        self.settings.registration_open && self.status != EventStatus::Finished && !self.mirrored
    }

    pub(in crate::service) fn of(cx: &Context<'_>, state: &EventState) -> Self {
        Self::new(
            cx,
            &state.event,
            state.roster.entries().len(),
            state.last_published(),
        )
    }

    /// Counts the entries and rounds in the database, which costs far less than loading them.
    pub(in crate::service) fn load(
        cx: &Context<'_>,
        conn: &mut Conn,
        event: &Event,
    ) -> Result<Self> {
        let entry_count = store::entries::count(conn, event.id)?;
        let published_rounds = store::rounds::count_published(conn, event.id)?;
        let mut view = Self::new(cx, event, entry_count, published_rounds);
        if event.is_mirror {
            let heard_at = store::mirrors::find_copy(conn, event.id)?.map(|copy| copy.heard_at);
            let long_ago = heard_at.filter(|time| now() - *time > LONGEST_SILENCE_OF_A_HALL);
            view.hall_silent_since = long_ago.map(|time| time.and_utc());
        }
        Ok(view)
    }

    fn new(cx: &Context<'_>, event: &Event, entry_count: usize, published_rounds: i32) -> Self {
        let warning = too_many_rounds(&event.settings, entry_count);
        Self {
            id: event.id,
            uid: event.uid.clone(),
            version: event.version,
            revision: event.revision,
            status: event.status,
            entry_count,
            total_rounds: total_rounds(&event.settings, entry_count),
            published_rounds,
            lots_drawn: event.lots_drawn,
            series_id: event.series_id,
            playoff_for: event.playoff_for,
            mirrored: event.is_mirror,
            hall_silent_since: None,
            settings: event.settings.clone(),
            warnings: warning
                .iter()
                .map(|warning| warning.view(cx.language))
                .collect(),
        }
    }
}

/// Warns of a Swiss that must run out of opponents.
fn too_many_rounds(settings: &Settings, entries: usize) -> Option<Warning> {
    let rounds = settings.rounds? as usize;
    // With an odd field, everyone can also have one bye.
    let most = entries.next_multiple_of(2).saturating_sub(1);
    if entries < 2 || rounds <= most || settings.unknown.format {
        return None;
    }
    Some(
        WarningCode::TooManyRounds
            .with(|message| message.number("entries", entries).number("most", most)),
    )
}
