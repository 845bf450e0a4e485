//! What the server answered, and the checks that tests make on it.

use serde_json::{Value, json};
use ureq::Body;
use ureq::http::{HeaderMap, Response};

use super::{assert_contains, column};

pub(crate) struct Reply {
    pub status: u16,
    pub text: String,
    pub bytes: Vec<u8>,
    headers: HeaderMap,
    /// The method and the path, for the message of a failed check.
    request: String,
}

impl Reply {
    pub(super) fn new(request: String, response: Response<Body>) -> Self {
        let (parts, mut body) = response.into_parts();
        let bytes = body.read_to_vec().unwrap();
        Self {
            status: parts.status.as_u16(),
            text: String::from_utf8_lossy(&bytes).into_owned(),
            bytes,
            headers: parts.headers,
            request,
        }
    }

    /// Asserts the status. Returns the body, or null if that is not JSON.
    #[track_caller]
    pub(crate) fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}: {}", self.request, self.text);
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    /// Asserts a problem document with that status and code, and returns it.
    #[track_caller]
    pub(crate) fn refused(&self, status: u16, code: &str) -> Value {
        let problem = self.expect(status);
        assert_eq!(self.header("Content-Type"), "application/problem+json");
        assert_eq!(problem["code"], code, "{problem}");
        problem
    }

    /// Asserts a 422 whose first fault is this one.
    #[track_caller]
    pub(crate) fn invalid(&self, field: &str, code: &str) {
        let problem = self.refused(422, "invalid");
        assert_contains(
            &problem["errors"][0],
            &json!({"field": field, "code": code}),
        );
    }

    /// Asserts that the request is refused until exactly these warnings are overridden.
    #[track_caller]
    pub(crate) fn needs_overrides(&self, codes: &[&str]) {
        let problem = self.refused(409, "override_required");
        assert_eq!(warning_codes(&problem), codes);
    }

    /// Empty if the header is missing.
    pub(crate) fn header(&self, name: &str) -> &str {
        match self.headers.get(name) {
            Some(value) => value.to_str().unwrap(),
            None => "",
        }
    }

    /// Each `Set-Cookie` header, with the cookie's attributes.
    pub(crate) fn cookies_set(&self) -> Vec<&str> {
        let headers = self.headers.get_all("Set-Cookie");
        headers
            .iter()
            .map(|value| value.to_str().unwrap())
            .collect()
    }
}

pub(crate) fn warning_codes(answer: &Value) -> Vec<Value> {
    column(&answer["warnings"], "code")
}
