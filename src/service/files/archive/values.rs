//! Refuses values of an archive that a database cannot hold, or that later sums would overflow on.

use serde::Serialize;
use serde_json::Value;

use super::checks::damaged;
use crate::model::{HoldsIds, LogEntry, Result};

/// It leaves room to count on within 32 bits.
pub(super) const LARGEST_NUMBER: i32 = 1 << 30;
/// The fields whose numbers have 64 bits and are not ids.
const WIDE_FIELDS: [&str; 3] = ["held_back", "actions_ms", "result_ms"];

#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    Bounded,
    Any,
}

pub(super) fn check_row<T: HoldsIds + Serialize + Clone>(row: &T) -> Result<()> {
    // Its ids are this installation's own, and may be of any size.
    let mut without_ids = row.clone();
    without_ids.map_ids(&mut |_| None);
    check_field("", &serde_json::to_value(without_ids)?, Numbers::Bounded)
}

/// Nothing is worked out from the log's numbers, so they may be of any size.
pub(super) fn check_log_entry(entry: &LogEntry) -> Result<()> {
    check_field("", &serde_json::to_value(entry)?, Numbers::Any)
}

fn check_field(name: &str, value: &Value, numbers: Numbers) -> Result<()> {
    match value {
        Value::String(text) => {
            if text.contains('\0') {
                return Err(damaged(format_args!("a {name:.40} holds a NUL")));
            }
        }
        Value::Number(number) => {
            let size = number.as_i64().unwrap_or(0).unsigned_abs();
            let is_bounded = numbers == Numbers::Bounded && !WIDE_FIELDS.contains(&name);
            if is_bounded && size > LARGEST_NUMBER as u64 {
                return Err(damaged(format_args!("a {name:.40} is {number}")));
            }
        }
        Value::Object(fields) => {
            // A clock has bounds of its own, in `Clock::is_sound`.
            let numbers = if name == "clock" {
                Numbers::Any
            } else {
                numbers
            };
            for (inner, field) in fields {
                check_field(inner, field, numbers)?;
            }
        }
        Value::Array(items) => {
            for item in items {
                check_field(name, item, numbers)?;
            }
        }
        Value::Null | Value::Bool(_) => {}
    }
    Ok(())
}
