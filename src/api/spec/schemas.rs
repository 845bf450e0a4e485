//! Reshapes the derived schemas into ones that generate plain clients, which survive additions.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::json::{fields, items, move_fields, operations, reference, referred, remove, walk};

/// Vocabularies that can never grow. All others are plain strings in answers.
const CLOSED: [&str; 3] = ["Seat", "Colour", "SeatResult"];

/// Where a schema is used.
#[derive(Clone, Copy)]
struct Usage {
    in_requests: bool,
    in_answers: bool,
}

pub(super) fn refine(document: &mut Value) {
    let mut schemas = document["components"]["schemas"].take();
    let paths = &mut document["paths"];
    name_pages(paths, &mut schemas);
    name_variants(&mut schemas);
    spread_examples(&mut schemas);
    merge_flattened(&mut schemas);
    add_patches(paths, &mut schemas);
    // A preset can stand in for the others.
    schemas["NewEvent"]["required"] = json!(["name"]);

    let mut sent = BTreeSet::new();
    let mut answered = BTreeSet::new();
    collect(&mut reference("Problem"), &schemas, &mut answered);
    for (_, _, operation) in operations(paths) {
        collect(&mut operation["responses"], &schemas, &mut answered);
        if let Some(body) = operation.get_mut("requestBody") {
            collect(body, &schemas, &mut sent);
        }
    }

    let originals = schemas.clone();
    for (name, schema) in fields(&mut schemas) {
        let usage = Usage {
            in_requests: sent.contains(name),
            in_answers: answered.contains(name),
        };
        walk(schema, &mut |part| simplify(part, &originals, usage));
    }
    document["components"]["schemas"] = schemas;
}

fn simplify(part: &mut Value, schemas: &Value, usage: Usage) {
    inline_scalar(part, schemas, usage);
    fold_nullable(part);

    // An answer may gain fields in a later version.
    if usage.in_answers && part["additionalProperties"] == false {
        remove(part, "additionalProperties");
    }
    // An answer has every field, if only as `null`.
    if !usage.in_requests
        && let Some(properties) = part["properties"].as_object()
    {
        part["required"] = properties.keys().cloned().collect();
    }
}

pub(super) fn drop_unused(document: &mut Value) {
    let mut schemas = document["components"]["schemas"].take();
    let mut used = BTreeSet::new();
    collect(document, &schemas, &mut used);

    let mut kept = json!({});
    for name in &used {
        kept[name] = schemas[name].take();
    }
    document["components"]["schemas"] = kept;
}

/// Adds the names of all the components that `value` leads to.
fn collect(value: &mut Value, schemas: &Value, found: &mut BTreeSet<String>) {
    walk(value, &mut |part| {
        if let Some(name) = referred(part)
            && found.insert(name.to_owned())
        {
            collect(&mut schemas[name].clone(), schemas, found);
        }
    });
}

/// `Page_Player` holds a copy of its item's schema. It becomes `PlayerList`, and refers to it.
fn name_pages(paths: &mut Value, schemas: &mut Value) {
    walk(paths, &mut |part| {
        let Some(page) = referred(part) else { return };
        let Some((_, item)) = page.split_once("Page_") else {
            return;
        };
        let list = format!("{item}List");
        let mut schema = schemas[page].clone();
        schema["properties"]["items"]["items"] = reference(item);
        schemas[&list] = schema;
        *part = reference(&list);
    });
}

/// An enum tagged by `kind` is derived with anonymous variants. They get names and a discriminator.
fn name_variants(schemas: &mut Value) {
    let mut named = json!({});
    for (union, schema) in fields(schemas) {
        if !schema["oneOf"][0]["properties"]["kind"].is_object() {
            continue;
        }
        let Some(variants) = schema["oneOf"].as_array_mut() else {
            continue;
        };

        let mut mapping = Map::new();
        for variant in variants {
            let kind = &variant["properties"]["kind"]["enum"][0];
            let kind = kind.as_str().unwrap_or_default().to_owned();
            let name = upper_camel_case(&kind) + union;
            mapping.insert(kind, reference(&name)["$ref"].take());
            variant["additionalProperties"] = json!(false);
            named[&name] = std::mem::replace(variant, reference(&name));
        }
        schema["discriminator"] = json!({"propertyName": "kind", "mapping": mapping});
    }
    move_fields(&mut named, schemas);
}

fn upper_camel_case(snake_case: &str) -> String {
    snake_case
        .split('_')
        .map(|word| word[..1].to_uppercase() + &word[1..])
        .collect()
}

/// A field that refers to another type loses its example, so its struct gives one instead.
fn spread_examples(schemas: &mut Value) {
    for (_, schema) in fields(schemas) {
        if !schema["example"].is_object() || !schema["properties"].is_object() {
            continue;
        }
        let mut examples = remove(schema, "example").unwrap_or_default();
        for (name, example) in fields(&mut examples) {
            schema["properties"][name]["example"] = example.take();
        }
    }
}

/// A struct with a flattened field is derived as an `allOf`. It becomes one object.
fn merge_flattened(schemas: &mut Value) {
    let originals = schemas.clone();
    for (_, schema) in fields(schemas) {
        if schema.get("allOf").is_none() {
            continue;
        }
        let mut merged = MergedObject::default();
        merged.add(schema, &originals);

        remove(schema, "allOf");
        schema["type"] = json!("object");
        schema["properties"] = merged.properties.into();
        schema["required"] = merged.required.into();
    }
}

#[derive(Default)]
struct MergedObject {
    properties: Map<String, Value>,
    required: Vec<Value>,
}

impl MergedObject {
    /// Adds a schema's own fields, and those of all that is flattened into it.
    fn add(&mut self, schema: &Value, schemas: &Value) {
        let schema = referred(schema).map_or(schema, |name| &schemas[name]);
        if let Some(properties) = schema["properties"].as_object() {
            self.properties.extend(properties.clone());
        }
        self.required.extend(items(&schema["required"]).cloned());
        for part in items(&schema["allOf"]) {
            self.add(part, schemas);
        }
    }
}

/// A `PATCH` names the type that it changes. Its body is that type with every field optional.
fn add_patches(paths: &mut Value, schemas: &mut Value) {
    for (_, _, operation) in operations(paths).filter(|(_, method, _)| *method == "patch") {
        let body = &mut operation["requestBody"]["content"]["application/json"]["schema"];
        let Some(name) = referred(body) else { continue };
        let mut patch = schemas[name].clone();
        remove(&mut patch, "required");
        patch["description"] = json!("A field that is absent is kept, and `null` clears it.");
        let version =
            "The version that the caller saw. If it is no longer current, nothing changes.";
        patch["properties"]["version"] =
            json!({"type": "integer", "format": "int32", "description": version});

        let subject = name
            .trim_start_matches("New")
            .trim_end_matches("Details")
            .trim_end_matches("Settings");
        let name = format!("{subject}Patch");
        schemas[&name] = patch;
        *body = reference(&name);
    }
}

/// Ids and the like are written out where they are used, and so are vocabularies in answers.
fn inline_scalar(part: &mut Value, schemas: &Value, usage: Usage) {
    let Some(name) = referred(part) else { return };
    let mut scalar = schemas[name].clone();
    if !matches!(
        scalar["type"].as_str(),
        Some("string" | "integer" | "number")
    ) {
        return;
    }
    let is_vocabulary = scalar.get("enum").is_some();
    let may_grow = usage.in_answers && !CLOSED.contains(&name);
    if is_vocabulary && !may_grow {
        return;
    }

    let mut sentences = Vec::new();
    if let Some(Value::String(of_field)) = remove(part, "description") {
        sentences.push(of_field);
    }
    let of_type = remove(&mut scalar, "description");
    if let Some(words) = remove(&mut scalar, "enum") {
        if let Some(Value::String(of_type)) = of_type {
            sentences.push(of_type);
        }
        sentences.push(list_words(&words));
        scalar["examples"] = json!([words[0]]);
    }

    remove(part, "$ref");
    move_fields(part, &mut scalar);
    if !sentences.is_empty() {
        scalar["description"] = sentences.join(" ").into();
    }
    *part = scalar;
}

fn list_words(words: &Value) -> String {
    let quoted: Vec<String> = items(words)
        .filter_map(Value::as_str)
        .map(|word| format!("`{word}`"))
        .collect();
    format!("One of {}. More may be added.", quoted.join(", "))
}

/// Turns a choice between `null` and a scalar into a list of two types.
fn fold_nullable(part: &mut Value) {
    let choices: Vec<&Value> = items(&part["oneOf"])
        .filter(|choice| choice["type"] != "null")
        .collect();
    let [scalar] = choices[..] else { return };
    if !scalar["type"].is_string() || scalar["type"] == "object" {
        return;
    }

    let mut scalar = scalar.clone();
    scalar["type"] = json!([scalar["type"], "null"]);
    remove(part, "oneOf");
    move_fields(part, &mut scalar);
    *part = scalar;
}
