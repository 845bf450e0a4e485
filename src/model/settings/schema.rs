//! The settings' OpenAPI schema as JSON, so that the checks can read what it documents.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde_json::{Value, json};
use utoipa::{PartialSchema, ToSchema};

use super::Settings;

static OF_SETTINGS: LazyLock<Value> = LazyLock::new(|| json!(Settings::schema()));

/// Every schema that the settings' own refers to, directly or not.
static BY_NAME: LazyLock<HashMap<String, Value>> = LazyLock::new(|| {
    let mut schemas = Vec::new();
    Settings::schemas(&mut schemas);
    schemas
        .into_iter()
        .map(|(name, schema)| (name, json!(schema)))
        .collect()
});

pub(super) fn of_settings() -> &'static Value {
    &OF_SETTINGS
}

/// The schemas that this one is made of: the one that it refers to, its variants, and what it flattens.
pub(super) fn parts(schema: &'static Value) -> Vec<&'static Value> {
    let mut parts: Vec<&'static Value> = Vec::new();
    if let Some(name) = referred_name(schema)
        && let Some(referred) = BY_NAME.get(name)
    {
        parts.push(referred);
    }
    for keyword in ["oneOf", "anyOf", "allOf"] {
        if let Some(listed) = schema[keyword].as_array() {
            parts.extend(listed);
        }
    }
    parts
}

fn referred_name(schema: &Value) -> Option<&str> {
    schema["$ref"]
        .as_str()?
        .strip_prefix("#/components/schemas/")
}

/// The documented length of a list that is a field of the schema of that name.
pub(super) fn most_items_in(owner: &str, field: &str) -> usize {
    BY_NAME.get(owner).map_or(usize::MAX, |schema| {
        most_items(&schema["properties"][field])
    })
}

/// The documented length of a list that is a setting of its own.
pub(super) fn most_items_of_setting(field: &str) -> usize {
    most_items(&of_settings()["properties"][field])
}

/// The documented maximum of a number that is a setting of its own.
pub(super) fn maximum_of_setting(field: &str) -> usize {
    of_settings()["properties"][field]["maximum"]
        .as_f64()
        .map_or(usize::MAX, |maximum| maximum as usize)
}

pub(super) fn most_items(list: &Value) -> usize {
    list["maxItems"]
        .as_u64()
        .map_or(usize::MAX, |most| most as usize)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Adds the path of each field whose schema is that of an id, such as `EntryId`.
    fn find_ids(path: &str, schema: &'static Value, found: &mut Vec<String>) {
        if let Some(name) = referred_name(schema) {
            assert!(BY_NAME.contains_key(name), "{path}: {name} is missing");
            if name.ends_with("Id") {
                found.push(format!("{path}: {name}"));
            }
        }
        for part in parts(schema) {
            find_ids(path, part, found);
        }
        for keyword in ["items", "additionalProperties"] {
            if let Some(item) = schema.get(keyword) {
                find_ids(path, item, found);
            }
        }
        if let Some(fields) = schema["properties"].as_object() {
            for (name, field) in fields {
                find_ids(&format!("{path}.{name}"), field, found);
            }
        }
    }

    #[test]
    fn the_settings_hold_no_ids_but_those_that_are_remapped() {
        let mut found = Vec::new();
        find_ids("settings", of_settings(), &mut found);
        found.sort();

        let remapped = [
            "settings.keep_apart.entry_ids: EntryId",
            "settings.matches.holder_entry_id: EntryId",
        ];
        assert_eq!(
            found, remapped,
            "`HoldsIds for Settings` must reach every id"
        );
    }
}
