//! The database: SQLite or PostgreSQL, with each query written once.

#[macro_use]
mod connection;
mod columns;
#[macro_use]
mod record;

pub(crate) mod adjustments;
pub(crate) mod api_tokens;
pub(crate) mod arrivals;
pub(crate) mod attachments;
pub(crate) mod backup;
mod bulk;
pub(crate) mod byes;
mod copy;
pub(crate) mod deadlines;
pub(crate) mod deliveries;
pub(crate) mod derived;
pub(crate) mod disputes;
pub(crate) mod distinct_players;
pub(crate) mod entries;
pub(crate) mod entry_links;
mod error;
pub(crate) mod event_rows;
pub(crate) mod event_state;
pub(crate) mod events;
mod fitness;
pub(crate) mod game_search;
pub(crate) mod games;
pub(crate) mod kept_answers;
pub(crate) mod lineups;
pub(crate) mod log;
pub(crate) mod mail_addresses;
pub(crate) mod mails;
pub(crate) mod members;
mod migrate;
pub(crate) mod mirrors;
pub(crate) mod pairings;
pub(crate) mod password_links;
pub(crate) mod player_changes;
mod player_keys;
pub(crate) mod players;
mod pool;
pub(crate) mod positions;
mod postgres_url;
pub(crate) mod presences;
pub(crate) mod rating_lists;
pub(crate) mod ratings;
pub(crate) mod registrations;
pub(crate) mod requests;
pub(crate) mod round_times;
pub(crate) mod rounds;
pub(crate) mod row_changes;
pub(crate) mod rulings;
#[allow(unreachable_pub, reason = "Diesel's macro declares the tables")]
mod schema;
mod search;
pub(crate) mod secrets;
pub(crate) mod sequences;
pub(crate) mod series;
pub(crate) mod sign_ins;
mod silence;
pub(crate) mod staff;
pub(crate) mod starting_ratings;
mod statements;
pub(crate) mod users;
pub(crate) mod webhooks;
mod work;
mod writer;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

pub(crate) use bulk::Portion;
use columns::Json;
pub(crate) use connection::{Conn, Location};
pub(crate) use error::{Result, StoreError};
use pool::Pool;
use work::{Work, answer_of};
use writer::Writer;

use crate::model::EventId;

const CONNECTIONS_FOR_READS: u32 = 8;
const CONNECTIONS_FOR_LOOKUPS: u32 = 6;
const CONNECTIONS_FOR_POSTGRES_WRITES: u32 = 8;
const LONGEST_QUEUE_FOR_AN_EVENT: Duration = Duration::from_secs(30);

/// An open, migrated database. Each kind of work has its own connections, so that a write never waits
/// for one behind a crowd of readers.
pub(crate) struct Store {
    pub location: Location,
    reads: Pool,
    lookups: Pool,
    writes: Writes,
}

enum Writes {
    /// SQLite takes one write at a time.
    Sqlite(Box<Writer>),
    Postgres {
        pool: Pool,
        /// The events whose games are being written to at this moment.
        by_event: Mutex<HashMap<EventId, Weak<Writer>>>,
    },
}

impl Store {
    pub(crate) fn open(location: Location) -> Result<Self> {
        let mut conn = location.open()?;
        fitness::require_writable(&location, &mut conn)?;
        if migrate::is_outdated(&mut conn) {
            backup::keep(&location, "before-migration")?;
        }
        migrate::run(&mut conn)?;
        let store = Self::connect(location)?;
        player_keys::refresh(&store)?;
        Ok(store)
    }

    /// Writes nothing, and so refuses a database that needs migrating.
    pub(crate) fn open_as_it_is(location: Location) -> Result<Self> {
        migrate::require_current(&mut location.open()?)?;
        Self::connect(location)
    }

    fn connect(location: Location) -> Result<Self> {
        let writes = match location {
            Location::Sqlite(_) => {
                Writes::Sqlite(Box::new(Writer::new(Pool::for_writing(&location, 1)?)))
            }
            Location::Postgres(_) => Writes::Postgres {
                pool: Pool::for_writing(&location, CONNECTIONS_FOR_POSTGRES_WRITES)?,
                by_event: Mutex::default(),
            },
        };
        Ok(Self {
            reads: Pool::for_reading(&location, CONNECTIONS_FOR_READS)?,
            lookups: Pool::for_reading(&location, CONNECTIONS_FOR_LOOKUPS)?,
            writes,
            location,
        })
    }

    /// Whether the database answers, and would take a write. It changes nothing, and on SQLite does
    /// not queue behind the writes.
    pub(crate) fn check_ready(&self) -> Result<()> {
        self.read(|conn| users::named(conn, "admin"))?;
        match &self.writes {
            Writes::Sqlite(_) => fitness::require_writable_files(&self.location),
            Writes::Postgres { pool, .. } => {
                pool.take()?.execute("DELETE FROM secrets WHERE false")
            }
        }
    }

    /// Runs a few quick queries that need not see the same moment, without a transaction.
    pub(crate) fn look_up<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Conn) -> Result<T, E>,
    ) -> Result<T, E> {
        work(&mut *self.lookups.take()?)
    }

    /// Runs queries that all see one moment of the database.
    pub(crate) fn read<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Conn) -> Result<T, E>,
    ) -> Result<T, E> {
        answer_of(work, |work| self.run_read(work))
    }

    fn run_read(&self, work: Work<'_>) -> Result<()> {
        let conn = &mut *self.reads.take()?;
        conn.begin_read()?;
        conn.run_to_the_end(work)
    }

    /// Runs a transaction to see what it would do, and undoes it.
    pub(crate) fn rehearse<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Conn) -> Result<T, E>,
    ) -> Result<T, E> {
        self.write(|conn| {
            conn.begin_savepoint()?;
            let result = work(conn);
            conn.roll_back()?;
            result
        })
    }

    /// Runs a transaction, and returns only once it is durable or undone.
    pub(crate) fn write<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Conn) -> Result<T, E>,
    ) -> Result<T, E> {
        answer_of(work, |work| self.run_write(work))
    }

    fn run_write(&self, work: Work<'_>) -> Result<()> {
        match &self.writes {
            Writes::Sqlite(writer) => writer.write(work),
            Writes::Postgres { pool, .. } => {
                let conn = &mut *pool.take()?;
                conn.begin_write()?;
                conn.run_to_the_end(work)
            }
        }
    }

    /// The same, for work that locks that event and nothing else. Such writes would wait for each other's
    /// commits anyway, so they share one.
    pub(crate) fn write_within_event<T, E: From<StoreError>>(
        &self,
        event: EventId,
        work: impl FnOnce(&mut Conn) -> Result<T, E>,
    ) -> Result<T, E> {
        answer_of(work, |work| self.run_write_within_event(event, work))
    }

    fn run_write_within_event(&self, event: EventId, work: Work<'_>) -> Result<()> {
        let Writes::Postgres { pool, by_event } = &self.writes else {
            return self.run_write(work);
        };
        let mut writers = by_event.lock().unwrap_or_else(PoisonError::into_inner);
        let writer = match writers.get(&event).and_then(Weak::upgrade) {
            Some(busy) => busy,
            None => {
                let writer =
                    Arc::new(Writer::new(pool.clone()).giving_up_after(LONGEST_QUEUE_FOR_AN_EVENT));
                writers.retain(|_, other| other.strong_count() > 0);
                writers.insert(event, Arc::downgrade(&writer));
                writer
            }
        };
        drop(writers);
        writer.write(work)
    }
}
