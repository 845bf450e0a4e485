use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

#[derive(Clone)]
pub(crate) struct Client {
    pub(super) agent: Agent,
    pub address: String,
    headers: Vec<(&'static str, String)>,
}

pub(crate) struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    pub bytes: Vec<u8>,
    request: String,
}

impl Client {
    pub(crate) fn new(address: &str) -> Self {
        let config = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .max_redirects(0)
            .max_idle_connections(0)
            .timeout_global(Some(std::time::Duration::from_secs(120)));
        Self {
            agent: config.build().into(),
            address: address.to_owned(),
            headers: Vec::new(),
        }
    }

    pub(crate) fn with(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.retain(|(other, _)| *other != name);
        client.headers.push((name, value.to_owned()));
        client
    }

    pub(crate) fn with_token(&self, token: &Value) -> Self {
        self.with(
            "Authorization",
            &format!("Bearer {}", token.as_str().unwrap()),
        )
    }

    pub(crate) fn log_in(&self, username: &str, password: &str) -> Self {
        self.with_token(
            &self
                .post(
                    "/auth/login",
                    json!({"username": username, "password": password}),
                )
                .expect(200)["access_token"],
        )
    }

    pub(crate) fn id(&self) -> Value {
        self.get("/auth/me").expect(200)["id"].clone()
    }

    pub(super) fn request(&self, method: &str, path: &str) -> ureq::http::request::Builder {
        let request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.address));
        self.headers.iter().fold(request, |request, (name, value)| {
            request.header(*name, value)
        })
    }

    /// `path` is from the server's root.
    pub(crate) fn raw(&self, method: &str, path: &str, body: &str) -> Reply {
        self.send(method, path, body.as_bytes())
    }

    pub(crate) fn send(&self, method: &str, path: &str, body: &[u8]) -> Reply {
        let request = self.request(method, path);
        let response = match (method, body) {
            ("GET" | "DELETE" | "OPTIONS", []) => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.body(body).unwrap()),
        };
        let (parts, mut body) = response.unwrap().into_parts();
        let bytes = body.read_to_vec().unwrap();
        Reply {
            status: parts.status.as_u16(),
            headers: parts.headers,
            text: String::from_utf8_lossy(&bytes).into_owned(),
            bytes,
            request: format!("{method} {path}"),
        }
    }

    pub(crate) fn call(&self, method: &str, path: &str, body: &Value) -> Reply {
        self.raw(
            method,
            &format!("/api/v1{path}"),
            &if body.is_null() {
                String::new()
            } else {
                body.to_string()
            },
        )
    }

    pub(crate) fn upload(&self, path: &str, file: impl AsRef<[u8]>) -> Reply {
        self.send("POST", &format!("/api/v1{path}"), file.as_ref())
    }

    #[track_caller]
    pub(crate) fn download(&self, path: &str) -> String {
        self.page(&format!("/api/v1{path}"))
    }

    /// The first page of a list.
    #[track_caller]
    pub(crate) fn items(&self, path: &str) -> Value {
        self.get(path).expect(200)["items"].take()
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        self.call("GET", path, &Value::Null)
    }

    pub(crate) fn delete(&self, path: &str) -> Reply {
        self.call("DELETE", path, &Value::Null)
    }

    pub(crate) fn post(&self, path: &str, body: Value) -> Reply {
        self.call("POST", path, &body)
    }

    pub(crate) fn put(&self, path: &str, body: Value) -> Reply {
        self.call("PUT", path, &body)
    }

    pub(crate) fn patch(&self, path: &str, body: Value) -> Reply {
        self.call("PATCH", path, &body)
    }
}

impl Reply {
    #[track_caller]
    pub(crate) fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}: {}", self.request, self.text);
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    #[track_caller]
    pub(crate) fn refused(&self, status: u16, code: &str) -> Value {
        let problem = self.expect(status);
        assert_eq!(
            (self.header("Content-Type"), &problem["code"]),
            ("application/problem+json", &json!(code)),
            "{problem}"
        );
        problem
    }

    /// Asserts a 422 whose first fault is this one.
    #[track_caller]
    pub(crate) fn invalid(&self, field: &str, code: &str) {
        super::assert_contains(
            &self.refused(422, "invalid")["errors"][0],
            &json!({"field": field, "code": code}),
        );
    }

    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .map_or("", |value| value.to_str().unwrap())
    }
}
