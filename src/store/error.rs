//! The database's failures, sorted by whether trying again may help.

use diesel::pg::sql_state;
use diesel::result::{DatabaseErrorInformation, DatabaseErrorKind, Error, SqlState};

pub(crate) type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum StoreError {
    /// Nothing was written, and the same request may succeed later.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
    /// A simultaneous write broke a uniqueness or a reference that had been checked.
    #[error("a simultaneous change got in the way: {0}")]
    Raced(String),
    #[error("{0}")]
    Other(String),
}

/// The classes of SQLSTATE for a lost connection, a transaction that was rolled back, a lack of
/// resources, an operator's or a time limit's intervention, and a failure of the system.
const TEMPORARY_CLASSES: [&str; 5] = ["08", "40", "53", "57", "58"];
const TEMPORARY_STATES: [SqlState; 4] = [
    sql_state::LOCK_NOT_AVAILABLE,
    sql_state::READ_ONLY_SQL_TRANSACTION,
    sql_state::IDLE_IN_TRANSACTION_SESSION_TIMEOUT,
    sql_state::INSUFFICIENT_PRIVILEGE,
];

/// Failures of SQLite and of libpq itself reach us with no code. Both are built into the program
/// without translations, so these words do not vary.
const TEMPORARY_WITHOUT_CODE: [&str; 10] = [
    "database is locked",
    "database or disk is full",
    "disk I/O error",
    "unable to open database file",
    "attempt to write a readonly database",
    "no connection to the server",
    "could not send data to server",
    "could not receive data from server",
    "connection has been closed",
    "server closed the connection",
];

fn is_temporary(failure: &dyn DatabaseErrorInformation) -> bool {
    match failure.sqlstate() {
        Some(state) => {
            TEMPORARY_CLASSES.contains(&state.class().as_str()) || TEMPORARY_STATES.contains(&state)
        }
        None => TEMPORARY_WITHOUT_CODE
            .iter()
            .any(|words| failure.message().contains(words)),
    }
}

impl From<Error> for StoreError {
    fn from(error: Error) -> Self {
        use DatabaseErrorKind::{
            ClosedConnection, ForeignKeyViolation, UnableToSendCommand, UniqueViolation,
        };
        let text = error.to_string();
        match error {
            Error::DatabaseError(UniqueViolation | ForeignKeyViolation, _) => Self::Raced(text),
            // SQLite rolls a whole transaction back by itself when its disk fails or is full.
            Error::DatabaseError(ClosedConnection | UnableToSendCommand, _)
            | Error::TransactionRolledBackByDatabase
            | Error::BrokenTransactionManager => Self::Unavailable(text),
            Error::DatabaseError(_, failure) if is_temporary(&*failure) => Self::Unavailable(text),
            Error::RollbackErrorOnCommit { commit_error, .. } => Self::from(*commit_error),
            _ => Self::Other(text),
        }
    }
}

impl From<diesel::ConnectionError> for StoreError {
    fn from(error: diesel::ConnectionError) -> Self {
        Self::Unavailable(error.to_string().trim_end().to_owned())
    }
}

impl From<diesel::r2d2::PoolError> for StoreError {
    fn from(error: diesel::r2d2::PoolError) -> Self {
        Self::Unavailable(error.to_string())
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind::{FileTooLarge, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge | ReadOnlyFilesystem => {
                Self::Unavailable(error.to_string())
            }
            _ => Self::Other(error.to_string()),
        }
    }
}
