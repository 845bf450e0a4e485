//! A client that costs little beside the server, with which it shares the machine.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::Value;

pub(crate) struct Connection {
    pub stream: BufReader<TcpStream>,
    authorization: String,
    body: Vec<u8>,
}

impl Connection {
    pub(crate) fn open(address: &str, token: Option<&str>) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        let authorization = token
            .map(|token| format!("Authorization: Bearer {token}\r\n"))
            .unwrap_or_default();
        Self {
            stream: BufReader::new(stream),
            authorization,
            body: Vec::new(),
        }
    }

    pub(crate) fn start(&mut self, method: &str, path: &str, body: &str) {
        let request = format!(
            "{method} {path} HTTP/1.1\r\nHost: localhost\r\n{}Content-Length: {}\r\n\r\n{body}",
            self.authorization,
            body.len()
        );
        self.stream.get_mut().write_all(request.as_bytes()).unwrap();
    }

    pub(crate) fn send(&mut self, method: &str, path: &str, body: &str) -> &[u8] {
        self.start(method, path, body);
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            assert_ne!(
                self.stream.read_line(&mut head).unwrap(),
                0,
                "{path} got no answer"
            );
        }
        let length = head
            .lines()
            .find_map(|line| line.strip_prefix("content-length: "));
        self.body
            .resize(length.map_or(0, |length| length.parse().unwrap()), 0);
        self.stream.read_exact(&mut self.body).unwrap();
        assert!(
            head.starts_with("HTTP/1.1 20"),
            "{path}: {}",
            String::from_utf8_lossy(&self.body)
        );
        &self.body
    }

    pub(crate) fn api(&mut self, method: &str, path: &str, body: &Value) -> Value {
        let body = if body.is_null() {
            String::new()
        } else {
            body.to_string()
        };
        serde_json::from_slice(self.send(method, &format!("/api/v1{path}"), &body)).unwrap()
    }
}

/// The times of many requests, in order of length.
pub(crate) struct Timings {
    sorted: Vec<Duration>,
    pub per_second: f64,
}

impl Timings {
    /// Runs each client on its own thread, for so long or until it returns `false`.
    pub(crate) fn of(
        clients: impl IntoIterator<Item = impl FnMut() -> bool + Send>,
        length: Duration,
    ) -> Self {
        let clients: Vec<_> = clients.into_iter().collect();
        let started = Instant::now();
        let mut sorted: Vec<Duration> = std::thread::scope(|scope| {
            let threads: Vec<_> = clients
                .into_iter()
                .map(|client| scope.spawn(move || repeat(client, started + length)))
                .collect();
            threads
                .into_iter()
                .flat_map(|thread| thread.join().unwrap())
                .collect()
        });
        let per_second = sorted.len() as f64 / started.elapsed().as_secs_f64();
        sorted.sort_unstable();
        Self { sorted, per_second }
    }

    pub(crate) fn percentile(&self, percent: usize) -> Duration {
        self.sorted[self.sorted.len() * percent / 100]
    }
}

fn repeat(mut client: impl FnMut() -> bool, until: Instant) -> Vec<Duration> {
    let timed = || {
        let sent = Instant::now();
        (sent < until && client()).then(|| sent.elapsed())
    };
    std::iter::from_fn(timed).collect()
}
