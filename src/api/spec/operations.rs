//! What every operation gets: its path parameters, security, headers, errors and examples.

use serde_json::{Value, json};

use super::{examples, fields, items, operations, reference, referred, walk};
use crate::http::problem;
use crate::render::Language;
use crate::service::{Code, Error};

pub(super) fn complete(document: &mut Value) {
    let schemas = document["components"]["schemas"].clone();
    for (path, method, operation) in operations(&mut document["paths"]) {
        if operation.get("security").is_none() {
            operation["security"] = if method == "get" {
                json!([{}, {"token": []}])
            } else {
                json!([{"token": []}])
            };
        }
        // Both mean that no token is needed, but generators take the first for a scheme.
        if operation["security"] == json!([{}]) {
            operation["security"] = json!([]);
        }
        let route = Route {
            has_ids: path.contains('{') || operation.to_string().contains(r#""name":"event_id""#),
            has_body: operation.get("requestBody").is_some(),
            is_read: method == "get",
            can_be_withheld: method == "get" && path.ends_with("/explanation"),
            can_be_unexportable: path.ends_with("/trf") || path.ends_with("{game_id}/export"),
            is_open_write: method == "post" && path.ends_with("/registrations"),
            needs_token: operation["security"] == json!([{"token": []}]),
            can_be_unauthorized: operation["security"] != json!([]) || path.contains("/auth/"),
        };
        set_parameters(
            operation,
            path,
            method == "post" && route.needs_token && !path.ends_with("/tokens"),
        );
        if let Some(body) = operation.get_mut("requestBody") {
            let schema = body
                .pointer("/content/application~1json/schema")
                .and_then(referred)
                .map(|name| &schemas[name]);
            body["required"] = json!(
                method != "post" || schema.is_none_or(|schema| schema.get("required").is_some())
            );
        }
        for (status, response) in fields(&mut operation["responses"]) {
            response["description"] = json!(match status {
                "201" => "Created",
                "204" => "Done",
                _ => "OK",
            });
        }
        for media_type in download_types(path) {
            operation["responses"]["200"]["content"][media_type] = json!({});
        }
        walk(operation, &mut |part| {
            if let Some(content) = part.get_mut("application/json") {
                content["example"] = examples::of(&content["schema"], &schemas);
            }
        });
        if route.is_read && !path.ends_with("/stream") {
            operation["responses"]["200"]["headers"] =
                json!({"ETag": {"schema": {"type": "string"}}});
            operation["responses"]["304"] =
                json!({"description": "Unchanged since the `ETag` in `If-None-Match`"});
        }
        for (name, _, _, example) in ERRORS.iter().filter(|(_, applies, ..)| applies(&route)) {
            operation["responses"][example().code().status().to_string()] =
                json!({"$ref": format!("#/components/responses/{name}")});
        }
    }
    let response = |(name, _, description, example): &ErrorResponse| {
        let content = json!({"schema": reference("Problem"), "example": example().problem(Language::English)});
        (
            *name,
            json!({"description": description, "content": {problem::CONTENT_TYPE: content}}),
        )
    };
    document["components"]["responses"] = ERRORS.iter().map(response).collect();
}

/// A download is declared as `application/octet-stream`, for which generators return bytes, and sent as one of these.
fn download_types(path: &str) -> &'static [&'static str] {
    let ends = |endings: &[&str]| endings.iter().any(|ending| path.ends_with(ending));
    if ends(&["/export/games", "{game_id}/export"]) {
        &[
            "application/x-go-sgf",
            "application/xml",
            "image/svg+xml",
            "text/plain",
        ]
    } else if ends(&["/export/table", "/export"]) {
        &[
            "text/csv",
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        ]
    } else if ends(&["{attachment_id}"]) {
        &["image/png", "image/jpeg", "application/pdf"]
    } else if ends(&["/export/trf"]) {
        &["text/plain"]
    } else if ends(&["/diagram"]) {
        &["image/svg+xml"]
    } else if ends(&["/backup"]) {
        &["application/vnd.sqlite3"]
    } else {
        &[]
    }
}

fn set_parameters(operation: &mut Value, path: &str, takes_key: bool) {
    let names = path
        .split('/')
        .filter_map(|segment| segment.strip_prefix('{')?.split('}').next());
    let in_path = |name: &str| {
        let schema = match name {
            "name" => json!({"type": "string", "examples": ["soosorv-8"]}),
            _ => json!({"type": "integer", "format": "int64", "examples": [1]}),
        };
        json!({"name": name, "in": "path", "required": true, "schema": schema})
    };
    let mut parameters: Vec<Value> = names.map(in_path).collect();
    parameters.extend(
        operation
            .get("parameters")
            .into_iter()
            .flat_map(items)
            .filter(|parameter| parameter["in"] == "query")
            .cloned(),
    );
    if takes_key {
        let description = "Sent again within 24 hours, the request gets its first answer and has no second effect.";
        let schema = json!({"type": "string", "minLength": 1, "maxLength": 255});
        parameters
            .push(json!({"name": "Idempotency-Key", "in": "header", "description": description, "schema": schema}));
    }
    operation["parameters"] = parameters.into();
}

struct Route {
    has_ids: bool,
    has_body: bool,
    is_read: bool,
    can_be_withheld: bool,
    can_be_unexportable: bool,
    is_open_write: bool,
    needs_token: bool,
    can_be_unauthorized: bool,
}

/// A name, the routes that can give it, a description and an example.
type ErrorResponse = (
    &'static str,
    fn(&Route) -> bool,
    &'static str,
    fn() -> Error,
);

const ERRORS: [ErrorResponse; 10] = [
    (
        "TooSlow",
        |route| route.has_body,
        "The body came too slowly",
        || Code::RequestTimeout.into(),
    ),
    (
        "RateLimited",
        |route| route.has_body && !route.needs_token,
        "Too many such requests; see `Retry-After`",
        || Error::rate_limited(15),
    ),
    (
        "Unreadable",
        |_| true,
        "The body is not a JSON object",
        || {
            Code::Unreadable
                .with(|message| message.text("cause", "expected value at line 1 column 1"))
        },
    ),
    (
        "Unauthorized",
        |route| route.can_be_unauthorized,
        "No valid token or password",
        || Code::InvalidToken.into(),
    ),
    (
        "Forbidden",
        |route| route.needs_token || route.can_be_withheld,
        "The caller's role does not allow it",
        || Error::forbidden("score"),
    ),
    (
        "NotFound",
        |route| route.has_ids,
        "There is no such thing, or the caller may not see it",
        || Error::not_found("event", 7),
    ),
    (
        "Conflict",
        |route| {
            route.needs_token && !route.is_read || route.is_open_write || route.can_be_unexportable
        },
        "The wrong state for this, or a stale version",
        || Code::StaleVersion.with(|message| message.number("seen", 3).number("current", 4)),
    ),
    (
        "TooLarge",
        |route| route.has_body,
        "The body is too large",
        || Code::BodyTooLarge.with(|message| message.number("most", 1024)),
    ),
    (
        "Invalid",
        |_| true,
        "A field is invalid, or the rules refuse an action",
        || crate::rules::Refusal::PassNotAllowed.into(),
    ),
    (
        "Unavailable",
        |_| true,
        "The database is unavailable; see `Retry-After`",
        || Code::Unavailable.into(),
    ),
];
