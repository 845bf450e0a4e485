//! The program under test, and events to fill it with.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use crate::http::Connection;

const PASSWORD: &str = "a passphrase for benchmarks";

pub(crate) struct Service {
    pub process: Child,
    pub address: String,
    token: String,
    /// The records of the test data.
    records: Vec<Value>,
}

impl Service {
    pub(crate) fn start(database: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tengen"));
        command.args([
            "serve",
            "--bind",
            "127.0.0.1:0",
            "--backup-minutes",
            "0",
            "--database",
            database,
        ]);
        let mut process = command
            .env("TENGEN_ADMIN_PASSWORD", PASSWORD)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(process.stdout.as_mut().unwrap())
            .lines()
            .map(Result::unwrap);
        let banner: Vec<String> = lines.take_while(|line| !line.contains("Ctrl-C")).collect();
        let address = banner[0].split_once("http://").unwrap().1.to_owned();
        let tokens = Connection::open(&address, None).api(
            "POST",
            "/auth/login",
            &json!({"username": "admin", "password": PASSWORD}),
        );
        let records = include_str!("../../tests/data/games.jsonl")
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap());
        let records = records
            .filter(|case| case["expect"]["outcome"].is_object())
            .map(|mut case| case["request"]["actions"].take());
        Self {
            process,
            address,
            token: tokens["access_token"].as_str().unwrap().to_owned(),
            records: records.collect(),
        }
    }

    pub(crate) fn admin(&self) -> Connection {
        Connection::open(&self.address, Some(&self.token))
    }

    pub(crate) fn longest_record(&self) -> &[Value] {
        self.records
            .iter()
            .map(|record| record.as_array().unwrap())
            .max_by_key(|record| record.len())
            .unwrap()
    }

    /// A Swiss with so many rounds played. Returns its path.
    pub(crate) fn event(&self, players: usize, rounds: usize, played: usize) -> String {
        let mut admin = self.admin();
        let settings = json!({"name": "Open", "format": "swiss", "rounds": rounds, "opening_rule": "free", "rated": true});
        let path = format!("/events/{}", admin.api("POST", "/events", &settings)["id"]);
        let roster: String = (0..players)
            .map(|number| format!("Player {number};{};EST\n", 2600 - number))
            .collect();
        admin.send(
            "POST",
            &format!("/api/v1{path}/entries/import"),
            &format!("Name;Rating;Country\n{roster}"),
        );
        let mut records = self.records.iter().cycle();
        for round in 1..=played {
            for game in self.open_round(&path, round) {
                admin.api(
                    "POST",
                    &format!("/games/{game}/actions"),
                    &json!({"version": 1, "actions": records.next()}),
                );
            }
        }
        path
    }

    /// Returns its games' ids.
    pub(crate) fn open_round(&self, event: &str, number: usize) -> Vec<Value> {
        self.admin().api(
            "POST",
            &format!("{event}/rounds"),
            &json!({"number": number}),
        );
        let round = self.admin().api(
            "POST",
            &format!("{event}/rounds/{number}/publish"),
            &Value::Null,
        );
        round["pairings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|pairing| pairing["games"][0]["id"].clone())
            .collect()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}
