//! Connections that are kept open between requests.

use std::time::Duration;

use diesel::r2d2::{self, ManageConnection, R2D2Connection};

use super::{Conn, Location, Result, StoreError};

const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(super) struct Pool(r2d2::Pool<Connector>);

/// It returns to its pool when it is dropped.
pub(super) type Lease = r2d2::PooledConnection<Connector>;

pub(super) struct Connector(Location);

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
    type Connection = Conn;
    type Error = StoreError;

    fn connect(&self) -> Result<Conn> {
        self.0.open()
    }

    /// Only a connection to a server can die while it is idle.
    fn is_valid(&self, conn: &mut Conn) -> Result<()> {
        match conn {
            Conn::Sqlite(_) => Ok(()),
            Conn::Postgres(conn) => Ok(conn.ping()?),
        }
    }

    /// One that is left inside a transaction counts as broken, and closing it rolls that back.
    fn has_broken(&self, conn: &mut Conn) -> bool {
        match conn {
            Conn::Sqlite(conn) => conn.is_broken(),
            Conn::Postgres(conn) => conn.is_broken(),
        }
    }
}
