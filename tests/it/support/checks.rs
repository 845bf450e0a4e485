//! Assertions, and ways to test what happens later or all at once.

use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

/// Like `assert_eq!`, but objects in `actual` may have more fields than `expected` names.
#[track_caller]
pub(crate) fn assert_contains(actual: &Value, expected: &Value) {
    assert!(
        contains(actual, expected),
        "expected {expected}\n   found {actual}"
    );
}

fn contains(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => expected
            .iter()
            .all(|(key, value)| actual.get(key).is_some_and(|found| contains(found, value))),
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len()
                && actual
                    .iter()
                    .zip(expected)
                    .all(|(found, item)| contains(found, item))
        }
        (Value::Number(actual), Value::Number(expected)) => actual.as_f64() == expected.as_f64(),
        _ => actual == expected,
    }
}

#[track_caller]
pub(crate) fn assert_mentions(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is missing from: {text}");
}

#[track_caller]
pub(crate) fn assert_omits(text: &str, part: &str) {
    assert!(!text.contains(part), "`{part}` must not be in: {text}");
}

/// Waits for what the service does in the background.
#[track_caller]
pub(crate) fn eventually(mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(90);
    while !holds() {
        assert!(Instant::now() < deadline, "it did not happen in time");
        thread::sleep(Duration::from_millis(50));
    }
}

/// Does the same thing on that many threads at once, and returns what each one got.
pub(crate) fn simultaneously<T: Send>(count: usize, action: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let threads: Vec<_> = (0..count).map(|_| scope.spawn(&action)).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    })
}
