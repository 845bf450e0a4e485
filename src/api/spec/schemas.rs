//! Reshapes the derived schemas into ones that generate plain clients, which survive additions.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::{fields, items, operations, reference, referred, remove, walk};

/// Vocabularies that can never grow. All others are plain strings in answers.
const CLOSED: [&str; 3] = ["Seat", "Colour", "SeatResult"];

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

    let (mut sent, mut answered) = (BTreeSet::new(), BTreeSet::new());
    collect(&mut reference("Problem"), &schemas, &mut answered);
    for (_, _, operation) in operations(paths) {
        collect(&mut operation["responses"], &schemas, &mut answered);
        operation
            .get_mut("requestBody")
            .into_iter()
            .for_each(|body| collect(body, &schemas, &mut sent));
    }
    let originals = schemas.clone();
    for (name, schema) in fields(&mut schemas) {
        let (is_answered, is_sent) = (answered.contains(name), sent.contains(name));
        walk(schema, &mut |part| {
            inline_scalar(part, &originals, is_answered);
            fold_nullable(part);
            if is_answered && part.get("additionalProperties") == Some(&json!(false)) {
                remove(part, "additionalProperties");
            }
            // An answer has every field, if only as `null`.
            if let Some(properties) = part
                .get("properties")
                .and_then(Value::as_object)
                .filter(|_| !is_sent)
            {
                part["required"] = properties.keys().cloned().collect();
            }
        });
    }

    document["components"]["schemas"] = schemas;
}

pub(super) fn drop_unused(document: &mut Value) {
    let (mut schemas, mut used) = (document["components"]["schemas"].take(), BTreeSet::new());
    collect(document, &schemas, &mut used);
    document["components"]["schemas"] = used
        .into_iter()
        .map(|name| (name.clone(), schemas[&name].take()))
        .collect();
}

/// Adds the names of all the components that `value` leads to.
fn collect(value: &mut Value, schemas: &Value, found: &mut BTreeSet<String>) {
    walk(value, &mut |part| {
        if let Some(name) = referred(part).filter(|name| found.insert((*name).to_owned())) {
            collect(&mut schemas[name].clone(), schemas, found);
        }
    });
}

/// `Page_Player` holds a copy of its item's schema. It becomes `PlayerList`, and refers to it.
fn name_pages(paths: &mut Value, schemas: &mut Value) {
    walk(paths, &mut |part| {
        let Some((page, (_, item))) =
            referred(part).and_then(|name| Some((name, name.split_once("Page_")?)))
        else {
            return;
        };
        let (list, mut schema) = (format!("{item}List"), schemas[page].clone());
        schema["properties"]["items"]["items"] = reference(item);
        schemas[&list] = schema;
        *part = reference(&list);
    });
}

/// An enum tagged by `kind` is derived with anonymous variants. They get names and a discriminator.
fn name_variants(schemas: &mut Value) {
    let mut named = Map::new();
    for (union, schema) in
        fields(schemas).filter(|(_, schema)| schema["oneOf"][0]["properties"]["kind"].is_object())
    {
        let mut mapping = Map::new();
        for variant in schema["oneOf"].as_array_mut().into_iter().flatten() {
            let kind = variant["properties"]["kind"]["enum"][0]
                .as_str()
                .unwrap_or_default()
                .to_owned();
            let name = kind
                .split('_')
                .map(|word| word[..1].to_uppercase() + &word[1..])
                .collect::<String>()
                + union;
            mapping.insert(kind, reference(&name)["$ref"].take());
            variant["additionalProperties"] = json!(false);
            named.insert(name.clone(), std::mem::replace(variant, reference(&name)));
        }
        schema["discriminator"] = json!({"propertyName": "kind", "mapping": mapping});
    }
    named
        .into_iter()
        .for_each(|(name, variant)| schemas[name] = variant);
}

/// A field that refers to another type loses its example, so its struct gives one instead.
fn spread_examples(schemas: &mut Value) {
    for (_, schema) in fields(schemas)
        .filter(|(_, schema)| schema["example"].is_object() && schema["properties"].is_object())
    {
        let mut examples = remove(schema, "example").unwrap_or_default();
        fields(&mut examples)
            .for_each(|(name, example)| schema["properties"][name]["example"] = example.take());
    }
}

/// A struct with a flattened field is derived as an `allOf`. It becomes one object.
fn merge_flattened(schemas: &mut Value) {
    fn merged(schema: &Value, schemas: &Value) -> (Map<String, Value>, Vec<Value>) {
        let schema = referred(schema).map_or(schema, |name| &schemas[name]);
        let own = (
            schema["properties"]
                .as_object()
                .cloned()
                .unwrap_or_default(),
            items(&schema["required"]).cloned().collect(),
        );
        items(&schema["allOf"])
            .map(|part| merged(part, schemas))
            .fold(own, |mut all, (properties, required)| {
                all.0.extend(properties);
                all.1.extend(required);
                all
            })
    }
    let originals = schemas.clone();
    for (_, schema) in fields(schemas).filter(|(_, schema)| schema.get("allOf").is_some()) {
        let (properties, required) = merged(schema, &originals);
        remove(schema, "allOf");
        (schema["type"], schema["properties"], schema["required"]) =
            (json!("object"), properties.into(), required.into());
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
        let name = format!(
            "{}Patch",
            name.trim_start_matches("New")
                .trim_end_matches("Details")
                .trim_end_matches("Settings")
        );
        schemas[&name] = patch;
        *body = reference(&name);
    }
}

/// Ids and the like are written out where they are used, and so are vocabularies in answers.
fn inline_scalar(part: &mut Value, schemas: &Value, is_answered: bool) {
    let Some(name) = referred(part) else { return };
    let mut scalar = schemas[name].clone();
    let is_enum = scalar.get("enum").is_some();
    if !matches!(
        scalar["type"].as_str(),
        Some("string" | "integer" | "number")
    ) || is_enum && (!is_answered || CLOSED.contains(&name))
    {
        return;
    }
    remove(part, "$ref");
    let mut sentences: Vec<String> = part
        .get("description")
        .and_then(Value::as_str)
        .into_iter()
        .map(str::to_owned)
        .collect();
    let general = remove(&mut scalar, "description");
    if let Some(words) = remove(&mut scalar, "enum") {
        sentences.extend(general.as_ref().and_then(Value::as_str).map(str::to_owned));
        let quoted: Vec<String> = items(&words)
            .filter_map(Value::as_str)
            .map(|word| format!("`{word}`"))
            .collect();
        sentences.push(format!("One of {}. More may be added.", quoted.join(", ")));
        scalar["examples"] = json!([words[0]]);
    }
    fields(part).for_each(|(key, value)| scalar[key] = value.take());
    remove(&mut scalar, "description");
    if !sentences.is_empty() {
        scalar["description"] = sentences.join(" ").into();
    }
    *part = scalar;
}

/// Turns a choice between `null` and a scalar into a list of two types.
fn fold_nullable(part: &mut Value) {
    let choices: Vec<&Value> = part
        .get("oneOf")
        .into_iter()
        .flat_map(items)
        .filter(|choice| choice["type"] != "null")
        .collect();
    let [scalar] = choices[..] else { return };
    if scalar["type"].is_string() && scalar["type"] != "object" {
        let mut scalar = scalar.clone();
        scalar["type"] = json!([scalar["type"], "null"]);
        remove(part, "oneOf");
        fields(part).for_each(|(key, value)| scalar[key] = value.take());
        *part = scalar;
    }
}
