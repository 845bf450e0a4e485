//! Which players are connected. It is gathered in memory, and told to the other instances every few seconds.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use chrono::TimeDelta;
use parking_lot::Mutex;

use super::{Service, now, random_secret};
use crate::model::{EntryId, EventId, Result, digest};
use crate::store::{self, Conn};

/// An open stream reads at least every ten seconds.
const LONGEST_SILENCE: Duration = Duration::from_secs(12);
/// An instance that has told nothing for this long is gone.
const LONGEST_KEPT: TimeDelta = TimeDelta::seconds(8);

pub(in crate::service) struct Presence {
    instance: String,
    last_seen: Mutex<HashMap<(EventId, EntryId), Instant>>,
}

impl Presence {
    pub(super) fn new() -> Self {
        Self {
            instance: format!("{:.16}", digest(random_secret())),
            last_seen: Mutex::default(),
        }
    }

    pub(in crate::service) fn note(&self, event: EventId, entry: EntryId) {
        self.last_seen.lock().insert((event, entry), Instant::now());
    }

    /// At any instance.
    pub(in crate::service) fn connected(conn: &mut Conn, event: EventId) -> Result<Vec<EntryId>> {
        Ok(store::presences::told_since(
            conn,
            event,
            now() - LONGEST_KEPT,
        )?)
    }
}

impl Service {
    pub(crate) fn tell_who_is_connected(&self) -> Result<()> {
        let mut last_seen = self.presence.last_seen.lock();
        if last_seen.is_empty() {
            return Ok(());
        }
        last_seen.retain(|_, time| time.elapsed() < LONGEST_SILENCE);
        let mut by_event: HashMap<EventId, Vec<EntryId>> = HashMap::new();
        for (event, entry) in last_seen.keys() {
            by_event.entry(*event).or_default().push(*entry);
        }
        drop(last_seen);

        let instance = &self.presence.instance;
        self.store.write(|conn| {
            store::presences::forget(conn, instance, now() - LONGEST_KEPT)?;
            for (event, entries) in by_event {
                store::presences::insert(conn, instance, event, entries, now())?;
            }
            Ok(())
        })
    }
}
