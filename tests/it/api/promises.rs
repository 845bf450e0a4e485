//! Today's spec offers all that each released one did, and asks for no more.

use serde_json::{Value, json};

use crate::support::*;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    /// What a client sent must still be taken.
    In,
    /// What a client read must still be there, and of the same type.
    Out,
}

const LOWER_BOUNDS: [&str; 3] = ["minimum", "minLength", "minItems"];
const UPPER_BOUNDS: [&str; 3] = ["maximum", "maxLength", "maxItems"];

struct Comparison<'a> {
    old: &'a Value,
    new: &'a Value,
    /// The old schemas that are being compared, since some hold themselves.
    open: Vec<&'a Value>,
}

fn fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn resolve<'a>(spec: &'a Value, part: &'a Value) -> &'a Value {
    match part["$ref"].as_str() {
        Some(address) => resolve(spec, spec.pointer(&address[1..]).unwrap()),
        None => part,
    }
}

/// Each form that a value may have: a type, and the schema that goes with it.
fn forms<'a>(spec: &'a Value, schema: &'a Value) -> Vec<(&'a str, &'a Value)> {
    let schema = resolve(spec, schema);
    assert!(
        schema["allOf"].is_null() && schema["anyOf"].is_null(),
        "not compared: {schema}"
    );
    match (&schema["oneOf"], &schema["type"]) {
        (Value::Array(choices), _) => choices
            .iter()
            .flat_map(|choice| forms(spec, choice))
            .collect(),
        (_, Value::Array(types)) => types.iter().map(|name| (as_text(name), schema)).collect(),
        (_, name) => vec![(name.as_str().unwrap_or("any"), schema)],
    }
}

/// What breaks a client of the old spec, a line for each.
fn breaks(old: &Value, new: &Value) -> Vec<String> {
    let mut comparison = Comparison {
        old,
        new,
        open: Vec::new(),
    };
    let mut found = Vec::new();
    for (name, _) in fields(&old["components"]["schemas"]) {
        if new["components"]["schemas"][name].is_null() {
            found.push(format!("the schema {name} is gone"));
        }
    }
    for (path, methods) in fields(&old["paths"]) {
        for (method, operation) in fields(methods) {
            let of_operation = comparison.operation(operation, &new["paths"][path][method]);
            found.extend(
                of_operation
                    .iter()
                    .map(|line| format!("{method} {path}: {line}")),
            );
        }
    }
    found
}

impl<'a> Comparison<'a> {
    fn operation(&mut self, old: &'a Value, new: &'a Value) -> Vec<String> {
        if old["operationId"] != new["operationId"] {
            return vec!["is gone or renamed".into()];
        }
        let mut found = self.parameters(&old["parameters"], &new["parameters"]);
        if items(&old["security"]).any(|means| !items(&new["security"]).any(|kept| kept == means)) {
            found.push("takes other credentials".into());
        }
        if new["requestBody"]["required"] == true && old["requestBody"]["required"] != true {
            found.push("needs a body".into());
        }
        found.extend(self.content(&old["requestBody"], &new["requestBody"], Way::In));

        for (status, answer) in fields(&old["responses"]) {
            let kept = resolve(self.new, &new["responses"][status]);
            if kept.is_null() && status.starts_with('2') {
                found.push(format!("no longer answers {status}"));
            } else if !kept.is_null() {
                found.extend(self.content(resolve(self.old, answer), kept, Way::Out));
            }
        }
        found
    }

    fn parameters(&mut self, old: &'a Value, new: &'a Value) -> Vec<String> {
        let twin_in = |list: &'a Value, parameter: &Value| {
            items(list)
                .find(|twin| twin["name"] == parameter["name"] && twin["in"] == parameter["in"])
        };
        let mut found = Vec::new();
        for parameter in items(old) {
            let name = as_text(&parameter["name"]);
            match twin_in(new, parameter) {
                Some(twin) => {
                    found.extend(self.schema(name, &parameter["schema"], &twin["schema"], Way::In))
                }
                None => found.push(format!("{name} is gone")),
            }
        }
        for parameter in items(new).filter(|parameter| parameter["required"] == true) {
            if twin_in(old, parameter).is_none_or(|twin| twin["required"] != true) {
                found.push(format!("{} is required", as_text(&parameter["name"])));
            }
        }
        found
    }

    fn content(&mut self, old: &'a Value, new: &'a Value, way: Way) -> Vec<String> {
        let mut found = Vec::new();
        for (media_type, body) in fields(&old["content"]) {
            match new["content"].get(media_type) {
                Some(kept) => {
                    found.extend(self.schema("body", &body["schema"], &kept["schema"], way))
                }
                None => found.push(format!("{media_type} is gone")),
            }
        }
        found
    }

    fn schema(&mut self, place: &str, old: &'a Value, new: &'a Value, way: Way) -> Vec<String> {
        let old = resolve(self.old, old);
        if self.open.iter().any(|open| std::ptr::eq(*open, old)) {
            return Vec::new();
        }
        let old_forms = forms(self.old, old);
        let new_forms = forms(self.new, new);
        let mut found = Vec::new();

        self.open.push(old);
        for &(old_type, old_form) in &old_forms {
            let can_stand_in = |new_type: &str| {
                new_type == old_type
                    || (way == Way::In && (old_type, new_type) == ("integer", "number"))
            };
            let twins = new_forms
                .iter()
                .filter(|(new_type, _)| can_stand_in(new_type));
            let attempts =
                twins.map(|(_, new_form)| self.form(place, old_type, old_form, new_form, way));
            match attempts.min_by_key(Vec::len) {
                Some(of_closest) => found.extend(of_closest),
                None if way == Way::Out && old_type == "null" => {}
                None => found.push(format!("{place} is no longer {old_type}")),
            }
        }
        self.open.pop();

        for (new_type, _) in new_forms.iter().filter(|_| way == Way::Out) {
            if old_forms.iter().all(|(old_type, _)| old_type != new_type) {
                found.push(format!("{place} can now be {new_type}"));
            }
        }
        found
    }

    fn form(
        &mut self,
        place: &str,
        of_type: &str,
        old: &'a Value,
        new: &'a Value,
        way: Way,
    ) -> Vec<String> {
        let mut found = Vec::new();
        if items(&old["enum"])
            .any(|word| new["enum"].is_array() && !items(&new["enum"]).any(|kept| kept == word))
        {
            found.push(format!("{place} has lost a value"));
        }
        if way == Way::In && is_tighter(old, new) {
            found.push(format!("{place} is tighter"));
        }
        if of_type == "array" {
            found.extend(self.schema(&format!("{place}[]"), &old["items"], &new["items"], way));
        }
        if of_type != "object" {
            return found;
        }

        for (name, field) in fields(&old["properties"]) {
            let place = format!("{place}.{name}");
            match new["properties"].get(name) {
                Some(kept) => found.extend(self.schema(&place, field, kept, way)),
                None => found.push(format!("{place} is gone")),
            }
        }
        let (relied_on, given, change) = match way {
            Way::In => (new, old, "required"),
            Way::Out => (old, new, "optional"),
        };
        for name in items(&relied_on["required"]) {
            if !items(&given["required"]).any(|other| other == name) {
                found.push(format!("{place}.{} is {change}", as_text(name)));
            }
        }
        found
    }
}

fn is_tighter(old: &Value, new: &Value) -> bool {
    let bound = |schema: &Value, name: &str, otherwise| schema[name].as_f64().unwrap_or(otherwise);
    let is_new = |name: &str| old[name].is_null() && !new[name].is_null();
    LOWER_BOUNDS
        .iter()
        .any(|name| bound(new, name, f64::MIN) > bound(old, name, f64::MIN))
        || UPPER_BOUNDS
            .iter()
            .any(|name| bound(new, name, f64::MAX) < bound(old, name, f64::MAX))
        || is_new("enum")
        || is_new("pattern")
        || (is_new("additionalProperties") && new["additionalProperties"] == false)
}

fn spec_at(path: &str) -> Value {
    serde_json::from_str(&project_text(path)).unwrap()
}

#[test]
fn the_spec_has_lost_and_tightened_nothing_that_was_released() {
    let today = spec_at("openapi/openapi.json");
    let releases: Vec<_> = std::fs::read_dir(project_file("tests/data/released"))
        .unwrap()
        .collect();
    assert!(!releases.is_empty());

    for folder in releases {
        let version = folder.unwrap().file_name().into_string().unwrap();
        let released = spec_at(&format!("tests/data/released/{version}/openapi.json"));

        let found = breaks(&released, &today);

        assert!(found.is_empty(), "since {version}:\n{}", found.join("\n"));
    }
}

#[test]
fn each_kind_of_break_is_found() {
    let released = spec_at("tests/data/released/1/openapi.json");
    let schemas = "/components/schemas";
    let players = "/paths/~1api~1v1~1players";
    for (pointer, value, expected) in [
        (players.to_owned(), json!({}), "is gone or renamed"),
        (format!("{players}/get/parameters"), json!([]), "q is gone"),
        (
            format!("{schemas}/EventPatch/properties/name/maxLength"),
            json!(10),
            "body.name is tighter",
        ),
        (
            format!("{schemas}/Event/properties"),
            json!({}),
            "body.name is gone",
        ),
        (
            format!("{schemas}/Event/required"),
            json!([]),
            "body.id is optional",
        ),
        (
            format!("{schemas}/Event/properties/name/type"),
            json!(["string", "null"]),
            "body.name can now be null",
        ),
        (
            format!("{schemas}/Credentials/required"),
            json!(["code"]),
            "body.code is required",
        ),
    ] {
        let mut changed = released.clone();
        *changed.pointer_mut(&pointer).expect(&pointer) = value;

        assert_mentions(&breaks(&released, &changed).join("\n"), expected);
    }
}
