use diesel::RunQueryDsl;
use diesel::backend::Backend;
use diesel::migration::MigrationSource;
use diesel_migrations::{EmbeddedMigrations, MigrationHarness, embed_migrations};

use super::{Conn, Result, StoreError};

const SQLITE: EmbeddedMigrations = embed_migrations!("migrations/sqlite");
const POSTGRES: EmbeddedMigrations = embed_migrations!("migrations/postgres");

/// Brings the schema up to date in one transaction, which programs that start together wait for.
pub(super) fn run(conn: &mut Conn) -> Result<()> {
    conn.begin_write()?;
    if let Conn::Postgres(_) = conn {
        conn.execute("SELECT pg_advisory_xact_lock(hashtext('tengen migrations'))")?;
    }
    let migrated = match conn {
        Conn::Sqlite(c) => apply(c, SQLITE),
        Conn::Postgres(c) => apply(c, POSTGRES),
    };
    conn.finish(migrated.map_err(|error| StoreError::Other(error.to_string())))?;
    match conn {
        Conn::Sqlite(_) => conn.execute("PRAGMA journal_mode = WAL"),
        Conn::Postgres(_) => Ok(()),
    }
}

fn apply<DB: Backend>(
    conn: &mut impl MigrationHarness<DB>,
    source: EmbeddedMigrations,
) -> diesel::migration::Result<()> {
    let known = MigrationSource::<DB>::migrations(&source)?;
    for applied in conn.applied_migrations()? {
        if !known.iter().any(|migration| migration.name().version() == applied) {
            return Err(format!("it has migration {applied}, so a newer Tengen or another program wrote it").into());
        }
    }
    conn.run_pending_migrations(source).map(drop)
}

pub(super) fn require_current(conn: &mut Conn) -> Result<()> {
    let versions = "SELECT MAX(version) AS version FROM __diesel_schema_migrations";
    let found = query!(conn, |c| diesel::sql_query(versions).get_result::<Applied>(c));
    let known = MigrationSource::<diesel::sqlite::Sqlite>::migrations(&SQLITE).unwrap_or_default();
    match found {
        Ok(found)
            if Some(&found.version) == known.iter().map(|step| step.name().version().to_string()).max().as_ref() =>
        {
            Ok(())
        }
        Err(StoreError::Unavailable(cause)) => Err(StoreError::Unavailable(cause)),
        _ => Err(StoreError::Other(
            "it is not a database of this version of Tengen; `tengen serve` migrates an older one".into(),
        )),
    }
}

#[derive(diesel::QueryableByName)]
struct Applied {
    #[diesel(sql_type = diesel::sql_types::Text)]
    version: String,
}
