//! Backups. One is always a SQLite file, whichever database it was taken from.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use diesel::prelude::*;
use tempfile::NamedTempFile;

use super::{Conn, Location, Result, StoreError, copy, migrate, sequences};

/// Of each kind of automatic backup.
const KEPT: usize = 5;

fn sqlite(path: &Path) -> Location {
    Location::Sqlite(path.display().to_string())
}

/// Takes one moment of a database that may be in use. The file appears whole or not at all.
pub(crate) fn write(location: &Location, path: &Path) -> Result<()> {
    let folder = path
        .parent()
        .filter(|folder| folder.as_os_str() != "")
        .unwrap_or(Path::new("."));
    let (mut source, file) = (location.open()?, NamedTempFile::new_in(folder)?);
    if let Conn::Sqlite(c) = &mut source {
        diesel::sql_query("VACUUM INTO $1")
            .bind::<diesel::sql_types::Text, _>(file.path().display().to_string())
            .execute(c)?;
    } else {
        let mut target = sqlite(file.path()).open()?;
        migrate::run(&mut target)?;
        transfer(&mut source, &mut target)?;
        target.execute("PRAGMA journal_mode = DELETE")?;
    }
    file.as_file().sync_all()?;
    Ok(file
        .persist(path)
        .map(drop)
        .map_err(|failure| failure.error)?)
}

fn transfer(source: &mut Conn, target: &mut Conn) -> Result<()> {
    source.begin_read()?;
    target.begin_write()?;
    let copied = copy::all(source, target);
    target.finish(copied)
}

/// Replaces the database's content in one transaction. The backup may be of an older version, and is not changed.
pub(crate) fn restore(path: &Path, location: &Location, may_overwrite: bool) -> Result<()> {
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
        set_aside_if_damaged(database, may_overwrite)?;
    }
    let mut target = location.open()?;
    migrate::run(&mut target)?;
    if count_rows(&mut target)? > 0 {
        if !may_overwrite {
            return Err(StoreError::Other(format!(
                "{location} is in use; to replace all that it holds, add --overwrite"
            )));
        }
        keep(location, "before-restore")?;
    }
    transfer(&mut source, &mut target)
}

/// A damaged file is the usual reason to restore. It is kept under another name.
fn set_aside_if_damaged(database: &str, may_overwrite: bool) -> Result<()> {
    let check = "SELECT COUNT(*) AS number FROM pragma_quick_check WHERE quick_check <> 'ok'";
    match sqlite(Path::new(database))
        .open()
        .and_then(|mut conn| sequences::numbers(&mut conn, check))
    {
        Ok(faults) if faults == [0] => return Ok(()),
        Err(StoreError::Unavailable(cause)) => return Err(StoreError::Unavailable(cause)),
        _ if !may_overwrite => {
            return Err(StoreError::Other(format!(
                "{database} is damaged; to set it aside, add --overwrite"
            )));
        }
        _ => {}
    }
    let aside = format!(
        "{database}.damaged-{}",
        chrono::Utc::now().format("%Y%m%d-%H%M%S")
    );
    let mut parts = ["", "-wal", "-shm"]
        .into_iter()
        .filter(|suffix| Path::new(&format!("{database}{suffix}")).exists());
    Ok(parts.try_for_each(|suffix| {
        fs::rename(format!("{database}{suffix}"), format!("{aside}{suffix}"))
    })?)
}

fn count_rows(conn: &mut Conn) -> Result<i64> {
    let sql = "SELECT (SELECT COUNT(*) FROM users) + (SELECT COUNT(*) FROM players) + (SELECT COUNT(*) FROM events) AS number";
    Ok(sequences::numbers(conn, sql)?.iter().sum())
}

/// A SQLite file's automatic backups of one kind, oldest first, and their folder.
fn automatic(database: &str, kind: &str) -> (Vec<PathBuf>, PathBuf) {
    let folder = PathBuf::from(format!("{database}.backups"));
    let files = fs::read_dir(&folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = files
        .filter(|file| file.file_name().to_string_lossy().starts_with(kind))
        .map(|file| file.path())
        .collect();
    paths.sort_unstable();
    (paths, folder)
}

/// Takes an automatic backup of a SQLite file, and drops the oldest of its kind.
pub(super) fn keep(location: &Location, kind: &str) -> Result<()> {
    let Location::Sqlite(database) = location else {
        return Ok(());
    };
    let (older, folder) = automatic(database, kind);
    fs::create_dir_all(&folder)?;
    write(
        location,
        &folder.join(format!(
            "{kind}-{}.db",
            chrono::Utc::now().format("%Y%m%d-%H%M%S%.3f")
        )),
    )?;
    Ok(older
        .iter()
        .rev()
        .skip(KEPT - 1)
        .try_for_each(fs::remove_file)?)
}

/// Does so if the last one is that old, and the database has changed since.
pub(crate) fn keep_every(location: &Location, interval: Duration) -> Result<()> {
    let Location::Sqlite(database) = location else {
        return Ok(());
    };
    let modified = |path: &Path| {
        fs::metadata(path)
            .and_then(|file| file.modified())
            .unwrap_or(SystemTime::UNIX_EPOCH)
    };
    let last = automatic(database, "regular")
        .0
        .last()
        .map_or(SystemTime::UNIX_EPOCH, |path| modified(path));
    let has_changed = ["", "-wal"]
        .iter()
        .any(|suffix| modified(Path::new(&format!("{database}{suffix}"))) > last);
    if has_changed && last.elapsed().is_ok_and(|age| age >= interval) {
        keep(location, "regular")
    } else {
        Ok(())
    }
}
