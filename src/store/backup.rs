//! Backups. One is always a SQLite file, whichever database it was taken from.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use diesel::prelude::*;
use tempfile::NamedTempFile;

use super::work::answer_of;
use super::{Conn, Location, Result, StoreError, copy, migrate, sequences};

/// How many automatic backups of each kind are kept.
const KEPT: usize = 5;

/// What a restore does with a database that holds something, or is damaged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Existing {
    Refuse,
    Overwrite,
}

fn sqlite(path: &Path) -> Location {
    Location::Sqlite(path.display().to_string())
}

/// It may be of an older version, since a backup should come before the migration.
pub(crate) fn require_ours(location: &Location) -> Result<()> {
    migrate::last_of_ours(&mut location.open()?).map(drop)
}

/// Takes one moment of a database that may be in use. The file appears whole or not at all.
pub(crate) fn write(location: &Location, path: &Path) -> Result<()> {
    let folder = path
        .parent()
        .filter(|folder| folder.as_os_str() != "")
        .unwrap_or(Path::new("."));
    let mut source = location.open()?;
    let file = NamedTempFile::new_in(folder)?;
    if let Conn::Sqlite(c) = &mut source {
        diesel::sql_query("VACUUM INTO $1")
            .bind::<diesel::sql_types::Text, _>(file.path().display().to_string())
            .execute(c)?;
    } else {
        let mut target = sqlite(file.path()).open()?;
        migrate::run_as_far_as(&mut target, &mut source)?;
        transfer(&mut source, &mut target)?;
        target.execute("PRAGMA journal_mode = DELETE")?;
    }
    file.as_file().sync_all()?;
    file.persist(path).map_err(|failure| failure.error)?;
    Ok(())
}

fn transfer(source: &mut Conn, target: &mut Conn) -> Result<()> {
    source.begin_read()?;
    target.begin_write()?;
    let copy = |target: &mut Conn| copy::all(source, target);
    answer_of(copy, |work| target.run_to_the_end(work))
}

/// Replaces the database's content in one transaction. The backup may be of an older version, and is not changed.
pub(crate) fn restore(path: &Path, location: &Location, existing: Existing) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("backup.db");
    fs::metadata(path)?;
    let unusable = |cause: StoreError| {
        StoreError::Other(format!("it is not a whole backup of Tengen: {cause}"))
    };
    // Reading every row proves the file, and takes in a write-ahead log that lies beside it.
    write(&sqlite(path), &copy).map_err(unusable)?;
    let mut source = sqlite(&copy).open()?;
    count_rows(&mut source).map_err(unusable)?;
    migrate::run(&mut source).map_err(unusable)?;

    if let Location::Sqlite(database) = location {
        set_aside_if_damaged(database, existing)?;
    }
    let mut target = location.open()?;
    migrate::run(&mut target)?;
    if count_rows(&mut target)? > 0 {
        if existing == Existing::Refuse {
            return Err(StoreError::Other(format!(
                "{location} is in use; to replace all that it holds, add --overwrite"
            )));
        }
        keep(location, "before-restore")?;
    }
    transfer(&mut source, &mut target)
}

/// A damaged file is the usual reason to restore. It is kept under another name.
fn set_aside_if_damaged(database: &str, existing: Existing) -> Result<()> {
    if is_sound(database)? {
        return Ok(());
    }
    if existing == Existing::Refuse {
        return Err(StoreError::Other(format!(
            "{database} is damaged; to set it aside, add --overwrite"
        )));
    }

    let time = chrono::Utc::now().format("%Y%m%d-%H%M%S");
    for suffix in ["", "-wal", "-shm"] {
        let part = format!("{database}{suffix}");
        if Path::new(&part).exists() {
            fs::rename(part, format!("{database}.damaged-{time}{suffix}"))?;
        }
    }
    Ok(())
}

/// Whether SQLite finds the file whole. One that is busy or out of reach is an error, not damage.
fn is_sound(database: &str) -> Result<bool> {
    let check = "SELECT COUNT(*) AS number FROM pragma_quick_check WHERE quick_check <> 'ok'";
    let faults = sqlite(Path::new(database))
        .open()
        .and_then(|mut conn| sequences::numbers(&mut conn, check));
    match faults {
        Ok(faults) => Ok(faults == [0]),
        Err(StoreError::Unavailable(cause)) => Err(StoreError::Unavailable(cause)),
        Err(_) => Ok(false),
    }
}

fn count_rows(conn: &mut Conn) -> Result<i64> {
    let sql = "SELECT (SELECT COUNT(*) FROM users) + (SELECT COUNT(*) FROM players) + (SELECT COUNT(*) FROM events) AS number";
    Ok(sequences::numbers(conn, sql)?.iter().sum())
}

/// Where a SQLite file's automatic backups are kept.
fn backups_folder(database: &str) -> PathBuf {
    PathBuf::from(format!("{database}.backups"))
}

/// A SQLite file's automatic backups of one kind, oldest first.
fn automatic(database: &str, kind: &str) -> Vec<PathBuf> {
    let Ok(files) = fs::read_dir(backups_folder(database)) else {
        return Vec::new();
    };
    let mut paths: Vec<_> = files
        .flatten()
        .filter(|file| file.file_name().to_string_lossy().starts_with(kind))
        .map(|file| file.path())
        .collect();
    paths.sort_unstable();
    paths
}

/// Takes an automatic backup of a SQLite file, and drops the oldest of its kind.
pub(super) fn keep(location: &Location, kind: &str) -> Result<()> {
    let Location::Sqlite(database) = location else {
        return Ok(());
    };
    let older = automatic(database, kind);
    let folder = backups_folder(database);
    fs::create_dir_all(&folder)?;

    let time = chrono::Utc::now().format("%Y%m%d-%H%M%S%.3f");
    write(location, &folder.join(format!("{kind}-{time}.db")))?;
    for surplus in older.iter().rev().skip(KEPT - 1) {
        fs::remove_file(surplus)?;
    }
    Ok(())
}

/// Takes a regular backup if the last one is `interval` old, and the database has changed since.
pub(crate) fn keep_every(location: &Location, interval: Duration) -> Result<()> {
    let Location::Sqlite(database) = location else {
        return Ok(());
    };
    let last_backup = match automatic(database, "regular").last() {
        Some(path) => modified_at(path),
        None => SystemTime::UNIX_EPOCH,
    };
    let write_ahead_log = format!("{database}-wal");
    let last_change = modified_at(database).max(modified_at(write_ahead_log));

    let is_due = last_backup.elapsed().is_ok_and(|age| age >= interval);
    if is_due && last_change > last_backup {
        keep(location, "regular")?;
    }
    Ok(())
}

/// A file that is not there counts as older than any other.
fn modified_at(path: impl AsRef<Path>) -> SystemTime {
    fs::metadata(path)
        .and_then(|file| file.modified())
        .unwrap_or(SystemTime::UNIX_EPOCH)
}
