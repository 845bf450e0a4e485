use std::fmt;
use std::str::FromStr;

use diesel::connection::{
    AnsiTransactionManager as Transactions, SimpleConnection, TransactionManager,
};
use diesel::r2d2::{ManageConnection, R2D2Connection};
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

/// Defines `insert` and whichever of the operations below are named, for a table with an id.
macro_rules! by_id {
    ($table:ident, $row:ty, $id:ty: $($operation:ident),*) => {
        /// Stores a new row, and returns it with the id that it was given.
        pub(crate) fn insert(conn: &mut Conn, row: &$row) -> Result<$row> {
            query!(conn, |c| diesel::insert_into($table::table).values(row).returning(<$row>::as_returning()).get_result(c))
        }
        $(by_id!(@$operation $table, $row, $id);)*
    };
    (@find $table:ident, $row:ty, $id:ty) => {
        pub(crate) fn find(conn: &mut Conn, id: $id) -> Result<Option<$row>> {
            query!(conn, |c| $table::table.find(id).select(<$row>::as_select()).first(c).optional())
        }
    };
    (@update $table:ident, $row:ty, $id:ty) => {
        pub(crate) fn update(conn: &mut Conn, row: &$row) -> Result<()> {
            query!(conn, |c| diesel::update($table::table.find(row.id)).set(row).execute(c)).map(drop)
        }
    };
    (@of_event $table:ident, $row:ty, $id:ty) => {
        /// Oldest first.
        pub(crate) fn of_event(conn: &mut Conn, event: $crate::store::EventId) -> Result<Vec<$row>> {
            let rows = $table::table.filter($table::event_id.eq(event)).order($table::id);
            query!(conn, |c| rows.select(<$row>::as_select()).load(c))
        }
    };
    (@delete $table:ident, $row:ty, $id:ty) => {
        pub(crate) fn delete(conn: &mut Conn, id: $id) -> Result<()> {
            query!(conn, |c| diesel::delete($table::table.find(id)).execute(c)).map(drop)
        }
    };
    // PostgreSQL holds the row until the transaction ends. SQLite has one writer anyway.
    (@lock $table:ident, $row:ty, $id:ty) => {
        /// Reads a row and keeps other writers from it.
        pub(crate) fn lock(conn: &mut Conn, id: $id) -> Result<Option<$row>> {
            let touch = diesel::update($table::table.find(id)).set($table::version.eq($table::version));
            query!(conn, |c| touch.returning(<$row>::as_returning()).get_result(c).optional())
        }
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
        let sql = if matches!(self, Self::Sqlite(_)) {
            sqlite
        } else {
            postgres
        };
        query!(self, |c| Transactions::begin_transaction_sql(c, sql))
    }

    pub(super) fn begin_savepoint(&mut self) -> Result<()> {
        query!(self, |c| Transactions::begin_transaction(c))
    }

    /// Ends the innermost transaction or savepoint.
    pub(super) fn end(&mut self, keep: bool) -> Result<()> {
        query!(self, |c| if keep {
            Transactions::commit_transaction(c)
        } else {
            Transactions::rollback_transaction(c)
        })
    }

    pub(super) fn finish<T, E: From<StoreError>>(&mut self, result: Result<T, E>) -> Result<T, E> {
        let ended = self.end(result.is_ok());
        result.and_then(|value| Ok(ended.map(|()| value)?))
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
                conn.execute("SET lock_timeout = '30s'").map(|()| conn)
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
                let address = url
                    .split('?')
                    .next()
                    .and_then(|url| url.rsplit(['@']).next())
                    .unwrap_or_default();
                write!(
                    f,
                    "PostgreSQL at {}",
                    address.rsplit("://").next().unwrap_or_default()
                )
            }
        }
    }
}

impl ManageConnection for Location {
    type Connection = Conn;
    type Error = StoreError;

    fn connect(&self) -> Result<Conn> {
        self.open()
    }

    fn is_valid(&self, conn: &mut Conn) -> Result<()> {
        match conn {
            Conn::Sqlite(_) => Ok(()),
            Conn::Postgres(c) => Ok(c.ping()?),
        }
    }

    fn has_broken(&self, conn: &mut Conn) -> bool {
        match conn {
            Conn::Sqlite(c) => c.is_broken(),
            Conn::Postgres(c) => c.is_broken(),
        }
    }
}
