//! Reads a query string.

use serde::de::DeserializeOwned;

use crate::model::Result;
use crate::service::core::parse;

/// A refusal names the parameter that is at fault.
pub(crate) fn from_query<T: DeserializeOwned>(query: &str) -> Result<T> {
    let pairs = form_urlencoded::parse(query.as_bytes());
    parse(serde_urlencoded::Deserializer::new(pairs))
}
