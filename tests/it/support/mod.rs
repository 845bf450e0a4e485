//! What the tests share.

mod app;
mod browser;
mod client;
mod event;
mod stream;

use std::path::{Path, PathBuf};

use serde_json::Value;

pub(crate) use app::{Database, PASSWORD, Server, TestApp, tengen};
pub(crate) use browser::between;
pub(crate) use client::{Client, Reply};
pub(crate) use event::*;

/// One field of each item of a list.
pub(crate) fn column(list: &Value, field: &str) -> Vec<Value> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item[field].clone())
        .collect()
}

pub(crate) fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub(crate) fn data_lines(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(project_file("tests/data").join(name)).unwrap();
    assert!(!text.is_empty(), "{name} is empty");
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Objects in `actual` may have more fields than `expected` names.
#[track_caller]
pub(crate) fn assert_contains(actual: &Value, expected: &Value) {
    fn contains(actual: &Value, expected: &Value) -> bool {
        match (actual, expected) {
            (Value::Object(actual), Value::Object(expected)) => expected
                .iter()
                .all(|(key, value)| actual.get(key).is_some_and(|found| contains(found, value))),
            (Value::Array(actual), Value::Array(expected)) => {
                actual.len() == expected.len()
                    && actual.iter().zip(expected).all(|(a, b)| contains(a, b))
            }
            (Value::Number(actual), Value::Number(expected)) => {
                actual.as_f64() == expected.as_f64()
            }
            _ => actual == expected,
        }
    }
    assert!(
        contains(actual, expected),
        "expected {expected}\n   found {actual}"
    );
}

/// Waits for what the service does in the background.
#[track_caller]
pub(crate) fn eventually(mut holds: impl FnMut() -> bool) {
    let patience = (0..1200).map(|_| std::thread::sleep(std::time::Duration::from_millis(50)));
    assert!(
        holds() || patience.into_iter().any(|()| holds()),
        "it did not happen within a minute"
    );
}
