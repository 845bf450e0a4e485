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
