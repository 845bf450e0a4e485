//! What a route reads from its request. Whatever else the request carries is refused.

use std::marker::PhantomData;

use actix_web::web::Bytes;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::http::from_query;
use crate::model::{Code, Result};
use crate::service::core::{Paging, parse};

/// In bytes. Only a file may be larger.
pub(super) const LARGEST_JSON: usize = 1 << 20;

/// Below this, a float holds every whole number exactly.
const LARGEST_EXACT: f64 = 1e15;

pub(super) trait Input: 'static {
    /// What the route's work is given.
    type Value;

    fn read(query: &str, body: &Bytes) -> Result<Self::Value>;
}

/// A JSON object. No body at all is an empty one.
pub(super) struct Body<T>(PhantomData<T>);

/// A query string.
pub(super) struct Params<T>(PhantomData<T>);

/// A file, and a query string. `Upload` receives it.
pub(super) struct File<Q>(PhantomData<Q>);

/// A query string with `limit` and `cursor` beside the filter's own fields.
pub(super) struct Listing<T = Nothing>(PhantomData<T>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Nothing {}

impl<T: DeserializeOwned + 'static> Input for Body<T> {
    type Value = T;

    fn read(query: &str, body: &Bytes) -> Result<T> {
        from_query::<Nothing>(query)?;
        parse(json_object(body)?)
    }
}

impl<T: DeserializeOwned + 'static> Input for Params<T> {
    type Value = T;

    fn read(query: &str, body: &Bytes) -> Result<T> {
        parse::<Nothing>(json_object(body)?)?;
        from_query(query)
    }
}

impl<T: DeserializeOwned + 'static> Input for Listing<T> {
    type Value = (T, Paging);

    fn read(query: &str, _: &Bytes) -> Result<(T, Paging)> {
        let (paging, filter): (Vec<_>, Vec<_>) = query.split('&').partition(|pair| is_paging(pair));
        let filter = from_query(&filter.join("&"))?;
        let paging = from_query(&paging.join("&"))?;
        Ok((filter, paging))
    }
}

impl<Q: DeserializeOwned + 'static, T: DeserializeOwned + 'static> Input for (Params<Q>, Body<T>) {
    type Value = (Q, T);

    fn read(query: &str, body: &Bytes) -> Result<(Q, T)> {
        Ok((from_query(query)?, parse(json_object(body)?)?))
    }
}

impl<Q: DeserializeOwned + 'static> Input for File<Q> {
    type Value = (Q, Bytes);

    fn read(query: &str, body: &Bytes) -> Result<(Q, Bytes)> {
        Ok((from_query(query)?, body.clone()))
    }
}

impl Input for () {
    type Value = ();

    fn read(query: &str, body: &Bytes) -> Result<()> {
        Params::<Nothing>::read(query, body).map(drop)
    }
}

/// Whether a `name=value` of a query string chooses the page of a list.
fn is_paging(pair: &str) -> bool {
    matches!(pair.split('=').next(), Some("limit" | "cursor"))
}

fn json_object(body: &[u8]) -> Result<Value> {
    let byte_order_mark = "\u{feff}".as_bytes();
    let body = body
        .strip_prefix(byte_order_mark)
        .unwrap_or(body)
        .trim_ascii();
    if body.is_empty() {
        return Ok(Value::Object(Map::new()));
    }

    match serde_json::from_slice(body) {
        Ok(fields) => Ok(with_whole_numbers(Value::Object(fields))),
        Err(cause) => {
            let cause = format!("{:.200}", cause.to_string());
            Err(Code::Unreadable.with(|message| message.text("cause", cause)))
        }
    }
}

/// JSON Schema counts `2310.0` as an integer, and serde does not.
fn with_whole_numbers(value: Value) -> Value {
    match value {
        Value::Object(fields) => fields
            .into_iter()
            .map(|(name, field)| (name, with_whole_numbers(field)))
            .collect(),
        Value::Array(items) => items.into_iter().map(with_whole_numbers).collect(),
        Value::Number(number) if number.is_f64() => match number.as_f64() {
            Some(float) if float.fract() == 0.0 && float.abs() < LARGEST_EXACT => {
                Value::from(float as i64)
            }
            _ => Value::Number(number),
        },
        _ => value,
    }
}
