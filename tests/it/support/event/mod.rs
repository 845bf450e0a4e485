//! An event that the admin runs. Its players are called P1, P2, … in order of rating.
//!
//! Steps that return a [`Reply`] leave the check to the test. All others must succeed.

mod entries;
mod matches;
mod rounds;
mod standings;

use serde_json::{Value, json};

use super::{Client, Reply, TestApp, as_list, merged};

pub(crate) use matches::Winner;

/// How many players are entered at once.
pub(crate) struct Players(pub usize);
/// How many rounds a Swiss has.
pub(crate) struct Rounds(pub usize);
/// The number of a round.
#[derive(Clone, Copy)]
pub(crate) struct Round(pub usize);
/// The number of a game in a match, or of a board between two teams.
pub(crate) struct Game(pub usize);

pub(crate) struct TestEvent<'a> {
    pub app: &'a TestApp,
    pub id: Value,
    /// Such as `/events/1`.
    pub path: String,
    /// The entries that were made through this value, as the API answered then.
    entries: Vec<Value>,
}

impl TestApp {
    pub(crate) fn round_robin(&self, players: Players) -> TestEvent<'_> {
        self.event_with(players, json!({}))
    }

    pub(crate) fn swiss(&self, players: Players, rounds: Rounds) -> TestEvent<'_> {
        self.swiss_with(players, rounds, json!({}))
    }

    /// A Swiss in which P1 opens round 1.
    pub(crate) fn swiss_with(
        &self,
        players: Players,
        Rounds(rounds): Rounds,
        settings: Value,
    ) -> TestEvent<'_> {
        let swiss = json!({"format": "swiss", "rounds": rounds, "top_seed_opens": true});
        self.event_with(players, merged(settings, swiss))
    }

    /// A round robin under Soosõrv-8, unless the settings say otherwise.
    pub(crate) fn event_with(&self, Players(players): Players, settings: Value) -> TestEvent<'_> {
        let defaults =
            json!({"name": "Test Cup", "format": "round_robin", "opening_rule": "soosorv-8"});
        let created = self
            .admin
            .post("/events", merged(defaults, settings))
            .expect(201);

        let mut event = self.existing_event(&created);
        for _ in 0..players {
            event.enter_player();
        }
        event
    }

    /// The event in an answer, such as that of an import.
    pub(crate) fn existing_event(&self, event: &Value) -> TestEvent<'_> {
        TestEvent {
            app: self,
            id: event["id"].clone(),
            path: format!("/events/{}", event["id"]),
            entries: Vec::new(),
        }
    }

    pub(crate) fn import_archive(&self, archive: impl AsRef<[u8]>) -> Reply {
        self.admin.upload("/events/import/archive", archive)
    }
}

/// Requests to paths below the event's own.
impl TestEvent<'_> {
    pub(crate) fn path_to(&self, rest: &str) -> String {
        format!("{}{rest}", self.path)
    }

    pub(crate) fn post(&self, rest: &str, body: Value) -> Reply {
        self.app.admin.post(&self.path_to(rest), body)
    }

    pub(crate) fn put(&self, rest: &str, body: Value) -> Reply {
        self.app.admin.put(&self.path_to(rest), body)
    }

    pub(crate) fn delete(&self, rest: &str) -> Reply {
        self.app.admin.delete(&self.path_to(rest))
    }

    #[track_caller]
    pub(crate) fn admin_view(&self, rest: &str) -> Value {
        self.app.admin.read(&self.path_to(rest))
    }

    #[track_caller]
    pub(crate) fn public_view(&self, rest: &str) -> Value {
        self.app.anyone.read(&self.path_to(rest))
    }
}

/// The event as a whole.
impl TestEvent<'_> {
    pub(crate) fn change_settings(&self, settings: Value) -> Reply {
        self.app.admin.patch(&self.path, settings)
    }

    pub(crate) fn try_finish(&self) -> Reply {
        self.post("/finish", Value::Null)
    }

    #[track_caller]
    pub(crate) fn finish(&self) {
        self.try_finish().expect(200);
    }

    #[track_caller]
    pub(crate) fn reopen(&self) {
        self.post("/reopen", json!({"reason": "A wrong result"}))
            .expect(200);
    }

    pub(crate) fn archive(&self) -> String {
        self.app.admin.download(&self.path_to("/export/archive"))
    }

    pub(crate) fn last_log_entry(&self) -> Value {
        let log = self.admin_view("/log?limit=1000");
        as_list(&log["items"]).last().unwrap().clone()
    }

    /// A new user with that role here, signed in. Call it at most once for each role.
    pub(crate) fn new_staff(&self, role: &str) -> Client {
        let username = format!("{role}.events.{}", self.id);
        let user = self.app.new_user(&username, "member");
        self.appoint(&user, role);
        user
    }

    pub(crate) fn appoint(&self, user: &Client, role: &str) {
        let post = format!("/staff/{}", user.user_id());
        self.put(&post, json!({"role": role})).expect(200);
    }

    /// A client with an API token for that role here, which `maker` has made.
    pub(crate) fn new_token_client(&self, maker: &Client, role: &str) -> Client {
        let request = json!({"name": "Mine", "role": role});
        let made = maker.post(&self.path_to("/tokens"), request).expect(201);
        self.app.anyone.with_token(&made["token"])
    }
}
