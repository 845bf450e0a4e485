//! Whether a database can take what we write.

use diesel::prelude::*;
use diesel::sql_types::Text;

use super::{Conn, Location, Result, StoreError};

diesel::define_sql_function!(fn current_setting(name: Text) -> Text);

fn setting(conn: &mut PgConnection, name: &str) -> Result<String> {
    Ok(diesel::select(current_setting(name)).get_result(conn)?)
}

/// In any other encoding PostgreSQL refuses some names, or takes bytes for letters.
pub(super) fn require_utf8(conn: &mut PgConnection) -> Result<()> {
    let encoding = setting(conn, "server_encoding")?;
    if encoding == "UTF8" {
        return Ok(());
    }
    Err(StoreError::Other(format!(
        "its encoding is {encoding}, which cannot hold every name; make a database with \
         `createdb --encoding UTF8 --locale C --template template0`, and move any data to it with \
         `tengen backup` and `tengen restore`"
    )))
}

pub(super) fn require_writable(location: &Location, conn: &mut Conn) -> Result<()> {
    match conn {
        Conn::Sqlite(_) => require_writable_files(location),
        Conn::Postgres(conn) => require_writable_session(conn),
    }
}

pub(super) fn require_writable_session(conn: &mut PgConnection) -> Result<()> {
    if setting(conn, "transaction_read_only")? == "off" {
        return Ok(());
    }
    Err(StoreError::Unavailable(
        "it is read-only; name the primary server, and turn default_transaction_read_only off"
            .into(),
    ))
}

/// SQLite would quietly open such a file for reading only.
pub(super) fn require_writable_files(location: &Location) -> Result<()> {
    let Location::Sqlite(database) = location else {
        return Ok(());
    };
    for suffix in ["", "-wal", "-shm"] {
        let file = format!("{database}{suffix}");
        if is_read_only(&file) {
            return Err(StoreError::Unavailable(format!(
                "{file} is read-only; let this user write to it, on a disk that takes writes"
            )));
        }
    }
    Ok(())
}

/// This must not open the file, since closing it would release SQLite's locks.
#[cfg(unix)]
fn is_read_only(file: &str) -> bool {
    use nix::errno::Errno;
    use nix::unistd::{AccessFlags, access};

    matches!(
        access(file, AccessFlags::W_OK),
        Err(Errno::EACCES | Errno::EPERM | Errno::EROFS)
    )
}

#[cfg(not(unix))]
fn is_read_only(file: &str) -> bool {
    std::fs::metadata(file).is_ok_and(|file| file.permissions().readonly())
}
