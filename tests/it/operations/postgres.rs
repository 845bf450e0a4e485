//! A PostgreSQL that is away, silent, read-only, or of no use.

use serde_json::json;

use super::faults::{add_player, assert_recovers, assert_writes_are_refused};
use crate::support::*;

/// The relay, and the database's URL through it.
fn relay_to(database: &Database) -> (Relay, String) {
    let postgres_address = text_between(&database.location, "@", "/");
    let relay = Relay::to(postgres_address.clone());
    let relayed_url = database.location.replace(&postgres_address, &relay.address);
    (relay, relayed_url)
}

fn start_behind_a_relay() -> (TestApp, Relay) {
    let database = Database::new();
    let (relay, url) = relay_to(&database);
    let server = Server::with_flags(&["--database", &url], PASSWORD);
    let app = TestApp::connect_to(server, database);
    add_player(&app, "Before").expect(201);
    (app, relay)
}

fn error_from_serving(url: &str) -> String {
    run_tengen(&["serve", "--bind", "127.0.0.1:0", "--database", url], "").unwrap_err()
}

/// A whole database beside that of the tests, for what a schema cannot have to itself.
struct OwnDatabase {
    neighbour: Database,
    name: String,
    url: String,
}

impl OwnDatabase {
    fn in_encoding(encoding: &str) -> Self {
        let neighbour = Database::new();
        let name = neighbour.select_text("SELECT current_schema()::text");
        neighbour.execute(&format!(
            "CREATE DATABASE {name} ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0"
        ));
        let url = format!("{}&dbname={name}&options=", neighbour.location);
        Self {
            neighbour,
            name,
            url,
        }
    }

    /// The setting holds for new sessions only, so this ends the others.
    fn set_read_only(&self, switch: &str) {
        let name = &self.name;
        self.neighbour.execute(&format!(
            "ALTER DATABASE {name} SET default_transaction_read_only = {switch}"
        ));
        if switch == "on" {
            self.neighbour.execute(&format!(
                "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE datname = '{name}'"
            ));
        }
    }
}

impl Drop for OwnDatabase {
    fn drop(&mut self) {
        self.neighbour
            .execute(&format!("DROP DATABASE {} WITH (FORCE)", self.name));
    }
}

#[test]
#[ignore = "needs TENGEN_TEST_POSTGRES"]
fn going_away_is_a_503_that_heals() {
    let (app, relay) = start_behind_a_relay();

    relay.cut();
    app.anyone.visit("/readyz").refused(503, "unavailable");
    assert_writes_are_refused(&app);

    relay.mend();
    assert_recovers(&app);
}

#[cfg(unix)]
#[test]
#[ignore = "needs TENGEN_TEST_POSTGRES"]
fn silence_is_a_503_that_heals() {
    let (app, relay) = start_behind_a_relay();

    relay.fall_silent();
    app.anyone.visit("/readyz").refused(503, "unavailable");
    app.anyone.get("/events").refused(503, "unavailable");
    assert_writes_are_refused(&app);
    app.anyone.visit("/healthz").expect(200);

    relay.mend();
    assert_recovers(&app);
}

#[cfg(unix)]
#[test]
#[ignore = "needs TENGEN_TEST_POSTGRES"]
fn a_connection_that_is_lost_while_it_holds_an_event_lets_go_of_it() {
    let (app, relay) = start_behind_a_relay();
    let event = app.round_robin(Players(0));

    relay.lose_the_connection_that_carries("Lost Cup");
    let lost = event.change_settings(json!({"name": "Lost Cup"}));

    lost.refused(503, "unavailable");
    assert_eq!(event.admin_view("")["name"], "Test Cup");
    event
        .change_settings(json!({"name": "Later Cup"}))
        .expect(200);
}

#[test]
#[ignore = "needs TENGEN_TEST_POSTGRES"]
fn silence_at_the_start_is_an_error() {
    let (relay, url) = relay_to(&Database::new());

    relay.fall_silent();

    assert_mentions(&error_from_serving(&url), "timeout expired");
}

#[test]
#[ignore = "needs TENGEN_TEST_POSTGRES"]
fn failures_are_told_by_their_code_in_whatever_words() {
    let app = TestApp::start();
    app.database.execute(
        "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS
         $$ BEGIN RAISE USING ERRCODE = new.family_name, MESSAGE = new.club; END $$;
         CREATE TRIGGER fail BEFORE INSERT ON players FOR EACH ROW EXECUTE FUNCTION fail()",
    );

    for (condition, message, status) in [
        ("disk_full", "нет места на диске", 503),
        ("deadlock_detected", "Verklemmung entdeckt", 503),
        ("lock_not_available", "ロックを獲得できません", 503),
        ("query_canceled", "запрос отменён", 503),
        ("read_only_sql_transaction", "只读事务", 503),
        ("unique_violation", "doppelter Schlüssel", 409),
        ("division_by_zero", "database is locked", 500),
    ] {
        let player = json!({"family_name": condition, "club": message});
        assert_eq!(
            app.admin.post("/players", player).status,
            status,
            "{condition}"
        );
    }
}

#[test]
#[ignore = "needs TENGEN_TEST_POSTGRES"]
fn a_read_only_database_is_not_ready_until_it_takes_writes_again() {
    let database = OwnDatabase::in_encoding("UTF8");
    let server = Server::with_flags(&["--database", &database.url], PASSWORD);
    let app = TestApp::connect_to(server, Database::new());
    add_player(&app, "Before").expect(201);

    database.set_read_only("on");
    app.anyone.visit("/readyz").refused(503, "unavailable");
    assert_writes_are_refused(&app);
    app.anyone.get("/players").expect(200);
    assert_mentions(&error_from_serving(&database.url), "it is read-only");
    run_tengen(&["verify", "--database", &database.url], "").unwrap();

    database.set_read_only("off");
    assert_recovers(&app);
}

#[test]
#[ignore = "needs TENGEN_TEST_POSTGRES"]
fn a_database_that_is_not_in_utf8_is_refused() {
    for encoding in ["LATIN1", "SQL_ASCII"] {
        let database = OwnDatabase::in_encoding(encoding);

        let error = error_from_serving(&database.url);

        assert_mentions(&error, &format!("its encoding is {encoding}"));
    }
}
