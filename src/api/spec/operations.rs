//! What every operation gets: its path parameters, security, headers, errors and examples.

use serde_json::{Value, json};

use super::errors::{self, Route};
use super::examples;
use super::json::{fields, items, operations, referred, walk};

pub(super) fn complete(document: &mut Value) {
    let schemas = document["components"]["schemas"].clone();
    for (path, method, operation) in operations(&mut document["paths"]) {
        set_security(operation, method);
        let route = Route::of(path, method, operation);

        let mut parameters = parameters_of(operation, path);
        // A new secret is never kept with its answer, so it cannot be answered twice.
        let gives_a_secret = path.ends_with("/tokens") || path.ends_with("/webhooks");
        if method == "post" && route.needs_token && !gives_a_secret {
            parameters.push(idempotency_key());
        }
        operation["parameters"] = parameters.into();

        mark_body_required(operation, method, &schemas);
        describe_successes(operation, path);
        add_examples(operation, &schemas);
        if route.is_read && !path.ends_with("/stream") {
            add_entity_tag(operation);
        }
        errors::add_to(operation, &route);
    }
    document["components"]["responses"] = errors::components();
}

/// Unless the route says otherwise, a read takes a token and a write needs one.
fn set_security(operation: &mut Value, method: &str) {
    if operation.get("security").is_none() {
        operation["security"] = match method {
            "get" => json!([{}, {"token": []}]),
            _ => json!([{"token": []}]),
        };
    }
    // Both mean that no token is needed, but generators take the first for a scheme.
    if operation["security"] == json!([{}]) {
        operation["security"] = json!([]);
    }
}

/// The parameters that the path names, and then those of the query.
fn parameters_of(operation: &Value, path: &str) -> Vec<Value> {
    let names = path
        .split('/')
        .filter_map(|segment| segment.strip_prefix('{')?.split('}').next());
    let in_query = items(&operation["parameters"]).filter(|parameter| parameter["in"] == "query");
    names.map(path_parameter).chain(in_query.cloned()).collect()
}

fn path_parameter(name: &str) -> Value {
    let schema = match name {
        "name" => json!({"type": "string", "examples": ["soosorv-8"]}),
        "date" => json!({"type": "string", "format": "date", "examples": ["2026-01-01"]}),
        _ => json!({"type": "integer", "format": "int64", "examples": [1]}),
    };
    json!({"name": name, "in": "path", "required": true, "schema": schema})
}

fn idempotency_key() -> Value {
    json!({
        "name": "Idempotency-Key",
        "in": "header",
        "description": "Sent again within 24 hours, the request gets its first answer and has no second effect.",
        "schema": {"type": "string", "minLength": 1, "maxLength": 255},
    })
}

/// A `POST` may leave its body out if all of the fields are optional.
fn mark_body_required(operation: &mut Value, method: &str, schemas: &Value) {
    let Some(body) = operation.get_mut("requestBody") else {
        return;
    };
    let schema_name = referred(&body["content"]["application/json"]["schema"]);
    let is_all_optional = schema_name.is_some_and(|name| schemas[name].get("required").is_none());
    body["required"] = json!(method != "post" || !is_all_optional);
}

fn describe_successes(operation: &mut Value, path: &str) {
    for (status, response) in fields(&mut operation["responses"]) {
        let description = match status {
            "201" => "Created",
            "204" => "Done",
            _ => "OK",
        };
        response["description"] = json!(description);
    }
    for media_type in download_types(path) {
        operation["responses"]["200"]["content"][media_type] = json!({});
    }
}

/// A download is declared as `application/octet-stream`, for which generators return bytes, and is
/// sent as one of these.
fn download_types(path: &str) -> &'static [&'static str] {
    match path.rsplit('/').next().unwrap_or_default() {
        "games" if path.ends_with("/export/games") => &GAME_FILES,
        "export" if path.ends_with("{game_id}/export") => &GAME_FILES,
        "table" | "export" => &SPREADSHEETS,
        "{attachment_id}" => &["image/png", "image/jpeg", "application/pdf"],
        "trf" if path.ends_with("/export/trf") => &["text/plain"],
        "diagram" => &["image/svg+xml"],
        "backup" => &["application/vnd.sqlite3"],
        _ => &[],
    }
}

const GAME_FILES: [&str; 4] = [
    "application/x-go-sgf",
    "application/xml",
    "image/svg+xml",
    "text/plain",
];
const SPREADSHEETS: [&str; 2] = [
    "text/csv",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
];

fn add_examples(operation: &mut Value, schemas: &Value) {
    walk(operation, &mut |part| {
        if let Some(content) = part.get_mut("application/json") {
            content["example"] = examples::of(&content["schema"], schemas);
        }
    });
}

fn add_entity_tag(operation: &mut Value) {
    let responses = &mut operation["responses"];
    responses["200"]["headers"] = json!({"ETag": {"schema": {"type": "string"}}});
    responses["304"] = json!({"description": "Unchanged since the `ETag` in `If-None-Match`"});
}
