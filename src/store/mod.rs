//! The database: SQLite or PostgreSQL, with each query written once.

#[macro_use]
mod connection;
mod columns;
#[macro_use]
mod record;

pub(crate) mod adjustments;
pub(crate) mod api_tokens;
pub(crate) mod attachments;
pub(crate) mod backup;
pub(crate) mod byes;
mod copy;
pub(crate) mod derived;
pub(crate) mod disputes;
pub(crate) mod entries;
mod error;
pub(crate) mod event_rows;
pub(crate) mod events;
pub(crate) mod game_search;
pub(crate) mod games;
pub(crate) mod kept_answers;
pub(crate) mod lineups;
pub(crate) mod log;
pub(crate) mod members;
mod migrate;
pub(crate) mod pairings;
pub(crate) mod players;
pub(crate) mod positions;
pub(crate) mod ratings;
pub(crate) mod registrations;
pub(crate) mod round_times;
pub(crate) mod rounds;
pub(crate) mod rulings;
#[allow(unreachable_pub, reason = "Diesel's macro declares the tables")]
mod schema;
mod search;
pub(crate) mod secrets;
pub(crate) mod sequences;
pub(crate) mod series;
pub(crate) mod sign_ins;
pub(crate) mod staff;
pub(crate) mod users;
mod writer;

use std::time::Duration;

use diesel::r2d2::Pool;

use columns::Json;
pub(crate) use connection::{Conn, Location};
pub(crate) use error::{Result, StoreError};

use writer::Writer;

/// An open, migrated database.
pub(crate) struct Store {
    pub location: Location,
    pool: Pool<Location>,
    /// SQLite's one writing connection. PostgreSQL writes through the pool.
    writer: Option<Writer>,
}

impl Store {
    pub(crate) fn open(location: Location) -> Result<Self> {
        let mut conn = location.open()?;
        if migrate::is_outdated(&mut conn) {
            backup::keep(&location, "before-migration")?;
        }
        migrate::run(&mut conn)?;
        Self::connect(location)
    }

    /// Writes nothing, and so refuses a database that needs migrating.
    pub(crate) fn open_as_it_is(location: Location) -> Result<Self> {
        migrate::require_current(&mut location.open()?)?;
        Self::connect(location)
    }

    fn connect(location: Location) -> Result<Self> {
        let writer = matches!(location, Location::Sqlite(_)).then(|| Writer::new(location.clone()));
        let pool = Pool::builder()
            .max_size(16)
            .min_idle(Some(1))
            .connection_timeout(Duration::from_secs(5));
        Ok(Self {
            pool: pool.build(location.clone())?,
            location,
            writer,
        })
    }

    /// Runs a single query, which needs no transaction.
    pub(crate) fn query_once<T>(&self, query: impl FnOnce(&mut Conn) -> Result<T>) -> Result<T> {
        query(&mut *self.pool.get()?)
    }

    /// Runs queries that all see one moment of the database.
    pub(crate) fn read<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Conn) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut conn = self.pool.get().map_err(StoreError::from)?;
        conn.begin_read()?;
        let result = work(&mut conn);
        conn.finish(result)
    }

    /// Runs a transaction to see what it would do, and undoes it.
    pub(crate) fn rehearse<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Conn) -> Result<T, E>,
    ) -> Result<T, E> {
        self.write(|conn| {
            conn.begin_savepoint()?;
            let result = work(conn);
            conn.end(false)?;
            result
        })
    }

    /// Runs a transaction, and returns only once it is durable or undone.
    pub(crate) fn write<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Conn) -> Result<T, E>,
    ) -> Result<T, E> {
        if let Some(writer) = &self.writer {
            return writer.write(work);
        }
        let mut conn = self.pool.get().map_err(StoreError::from)?;
        conn.begin_write()?;
        let result = work(&mut conn);
        conn.finish(result)
    }
}
