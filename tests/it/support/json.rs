//! Reading and building JSON values.

use serde_json::Value;

#[track_caller]
pub(crate) fn as_list(value: &Value) -> &[Value] {
    let Some(list) = value.as_array() else {
        panic!("not a list: {value}")
    };
    list
}

#[track_caller]
pub(crate) fn as_text(value: &Value) -> &str {
    let Some(text) = value.as_str() else {
        panic!("not a text: {value}")
    };
    text
}

/// One field of each item of a list.
#[track_caller]
pub(crate) fn column(list: &Value, field: &str) -> Vec<Value> {
    as_list(list)
        .iter()
        .map(|item| item[field].clone())
        .collect()
}

/// The first object, with the fields of the second added or put in place of its own.
pub(crate) fn merged(mut object: Value, overrides: Value) -> Value {
    for (field, value) in overrides.as_object().unwrap() {
        object[field] = value.clone();
    }
    object
}

/// Turns `"h8 h9"` into the list `["h8", "h9"]`.
pub(crate) fn split_words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}
