//! The errors that operations can answer with, and which operation can give which.

use serde_json::{Value, json};

use super::json::reference;
use crate::http::problem;
use crate::model::{Code, Error};
use crate::render::Language;
use crate::rules::Refusal;

/// What decides the errors of an operation.
pub(super) struct Route {
    has_ids: bool,
    /// Its body names a link, which may have ended.
    takes_link: bool,
    has_body: bool,
    pub is_read: bool,
    /// A verdict can be kept from the public.
    can_be_withheld: bool,
    /// Not every event or game fits every file format.
    can_be_unexportable: bool,
    /// A read that checks whether an event can be mirrored.
    can_be_unfit: bool,
    /// A write that needs no token.
    is_open_write: bool,
    pub needs_token: bool,
    can_be_unauthorized: bool,
}

impl Route {
    pub(super) fn of(path: &str, method: &str, operation: &Value) -> Self {
        let mut parameters = operation["parameters"].as_array().into_iter().flatten();
        // A date names a dated rating list.
        let has_id_in_query = parameters
            .any(|parameter| parameter["name"] == "event_id" || parameter["name"] == "date");
        Self {
            has_ids: path.contains('{') || has_id_in_query,
            takes_link: path.ends_with("/auth/password-link"),
            has_body: operation.get("requestBody").is_some(),
            is_read: method == "get",
            can_be_withheld: method == "get" && path.ends_with("/explanation"),
            can_be_unexportable: path.ends_with("/trf") || path.ends_with("{game_id}/export"),
            can_be_unfit: path.ends_with("/v1/mirror"),
            is_open_write: method == "post"
                && (path.ends_with("/registrations") || path.ends_with("/forgotten-password")),
            needs_token: operation["security"] == json!([{"token": []}]),
            can_be_unauthorized: operation["security"] != json!([]) || path.contains("/auth/"),
        }
    }
}

/// Lets an operation refer to each error that it can give.
pub(super) fn add_to(operation: &mut Value, route: &Route) {
    for error in &ERRORS {
        if (error.applies_to)(route) {
            let status = (error.example)().code().status();
            let target = format!("#/components/responses/{}", error.name);
            operation["responses"][status.to_string()] = json!({"$ref": target});
        }
    }
}

/// The responses that operations refer to, by name.
pub(super) fn components() -> Value {
    let mut responses = json!({});
    for error in &ERRORS {
        let example = (error.example)().problem(Language::English);
        let content = json!({"schema": reference("Problem"), "example": example});
        responses[error.name] = json!({
            "description": error.description,
            "content": {problem::CONTENT_TYPE: content},
        });
    }
    responses
}

struct ErrorResponse {
    name: &'static str,
    applies_to: fn(&Route) -> bool,
    description: &'static str,
    example: fn() -> Error,
}

const ERRORS: [ErrorResponse; 10] = [
    ErrorResponse {
        name: "TooSlow",
        applies_to: |route| route.has_body,
        description: "The body came too slowly",
        example: || Code::RequestTimeout.into(),
    },
    ErrorResponse {
        name: "RateLimited",
        applies_to: |route| route.has_body && !route.needs_token,
        description: "Too many such requests; see `Retry-After`",
        example: || Error::rate_limited(15),
    },
    ErrorResponse {
        name: "Unreadable",
        applies_to: |_| true,
        description: "The body is not a JSON object",
        example: || {
            Code::Unreadable
                .with(|message| message.text("cause", "expected value at line 1 column 1"))
        },
    },
    ErrorResponse {
        name: "Unauthorized",
        applies_to: |route| route.can_be_unauthorized,
        description: "No valid token or password",
        example: || Code::InvalidToken.into(),
    },
    ErrorResponse {
        name: "Forbidden",
        applies_to: |route| route.needs_token || route.can_be_withheld,
        description: "The caller's role does not allow it",
        example: || Error::forbidden("score"),
    },
    ErrorResponse {
        name: "NotFound",
        applies_to: |route| route.has_ids || route.takes_link,
        description: "There is no such thing, or the caller may not see it",
        example: || Error::not_found("event", 7),
    },
    ErrorResponse {
        name: "Conflict",
        applies_to: |route| {
            (route.needs_token && !route.is_read)
                || route.is_open_write
                || route.can_be_unexportable
                || route.can_be_unfit
        },
        description: "The wrong state for this, or a stale version",
        example: || {
            Code::StaleVersion.with(|message| message.number("seen", 3).number("current", 4))
        },
    },
    ErrorResponse {
        name: "TooLarge",
        applies_to: |route| route.has_body,
        description: "The body is too large",
        example: || Code::BodyTooLarge.with(|message| message.number("most", 1024)),
    },
    ErrorResponse {
        name: "Invalid",
        applies_to: |_| true,
        description: "A field is invalid, or the rules refuse an action",
        example: || Refusal::PassNotAllowed.into(),
    },
    ErrorResponse {
        name: "Unavailable",
        applies_to: |_| true,
        description: "The database is unavailable; see `Retry-After`",
        example: || Code::Unavailable.into(),
    },
];
