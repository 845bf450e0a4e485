//! Finds the way around the OpenAPI document, as plain JSON.

use serde_json::{Value, json};

const SCHEMAS: &str = "#/components/schemas/";

pub(super) fn reference(name: &str) -> Value {
    json!({"$ref": format!("{SCHEMAS}{name}")})
}

/// The component that a schema refers to.
pub(super) fn referred(schema: &Value) -> Option<&str> {
    schema.get("$ref")?.as_str()?.strip_prefix(SCHEMAS)
}

/// Every operation, with its path and method.
pub(super) fn operations(paths: &mut Value) -> impl Iterator<Item = (&str, &str, &mut Value)> {
    fields(paths).flat_map(|(path, item)| {
        fields(item).map(move |(method, operation)| (path, method, operation))
    })
}

/// The fields of an object, or none of anything else.
pub(super) fn fields(object: &mut Value) -> impl Iterator<Item = (&str, &mut Value)> {
    object
        .as_object_mut()
        .into_iter()
        .flatten()
        .map(|(name, value)| (name.as_str(), value))
}

/// The items of an array, or none of anything else.
pub(super) fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

/// Takes a field out, and leaves the others in their order.
pub(super) fn remove(object: &mut Value, name: &str) -> Option<Value> {
    object.as_object_mut()?.shift_remove(name)
}

/// Moves all the fields of `source` into `target`, in place of any with the same names.
pub(super) fn move_fields(source: &mut Value, target: &mut Value) {
    for (name, value) in fields(source) {
        target[name] = value.take();
    }
}

/// Calls `visit` on every object, inner ones first.
pub(super) fn walk(value: &mut Value, visit: &mut impl FnMut(&mut Value)) {
    match value {
        Value::Array(array) => {
            for item in array {
                walk(item, visit);
            }
        }
        Value::Object(object) => {
            for field in object.values_mut() {
                walk(field, visit);
            }
            visit(value);
        }
        _ => {}
    }
}
