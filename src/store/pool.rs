//! Connections that are kept open between requests.

use std::time::Duration;

use diesel::Connection;
use diesel::r2d2::{self, ManageConnection, R2D2Connection};

use super::silence::Watch;
use super::{Conn, Location, Result, StoreError, fitness};

const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(super) struct Pool(r2d2::Pool<Connector>);

/// It returns to its pool when it is dropped.
pub(super) type Lease = r2d2::PooledConnection<Connector>;

pub(super) struct Connector {
    location: Location,
    purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Reading,
    /// A connection that is read-only may stay so after its database has recovered, so none is kept.
    Writing,
}

impl Pool {
    pub(super) fn for_reading(location: &Location, size: u32) -> Result<Self> {
        Self::new(location, Purpose::Reading, size)
    }

    /// It connects only when it is first used.
    pub(super) fn for_writing(location: &Location, size: u32) -> Result<Self> {
        Self::new(location, Purpose::Writing, size)
    }

    fn new(location: &Location, purpose: Purpose, size: u32) -> Result<Self> {
        let kept_open = match purpose {
            Purpose::Reading => 1,
            Purpose::Writing => 0,
        };
        let connector = Connector {
            location: location.clone(),
            purpose,
        };
        let pool = r2d2::Pool::builder()
            .max_size(size)
            .min_idle(Some(kept_open))
            .connection_timeout(LONGEST_WAIT)
            .build(connector)?;
        Ok(Self(pool))
    }

    pub(super) fn take(&self) -> Result<Lease> {
        Ok(self.0.get()?)
    }
}

impl ManageConnection for Connector {
    type Connection = Conn;
    type Error = StoreError;

    fn connect(&self) -> Result<Conn> {
        let mut conn = self.location.open()?;
        if self.purpose == Purpose::Writing {
            fitness::require_writable(&self.location, &mut conn)?;
        }
        Ok(conn)
    }

    /// Only a connection to a server can die while it is idle.
    fn is_valid(&self, conn: &mut Conn) -> Result<()> {
        let Conn::Postgres(conn) = conn else {
            return Ok(());
        };
        conn.set_instrumentation(Watch::for_pings());
        match self.purpose {
            Purpose::Reading => conn.ping()?,
            Purpose::Writing => fitness::require_writable_session(conn)?,
        }
        conn.set_instrumentation(Watch::for_queries());
        Ok(())
    }

    /// One that is left inside a transaction counts as broken, and closing it rolls that back.
    fn has_broken(&self, conn: &mut Conn) -> bool {
        match conn {
            Conn::Sqlite(conn) => conn.is_broken(),
            Conn::Postgres(conn) => {
                // Diesel does not report the end of every query that fails, so a watch may still run.
                conn.set_instrumentation(Watch::for_queries());
                conn.is_broken()
            }
        }
    }
}
