//! Connections that are kept open between requests.

use std::time::{Duration, Instant};

use diesel::r2d2::{self, ManageConnection, R2D2Connection};

use super::{Conn, Location, Result, StoreError};

const LONGEST_WAIT: Duration = Duration::from_secs(5);
/// Asking PostgreSQL whether a connection still works costs a round trip, so a busy one is asked only this often.
const BETWEEN_PINGS: Duration = Duration::from_millis(250);

#[derive(Clone)]
pub(super) struct Pool(r2d2::Pool<Connector>);

/// It returns to its pool when it is dropped.
pub(super) type Lease = r2d2::PooledConnection<Connector>;

pub(super) struct Connector(Location);

pub(super) struct Pooled {
    pub conn: Conn,
    known_to_work_at: Instant,
}

impl Pool {
    pub(super) fn new(location: &Location, size: u32) -> Result<Self> {
        let pool = r2d2::Pool::builder()
            .max_size(size)
            .min_idle(Some(1))
            .connection_timeout(LONGEST_WAIT)
            .build(Connector(location.clone()))?;
        Ok(Self(pool))
    }

    pub(super) fn take(&self) -> Result<Lease> {
        Ok(self.0.get()?)
    }
}

impl ManageConnection for Connector {
    type Connection = Pooled;
    type Error = StoreError;

    fn connect(&self) -> Result<Pooled> {
        Ok(Pooled {
            conn: self.0.open()?,
            known_to_work_at: Instant::now(),
        })
    }

    fn is_valid(&self, pooled: &mut Pooled) -> Result<()> {
        if let Conn::Postgres(conn) = &mut pooled.conn
            && pooled.known_to_work_at.elapsed() > BETWEEN_PINGS
        {
            conn.ping()?;
            pooled.known_to_work_at = Instant::now();
        }
        Ok(())
    }

    /// One that is left inside a transaction counts as broken, and closing it rolls that back.
    fn has_broken(&self, pooled: &mut Pooled) -> bool {
        match &mut pooled.conn {
            Conn::Sqlite(conn) => conn.is_broken(),
            Conn::Postgres(conn) => conn.is_broken(),
        }
    }
}
