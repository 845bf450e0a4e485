//! The real service on a database of its own, with its users and its register of players.

use serde_json::{Value, json};

use super::{Client, Database, Server};

/// Every user's password, the admin's too.
pub(crate) const PASSWORD: &str = "a passphrase for tests";

pub(crate) const REACHING_LOOPBACK: [&str; 2] = ["--webhook-networks", "127.0.0.0/8"];

pub(crate) struct TestApp {
    /// Signed in as the admin.
    pub admin: Client,
    /// Not signed in.
    pub anyone: Client,
    pub server: Server,
    pub database: Database,
}

impl TestApp {
    pub(crate) fn start() -> Self {
        Self::start_on(Database::new())
    }

    pub(crate) fn start_on(database: Database) -> Self {
        let server = Server::start(&database, PASSWORD);
        Self::connect_to(server, database)
    }

    pub(crate) fn start_with_flags(flags: &[&str]) -> Self {
        Self::start_on_with_flags(Database::new(), flags)
    }

    /// It may send to the receivers and the servers that a test starts.
    pub(crate) fn start_reaching_loopback(database: Database) -> Self {
        Self::start_on_with_flags(database, &REACHING_LOOPBACK)
    }

    pub(crate) fn start_on_with_flags(database: Database, flags: &[&str]) -> Self {
        let mut all_flags = vec!["--database", &database.location];
        all_flags.extend(flags);
        let server = Server::with_flags(&all_flags, PASSWORD);
        Self::connect_to(server, database)
    }

    /// For a server that the test has started in a way of its own.
    pub(crate) fn connect_to(server: Server, database: Database) -> Self {
        let anyone = Client::new(&server.address);
        let admin = anyone.log_in("admin", PASSWORD);
        Self {
            admin,
            anyone,
            server,
            database,
        }
    }

    /// Kills the service without warning, and starts it again.
    pub(crate) fn kill_and_restart(self) -> Self {
        drop(self.server);
        Self::start_on(self.database)
    }

    /// Kills the service without warning, and gives its database.
    pub(crate) fn kill(self) -> Database {
        self.database
    }

    /// A new user with that global role, signed in.
    pub(crate) fn new_user(&self, username: &str, role: &str) -> Client {
        let user = json!({"username": username, "password": PASSWORD, "role": role});
        self.admin.post("/users", user).expect(201);
        self.anyone.log_in(username, PASSWORD)
    }

    /// A new user who is that player, signed in. Player 7 gets the username `player7`.
    pub(crate) fn new_account_for(&self, player_id: &Value) -> Client {
        let username = format!("player{player_id}");
        let user = json!({"username": username, "password": PASSWORD, "player_id": player_id});
        self.admin.post("/users", user).expect(201);
        self.anyone.log_in(&username, PASSWORD)
    }

    /// Adds a player to the register, and to no event.
    #[track_caller]
    pub(crate) fn new_player(&self, details: Value) -> Value {
        self.admin.post("/players", details).expect(201)
    }
}
