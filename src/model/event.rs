//! An event, and the series that it may belong to.

use chrono::NaiveDate;

use super::{Code, EventId, Result, SeriesId, Settings, fold};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Event {
    pub id: EventId,
    pub uid: String,
    /// Raised when the event's own fields change.
    pub version: i32,
    /// Raised when anything in the event changes.
    pub revision: i64,
    pub name: String,
    pub status: EventStatus,
    pub visibility: Visibility,
    pub start_date: Option<NaiveDate>,
    pub end_date: Option<NaiveDate>,
    pub rated: bool,
    /// Once they are, start numbers no longer follow ratings.
    pub lots_drawn: bool,
    pub settings: Settings,
    pub search_key: String,
    pub series_id: Option<SeriesId>,
    /// The event in which this one settles a tie.
    pub playoff_for: Option<EventId>,
    /// Whether it is the copy of an event that another installation runs, and so cannot be changed here.
    pub is_mirror: bool,
    pub has_automatic_rounds: bool,
}

snake_case_enum! {
    /// An event is `upcoming` until a round is published.
    enum EventStatus { Upcoming, Running, Finished }
}

snake_case_enum! {
    /// Only admins, its staff and its players can read a `private` event.
    #[derive(Default)]
    enum Visibility {
        #[default]
        Public,
        Private,
    }
}

impl Event {
    pub(crate) fn new(uid: String, settings: Settings) -> Self {
        let location = settings.location.as_deref().unwrap_or_default();
        Self {
            id: EventId::default(),
            uid,
            version: 1,
            revision: 1,
            status: EventStatus::Upcoming,
            lots_drawn: false,
            series_id: None,
            playoff_for: None,
            is_mirror: false,
            name: settings.name.clone(),
            visibility: settings.visibility,
            start_date: settings.start_date,
            end_date: settings.end_date,
            rated: settings.rated,
            has_automatic_rounds: settings.online.automatic_rounds,
            search_key: fold(&format!("{} {location}", settings.name)),
            settings,
        }
    }

    /// Replaces the settings, and the fields that copy some of them for queries.
    pub(crate) fn configure(&mut self, settings: Settings) {
        *self = Self {
            id: self.id,
            version: self.version,
            revision: self.revision,
            status: self.status,
            lots_drawn: self.lots_drawn,
            series_id: self.series_id,
            playoff_for: self.playoff_for,
            is_mirror: self.is_mirror,
            ..Self::new(self.uid.clone(), settings)
        };
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.status == EventStatus::Finished
    }

    pub(crate) fn require_unfinished(&self) -> Result<()> {
        if self.is_finished() {
            return Err(Code::EventFinished.into());
        }
        Ok(())
    }

    pub(crate) fn require_run_here(&self) -> Result<()> {
        if self.is_mirror {
            return Err(Code::EventMirrored.into());
        }
        Ok(())
    }
}

/// The sections and stages of one championship.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Series {
    pub id: SeriesId,
    pub version: i32,
    pub name: String,
    pub description: Option<String>,
}
