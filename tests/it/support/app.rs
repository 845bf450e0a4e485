//! The real program, on a database of its own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};

use diesel::connection::SimpleConnection;
use diesel::{Connection, PgConnection, RunQueryDsl, SqliteConnection};
use serde_json::json;
use tempfile::TempDir;

use super::Client;

pub(crate) const PASSWORD: &str = "a passphrase for tests";

pub(crate) fn tengen() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tengen"));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("TENGEN_")) {
        command.env_remove(name);
    }
    command
}

/// A SQLite file or, if `TENGEN_TEST_POSTGRES` holds a URL, a new schema in that database.
pub(crate) struct Database {
    pub location: String,
    _folder: TempDir,
}

impl Database {
    pub(crate) fn new() -> Self {
        Self::on(std::env::var("TENGEN_TEST_POSTGRES").ok())
    }

    pub(crate) fn sqlite() -> Self {
        Self::on(None)
    }

    fn on(postgres: Option<String>) -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let folder = tempfile::tempdir().unwrap();
        let location = match postgres {
            Some(url) => {
                let schema = format!(
                    "test_{}_{}",
                    std::process::id(),
                    COUNT.fetch_add(1, Ordering::Relaxed)
                );
                let fresh =
                    format!("DROP SCHEMA IF EXISTS {schema} CASCADE; CREATE SCHEMA {schema}");
                PgConnection::establish(&url)
                    .unwrap()
                    .batch_execute(&fresh)
                    .unwrap();
                format!("{url}?options=-csearch_path%3D{schema}")
            }
            None => folder.path().join("test.db").display().to_string(),
        };
        Self {
            location,
            _folder: folder,
        }
    }

    /// The one text that a query selects.
    pub(crate) fn select_text(&self, query: &str) -> String {
        let query = diesel::dsl::sql::<diesel::sql_types::Text>(query);
        if self.location.starts_with("postgres") {
            let mut connection = PgConnection::establish(&self.location).unwrap();
            query.get_result(&mut connection).unwrap()
        } else {
            let mut connection = SqliteConnection::establish(&self.location).unwrap();
            query.get_result(&mut connection).unwrap()
        }
    }

    /// Goes behind the service's back.
    pub(crate) fn execute(&self, sql: &str) {
        if self.location.starts_with("postgres") {
            PgConnection::establish(&self.location)
                .unwrap()
                .batch_execute(sql)
                .unwrap();
        } else {
            SqliteConnection::establish(&self.location)
                .unwrap()
                .batch_execute(sql)
                .unwrap();
        }
    }
}

/// A running `tengen serve`, which is killed when dropped.
pub(crate) struct Server {
    pub process: Child,
    pub address: String,
    pub banner: String,
}

impl Server {
    pub(crate) fn start(database: &Database, admin_password: &str) -> Self {
        Self::with_flags(&["--database", &database.location], admin_password)
    }

    pub(crate) fn with_flags(flags: &[&str], admin_password: &str) -> Self {
        Self::launch(tengen(), flags, admin_password)
    }

    pub(crate) fn launch(mut command: Command, flags: &[&str], admin_password: &str) -> Self {
        command.args(["serve", "--bind", "127.0.0.1:0"]).args(flags);
        let mut process = command
            .env("TENGEN_ADMIN_PASSWORD", admin_password)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut banner = String::new();
        let mut output = BufReader::new(process.stdout.as_mut().unwrap());
        while !banner.contains("Ctrl-C") {
            assert_ne!(
                output.read_line(&mut banner).unwrap(),
                0,
                "the service stopped after: {banner}"
            );
        }
        let address = banner
            .split_whitespace()
            .find(|word| word.starts_with("http://"))
            .unwrap()
            .to_owned();
        Self {
            process,
            address,
            banner,
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

pub(crate) struct TestApp {
    pub admin: Client,
    pub anyone: Client,
    pub server: Server,
    pub database: Database,
}

impl TestApp {
    pub(crate) fn start() -> Self {
        Self::on(Database::new())
    }

    pub(crate) fn on(database: Database) -> Self {
        Self::around(Server::start(&database, PASSWORD), database)
    }

    pub(crate) fn with_flags(flags: &[&str]) -> Self {
        let database = Database::new();
        Self::around(
            Server::with_flags(
                &[&["--database", &database.location], flags].concat(),
                PASSWORD,
            ),
            database,
        )
    }

    pub(crate) fn around(server: Server, database: Database) -> Self {
        let anyone = Client::new(&server.address);
        Self {
            admin: anyone.log_in("admin", PASSWORD),
            anyone,
            server,
            database,
        }
    }

    /// Kills the service without warning, and starts it again.
    pub(crate) fn restart(self) -> Self {
        drop(self.server);
        Self::on(self.database)
    }

    /// A new user with that global role, signed in.
    pub(crate) fn user(&self, username: &str, role: &str) -> Client {
        self.admin
            .post(
                "/users",
                json!({"username": username, "password": PASSWORD, "role": role}),
            )
            .expect(201);
        self.anyone.log_in(username, PASSWORD)
    }

    /// A new user linked to that player, signed in.
    pub(crate) fn account_of(&self, player: &serde_json::Value) -> Client {
        let username = format!("player{player}");
        self.admin
            .post(
                "/users",
                json!({"username": username, "password": PASSWORD, "player_id": player}),
            )
            .expect(201);
        self.anyone.log_in(&username, PASSWORD)
    }
}
