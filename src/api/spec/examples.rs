//! Builds each body's example from the examples of its fields.

use serde_json::{Map, Value, json};

use super::json::{items, referred};

/// Types nest no deeper, unless they are recursive.
const DEEPEST: usize = 8;

pub(super) fn of(schema: &Value, schemas: &Value) -> Value {
    build(schema, schemas, 0)
}

/// The example that a schema has of its own.
fn given(schema: &Value) -> Option<&Value> {
    schema.get("example").or_else(|| schema["examples"].get(0))
}

fn build(schema: &Value, schemas: &Value, depth: usize) -> Value {
    if let Some(example) = given(schema).or_else(|| schema["enum"].get(0)) {
        return example.clone();
    }
    if let Some(name) = referred(schema) {
        return build(&schemas[name], schemas, depth);
    }
    if let Some(choice) = items(&schema["oneOf"]).find(|choice| choice["type"] != "null") {
        return build(choice, schemas, depth);
    }
    match (schema["type"].as_str(), schema["format"].as_str()) {
        (Some("object"), _) => build_object(schema, schemas, depth),
        (Some("array"), _) if depth >= DEEPEST => json!([]),
        (Some("array"), _) => json!([build(&schema["items"], schemas, depth + 1)]),
        (Some("integer" | "number"), _) => json!(1),
        (Some("boolean"), _) => json!(false),
        (Some("string"), Some("date")) => json!("2027-03-27"),
        (Some("string"), Some("date-time")) => json!("2027-03-27T08:00:00Z"),
        (Some("string"), Some("uuid")) => json!("5f0c7c1e-8a54-4d0b-9a57-2f4f1c6b7e21"),
        (Some("string"), _) => json!("…"),
        _ => Value::Null,
    }
}

/// Shows the fields that are required, and those that have an example of their own.
fn build_object(schema: &Value, schemas: &Value, depth: usize) -> Value {
    let mut example = Map::new();
    if let Some(properties) = schema["properties"].as_object() {
        for (name, field) in properties {
            let is_required = items(&schema["required"]).any(|required| required == name);
            if is_required || given(field).is_some() {
                example.insert(name.clone(), build(field, schemas, depth + 1));
            }
        }
    }
    Value::Object(example)
}
