//! Turns what a client sent into typed values.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};
use utoipa::{IntoParams, ToSchema};

use crate::model::{Error, Result, check_version, fault, fault_with};

/// How chrono's complaints about a date begin.
const DATE_ERRORS: [&str; 4] = [
    "premature end of input",
    "trailing input",
    "input is ",
    "input contains ",
];

/// Reads a request, and names the field that is wrong if it cannot.
pub(crate) fn parse<'de, T: Deserialize<'de>>(source: impl Deserializer<'de>) -> Result<T> {
    serde_path_to_error::deserialize(source)
        .map_err(|error| unreadable(&error.path().to_string(), &error.inner().to_string()))
}

/// Tells from serde's wording whether a field is missing, unknown or invalid.
fn unreadable(path: &str, cause: &str) -> Error {
    if let Some(rest) = cause.strip_prefix("missing field `") {
        let name = rest.split('`').next().unwrap_or_default();
        return fault(format!("{path}.{name}").trim_start_matches('.'), "required");
    }

    // The path holds the client's own text, which may be of any length.
    let path = format!("{path:.100}");
    if let Some(rest) = cause.strip_prefix("unknown field `") {
        let known = rest
            .rsplit_once("`, expected ")
            .map_or("none", |(_, known)| known);
        return fault_with(&path, "unknown_field", |message| {
            message.text("known", known)
        });
    }
    invalid(&path, cause)
}

/// Puts what serde and chrono say of a value in a client's words.
fn invalid(field: &str, cause: &str) -> Error {
    if DATE_ERRORS.iter().any(|start| cause.starts_with(start)) {
        return fault(field, "bad_date");
    }
    let cause = match cause.rsplit_once("expected ") {
        Some((found, "i32" | "i64" | "u8" | "usize")) => {
            format!("{found}expected a whole number within the field's limits")
        }
        Some((found, "f64")) => format!("{found}expected a number"),
        _ => cause.to_owned(),
    };
    fault_with(field, "invalid", |message| {
        message.text("cause", format_args!("{cause:.400}"))
    })
}

/// Fields to lay over others: one that is absent is kept, and `null` clears it.
#[derive(Clone, Default, Deserialize)]
#[serde(transparent)]
pub(crate) struct Fields(pub(in crate::service) Map<String, Value>);

impl Fields {
    pub(crate) fn of(value: &impl Serialize) -> Result<Self> {
        Ok(serde_json::from_value(serde_json::to_value(value)?)?)
    }

    pub(in crate::service) fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Removes a field that is not part of what is being changed, such as `version`.
    pub(in crate::service) fn take<T: DeserializeOwned>(
        &mut self,
        name: &str,
    ) -> Result<Option<T>> {
        let value = self.0.remove(name).unwrap_or_default();
        serde_json::from_value(value).map_err(|cause| invalid(name, &cause.to_string()))
    }

    pub(in crate::service) fn check_version(&mut self, current: i32) -> Result<()> {
        check_version(self.take("version")?, current)
    }

    /// `exact` and `whole` state one sum in two ways. If this patch changes only one of them, it clears
    /// the other, which would otherwise contradict it.
    pub(in crate::service) fn clear_other_form(
        &mut self,
        current: &Self,
        exact: &str,
        whole: &str,
    ) {
        let changes = |name| self.has(name) && self.0.get(name) != current.0.get(name);
        match (changes(exact), changes(whole)) {
            (true, false) => self.0.insert(whole.to_owned(), Value::Null),
            (false, true) => self.0.insert(exact.to_owned(), Value::Null),
            (true, true) | (false, false) => None,
        };
    }

    pub(in crate::service) fn over(self, mut base: Self) -> Self {
        for (name, value) in self.0 {
            if value.is_null() && base.has(&name) {
                base.0.remove(&name);
            } else {
                // An unknown field stays even when null, so that it is refused.
                base.0.insert(name, value);
            }
        }
        base
    }

    pub(in crate::service) fn read<T: DeserializeOwned>(self) -> Result<T> {
        parse(Value::Object(self.0))
    }

    pub(in crate::service) fn apply<T: Serialize + DeserializeOwned>(
        self,
        current: &T,
    ) -> Result<T> {
        self.over(Self::of(current)?).read()
    }
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct Versioned {
    /// The version that the caller saw. If it is no longer current, nothing changes.
    pub version: Option<i32>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Justification)]
pub(crate) struct Reasoned {
    /// The version that the caller saw. If it is no longer current, nothing changes.
    pub version: Option<i32>,
    /// Why, for the log.
    #[schema(example = "A result was entered on the wrong board", max_length = 2000)]
    pub reason: Option<String>,
}
