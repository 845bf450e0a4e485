//! The database's failures, sorted by whether trying again may help.

use diesel::result::{DatabaseErrorKind, Error};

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

/// Diesel gives these failures no kind of their own, so only their text tells them from a bug.
const TEMPORARY_FAILURES: [&str; 14] = [
    "no connection to the server",
    "could not send data to server",
    "could not receive data from server",
    "connection has been closed",
    "the database system is",
    "due to lock timeout",
    "database is locked",
    "database or disk is full",
    "disk I/O error",
    "unable to open database file",
    "deadlock detected",
    "No space left on device",
    "terminating connection",
    "server closed the connection",
];

impl From<Error> for StoreError {
    fn from(error: Error) -> Self {
        use DatabaseErrorKind::{
            ClosedConnection, ForeignKeyViolation, UnableToSendCommand, UniqueViolation,
        };
        let text = error.to_string();
        let is_temporary = TEMPORARY_FAILURES
            .iter()
            .any(|failure| text.contains(failure));
        match error {
            Error::DatabaseError(UniqueViolation | ForeignKeyViolation, _) => Self::Raced(text),
            Error::DatabaseError(ClosedConnection | UnableToSendCommand, _)
            | Error::BrokenTransactionManager => Self::Unavailable(text),
            _ if is_temporary => Self::Unavailable(text),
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
        if error.kind() == std::io::ErrorKind::StorageFull {
            Self::Unavailable(error.to_string())
        } else {
            Self::Other(error.to_string())
        }
    }
}
