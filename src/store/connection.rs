//! A connection to either database, its transactions, and where the database is.

use std::fmt;
use std::str::FromStr;

use diesel::connection::{
    AnsiTransactionManager as Transactions, InstrumentationEvent, SimpleConnection,
    TransactionManager,
};
use diesel::{Connection, PgConnection, SqliteConnection};

use super::Result;
use super::postgres_url::PostgresUrl;
use super::silence::{self, Watch};
use super::work::Work;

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
        // The server may never learn that we have hung up, and would keep our locks for good.
        let postgres = "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '30s'";
        self.begin("BEGIN IMMEDIATE", postgres)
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

    /// Runs the work of the transaction that has begun, and commits it. Work that fails is rolled
    /// back, which is no error here: the work itself keeps its error.
    pub(super) fn run_to_the_end(&mut self, work: Work<'_>) -> Result<()> {
        if work(self) {
            return self.commit();
        }
        // The work's own error says more than a failure to roll back would.
        self.roll_back().ok();
        Ok(())
    }

    /// For migrating and restoring, where one statement may rightly take long.
    pub(super) fn lift_deadlines(&mut self) -> Result<()> {
        let Self::Postgres(conn) = self else {
            return Ok(());
        };
        conn.batch_execute("SET statement_timeout = 0")?;
        conn.set_instrumentation(|_: InstrumentationEvent<'_>| {});
        Ok(())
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
            Self::Postgres(url) => open_postgres(&PostgresUrl::split(url)),
            Self::Sqlite(path) => open_sqlite(path),
        }
    }
}

fn open_postgres(url: &PostgresUrl<'_>) -> Result<Conn> {
    silence::start_watchdog(url.ports());
    // Diesel sends queries of its own as it connects.
    let watch = Watch::for_queries();
    watch.start();
    let mut conn = PgConnection::establish(&url.with_timeouts())?;
    conn.set_instrumentation(watch);
    conn.batch_execute("SET statement_timeout = '30s'")?;
    Ok(Conn::Postgres(conn))
}

fn open_sqlite(path: &str) -> Result<Conn> {
    let mut conn = SqliteConnection::establish(path)?;
    // On macOS only `fullfsync` gets a commit past the disk's own cache. Other systems ignore it.
    conn.batch_execute(
        "PRAGMA busy_timeout = 5000; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON",
    )?;
    Ok(Conn::Sqlite(conn))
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
            Self::Postgres(url) => write!(f, "PostgreSQL at {}", PostgresUrl::split(url).address),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Location;
    use crate::store::sequences;

    #[test]
    fn sqlite_syncs_each_commit_all_the_way_to_the_disk() {
        let folder = tempfile::tempdir().unwrap();
        let location = Location::Sqlite(folder.path().join("test.db").display().to_string());
        let settings = "SELECT synchronous AS number FROM pragma_synchronous \
                        UNION ALL SELECT fullfsync FROM pragma_fullfsync";

        let found = sequences::numbers(&mut location.open().unwrap(), settings);

        assert_eq!(found.unwrap(), [2, 1]);
    }
}
