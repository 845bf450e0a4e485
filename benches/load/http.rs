//! A client that costs little beside the server, with which it shares the machine.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::Value;

/// One connection that is kept alive.
pub(crate) struct Connection {
    stream: BufReader<TcpStream>,
    /// The lines that go with every request.
    headers: String,
    /// The status line and the headers of the last answer.
    head: String,
    body: Vec<u8>,
}

impl Connection {
    pub(crate) fn open(address: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        Self {
            stream: BufReader::new(stream),
            headers: String::new(),
            head: String::new(),
            body: Vec::new(),
        }
    }

    pub(crate) fn with_header(mut self, name: &str, value: &str) -> Self {
        self.headers += &format!("{name}: {value}\r\n");
        self
    }

    /// Sends a request, and does not wait for its answer.
    pub(crate) fn start(&mut self, method: &str, path: &str, body: &str) {
        let headers = &self.headers;
        let length = body.len();
        let request = format!(
            "{method} {path} HTTP/1.1\r\nHost: localhost\r\n{headers}Content-Length: {length}\r\n\r\n{body}"
        );
        self.stream.get_mut().write_all(request.as_bytes()).unwrap();
    }

    /// Reads the answer to the request that was started, and returns its status.
    pub(crate) fn finish(&mut self) -> u16 {
        self.head.clear();
        while !self.head.ends_with("\r\n\r\n") {
            let read = self.stream.read_line(&mut self.head).unwrap();
            assert_ne!(read, 0, "the connection was closed without an answer");
        }

        let length = self
            .header_values("content-length")
            .next()
            .map(|length| length.parse().unwrap());
        match length {
            Some(length) => {
                self.body.resize(length, 0);
                self.stream.read_exact(&mut self.body).unwrap();
            }
            None => self.read_chunks(),
        }
        self.head.split(' ').nth(1).unwrap().parse().unwrap()
    }

    fn read_chunks(&mut self) {
        self.body.clear();
        loop {
            let length = u64::from_str_radix(self.read_line().trim(), 16).unwrap();
            let mut chunk = self.stream.by_ref().take(length);
            chunk.read_to_end(&mut self.body).unwrap();
            let _end_of_chunk = self.read_line();
            if length == 0 {
                return;
            }
        }
    }

    fn read_line(&mut self) -> String {
        let mut line = String::new();
        let read = self.stream.read_line(&mut line).unwrap();
        assert_ne!(read, 0, "the connection was closed");
        line
    }

    /// The values that the last answer gave for a header.
    pub(crate) fn header_values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.head
            .lines()
            .filter_map(move |line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    /// Sends a request that must not be refused, and returns the answer's body.
    pub(crate) fn send(&mut self, method: &str, path: &str, body: &str) -> &[u8] {
        self.start(method, path, body);
        let status = self.finish();
        assert!(
            status < 400,
            "{path}: {}",
            String::from_utf8_lossy(&self.body)
        );
        &self.body
    }

    pub(crate) fn get_json(&mut self, path: &str) -> Value {
        serde_json::from_slice(self.send("GET", &format!("/api/v1{path}"), "")).unwrap()
    }

    pub(crate) fn post_json(&mut self, path: &str, body: &Value) -> Value {
        let answer = self.send("POST", &format!("/api/v1{path}"), &body.to_string());
        serde_json::from_slice(answer).unwrap()
    }

    /// Opens a stream of server-sent events, and waits until it is ready.
    pub(crate) fn follow(mut self, path: &str) -> Self {
        self.start("GET", path, "");
        self.await_event("ready");
        self
    }

    pub(crate) fn await_event(&mut self, kind: &str) {
        let wanted = format!("event: {kind}");
        while !self.read_line().starts_with(&wanted) {}
    }
}
