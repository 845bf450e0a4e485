//! An HTTP client. Paths are those of the API, below `/api/v1`, unless a method says otherwise.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::{Request, request};

use super::{Reply, as_text};

#[derive(Clone)]
pub(crate) struct Client {
    pub(super) agent: Agent,
    address: String,
    headers: Vec<(&'static str, String)>,
}

/// Who the client is, and where it sends.
impl Client {
    pub(crate) fn new(address: &str) -> Self {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .max_redirects(0)
            .max_idle_connections(0)
            .timeout_global(Some(Duration::from_secs(120)))
            .build();
        Self {
            agent: config.into(),
            address: address.to_owned(),
            headers: Vec::new(),
        }
    }

    /// The same client, with the same sign-in, talking to another server.
    pub(crate) fn with_address(&self, address: &str) -> Self {
        Self {
            address: address.to_owned(),
            ..self.clone()
        }
    }

    pub(crate) fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.retain(|(other, _)| *other != name);
        client.headers.push((name, value.to_owned()));
        client
    }

    pub(crate) fn with_token(&self, token: &Value) -> Self {
        self.with_header("Authorization", &format!("Bearer {}", as_text(token)))
    }

    pub(crate) fn try_log_in(&self, username: &str, password: &str) -> Reply {
        self.post(
            "/auth/login",
            json!({"username": username, "password": password}),
        )
    }

    #[track_caller]
    pub(crate) fn log_in(&self, username: &str, password: &str) -> Self {
        let tokens = self.try_log_in(username, password).expect(200);
        self.with_token(&tokens["access_token"])
    }

    pub(crate) fn user_id(&self) -> Value {
        self.read("/auth/me")["id"].take()
    }
}

/// Requests whose reply the test checks.
impl Client {
    pub(crate) fn get(&self, path: &str) -> Reply {
        self.call_api("GET", path, Value::Null)
    }

    pub(crate) fn delete(&self, path: &str) -> Reply {
        self.call_api("DELETE", path, Value::Null)
    }

    pub(crate) fn post(&self, path: &str, body: Value) -> Reply {
        self.call_api("POST", path, body)
    }

    pub(crate) fn put(&self, path: &str, body: Value) -> Reply {
        self.call_api("PUT", path, body)
    }

    pub(crate) fn patch(&self, path: &str, body: Value) -> Reply {
        self.call_api("PATCH", path, body)
    }

    /// Posts these very bytes.
    pub(crate) fn upload(&self, path: &str, file: impl AsRef<[u8]>) -> Reply {
        self.send("POST", &format!("/api/v1{path}"), file)
    }

    /// Gets a path from the server's root, such as a page's.
    pub(crate) fn visit(&self, path: &str) -> Reply {
        self.send("GET", path, "")
    }

    /// Sends any request to a path from the server's root.
    pub(crate) fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Reply {
        let request = self.start_request(method, path);
        let response = match (method, body.as_ref()) {
            ("GET" | "HEAD" | "DELETE" | "OPTIONS", []) => {
                self.agent.run(request.body(()).unwrap())
            }
            (_, body) => self.agent.run(request.body(body).unwrap()),
        };
        Reply::new(format!("{method} {path}"), response.unwrap())
    }

    /// Announces a body of that length, and sends none of it. Gives the status that comes all the same.
    pub(crate) fn announce_upload(&self, path: &str, length: usize) -> u16 {
        let mut socket = TcpStream::connect(self.address.trim_start_matches("http://")).unwrap();
        let mut head = format!("POST {path} HTTP/1.1\r\nHost: localhost\r\n");
        for (name, value) in &self.headers {
            head += &format!("{name}: {value}\r\n");
        }
        write!(socket, "{head}Content-Length: {length}\r\n\r\n").unwrap();

        let status_line = BufReader::new(socket).lines().next().unwrap().unwrap();
        status_line.split(' ').nth(1).unwrap().parse().unwrap()
    }

    /// A null stands for no body at all.
    fn call_api(&self, method: &str, path: &str, body: Value) -> Reply {
        let body = if body.is_null() {
            String::new()
        } else {
            body.to_string()
        };
        self.send(method, &format!("/api/v1{path}"), body)
    }

    pub(super) fn start_request(&self, method: &str, path: &str) -> request::Builder {
        let mut request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.address));
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        request
    }
}

/// Reads that must succeed.
impl Client {
    #[track_caller]
    pub(crate) fn read(&self, path: &str) -> Value {
        self.get(path).expect(200)
    }

    /// The first page of a list.
    #[track_caller]
    pub(crate) fn items(&self, path: &str) -> Value {
        self.read(path)["items"].take()
    }

    #[track_caller]
    pub(crate) fn download(&self, path: &str) -> String {
        self.page(&format!("/api/v1{path}"))
    }

    /// The text at a path from the server's root.
    #[track_caller]
    pub(crate) fn page(&self, path: &str) -> String {
        let reply = self.visit(path);
        reply.expect(200);
        reply.text
    }

    /// The same, as a browser that asks for gzip gets it.
    #[track_caller]
    pub(crate) fn unzipped_page(&self, path: &str) -> String {
        let reply = self.with_header("Accept-Encoding", "gzip").visit(path);
        assert_eq!(reply.header("Content-Encoding"), "gzip");
        std::io::read_to_string(flate2::read::GzDecoder::new(&reply.bytes[..])).unwrap()
    }
}
