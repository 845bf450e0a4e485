//! A form that saves only what its sender changed.
//!
//! It carries the values that it showed. So it cannot erase a detail that it did not show, nor undo what
//! someone else has saved meanwhile in a field that its sender left alone.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::model::{Code, Result};
use crate::service::core::Fields;

/// The value of the hidden field that carries them.
pub(super) fn carried(shown: &impl Serialize) -> String {
    json!(shown).to_string()
}

pub(super) fn shown<T: DeserializeOwned>(carried: &str) -> Result<T> {
    serde_json::from_str(carried).map_err(|_| Code::FormExpired.into())
}

/// The fields of `typed` that differ from what was shown, as a patch of that version.
pub(super) fn changes<T: Serialize>(shown: &T, typed: &T, version: i32) -> Result<Fields> {
    let shown = json!(shown);
    let mut typed: Map<String, Value> = serde_json::from_value(json!(typed))?;
    typed.retain(|name, value| shown[name] != *value);
    typed.insert("version".to_owned(), json!(version));
    Fields::of(&typed)
}
