//! The readers of an event share one immutable state of it, which the first of them loads.
//!
//! Every request still asks the database which edition is current, so no instance serves an old one.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use chrono::NaiveDateTime;
use quick_cache::Weighter;
use quick_cache::sync::Cache;

use super::{Access, Context, Power, now};
use crate::event::{EventState, Placings};
use crate::model::{Error, Event, EventId, Result};
use crate::store::{self, Conn, StoreError};

/// Beyond this, the events that were read least lately are dropped.
const MOST_BYTES: u64 = 256 << 20;

/// Names an event's content. The time of its last change tells a revision from one of the same number
/// in a history that a restore has replaced.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Edition {
    event: EventId,
    revision: i64,
    changed_at: NaiveDateTime,
}

impl Edition {
    /// `None` while the revision has no log entry, which is only so inside the change that makes it.
    fn find(conn: &mut Conn, event: EventId, revision: i64) -> Result<Option<Self>> {
        let changed_at = store::log::time_of(conn, event, revision)?;
        Ok(changed_at.map(|changed_at| Self {
            event,
            revision,
            changed_at,
        }))
    }
}

/// One edition of an event, with what is worked out from it once for all its readers.
struct SharedState {
    state: Arc<EventState>,
    placings: OnceLock<Arc<Placings>>,
    /// The state as the public last saw it, with the number of actions that it hides.
    public: Mutex<Option<(usize, Arc<EventState>)>>,
}

impl SharedState {
    fn load(conn: &mut Conn, event: &Event) -> Result<Arc<Self>> {
        let state = Arc::new(store::event_state::load(conn, event.clone())?);
        Ok(Arc::new(Self {
            state,
            placings: OnceLock::new(),
            public: Mutex::default(),
        }))
    }

    fn as_the_public_sees_it(&self) -> Arc<EventState> {
        if self.state.settings().move_delay_seconds == 0 {
            return Arc::clone(&self.state);
        }
        let mut public = self.public.lock().unwrap_or_else(PoisonError::into_inner);
        let now = now();
        let delayed = self.state.delayed_actions(now);
        if delayed == 0 && self.state.settings().server_clock().is_none() {
            *public = None;
            return Arc::clone(&self.state);
        }

        public.take_if(|(hidden, _)| *hidden != delayed);
        let (_, state) = public
            .get_or_insert_with(|| (delayed, Arc::new(self.state.without_delayed_actions(now))));
        Arc::clone(state)
    }
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<Edition, Arc<SharedState>> for ByBytes {
    /// An estimate that errs on the high side.
    fn weight(&self, _: &Edition, shared: &Arc<SharedState>) -> u64 {
        /// A record with its short texts, its place in the indexes and its share of the standings.
        const RECORD: usize = 1000;
        /// A case or a ruling with all the text and evidence that it can hold, statements apart.
        const CASE: usize = 40_000;

        let state = &shared.state;
        let records = state.roster.all_members().count()
            + state.roster.entries().len() * (1 + state.rounds.len() / 8);
        let mut bytes = CASE + RECORD * (records + state.byes.len() / 8 + state.lineups.len() / 4);
        bytes += state
            .all_games()
            .map(|game| {
                let times = size_of_val(&game.times.actions_ms[..]);
                RECORD + game.actions.len() + times * (1 + usize::from(game.clock.is_some()))
            })
            .sum::<usize>();
        bytes += state
            .adjustments
            .iter()
            .map(|made| RECORD + made.reason.len())
            .sum::<usize>();
        for case in &state.cases {
            let statements = case
                .dispute
                .statements
                .iter()
                .map(|statement| RECORD + statement.text.len());
            bytes += CASE * (1 + case.rulings.len()) + statements.sum::<usize>();
        }

        let copies = if state.settings().move_delay_seconds > 0 {
            2
        } else {
            1
        };
        (copies * bytes) as u64
    }
}

pub(in crate::service) struct SharedStates(Cache<Edition, Arc<SharedState>, ByBytes>);

impl SharedStates {
    pub(super) fn new() -> Result<Self, StoreError> {
        // A single shard, since a large event would not fit a small one.
        let options = quick_cache::OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(100)
            .weight_capacity(MOST_BYTES)
            .build()
            .map_err(|cause| StoreError::Other(cause.to_string()))?;
        Ok(Self(Cache::with_options(
            options,
            ByBytes,
            Default::default(),
            Default::default(),
        )))
    }

    fn get(
        &self,
        conn: &mut Conn,
        event: EventId,
        revision: i64,
    ) -> Result<Option<Arc<SharedState>>> {
        let edition = Edition::find(conn, event, revision)?;
        Ok(edition.and_then(|edition| self.0.get(&edition)))
    }

    /// `conn` must be in the read transaction that gave `event`.
    fn get_or_load(&self, conn: &mut Conn, event: &Event) -> Result<Arc<SharedState>> {
        let Some(edition) = Edition::find(conn, event.id, event.revision)? else {
            return SharedState::load(conn, event);
        };
        self.0.get_or_insert_with(&edition, || {
            self.0.retain(|other, _| {
                other.event != edition.event || other.revision > edition.revision
            });
            SharedState::load(conn, event)
        })
    }
}

/// An event at one revision, as one reader may see it.
pub(in crate::service) struct Snapshot {
    pub access: Access,
    /// For anyone but the staff and viewers, it lacks the moves that the event delays.
    pub state: Arc<EventState>,
    shared: Arc<SharedState>,
}

impl Snapshot {
    fn new(access: Access, shared: Arc<SharedState>) -> Self {
        let state = if access.has(Power::Watch) {
            Arc::clone(&shared.state)
        } else {
            shared.as_the_public_sees_it()
        };
        Self {
            access,
            state,
            shared,
        }
    }

    /// With every move. It is for telling players of their own games, and of no others.
    pub(in crate::service) fn undelayed(&self) -> &EventState {
        &self.shared.state
    }

    /// The standings after a published round or, by default, after the last.
    pub(in crate::service) fn placings(&self, round: Option<i32>) -> Result<Arc<Placings>> {
        let state = &self.shared.state;
        let last = state.last_published();
        match round {
            Some(round) if !(0..=last).contains(&round) => Err(Error::not_found("round", round)),
            Some(round) if round < last => Ok(Arc::new(state.placings_after(round))),
            _ => Ok(Arc::clone(
                self.shared
                    .placings
                    .get_or_init(|| Arc::new(state.placings())),
            )),
        }
    }
}

impl Context<'_> {
    pub(in crate::service) fn snapshot(&self, event: EventId, needed: Power) -> Result<Snapshot> {
        let states = &self.service.states;
        // Most readers find the state loaded, and then need no transaction.
        let (access, loaded) = self.look_up(|conn| {
            let access = self.access(conn, event, needed)?;
            let loaded = states.get(conn, event, access.event.revision)?;
            Ok((access, loaded))
        })?;
        if let Some(shared) = loaded {
            return Ok(Snapshot::new(access, shared));
        }
        self.read(|conn| self.snapshot_within(conn, event, needed))
    }

    /// For a reader who needs other rows of the same moment. `conn` must be in a read transaction.
    pub(in crate::service) fn snapshot_within(
        &self,
        conn: &mut Conn,
        event: EventId,
        needed: Power,
    ) -> Result<Snapshot> {
        let access = self.access(conn, event, needed)?;
        let shared = self.service.states.get_or_load(conn, &access.event)?;
        Ok(Snapshot::new(access, shared))
    }

    /// The whole state of an event whose row `conn` has just read, in any transaction. It shares
    /// nothing that it loads, since a write may yet be undone.
    pub(in crate::service) fn state_of(
        &self,
        conn: &mut Conn,
        event: &Event,
    ) -> Result<Arc<EventState>> {
        match self.service.states.get(conn, event.id, event.revision)? {
            Some(shared) => Ok(Arc::clone(&shared.state)),
            None => Ok(Arc::new(store::event_state::load(conn, event.clone())?)),
        }
    }
}
