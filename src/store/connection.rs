//! A connection to either database, its transactions, and where the database is.

use std::fmt;
use std::str::FromStr;

use diesel::connection::{
    AnsiTransactionManager as Transactions, SimpleConnection, TransactionManager,
};
use diesel::{Connection, PgConnection, SqliteConnection};

use super::{Result, StoreError};

pub(crate) enum Conn {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

/// Compiles a query once for each database, and runs it on the one at hand.
macro_rules! query {
    ($conn:expr, |$c:ident| $body:expr) => {
        match $conn {
            $crate::store::Conn::Sqlite($c) => $body,
            $crate::store::Conn::Postgres($c) => $body,
        }
        .map_err($crate::store::StoreError::from)
    };
}

impl Conn {
    pub(super) fn begin_read(&mut self) -> Result<()> {
        self.begin("BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
    }

    pub(super) fn begin_write(&mut self) -> Result<()> {
        self.begin("BEGIN IMMEDIATE", "BEGIN ISOLATION LEVEL READ COMMITTED")
    }

    fn begin(&mut self, sqlite: &str, postgres: &str) -> Result<()> {
        let sql = match self {
            Self::Sqlite(_) => sqlite,
            Self::Postgres(_) => postgres,
        };
        query!(self, |c| Transactions::begin_transaction_sql(c, sql))
    }

    pub(super) fn begin_savepoint(&mut self) -> Result<()> {
        query!(self, |c| Transactions::begin_transaction(c))
    }

    /// Keeps the work of the innermost transaction or savepoint.
    pub(super) fn commit(&mut self) -> Result<()> {
        query!(self, |c| Transactions::commit_transaction(c))
    }

    /// Undoes the work of the innermost transaction or savepoint.
    pub(super) fn roll_back(&mut self) -> Result<()> {
        query!(self, |c| Transactions::rollback_transaction(c))
    }

    /// Commits if the work succeeded, and otherwise rolls back.
    pub(super) fn finish<T, E: From<StoreError>>(&mut self, result: Result<T, E>) -> Result<T, E> {
        match result {
            Ok(value) => {
                self.commit()?;
                Ok(value)
            }
            Err(error) => {
                // The work's own error says more than a failure to roll back would.
                self.roll_back().ok();
                Err(error)
            }
        }
    }

    pub(super) fn execute(&mut self, sql: &str) -> Result<()> {
        query!(self, |c| c.batch_execute(sql))
    }
}

/// Where the database is: a file's path, or a `postgres://` URL.
#[derive(Clone)]
pub(crate) enum Location {
    Sqlite(String),
    Postgres(String),
}

impl Location {
    pub(super) fn open(&self) -> Result<Conn> {
        match self {
            Self::Postgres(url) => {
                let mut conn = Conn::Postgres(PgConnection::establish(url)?);
                conn.execute("SET lock_timeout = '30s'")?;
                Ok(conn)
            }
            Self::Sqlite(path) => {
                let mut conn = Conn::Sqlite(SqliteConnection::establish(path)?);
                conn.execute("PRAGMA busy_timeout = 5000; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
                Ok(conn)
            }
        }
    }
}

impl FromStr for Location {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(text.to_owned())),
            None if !["", ":memory:"].contains(&text) => Ok(Self::Sqlite(text.to_owned())),
            _ => Err("give the path of a SQLite file, or a URL that starts with postgres://"),
        }
    }
}

/// Leaves out the parts of a URL that may hold a password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => f.write_str(path),
            Self::Postgres(url) => {
                let without_query = url.split('?').next().unwrap_or_default();
                let without_user = without_query.rsplit('@').next().unwrap_or_default();
                let address = without_user.rsplit("://").next().unwrap_or_default();
                write!(f, "PostgreSQL at {address}")
            }
        }
    }
}
