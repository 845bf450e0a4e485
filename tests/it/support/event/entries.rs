//! An event's players and teams. Tests refer to them by the name that they were entered under.

use serde_json::{Value, json};

use super::{Players, Round, TestEvent};
use crate::support::{Client, Reply, as_list, column, merged};

impl TestEvent<'_> {
    /// Enters the next of P1, P2, …, who is rated 10 below the one before. P1 has 2490.
    pub(crate) fn enter_player(&mut self) -> Value {
        self.enter_player_with(json!({}))
    }

    pub(crate) fn enter_player_with(&mut self, details: Value) -> Value {
        let number = self.entries.len() + 1;
        let defaults = json!({"family_name": format!("P{number}"), "rating": 2500 - 10 * number});
        let player = self.app.new_player(merged(defaults, details));

        let entry = self.enter_from_register(&player["id"]).expect(201);
        self.entries.push(entry.clone());
        entry
    }

    pub(crate) fn enter_from_register(&self, player_id: &Value) -> Reply {
        self.post("/entries", json!({"player_id": player_id}))
    }

    /// Enters a team that is weaker than the one before. Team A has the players A1, A2, …
    pub(crate) fn enter_team(
        &mut self,
        name: &str,
        Players(size): Players,
        captain: Option<&Client>,
    ) {
        let rating = 2500 - 100 * self.entries.len();
        let mut player_ids = Vec::new();
        for place in 1..=size {
            let details = json!({"family_name": format!("{name}{place}"), "rating": rating});
            player_ids.push(self.app.new_player(details)["id"].take());
        }

        let captain_id = captain.map(Client::user_id);
        let team = json!({"name": name, "player_ids": player_ids, "captain_id": captain_id});
        let entry = self.post("/entries", json!({"team": team})).expect(201);
        self.entries.push(entry);
    }

    #[track_caller]
    fn entry(&self, name: &str) -> &Value {
        let Some(entry) = self.entries.iter().find(|entry| entry["name"] == name) else {
            panic!("{name} was not entered")
        };
        entry
    }

    #[track_caller]
    pub(crate) fn entry_id(&self, name: &str) -> &Value {
        &self.entry(name)["id"]
    }

    /// The id in the register.
    #[track_caller]
    pub(crate) fn player_id(&self, name: &str) -> &Value {
        &self.entry(name)["player_id"]
    }

    /// The ids in the register of some of a team's players.
    pub(crate) fn player_ids_in_team(&self, team: &str, names: &[&str]) -> Vec<Value> {
        let members = as_list(&self.entry(team)["members"]);
        let mut ids = Vec::new();
        for name in names {
            let member = members.iter().find(|member| member["name"] == *name);
            ids.push(member.unwrap()["player_id"].clone());
        }
        ids
    }

    #[track_caller]
    pub(crate) fn entry_path(&self, name: &str, rest: &str) -> String {
        self.path_to(&format!("/entries/{}{rest}", self.entry_id(name)))
    }

    /// In the order of the start numbers, as the public sees them.
    pub(crate) fn new_link(&self, name: &str) -> Value {
        let path = self.entry_path(name, "/link");
        self.app.admin.post(&path, json!({})).expect(201)
    }

    /// Someone who has that entry's link, and no account.
    pub(crate) fn holder_of_link(&self, name: &str) -> Client {
        self.app.anyone.with_token(&self.new_link(name)["token"])
    }

    pub(crate) fn entry_names(&self) -> Vec<Value> {
        column(&self.public_view("/entries")["items"], "name")
    }

    pub(crate) fn change_entry(&self, name: &str, changes: Value) -> Reply {
        self.app.admin.patch(&self.entry_path(name, ""), changes)
    }

    pub(crate) fn remove_entry(&self, name: &str) -> Reply {
        self.app.admin.delete(&self.entry_path(name, ""))
    }

    /// `kind` is `zero`, `half` or `full`.
    pub(crate) fn request_bye(&self, name: &str, Round(round): Round, kind: &str) -> Reply {
        let path = self.entry_path(name, &format!("/byes/{round}"));
        self.app.admin.put(&path, json!({"kind": kind}))
    }

    pub(crate) fn cancel_bye(&self, name: &str, Round(round): Round) -> Reply {
        let path = self.entry_path(name, &format!("/byes/{round}"));
        self.app.admin.delete(&path)
    }

    pub(crate) fn withdraw(&self, name: &str) -> Reply {
        self.withdraw_with(name, Value::Null)
    }

    pub(crate) fn withdraw_with(&self, name: &str, options: Value) -> Reply {
        self.app
            .admin
            .post(&self.entry_path(name, "/withdraw"), options)
    }

    /// Takes back someone who has withdrawn.
    pub(crate) fn readmit(&self, name: &str) -> Reply {
        self.app
            .admin
            .post(&self.entry_path(name, "/return"), Value::Null)
    }
}
