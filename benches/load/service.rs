//! The program under test, and events to fill it with.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::http::Connection;

pub(crate) const PASSWORD: &str = "a passphrase for benchmarks";

pub(crate) struct Service {
    process: Child,
    pub address: String,
    admin_token: String,
    /// The actions of each finished game in the test data.
    records: Vec<Vec<Value>>,
}

/// The size of a Swiss.
pub(crate) struct Swiss {
    pub players: usize,
    pub rounds: usize,
}

impl Service {
    pub(crate) fn start(database: &str) -> Self {
        let binary = std::env::var_os("TENGEN_BENCH_BINARY")
            .unwrap_or_else(|| env!("CARGO_BIN_EXE_tengen").into());
        let mut process = Command::new(binary)
            .args(["serve", "--bind", "127.0.0.1:0", "--database", database])
            .args(["--backup-minutes", "0", "--rate-limit", "off"])
            .env("TENGEN_ADMIN_PASSWORD", PASSWORD)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let address = address_in_banner(&mut process);

        let credentials = json!({"username": "admin", "password": PASSWORD});
        let tokens = Connection::open(&address).post_json("/auth/login", &credentials);
        Self {
            process,
            address,
            admin_token: tokens["access_token"].as_str().unwrap().to_owned(),
            records: finished_records(),
        }
    }

    pub(crate) fn anonymous(&self) -> Connection {
        Connection::open(&self.address)
    }

    pub(crate) fn admin(&self) -> Connection {
        self.bearer_of(&self.admin_token)
    }

    pub(crate) fn bearer_of(&self, token: &str) -> Connection {
        let authorization = format!("Bearer {token}");
        self.anonymous()
            .with_header("Authorization", &authorization)
    }

    /// All the CPU time that the service has used, where the platform tells it.
    pub(crate) fn cpu_time(&self) -> Option<Duration> {
        #[cfg(target_os = "linux")]
        {
            let id = nix::unistd::Pid::from_raw(self.process.id().try_into().ok()?);
            let clock = nix::time::clock_getcpuclockid(id).ok()?;
            clock.now().ok().map(Duration::from)
        }
        #[cfg(not(target_os = "linux"))]
        None
    }

    /// With its unit, where the platform tells it.
    pub(crate) fn peak_memory(&self) -> Option<String> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(peak.trim().to_owned())
    }

    pub(crate) fn longest_record(&self) -> &[Value] {
        self.records
            .iter()
            .max_by_key(|record| record.len())
            .unwrap()
    }

    /// Creates an event with its entries, and returns its path.
    pub(crate) fn create(&self, swiss: &Swiss) -> String {
        let settings = json!({
            "name": "Open",
            "format": "swiss",
            "rounds": swiss.rounds,
            "opening_rule": "free",
            "rated": true,
        });
        self.create_with(&settings, swiss.players)
    }

    pub(crate) fn create_with(&self, settings: &Value, players: usize) -> String {
        let mut admin = self.admin();
        let event = format!("/events/{}", admin.post_json("/events", settings)["id"]);

        let mut roster = "Name;Rating;Country\n".to_owned();
        for number in 0..players {
            let rating = 2600 - number % 2000;
            roster += &format!("Player {number};{rating};EST\n");
        }
        admin.send("POST", &format!("/api/v1{event}/entries/import"), &roster);
        event
    }

    /// The same, and plays all of its games move by move.
    pub(crate) fn create_and_play(&self, swiss: &Swiss) -> String {
        let event = self.create(swiss);
        let mut records = self.records.iter().cycle();
        for round in 1..=swiss.rounds {
            let games = self.open_round(&event, round);
            let mut admin = self.admin();
            for game in games {
                let record = json!({"version": 1, "actions": records.next()});
                admin.post_json(&format!("/games/{game}/actions"), &record);
            }
        }
        event
    }

    /// Pairs and publishes a round, and returns the ids of its games.
    pub(crate) fn open_round(&self, event: &str, number: usize) -> Vec<i64> {
        let mut admin = self.admin();
        admin.post_json(&format!("{event}/rounds"), &json!({"number": number}));
        let round = admin.post_json(&format!("{event}/rounds/{number}/publish"), &json!({}));

        let pairings = round["pairings"].as_array().unwrap();
        pairings
            .iter()
            .map(|pairing| pairing["games"][0]["id"].as_i64().unwrap())
            .collect()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// Reads all that the service prints on starting.
fn address_in_banner(process: &mut Child) -> String {
    let banner: Vec<String> = BufReader::new(process.stdout.as_mut().unwrap())
        .lines()
        .map(Result::unwrap)
        .take_while(|line| !line.contains("Ctrl-C"))
        .collect();
    let (_, address) = banner[0].split_once("http://").unwrap();
    address.to_owned()
}

fn finished_records() -> Vec<Vec<Value>> {
    let mut records = Vec::new();
    for line in include_str!("../../tests/data/games.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        if case["expect"]["outcome"].is_object() {
            records.push(case["request"]["actions"].as_array().unwrap().clone());
        }
    }
    records
}
