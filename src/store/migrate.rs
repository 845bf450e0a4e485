//! Brings a database's schema up to date, and refuses databases that are not ours.

use std::error::Error;
use std::fmt::Display;

use diesel::RunQueryDsl;
use diesel::backend::Backend;
use diesel::migration::MigrationSource;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::work::answer_of;
use super::{Conn, Result, StoreError, fitness, sequences};

const SQLITE: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const POSTGRES: EmbeddedMigrations = embed_migrations!("migrations/postgres");

/// Brings the schema up to date in one transaction, which programs that start together wait for.
pub(super) fn run(conn: &mut Conn) -> Result<()> {
    refuse_foreign(conn)?;
    if let Conn::Postgres(postgres) = conn {
        fitness::require_utf8(postgres)?;
    }
    conn.lift_deadlines()?;
    conn.begin_write()?;
    if let Conn::Postgres(_) = conn {
        conn.execute("SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(hashtext('tengen migrations'))")?;
    }
    let migrate = |conn: &mut Conn| {
        let migrated = match conn {
            Conn::Sqlite(c) => apply(c, SQLITE),
            Conn::Postgres(c) => apply(c, POSTGRES),
        };
        migrated.map_err(|error| StoreError::Other(error.to_string()))
    };
    answer_of(migrate, |work| conn.run_to_the_end(work))?;
    match conn {
        Conn::Sqlite(_) => conn.execute("PRAGMA journal_mode = WAL"),
        Conn::Postgres(_) => Ok(()),
    }
}

/// Gives an empty SQLite database the schema of `original`, which may be of an older version.
pub(super) fn run_as_far_as(blank: &mut Conn, original: &mut Conn) -> Result<()> {
    let Conn::Sqlite(blank) = blank else {
        return Err(StoreError::Other("a backup must be a SQLite file".into()));
    };
    let failed = |error: Box<dyn Error + Send + Sync>| StoreError::Other(error.to_string());
    let last = last_of_ours(original)?;
    for step in blank.pending_migrations(SQLITE).map_err(failed)? {
        if step.name().version().to_string() <= last {
            blank.run_migration(&step).map_err(failed)?;
        }
    }
    Ok(())
}

/// The last migration of a database that this version or an older one wrote.
pub(super) fn last_of_ours(conn: &mut Conn) -> Result<String> {
    refuse_foreign(conn)?;
    match last_applied(conn) {
        Ok(last) if last <= last_known() => Ok(last),
        Ok(last) => Err(StoreError::Other(not_ours(last))),
        Err(StoreError::Unavailable(cause)) => Err(StoreError::Unavailable(cause)),
        Err(_) => Err(StoreError::Other("it is not a database of Tengen".into())),
    }
}

fn not_ours(migration: impl Display) -> String {
    format!("it has migration {migration}, so a newer Tengen or another program wrote it")
}

/// A PostgreSQL schema may be shared, but a SQLite file with other tables is somebody else's.
fn refuse_foreign(conn: &mut Conn) -> Result<()> {
    if let Conn::Postgres(_) = conn {
        return Ok(());
    }
    // Each table gives 1 if it is one of two that all our databases have, and otherwise 0.
    let sql = "SELECT name IN ('__diesel_schema_migrations', 'event_log') AS number FROM sqlite_schema WHERE type = 'table'";
    let tables = sequences::numbers(conn, sql)?;
    let has_both = tables.iter().sum::<i64>() == 2;
    if tables.is_empty() || has_both {
        return Ok(());
    }
    Err(StoreError::Other("it is another program's database".into()))
}

/// Whether an older version of Tengen wrote it.
pub(super) fn is_outdated(conn: &mut Conn) -> bool {
    last_applied(conn).is_ok_and(|applied| applied < last_known()) && refuse_foreign(conn).is_ok()
}

fn last_applied(conn: &mut Conn) -> Result<String> {
    let sql = "SELECT MAX(version) AS version FROM __diesel_schema_migrations";
    let applied: Applied = query!(conn, |c| diesel::sql_query(sql).get_result(c))?;
    Ok(applied.version)
}

fn last_known() -> String {
    let known = MigrationSource::<diesel::sqlite::Sqlite>::migrations(&SQLITE).unwrap_or_default();
    known
        .iter()
        .map(|step| step.name().version().to_string())
        .max()
        .unwrap_or_default()
}

fn apply<DB: Backend>(
    conn: &mut impl MigrationHarness<DB>,
    source: EmbeddedMigrations,
) -> diesel::migration::Result<()> {
    let known = MigrationSource::<DB>::migrations(&source)?;
    for applied in conn.applied_migrations()? {
        let is_known = known
            .iter()
            .any(|migration| migration.name().version() == applied);
        if !is_known {
            return Err(not_ours(applied).into());
        }
    }
    conn.run_pending_migrations(source).map(drop)
}

pub(super) fn require_current(conn: &mut Conn) -> Result<()> {
    match last_applied(conn) {
        Ok(found) if found == last_known() => Ok(()),
        Err(StoreError::Unavailable(cause)) => Err(StoreError::Unavailable(cause)),
        _ => Err(StoreError::Other(
            "it is not a database of this version of Tengen; `tengen serve` migrates an older one"
                .into(),
        )),
    }
}

#[derive(diesel::QueryableByName)]
struct Applied {
    #[diesel(sql_type = diesel::sql_types::Text)]
    version: String,
}
