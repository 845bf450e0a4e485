//! An empty database for one test.

use std::sync::atomic::{AtomicU32, Ordering};

use diesel::connection::SimpleConnection;
use diesel::sql_types::Text;
use diesel::{Connection, PgConnection, RunQueryDsl, SqliteConnection};
use tempfile::TempDir;

pub(crate) struct Database {
    /// What `--database` takes: a path or a URL.
    pub location: String,
    /// Holds a SQLite file, and is removed with it.
    _folder: Option<TempDir>,
}

impl Database {
    /// A SQLite file or, if `TENGEN_TEST_POSTGRES` holds a URL, a new schema in that database.
    pub(crate) fn new() -> Self {
        match std::env::var("TENGEN_TEST_POSTGRES") {
            Ok(url) => Self::postgres_schema(&url),
            Err(_) => Self::sqlite(),
        }
    }

    pub(crate) fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            location: folder.path().join("test.db").display().to_string(),
            _folder: Some(folder),
        }
    }

    fn postgres_schema(url: &str) -> Self {
        static SCHEMAS_MADE: AtomicU32 = AtomicU32::new(0);
        let number = SCHEMAS_MADE.fetch_add(1, Ordering::Relaxed);
        let schema = format!("test_{}_{number}", std::process::id());

        let create = format!("DROP SCHEMA IF EXISTS {schema} CASCADE; CREATE SCHEMA {schema}");
        let mut connection = PgConnection::establish(url).unwrap();
        connection.batch_execute(&create).unwrap();

        Self {
            location: format!("{url}?options=-csearch_path%3D{schema}"),
            _folder: None,
        }
    }

    fn is_postgres(&self) -> bool {
        self.location.starts_with("postgres")
    }

    /// Changes the database without the service knowing.
    pub(crate) fn execute(&self, sql: &str) {
        if self.is_postgres() {
            let mut connection = PgConnection::establish(&self.location).unwrap();
            connection.batch_execute(sql).unwrap();
        } else {
            let mut connection = SqliteConnection::establish(&self.location).unwrap();
            // The service's chores may be writing at this moment.
            connection
                .batch_execute("PRAGMA busy_timeout = 10000")
                .unwrap();
            connection.batch_execute(sql).unwrap();
        }
    }

    /// The one text that a query selects.
    pub(crate) fn select_text(&self, query: &str) -> String {
        let query = diesel::dsl::sql::<Text>(query);
        if self.is_postgres() {
            let mut connection = PgConnection::establish(&self.location).unwrap();
            query.get_result(&mut connection).unwrap()
        } else {
            let mut connection = SqliteConnection::establish(&self.location).unwrap();
            query.get_result(&mut connection).unwrap()
        }
    }
}
